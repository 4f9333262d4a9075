//! People who come to a room with a list, and type another name than it has for them.

use crate::harness::{Client, Home, Server};

const SHEET: &str =
    "name\tphone\nChristopher Lee\t010-1111\nDaniel Kim\t010-2222\n박지훈\t010-3333";

fn room_with_a_list(home: &Home) -> (Server, Client) {
    let server = home.new_day("--start room");
    let mut host = server.connect();
    host.ask(&format!("host\n/import\n{SHEET}\n/end"));
    (server, host)
}

#[test]
fn they_are_asked_first_and_take_their_place_by_its_name() {
    let home = Home::new();
    let (server, mut host) = room_with_a_list(&home);
    let mut guests = Vec::new();
    for (typed, listed) in
        [("Chris Lee", "Christopher Lee"), ("박지훈대리", "박지훈"), ("Kim Daniel", "Daniel Kim")]
    {
        let mut guest = server.connect();
        let asked = guest.ask(typed);
        assert!(asked.starts_with("  This room has a list."), "{asked}");
        assert!(asked.contains(&format!("as it stands here: {listed}")), "{asked}");
        assert!(guest.ask(listed).contains("(4 players"));
        guests.push(guest);
    }
    // With no place left, there is nothing to ask.
    assert!(server.connect().ask("Zed").contains("(5 players"));
    assert!(!host.ask("/who").contains("no device"));
}

#[test]
fn the_same_name_again_or_enter_is_someone_new_and_another_name_is_asked_about() {
    let home = Home::new();
    let (server, _host) = room_with_a_list(&home);
    for lines in ["Zed\nzed", "Yolanda Brown\n", "Xa\nXb\nXb"] {
        let told = server.connect().ask(lines);
        assert_eq!(told.matches("[ERROR]").count(), lines.matches('\n').count(), "{told}");
        assert!(told.contains("You are in [lobby]"), "{told}");
    }
    // A program is asked only if it says so, and then once.
    server.enter("Wes");
    let told = server.script("/format json\n/join lobby ask\nVic\nUma\n");
    assert_eq!(told.matches(r#""code":"not_listed""#).count(), 1, "{told}");
    assert!(told.contains(r#""type":"welcome""#), "{told}");
}

#[test]
fn rows_after_a_mistyped_import_reach_nobody() {
    let home = Home::new();
    let (server, mut host) = room_with_a_list(&home);
    let mut guest = server.connect();
    guest.ask("Daniel Kim");
    let told = host.ask("/improt\nname,phone\nEve,010-4444\n/end\nsorry");
    assert_eq!(told.matches("[ERROR]").count(), 1, "{told}");
    let seen = guest.ask("/who");
    assert!(seen.contains("<host> sorry") && !seen.contains("010-"), "{seen}");
}
