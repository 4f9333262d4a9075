//! Teams with rules.

use super::*;
use crate::event::Notice;

fn class(pupils: usize) -> Evening {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", &format!("/watch|/add 1..{pupils}"));
    evening
}

fn latest_sets(evening: &Evening, key: &str) -> usize {
    let receipt = serde_json::to_value(evening.disk.draws.last()).unwrap();
    receipt[key].as_array().map_or(0, Vec::len)
}

fn repeats(evening: &mut Evening) -> Option<usize> {
    evening.events("host").into_iter().rev().find_map(|event| match event {
        Event::Finished { repeats, .. } => Some(repeats),
        _ => None,
    })?
}

#[test]
fn new_teams_avoid_all_earlier_ones_that_stand_and_count_what_repeats() {
    let mut evening = class(4);
    evening.types("host", "/teams Red,Blue");
    assert_eq!(repeats(&mut evening), None);
    assert!(!evening.room.cx.book.is_saved());
    evening.types("host", "/teams of 2 new|/teams 2 new|/undo");
    evening.restart(1_000_000);
    evening.enter("host").unwrap();
    for (earlier, repeated) in [(4, 0), (6, 2)] {
        evening.types("host", "/teams 2 new");
        assert_eq!(
            (latest_sets(&evening, "earlier"), repeats(&mut evening)),
            (earlier, Some(repeated))
        );
    }
    assert!(evening.room.cx.book.ledger().wins().is_empty());
}

#[test]
fn twenty_draws_count_also_after_the_latest_is_voided() {
    let mut evening = class(4);
    (0..25).for_each(|_| evening.types("host", "/teams 2"));
    evening.types("host", "/undo|/teams 2 new");
    assert_eq!(latest_sets(&evening, "earlier"), 40);
}

#[test]
fn a_set_is_kept_apart_through_renames_and_a_draw_says_only_how_many() {
    let mut evening = Evening::of(&["host", "a", "b", "c"]);
    evening.types("host", "/apart a,b");
    evening.types("a", "/name Ann");
    for _ in 0..8 {
        evening.types("host", "/teams 2");
        assert_ne!(evening.result_of("Ann"), evening.result_of("b"));
    }
    let events = evening.events("c");
    assert!(events.contains(&Event::Notice(Notice::KeptApart(1))));
    assert!(!events.iter().any(|event| matches!(event, Event::Apart(_))));

    evening.types("host", "/apart none|/undo|/watch b|/teams 2");
    assert_eq!((evening.room.cx.book.apart().len(), latest_sets(&evening, "apart")), (1, 0));
}

#[test]
fn rules_that_cannot_be_kept_draw_nothing() {
    let mut evening = class(5);
    evening.types("host", "/apart 1,2,3|/teams 2");
    let refusal = Event::Error(evening.attempt("host", "/secret santa").unwrap_err());
    assert!(text_of(&refusal, Style::default()).contains("없습니다: 1, 2, 3."));
    let refusals =
        evening.events("host").into_iter().filter(|it| *it == Event::Error(Fault::CannotKeepApart));
    assert_eq!((refusals.count(), evening.disk.draws.len()), (1, 0));
    assert_eq!(evening.attempt("host", "/apart 1").unwrap_err().code(), "bad_argument");
}

#[test]
fn only_a_ring_without_rules_takes_more_than_500() {
    let mut evening = class(501);
    assert_eq!(evening.attempt("host", "/teams 2 new"), Err(Fault::TooManyForRules));
    evening.types("host", "/secret santa|/undo|/apart 1,2");
    for typed in ["/teams 2", "/secret santa"] {
        assert_eq!(evening.attempt("host", typed), Err(Fault::TooManyForRules));
    }
}

#[test]
fn mix_says_when_all_are_in_one_group() {
    for (last_group, is_told) in [("red", true), ("blue", false)] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", &format!("/watch|/import|Name,Team|a,red|b,red|c,{last_group}|/end"));
        evening.types("host", "/teams 2 mix");
        assert_eq!(evening.events("host").contains(&Event::Notice(Notice::OneGroupHint)), is_told);
    }
}

#[test]
fn one_set_can_be_taken_away() {
    let mut evening = class(5);
    evening.types("host", "/apart 1,2|/apart 3,4|/apart not 2,1");
    assert_eq!(evening.room.cx.book.apart().len(), 1);
    assert_eq!(evening.code_of("host", "/apart not 1,3"), Err("bad_argument"));
}

#[test]
fn teams_without_new_say_how_many_pairs_repeat_only_after_teams_with_it() {
    let mut evening = class(4);
    evening.types("host", "/teams 1|/teams 1");
    assert!(!evening.screen("host").contains("지난번처럼"));
    evening.types("host", "/teams 2 new|/teams of 4|/set");
    let Some(Event::Rules { habits, .. }) = evening.guests["host"].1.last().cloned() else {
        panic!()
    };
    assert_eq!(
        serde_json::to_string(&habits).unwrap(),
        r#"{"teams":{"size":4,"mix":false,"new":false}}"#
    );
    evening.sees("host", &["짝: 6쌍. 지난번처럼"]);
}
