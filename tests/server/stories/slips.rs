//! Ordinary slips. Each goes right, or is put right by the line that a message suggests.

use serde_json::json;

use crate::harness::Home;
use crate::program::{Events, Program, column};

/// Each player, with their tickets.
fn players(asker: &mut Program) -> Vec<String> {
    let members = asker.types("/who").last("members");
    let players = members["members"].as_array().unwrap().iter().filter(|it| it["role"] == "player");
    players.map(|it| format!("{}*{}", it["name"].as_str().unwrap(), it["tickets"])).collect()
}

#[test]
fn alexander_smith_types_alex_and_still_plays_once() {
    let home = Home::new();
    let server = home.new_day("");
    let mut host = server.enter("host");
    host.types("/watch|/add Alexander Smith*3");
    let mut alex = server.enter("Alex");
    assert_eq!(alex.greeting.last("not_listed")["near"], json!(["Alexander Smith"]));
    alex.types(alex.greeting.suggested("/name Alexander Smith"));

    assert_eq!(players(&mut host), ["Alexander Smith*3"]);
    host.types("/pick TV");
    assert_eq!(column(&alex.types("/mine").last("mine")["results"], "reward"), ["TV"]);
}

#[test]
fn getting_rid_of_an_impostor_keeps_the_real_person() {
    let home = Home::new();
    let server = home.new_day("");
    let mut host = server.enter("host");
    host.types("/watch|/add Ann*5,Ben");

    let _impostor = server.enter("Ann");
    let kick = host.types("/kick Ann");
    host.types(kick.suggested("/undo"));
    assert_eq!(players(&mut host), ["Ann*5", "Ben*1"]);

    let _impostor = server.enter("Ann");
    let refusal = server.knock("Ann").greeting;
    assert_eq!(refusal.last("error")["code"], "name_taken");
    host.types(refusal.suggested("/free Ann"));
    assert_eq!(players(&mut server.enter("Ann")), ["Ann*5", "Ben*1"]);
}

#[test]
fn passing_through_anns_name_does_not_take_her_prize() {
    let home = Home::new();
    let server = home.new_day("--host-key word");
    let mut host = server.enter("host");
    host.types("/watch|/add Ann|/set save yes|/pick TV");
    let mut mal = server.enter("Mal");
    host.types("/lock");
    mal.types("/name Ann|/name Mal");

    let told = host.types("/winners");
    assert_eq!(column(&told.last("winners")["wins"], "listed_as"), ["Ann"]);
    host.types(told.suggested("/free Ann"));
    assert_eq!(column(&host.types("/winners").last("winners")["wins"], "name"), ["Ann"]);
}

#[test]
fn a_team_that_connected_by_itself_is_there_the_next_day() {
    let home = Home::new();
    let server = home.new_day("");
    let mut team = ["Ann", "Ben", "Cho"].map(|name| server.enter(name));
    let saved = team[0].types("/set repeat notlast");
    team[0].types(saved.suggested("/add all"));
    drop(server);
    assert_eq!(players(&mut home.new_day("").enter("Ben")), ["Ann*1", "Ben*1", "Cho*1"]);
}

#[test]
fn a_mistyped_pick_and_a_rehearsal_are_not_exported_as_won() {
    let home = Home::new();
    let server = home.new_day("");
    let mut host = server.enter("host");
    let rehearsal = host.types("/watch|/add 1..22|/set repeat no|/pick 3 Mug|/pick 3 Pen");
    host.types(rehearsal.suggested("/undo all"));
    let slip = host.types("/pick 20 TV");
    host.types(slip.suggested("/undo"));
    host.types("/pick 3 TV");

    let Events(wins) = Events::of(&home.history("--winners --format json"));
    let statuses = column(&json!(wins), "status");
    assert_eq!(statuses, [["void"; 26].as_slice(), &["won"; 3]].concat());
}
