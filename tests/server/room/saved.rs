//! Saved rooms in a real file: through restarts, `kill -9` and a second server.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::harness::{Home, Server, fixture};
use crate::program::{Events, column};

#[test]
fn a_team_never_has_yesterdays_payer_although_the_server_stops_every_night() {
    let home = Home::new();
    let enter = "/name Michael\n/join team\n";
    home.new_day("").script(&format!("{enter}/add Michael,Jennifer,Jo Kim\n/set repeat notlast\n"));
    for _ in 0..8 {
        home.new_day("").script(&format!("{enter}/pick coffee\n"));
    }
    let transcript = home.new_day("").script(&format!("{enter}/winners\n/format json\n/winners\n"));
    let payers = column(&Events::of(&transcript).last("winners")["wins"], "name");
    assert!(payers.len() == 8 && payers.windows(2).all(|days| days[0] != days[1]), "{payers:?}");
    assert!(transcript.contains("In all, "), "{transcript}");
}

#[test]
fn no_confirmed_change_and_no_shown_win_is_lost_to_kill_9() {
    let home = Home::new();
    let (mut confirmed, mut shown) = (HashSet::new(), HashSet::new());
    for round in 0..10 {
        let mut server = home.new_day("--start room");
        let mut host = server.connect();
        let steps: String = (0..40).map(|step| format!("/add r{round}s{step}\n/pick\n")).collect();
        host.send(&format!("/format json\nhost\n/watch\n/set repeat no\n{steps}"));
        // The server runs ahead of this reader, so the kill lands wherever it happens to be.
        let mut transcript: String = (0..20 + round * 11).map(|_| host.until("")).collect();
        server.child.kill().unwrap();
        let _ = host.0.read_to_string(&mut transcript);
        for event in transcript.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok())
        {
            let joined = event["joined"].as_array().into_iter().flatten();
            confirmed.extend(joined.map(|name| name.as_str().unwrap().to_owned()));
            if event["type"] == "results" {
                let wins =
                    event["results"].as_array().unwrap().iter().filter(|it| it["reward"] == "win");
                shown.extend(wins.map(|win| win["name"].as_str().unwrap().to_owned()));
            }
        }
    }
    let transcript = home.new_day("--start room").script("/format json\nhost\n/who\n/winners\n");
    let listed =
        HashSet::from_iter(column(&Events::of(&transcript).last("members")["members"], "name"));
    let winners = column(&Events::of(&transcript).last("winners")["wins"], "name");
    assert!(shown.len() >= 10 && confirmed.is_subset(&listed));
    assert!(shown.iter().all(|name| winners.contains(name)));
    assert_eq!(winners.iter().collect::<HashSet<_>>().len(), winners.len(), "somebody won twice");

    let exported = home.run("history --history draws.db --winners --format csv", "").out;
    let in_history: Vec<_> =
        exported.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(in_history, winners);
}

#[test]
fn two_servers_take_turns_in_one_room() {
    let home = Home::new();
    let (first, second) = (home.new_day("--start room"), home.new_day("--start room"));
    let mut host = first.connect();
    host.ask("host\n/watch\n/add Ann,Ben\n/set repeat no\n/start\nTV,miss\n");
    let mut other = second.connect();
    other.send("/format json\nhost\n");
    other.until("room_in_use");
    fs::write(home.path("list.csv"), "name\nZed\n").unwrap();
    let refused = home.run("--history draws.db --bind 127.0.0.1 --port 0 --list list.csv", "");
    assert!(refused.code == 2 && refused.err.contains("another server"), "{}", refused.err);

    host.send("all\n/add Cho\n/quit\n");
    host.rest();
    other.send("host\n/add Dan\n/quit\n");
    other.rest();
    let transcript = first.script("/format json\nhost\n/who\n/winners\n");
    let names = column(&Events::of(&transcript).last("members")["members"], "name");
    assert_eq!(names, ["Ann", "Ben", "Cho", "Dan", "host"]);
    assert_eq!(column(&Events::of(&transcript).last("winners")["wins"], "reward"), ["TV"]);
}

#[test]
#[cfg(unix)]
fn a_ring_outlasts_a_file_that_is_deleted_just_before_the_stop() {
    for stays in [true, false] {
        let home = Home::new();
        // With no time for seats, an empty room would be in the file alone at once.
        let mut server =
            Server::spawn(home.day_command("--start room").env_remove("SADARI_SEAT_SECONDS"));
        let mut host = server.connect();
        host.ask("host\n/add Ann,Ben\n/secret santa");
        if !stays {
            host.send("/menu\n");
            host.until("Enter a number");
        }
        fs::remove_file(home.path("draws.db")).unwrap();
        server.signal("TERM");
        let told = home.new_day("--start room").script("host\n/secret\n");
        assert!(told.contains("Secret draw #1"), "{told}");
    }
}

#[test]
fn only_the_chosen_columns_reach_the_file_and_save_no_takes_the_names_out_again() {
    let home = Home::new();
    let file_has = |text: &str| {
        String::from_utf8_lossy(&fs::read(home.path("draws.db")).unwrap()).contains(text)
    };
    let server = home.new_day("--start room");
    server.script("host\n/import\nname\tphone\nAbigail Stone\t010-1234-5678\n/end\n");
    assert!(file_has("Abigail Stone") && !file_has("1234-5678"));
    server.script("host\n/set save no\n");
    assert!(!file_has("Abigail Stone"));
}

#[test]
fn a_schema_2_history_opens_whole_and_goes_on() {
    let home = Home::new();
    fs::copy(fixture("history-format-2.db"), home.path("draws.db")).unwrap();
    let receipts = home.run("history --history draws.db --format json", "").out;
    assert_eq!((receipts.lines().count(), home.run("verify -", &receipts).code), (4, 0));

    let transcript = home.new_day("").script("/rooms\n/join party\nhost\n/who\n/winners\n/pick\n");
    let lines = transcript.lines().skip_while(|line| !line.starts_with("[party]"));
    let lasting = lines.take_while(|line| !line.starts_with("The draw begins"));
    let is_steady = |line: &&str| !line.starts_with("Seal: ") && !line.contains(" /");
    insta::assert_snapshot!(lasting.filter(is_steady).collect::<Vec<_>>().join("\n"));
    assert!(transcript.contains("Draw #5 is over."), "{transcript}");
}

#[test]
#[cfg(unix)]
fn an_open_round_tells_neither_the_history_nor_the_log_what_is_covered() {
    let home = Home::new();
    let log = fs::File::create(home.path("log")).unwrap();
    let mut command = home.sadari("--history draws.db --start room --lang en");
    let mut server = Server::spawn(command.env("RUST_LOG", "trace").stderr(log));
    let mut host = server.connect();
    host.ask("host\n/add Ann,Ben\n/set save yes\n/open trophy,miss*\n1\n/go host\nsnowfall");
    let mut seen = host.ask("/history\n/receipt\n/receipt 1\n/winners\n/mine\n/results\n/ladder");
    for arguments in ["", "--winners", "--format json", "1"] {
        seen += &home.run(&format!("history --history draws.db {arguments}"), "").out;
    }
    assert!(seen.contains('?') && !seen.contains("trophy"), "{seen}");

    let receipt = host.ask("all\n/receipt");
    let receipt = sadari::Receipt::parse(receipt.lines().last().unwrap().as_bytes()).unwrap();
    assert_eq!(receipt.verify(), Ok(()));
    server.signal("TERM");
    let log = fs::read_to_string(home.path("log")).unwrap();
    assert!(
        log.contains(r#"what="draw" draw=1"#)
            && !log.contains("trophy")
            && !(log + &seen).contains(&receipt.secret)
    );
}

#[test]
fn a_list_that_one_server_deleted_is_not_written_back_by_another() {
    let home = Home::new();
    let first = home.new_day("--start room");
    first.script("host\n/add Abigail Stone\n/set save yes\n");
    let second = home.new_day("--start room");
    second.script("host\n/set save no\n");
    assert!(!first.script("host\n/add Ben\n/who\n").contains("Abigail Stone"));
    drop((first, second));
    assert!(
        !String::from_utf8_lossy(&fs::read(home.path("draws.db")).unwrap()).contains("Abigail")
    );
}

#[test]
fn saved_rooms_up_to_the_limit_keep_out_neither_the_lobby_nor_the_key() {
    let home = Home::new();
    let start = || {
        let mut command = home.sadari("--history draws.db --lang en --host-key word");
        Server::spawn(
            command.env("SADARI_ROOMS", "2").env("SADARI_SEAT_SECONDS", "0").stderr(Stdio::null()),
        )
    };
    start().script("/name guest\n/join a\n/add x\n/set save yes\n/join b\n/set save yes\n");
    let server = start();
    assert!(server.script("/name me\n/join c\n").contains("No more rooms"));
    assert!(server.script("/rooms\n").contains("[a] (1 player, host: nobody) saved"));
    for (script, room) in [("1", "lobby"), ("/join a\nme", "a"), ("/claim word\n/join c", "c")] {
        assert!(
            server
                .script(&format!("/name me\n{script}\n"))
                .contains(&format!("You are in [{room}]"))
        );
    }
}
