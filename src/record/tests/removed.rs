//! Rings that people were removed from.

use jiff::tz::TimeZone;

use super::seating::{ring_plan, teams_plan};
use super::*;
use crate::event::PastDraw;

/// Each letter is a name. The record is good for listing, and would not verify.
fn lettered(names: &str, results: &str, removed: &str) -> Record {
    let letters = |text: &str| text.chars().map(String::from).collect();
    Record {
        names: letters(names),
        rewards: letters(names),
        results: letters(results),
        removed: letters(removed),
        ..ring_plan().draw().unwrap().1
    }
}

fn gifts(record: &Record) -> String {
    let gifts = record.outcomes().map(|(giver, receiver)| format!("{giver}{receiver}"));
    gifts.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_giver_takes_over_the_receiver_of_whoever_was_removed() {
    for (removed, given) in [
        ("", "ac bd ce da eb"),
        ("c", "ae bd da eb"),
        ("ec", "ab bd da"),
        ("cb", "ae da ed"),
        ("ceb", "ad da"),
        ("bcde", ""),
        ("abcde", ""),
    ] {
        assert_eq!(gifts(&lettered("abcde", "cdeab", removed)), given, "{removed}");
    }
}

#[test]
fn a_forged_ring_is_listed_as_far_as_it_leads() {
    for (results, removed, given) in [
        ("bcba", "bc", "da"),
        ("bbda", "b", "cd da"),
        ("bcda", "ccx", "ab bd da"),
        ("xcda", "x", "bc cd da"),
        ("bc", "c", "ab"),
    ] {
        assert_eq!(gifts(&lettered("abcd", results, removed)), given, "{results} {removed}");
    }
    let teams = Record { kind: Some(Kind::Teams), ..lettered("abc", "aab", "b") };
    assert_eq!(gifts(&teams), "aa ba cb");
}

#[test]
fn the_history_lists_the_ring_as_given() {
    let past = PastDraw::of(&lettered("abcde", "cdeab", "ec"), &TimeZone::UTC);
    let gifts = past.summary.groups.iter().map(|it| format!("{}{}", it.names.concat(), it.reward));
    assert_eq!((gifts.collect::<Vec<_>>().join(" "), past.players), ("da ab bd".into(), 3));
}

#[test]
fn a_removal_is_kept_in_the_receipt_and_changes_neither_its_format_nor_its_draw() {
    let (draw, record) = ring_plan().draw().unwrap();
    let mut expected = json!(record);
    assert_eq!(expected.get("removed"), None);
    expected["removed"] = json!(["e"]);

    let record = Record { removed: vec!["e".into()], ..record };
    assert_eq!(json!(record), expected);
    let receipt: Receipt = serde_json::from_value(expected).unwrap();
    assert_eq!((receipt.verify(), record.to_draw()), (Ok(()), Some(draw)));
    assert_eq!(Record::from(receipt), record);
}

#[test]
fn only_a_player_of_a_ring_can_have_been_removed() {
    for (plan, name, flaw) in [
        (ring_plan(), "x", Flaw::RemovedStranger("x".into())),
        (teams_plan(), "x", Flaw::RemovedWithoutRing),
        (plain_plan(), "b", Flaw::RemovedWithoutRing),
        (Plan { kind: Kind::Ring, ..plain_plan() }, "b", Flaw::RemovedWithoutRing),
    ] {
        let record = Record { removed: vec![name.into()], ..plan.draw().unwrap().1 };
        assert_eq!(record.verify(), Err(flaw));
    }
}
