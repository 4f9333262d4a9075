use serde_json::json;

use super::*;
use crate::game::{Fair, Height, Lineup};
use crate::testing::{players, rewards};

fn receipt() -> Receipt {
    let secret = Secret::from_bytes([42; 16]);
    let lineup =
        Lineup::new(players(["이영희", "b", "c", "d"]), rewards(["꽝", "꽝", "꽝", "커피"]));
    let draw = Draw::new(lineup.unwrap(), Height::new(5).unwrap(), &secret, &Fair);
    let stamp = Stamp { room: "lobby".into(), host: "b".into(), secret, seeded: false };
    Receipt::new(&draw, stamp, "2026-12-25T09:30:00Z".into())
}

fn flaw(alter: impl FnOnce(&mut Receipt)) -> String {
    let mut receipt = receipt();
    alter(&mut receipt);
    match receipt.verify() {
        Err(ReceiptError::DoesNotHold(flaw)) => flaw,
        other => panic!("{receipt:?} gave {other:?}"),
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
    let mut receipt = Receipt { layout: None, rungs: vec!["000".into()], ..receipt() };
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
        ("{\"format\":2}".into(), "format 2"),
        ("{\"format\":1}".into(), "missing field"),
        (format!("{line}\n{line}"), "one receipt at a time"),
        (" ".repeat(Receipt::MAX_BYTES + 1), "64 MiB"),
    ] {
        let error = Receipt::parse(junk.as_bytes()).unwrap_err();
        assert!(matches!(&error, ReceiptError::Unreadable(why) if why.contains(cause)), "{error}");
    }
}
