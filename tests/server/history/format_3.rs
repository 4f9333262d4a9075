//! A history of schema 3, frozen with one saved room that has all that a room can keep.

use serde_json::json;

use super::*;
use crate::program::{Events, column};

fn frozen() -> Home {
    let home = Home::new();
    fs::copy(fixture("history-format-3.db"), home.path("draws.db")).unwrap();
    home
}

#[test]
fn its_draws_verify_and_its_wins_keep_their_status() {
    let home = frozen();
    let receipts = home.history("--format json");
    assert_eq!((receipts.lines().count(), home.run("verify -", &receipts).code), (6, 0));
    let wins = json!(Events::of(&home.history("--winners --format json")).0);
    assert_eq!(column(&wins, "status"), ["forfeited", "won", "won", "void", "void", "void", "won"]);
}

#[test]
fn its_room_opens_whole_and_goes_on() {
    let home = frozen();
    let server = home.new_day("");
    let mut host = server.enter("host");
    let told = host.types("/who|/set|/winners|/prizes|/apart");
    let (members, wins) = (&told.last("members")["members"], &told.last("winners")["wins"]);
    let of_each = |list, key| column(list, key).join(" ");
    assert_eq!(of_each(members, "name"), "Ann Benny Cho Dan Eve Fay 김하나 Ian host");
    assert_eq!(of_each(members, "tickets"), "3 1 1 1 2 1 1 1 1");
    assert_eq!([&members[1]["listed_as"], &members[1]["group"]], ["Ben", "sales"]);
    assert_eq!(members[7]["absent"], true);
    assert_eq!([&told.last("rules")["repeat"], &told.last("rules")["title"]], ["no", "Year End"]);
    assert_eq!(of_each(wins, "name"), "Cho Ian Eve Benny");
    assert_eq!(of_each(wins, "forfeited"), "true false false false");
    assert_eq!(column(&told.last("prizes")["prizes"], "left"), ["0", "1", "1"]);
    assert_eq!(told.last("apart")["sets"], json!([["Ann", "Benny"]]));

    // The teams of draw 5 are avoided, and so is the ring of draw 6 once draw 7 is void.
    for (lines, id, sets) in [("/teams 3 new", 8, 3), ("/undo 7|/secret santa|/reveal|all", 9, 7)] {
        let receipt =
            &host.types(&format!("/play all|{lines}|/receipt {id}")).last("receipt")["receipt"];
        assert_eq!(receipt["earlier"].as_array().unwrap().len(), sets);
    }
}

#[test]
fn its_sealed_ring_keeps_its_opened_envelope_and_its_removal() {
    let home = frozen();
    let server = home.new_day("");
    let mut host = server.enter("host");
    assert_eq!(host.types("/secret").last("envelopes")["opened"], json!(["Benny"]));
    let mut ben = server.enter("Ben");
    assert_eq!(ben.is_refused("/envelope"), "envelope_opened");
    assert_eq!(ben.types("/envelope ph7jia").last("envelope")["reward"], "Ian");
    assert_eq!(server.enter("Gus").is_refused("/envelope"), "no_envelope");
    assert_eq!(server.enter("Ian").types("/envelope").last("envelope")["reward"], "Fay");

    assert!(host.types("/reveal|all").results().contains(&("Ian".into(), "Fay".into())));
    assert_eq!(home.run("verify -", home.history("7 --format json")).code, 0);
}
