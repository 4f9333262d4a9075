mod removed;
mod seating;

use serde_json::json;

use super::*;
use crate::game::{
    Conditions, Height, LastWord, Lineup, Method, PlacedRung, Reward, Secret, Tickets,
};
use crate::testing::{name, numbered_players, players, rewards};

fn stamp() -> Stamp {
    let secret = Secret::from_bytes([42; 16]);
    Stamp { room: "lobby".into(), host: "b".into(), secret, seeded: false }
}

fn plan_of(lineup: Lineup, rows: usize) -> Plan {
    Plan {
        lineup,
        height: Height::new(rows).unwrap(),
        stamp: stamp(),
        method: Method::Secret,
        kind: Kind::Prize,
        replaces: None,
    }
}

pub fn plain_plan() -> Plan {
    let lineup =
        Lineup::new(players(["이영희", "b", "c", "d"]), rewards(["꽝", "꽝", "꽝", "커피"]));
    plan_of(lineup.unwrap(), 5)
}

/// It has every key that format 2 can have.
fn open_plan() -> Plan {
    let mut prizes = vec![Reward::Blank("통과".into()); 2];
    prizes.extend(rewards(["커피", "TV"]));
    let lineup = Lineup::new(players(["이영희", "b", "c", "d"]), prizes).unwrap();
    let mut plan = plan_of(lineup, 5);
    plan.replaces = Some(Replaces { id: 3, name: "e".into() });
    plan.method = Method::Terms(Conditions {
        tickets: [1, 2, 3, 1].map(|count| Tickets::new(count).unwrap()).into(),
        groups: ["x", "x", "x", ""].map(Into::into).into(),
        placed: [("b", 2), ("c", 1)].map(|(by, gap)| PlacedRung { name: name(by), gap }).into(),
        word: Some(LastWord { name: name("d"), text: "첫눈 42".into() }),
        is_open: true,
    });
    plan
}

fn weighted_plan() -> Plan {
    let mut plan = plain_plan();
    let tickets = vec![Tickets::new(7).unwrap(); 4];
    plan.method = Method::Terms(Conditions { tickets, ..Conditions::default() });
    plan
}

fn receipt() -> Receipt {
    plain_plan().draw().unwrap().1.into()
}

fn flaw(alter: impl FnOnce(&mut Receipt)) -> String {
    let mut receipt = receipt();
    alter(&mut receipt);
    match receipt.verify() {
        Err(ReceiptError::DoesNotHold(flaw)) => flaw,
        other => panic!("{receipt:?} gave {other:?}"),
    }
}

/// The flaw of a receipt in which one value was replaced.
fn flaw_of_forged(record: &Record, place: &str, forged: serde_json::Value) -> String {
    let mut json = json!(record);
    assert_ne!(json.pointer(place), Some(&forged));
    *json.pointer_mut(place).unwrap() = forged;
    Record::from_json(&json.to_string()).unwrap().verify().expect_err(place).to_string()
}

#[test]
fn a_draw_comes_back_whole_from_its_receipt_in_the_oldest_format_that_holds_it() {
    for (plan, format, kind) in [
        (plain_plan(), 1, "prize"),
        (Plan { kind: Kind::Secret, ..plain_plan() }, 1, "secret"),
        (weighted_plan(), 2, "prize"),
        (open_plan(), 2, "prize"),
        (seating::ring_plan(), 3, "ring"),
        (seating::teams_plan(), 3, "teams"),
        (seating::mended_plan(), 4, "ring"),
    ] {
        let (draw, record) = plan.draw().unwrap();
        let json = json!(record);
        assert_eq!((&json["format"], &json["kind"]), (&json!(format), &json!(kind)));
        assert_eq!(json.get("terms").is_some(), format > 1);

        let receipt: Receipt = serde_json::from_value(json.clone()).unwrap();
        assert_eq!((receipt.verify(), json!(receipt)), (Ok(()), json));
        let read = Record::from(receipt);
        assert_eq!((read.to_draw(), read.secret()), (Some(draw), Some(stamp().secret)));
        assert_eq!(read, record);
    }
}

#[test]
fn each_alteration_of_an_open_round_is_named() {
    let record = open_plan().draw().unwrap().1;
    for (place, forged, cause) in [
        ("/secret", json!("0".repeat(32)), "commitment"),
        ("/terms", json!("0".repeat(64)), "the terms"),
        ("/names/1", json!("B"), "the terms"),
        ("/tickets/0", json!(2), "the terms"),
        ("/tickets", json!(null), "the terms"),
        ("/groups/0", json!("y"), "the terms"),
        ("/rewards/2", json!("집"), "the terms"),
        ("/blanks", json!([]), "the terms"),
        ("/placed/0/gap", json!(3), "the terms"),
        ("/placed/0/name", json!("d"), "the terms"),
        ("/placed", json!([]), "the terms"),
        ("/word/text", json!("첫눈 43"), "the last word and the tickets give"),
        ("/word", json!(null), "the last word lay"),
        ("/results/0", json!("집"), "the last word and the tickets give"),
        ("/bottom/0", json!("집"), "the ladder leads to"),
        ("/rungs", json!([&["000".into()], &record.rungs[..]].concat()), "the placed rungs"),
        ("/rungs", json!([&record.rungs[..], &["000".into()]].concat()), "the last word lay"),
        ("/layout", json!(1), "the last word lay"),
        ("/tickets", json!([1, 2, 3]), "\"tickets\" has 3"),
        ("/groups", json!([]), "\"groups\" has 0"),
        ("/tickets/0", json!(0), "1 to 1,000 tickets"),
        ("/tickets/0", json!(u64::MAX), "1 to 1,000 tickets"),
        ("/placed/0/gap", json!(0), "gap 0"),
        ("/placed/0/gap", json!(4), "gap 4"),
        ("/placed", json!([{"name": "b\t2\nrung\tc", "gap": 1}]), "a tab or a line feed"),
    ] {
        let flaw = flaw_of_forged(&record, place, forged);
        assert!(flaw.contains(cause), "{place}: {flaw}");
    }
}

#[test]
fn every_format_says_that_a_draw_is_void_only_if_it_is() {
    for plan in [plain_plan(), open_plan(), seating::ring_plan()] {
        let record = plan.draw().unwrap().1;
        assert_eq!(json!(record).get("void"), None);

        let line = serde_json::to_string(&Record { void: true, ..record }).unwrap();
        assert!(line.contains("\"void\":true"), "{line}");
        let receipt = Receipt::parse(line.as_bytes()).unwrap();
        assert_eq!((receipt.verify(), serde_json::to_string(&receipt).unwrap()), (Ok(()), line));
    }
}

#[test]
fn a_key_that_proves_nothing_may_hold_anything() {
    let mut json = json!(receipt());
    for key in ["kind", "blanks", "replaces", "void", "tickets", "word"] {
        json[key] = json!("from a later release");
    }
    assert_eq!(Receipt::parse(json.to_string().as_bytes()).unwrap().verify(), Ok(()));
}

#[test]
fn the_size_of_a_receipt_is_known_to_a_tenth_beforehand() {
    for (count, rows) in [(4, 5), (300, 12), (2000, 200)] {
        let lineup = Lineup::new(numbered_players(count), rewards(vec!["꽝"; count])).unwrap();
        let plan = plan_of(lineup, rows);
        let estimate = plan.stored_bytes();
        let real = json!(plan.draw().unwrap().1).to_string().len();
        assert!(estimate.abs_diff(real) < real / 10, "{estimate} for {real}");
    }
}

#[test]
fn each_alteration_is_named() {
    assert_eq!(receipt().verify(), Ok(()));
    assert!(flaw(|r| r.secret = "0".repeat(32)).contains("commitment"));
    assert!(flaw(|r| r.secret = r.secret.to_uppercase()).contains("lower-case"));
    assert!(flaw(|r| r.results.rotate_left(1)).contains("the tickets give"));
    assert!(flaw(|r| r.rewards[3] = "피자".into()).contains("the tickets give"));
    assert!(flaw(|r| r.bottom.rotate_left(1)).contains("the ladder leads to"));
    assert!(flaw(|r| r.rungs[1] = "110".into()).contains("row 2"));
    assert!(flaw(|r| r.rungs.clear()).contains("row 1"));
    assert!(flaw(|r| r.names[1] = "c".into()).contains("twice"));
    assert!(flaw(|r| r.names.clear()).contains("no names"));
    assert!(flaw(|r| r.results.truncate(3)).contains("\"results\" has 3"));
}

#[test]
fn even_rungs_that_change_no_result_cannot_be_altered() {
    for (row, digits) in receipt().rungs.iter().enumerate() {
        for other in ["000", "100", "010", "001", "101"].iter().filter(|other| *other != digits) {
            let flaw = flaw(|r| r.rungs[row] = other.to_string());
            assert!(flaw.contains("ladder"), "{flaw}");
        }
    }
}

#[test]
fn without_a_layout_any_ladder_that_leads_to_the_results_holds() {
    let mut receipt = Record { layout: None, rungs: vec!["000".into()], ..receipt().into() };
    receipt.bottom = receipt.results.clone();
    receipt.rewards.reverse();
    assert_eq!(receipt.verify(), Ok(()));
}

#[test]
fn a_receipt_is_read_as_people_save_it() {
    let receipt = receipt();
    let line = serde_json::to_string(&receipt).unwrap();
    let pretty = serde_json::to_string_pretty(&receipt).unwrap().replace('\n', "\r\n");
    let characters: Vec<char> = line.chars().collect();
    let wrapped: Vec<String> = characters.chunks(80).map(String::from_iter).collect();
    let forms = [
        format!("\u{feff}{pretty}\r\n").into_bytes(),
        format!("\u{feff}{line}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        json!({"type": "receipt", "receipt": receipt}).to_string().into_bytes(),
        line.replacen('{', "{\"later\":[{}],", 1).into_bytes(),
        wrapped.join("\n").into_bytes(),
        format!("```json\n{line}\n```\n").into_bytes(),
    ];
    for bytes in forms {
        assert_eq!(Receipt::parse(&bytes).as_ref(), Ok(&receipt));
    }
}

#[test]
fn junk_is_refused_with_its_cause() {
    let line = serde_json::to_string(&receipt()).unwrap();
    for (junk, cause) in [
        (String::new(), "does not start with {"),
        ("[".repeat(100_000), "does not start with {"),
        ("{\"a\":".repeat(100_000), "EOF"),
        ("{}".into(), "no \"format\""),
        ("{\"format\":5}".into(), "format 5"),
        ("{\"format\":1}".into(), "missing field"),
        (format!("{line}\n{line}"), "one receipt at a time"),
        (" ".repeat(MAX_BYTES + 1), "64 MiB"),
    ] {
        let error = Receipt::parse(junk.as_bytes()).unwrap_err();
        assert!(matches!(&error, ReceiptError::Unreadable(why) if why.contains(cause)), "{error}");
    }
}
