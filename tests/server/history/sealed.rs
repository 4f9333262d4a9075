//! A secret draw in a real file, while it is sealed.

use serde_json::json;

use super::*;
use crate::program::{column, text};

#[test]
#[cfg(unix)]
fn no_question_export_route_or_log_shows_it() {
    use crate::web::get;
    /// No wording has these, so wherever one shows, it is the sealed draw that shows.
    const ROLES: [&str; 2] = ["werewolf", "villager"];

    let home = Home::new();
    let (mut seen, mut code) = (String::new(), String::new());
    let mut log_must_lack = Vec::new();
    for is_first_day in [true, false] {
        let log = fs::File::create(home.path("log")).unwrap();
        let mut server = Server::spawn(home.day_command("").env("RUST_LOG", "trace").stderr(log));
        let web = server.web_address();
        let mut host = server.enter("host");
        if is_first_day {
            host.types("/add Ann,Ben|/pick|/secret werewolf,villager*");
            let invitation = host.invitation_of("Ann");
            code = text(&server.enter("Ann").types(&invitation).last("envelope")["code"]);
            log_must_lack.push(invitation.replace("/envelope ", ""));
            log_must_lack.push(text(&host.types("/claim").last("owner")["code"]));
        }
        let questions = "/history|/receipt|/receipt 2|/winners|/mine|/results|/ladder|/who|/rooms";
        let answers = host.tries(&format!("{questions}|/pick|{questions}"));
        assert!(!column(&answers.last("history")["draws"], "id").contains(&"2".into()));
        assert_eq!(host.is_refused("/receipt 2"), "unknown_draw");
        seen += &format!("{answers:?}");
        seen += &server.script(&format!("/screen lobby\n{}\n", questions.replace('|', "\n")));

        for route in ["", "/screen", "/invitation", "/qr.svg"] {
            let page = get(web, &format!("/r/lobby{route}"), "Host: localhost");
            assert!(page.starts_with("HTTP/1.1 200"), "{page}");
            seen += &page;
        }
        for listing in ["", "--winners", "--since 2", "--room lobby"] {
            for format in ["table", "json", "csv"] {
                seen += &home.history(&format!("{listing} --format {format}"));
            }
            home.history(&format!("{listing} --output export.xlsx"));
            seen += &exports::cells_of(&home, "export.xlsx").concat().join(",");
            fs::remove_file(home.path("export.xlsx")).unwrap();
        }
        let by_id = list(&home, "2 --format json");
        assert_ne!(by_id.code, 0);
        seen += &(by_id.out + &by_id.err);
        server.signal("TERM");
        let log = fs::read_to_string(home.path("log")).unwrap();
        assert_eq!(log_must_lack.iter().find(|code| log.contains(*code)), None);
        seen += &log;
    }

    home.owner_enters(&home.new_day(""), "host").types("/reveal|all");
    let receipt = home.history("2 --format json");
    let secret = Receipt::parse(receipt.as_bytes()).unwrap().secret;
    assert!(seen.contains("made a step") && ROLES.iter().all(|role| receipt.contains(role)));
    for private in [ROLES[0], ROLES[1], &secret, &code] {
        assert_eq!(seen.lines().find(|line| line.contains(private)), None);
    }
}

#[test]
fn its_id_goes_to_no_other_draw_of_any_room_server_or_day() {
    let home = Home::new();
    let server = home.new_day("");
    assert_eq!(server.enter("host").types("/add a,b|/secret santa").last("sealed")["id"], 1);
    let elsewhere =
        |server: &Server| server.enter("other").types("/join other|/pick").last("finished");
    drop(server);
    let (first, second) = (home.new_day(""), home.new_day(""));
    assert_eq!(elsewhere(&first)["id"], 2);
    let sealed = first.enter("third").types("/join third|/secret x").last("sealed");
    assert_eq!([&sealed["id"], &elsewhere(&second)["id"]], [3, 4]);
    drop((first, second));

    let server = home.new_day("");
    let mut host = home.owner_enters(&server, "host");
    let told = host.types("/history|/reveal|all|/pick|/history");
    assert_eq!(json!(told.all("finished").map(|it| &it["id"]).collect::<Vec<_>>()), json!([1, 5]));
    assert_eq!(column(&told.last("history")["draws"], "id"), ["1", "5"]);
    assert_eq!(stored(&home).iter().map(|it| it.id).collect::<Vec<_>>(), [1, 2, 4, 5]);
}

#[test]
fn three_wrong_codes_close_the_connection() {
    let home = Home::new();
    let opened = home.new_day("").enter("Ann").types("/secret spy|/envelope").last("envelope");
    let server = home.new_day("");
    let mut guesser = server.enter("Ann");
    // To ask with no code is no guess.
    for typed in ["/envelope", "/envelope", "/envelope zzzzzz", "/envelope yyyyyy"] {
        assert_eq!(guesser.is_refused(typed), "envelope_opened");
    }
    guesser.client.send(&format!("/envelope xxxxxx\n/envelope {}\n", text(&opened["code"])));
    let rest = guesser.client.rest();
    assert!(rest.contains("too_many_attempts") && !rest.contains("spy"), "{rest}");
}
