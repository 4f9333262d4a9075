//! What a room is told when its history has a past, or is in trouble.

use std::io::BufRead;

use crate::harness::{Home, Server};

const STORING: &str = "--history draws.db --start room --lang en";

#[test]
fn after_a_restart_earlier_draws_are_not_denied() {
    let home = Home::new();
    home.serve(STORING).script("a\n/add b\n/pick 1\n");
    let told = home.serve(STORING).script("a\n/history\n/results\n/next x\n");
    assert!(told.contains("\n#1 "), "{told}");
    assert_eq!(told.matches("[ERROR] There has been no draw since this room opened.").count(), 2);
}

#[test]
fn a_file_that_another_program_has_locked_is_called_busy() {
    let home = Home::new();
    let server = home.serve(STORING);
    let other_program = rusqlite::Connection::open(home.path("draws.db")).unwrap();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let told = server.script("/format json\na\n/pick 1\n");
    assert!(told.contains(r#""code":"storage_failed","text":"The history file is busy"#), "{told}");
}

#[test]
fn a_history_that_leaves_winners_unnamed_says_where_they_are() {
    let server = Server::start("--start room --lang en");
    let has_hint = |draw: &str| {
        server.script(&format!("a\n/add 1..200\n{draw}\n/history\n")).contains("/receipt")
    };
    assert_eq!([has_hint("/pick 20"), has_hint("/pick 21")], [false, true]);
}

#[test]
fn a_history_puts_a_blank_last_however_it_is_spelled() {
    let told =
        Server::start("--start room --lang en").script("a\n/add b\n/draw pass*,coffee\n/history\n");
    let line = told.lines().last().unwrap();
    assert!(line.find("coffee (1)").unwrap() < line.find("pass (1)").unwrap(), "{line}");
}

#[test]
fn after_a_restart_a_room_that_was_not_saved_does_not_deny_its_winners() {
    let home = Home::new();
    assert!(home.serve(STORING).script("a\n/winners\n/pick\n").contains("Nobody has won yet."));
    let told = home.serve(STORING).script("a\n/winners\n");
    assert!(told.contains("was not saved") && !told.contains("Nobody has won"), "{told}");
}

#[test]
fn a_second_list_says_at_the_start_whom_it_is_merged_with() {
    let home = Home::new();
    let start_with = |names: &str| {
        std::fs::write(home.path("class.csv"), format!("name\n{names}\n")).unwrap();
        let mut server = home.serve(&format!("{STORING} --list class.csv"));
        let lines = (&mut server.stdout).lines().map(Result::unwrap);
        let text: Vec<_> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
        server.script("me\nme\n/set save yes\n");
        text.join("\n")
    };
    assert!(start_with("Ann\nBen").contains("The lobby is not saved"));
    assert!(start_with("Ben\nCho").contains("not in the file, and playing too (1): Ann\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_default_history_that_cannot_be_used_stops_the_start() {
    let home = Home::new();
    std::fs::create_dir(home.path("sadari")).unwrap();
    std::fs::write(home.path("sadari/history.db"), "a shopping list").unwrap();
    let ran = home.run("--bind 127.0.0.1 --port 0", "");
    assert!(ran.code == 2 && ran.err.contains("--history off"), "{}", ran.err);
}
