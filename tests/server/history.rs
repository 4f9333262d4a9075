//! Draws on disk: across restarts, crashes, failures and servers.

mod backups;
mod care;
mod exports;
mod forgetting;
mod format_3;
mod format_4;
mod kills;
mod migration;
#[cfg(unix)]
mod moved;
mod one_record;
mod rows;
mod saved_rooms;
mod sealed;
mod standing;

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, Read};
use std::process::Stdio;
use std::thread;

use sadari::Receipt;

use crate::harness::{Home, Ran, Server, finish, fixture, run};

const STORING: &str = "--history draws.db --start room";

/// A history of the first release, with two draws, after another program ran `sql`.
fn edited(sql: &str) -> Home {
    let home = Home::new();
    fs::copy(fixture("history-format-1.db"), home.path("draws.db")).unwrap();
    rusqlite::Connection::open(home.path("draws.db")).unwrap().execute_batch(sql).unwrap();
    home
}

fn list(home: &Home, arguments: &str) -> Ran {
    run(home.sadari(&format!("history --history draws.db {arguments}")).env("TZ", "KST-9"), "")
}

fn stored(home: &Home) -> Vec<Receipt> {
    let ran = list(home, "--format json");
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.out.lines().map(|line| Receipt::parse(line.as_bytes()).unwrap()).collect()
}

fn serve_unpaced(home: &Home) -> Server {
    Server::spawn(
        home.sadari(STORING).env("SADARI_BROADCASTS_PER_SECOND", "0").stderr(Stdio::null()),
    )
}

#[test]
fn a_format_1_history_opens_whole_and_goes_on() {
    let home = Home::new();
    fs::copy(fixture("history-format-1.db"), home.path("draws.db")).unwrap();
    let listed = |arguments: &str| list(&home, arguments).out;
    insta::assert_snapshot!(["", "--room LOBBY --lang en", "2"].map(listed).join("\n"));
    assert_eq!(
        listed("1 --format json"),
        fs::read_to_string(fixture("receipt-format-1.json")).unwrap()
    );

    let transcript = home.serve(STORING).script("a\n/pick 1\n/history\n/receipt 1\n");
    assert!(
        transcript.contains("추첨 #3 끝.") && transcript.contains("커피 (1명): =1+1"),
        "{transcript}"
    );
    assert!(transcript.ends_with(&listed("1 --format json")));
    assert_eq!(
        stored(&home).iter().map(Receipt::verify).collect::<Vec<_>>(),
        [Ok(()), Ok(()), Ok(())]
    );
}

#[test]
fn the_csv_opens_in_a_spreadsheet_with_no_formula() {
    let home = Home::new();
    home.serve("").script("/join -r\n=1+1\n/add @a,＋b,이영희\n/draw \"-1, \"\"x\"\"\"*\n");
    let csv = home.run("history --format csv", "").out;
    let time = csv.lines().nth(1).unwrap().split(',').nth(1).unwrap();
    let rows = ["'=1+1", "'@a", "'＋b", "이영희"]
        .map(|name| format!("1,{time},'-r,{name},\"'-1, \"\"x\"\"\"\r\n"));
    assert_eq!(csv, format!("\u{feff}id,time,room,name,reward\r\n{}", rows.concat()));
}

#[test]
fn listing_never_creates_a_file() {
    let home = Home::new();
    for arguments in ["history", "history --history draws.db", "history --history off"] {
        let ran = home.run(arguments, "");
        assert!(ran.code == 2 && ran.err.contains("--history"), "{}", ran.err);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_unusable_default_place_costs_only_the_saving() {
    let home = Home::new();
    fs::write(home.path("sadari"), "a file where the folder should be").unwrap();
    assert!(home.serve("--start room").script("a\n/pick 1\n/receipt\n").contains("\"id\":1"));
}

#[test]
fn every_ladder_that_was_seen_survives_kill_9() {
    let home = Home::new();
    let mut seen_seals = Vec::new();
    for round in 0..12 {
        let mut server = serve_unpaced(&home);
        let mut client = server.connect();
        client.send(&format!("a\n/add b,c\n{}", "/pick 1\n/start\n1,2,3\n5\na\nall\n".repeat(50)));
        // The server runs ahead of this reader, so the kill lands wherever it happens to be.
        let mut transcript: String = (0..20 + round * 13).map(|_| client.until("")).collect();
        server.child.kill().unwrap();
        let mut unread = Vec::new();
        let _ = client.0.read_to_end(&mut unread);
        transcript += &String::from_utf8_lossy(&unread);
        let draws = transcript.split("봉인 코드: ").filter(|draw| draw.contains("사다리 결과"));
        seen_seals.extend(draws.map(|draw| draw[..32].to_owned()));
    }
    let receipts = stored(&home);
    assert!(
        receipts.iter().zip(1..).all(|(receipt, id)| receipt.id == id && receipt.verify().is_ok())
    );
    let stored_seals: HashSet<_> =
        receipts.iter().map(|receipt| &receipt.commitment[..32]).collect();
    assert!(seen_seals.len() >= 12);
    assert_eq!(seen_seals.iter().find(|seal| !stored_seals.contains(seal.as_str())), None);
}

#[test]
fn two_servers_share_one_file() {
    let home = Home::new();
    let script = format!("a\n{}", "/pick 1\n".repeat(15));
    let transcripts = thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| serve_unpaced(&home).script(&script)))
            .map(|it| it.join().unwrap())
    });
    let told = transcripts.concat();
    assert!((1..=30).all(|id| told.contains(&format!("추첨 #{id} 끝."))), "{told}");
    assert_eq!(stored(&home).len(), 30);
}

#[test]
#[cfg(unix)]
fn no_secret_key_code_or_chat_gets_out_before_its_time() {
    let home = Home::new();
    let log = fs::File::create(home.path("log")).unwrap();
    let mut command = home.sadari(&format!("{STORING} --host-key hunter2"));
    let mut server = Server::spawn(command.env("RUST_LOG", "trace").stderr(log));
    let mut browser = crate::web::Browser::open(server.web_address());
    let mut host = server.member("lobby", "host");
    let code = browser.enter("phone")["resume"].as_str().unwrap().to_owned();
    browser.ask(&["whisper", "/claim hunter2", "/host host"]);

    let mut before = host
        .ask("/format json\n/start\n1,2\n5\nhost\n/history\n/receipt\n/receipt 1\n/format text");
    before += &home.serve(STORING).script("spy\n/history\n/receipt\n/receipt 1\n");
    for arguments in ["", "--format json", "--format csv", "1", "1 --format json"] {
        before += &list(&home, arguments).out;
    }
    assert!(
        !before.contains("phone : ") && !before.contains("(1명): ") && !before.contains(",phone,"),
        "{before}"
    );

    host.ask("all");
    let secret = stored(&home).remove(0).secret;
    drop((host, browser));
    server.signal("TERM");
    let log = fs::read_to_string(home.path("log")).unwrap();
    assert!(!before.contains(&secret) && log.contains("made a step"));
    for private in [&secret, &code, "hunter2", "whisper"] {
        assert!(!log.contains(private), "{private} is in\n{log}");
    }
}

#[test]
fn a_locked_database_stops_one_draw_and_no_chat() {
    let home = Home::new();
    let server = home.serve(STORING);
    let [mut host, mut guest] = ["host", "guest"].map(|name| server.member("r", name));
    let [mut talker, mut listener] = ["a", "b"].map(|name| server.member("other", name));
    let other_program = rusqlite::Connection::open(home.path("draws.db")).unwrap();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();

    host.send("before\n/pick 1\n");
    guest.until("before");
    talker.ask("meanwhile");
    listener.until("<a> meanwhile");
    assert_eq!(guest.ask(""), "", "that chat waited for the disk");
    let told = guest.until("취소");
    assert!(told.starts_with("[ERROR] ") && told.lines().count() == 2, "{told}");

    other_program.execute_batch("ROLLBACK").unwrap();
    assert!(host.ask("/pick 1").contains("추첨 #1 끝."));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_stops_one_draw_and_the_next_works() {
    let home = Home::new();
    let server = home.serve(STORING);
    let mut host = server.member("r", "host");
    let limit_files = |bytes| {
        let (pid, limits) =
            (server.child.id().try_into().unwrap(), Some((bytes, rlimit::INFINITY)));
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    limit_files(100);
    let told = host.ask("/start\n꽝\n5");
    assert!(told.contains("[ERROR] ") && !told.contains("사다리 결과"), "{told}");
    limit_files(rlimit::INFINITY);
    assert!(host.ask("/pick 1").contains("추첨 #1 끝."));
}

#[test]
fn an_export_that_nobody_reads_blocks_no_draw() {
    let home = Home::new();
    let server = home.serve(STORING);
    let names: Vec<_> = (0..2000).map(|number| format!("p{number}")).collect();
    let mut host = server.member("r", "host");
    host.ask(&format!("/add {}\n{}", names.join(","), "/order\n".repeat(3)));

    let mut pager = home
        .sadari("history --history draws.db --format csv")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut paused = std::io::BufReader::new(pager.stdout.take().unwrap());
    paused.read_line(&mut String::new()).unwrap();
    assert!(host.ask("/pick 1").contains("추첨 #4 끝."));
    drop(paused);
    assert!(finish(pager).status.success());
}
