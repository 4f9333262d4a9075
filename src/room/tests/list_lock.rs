//! `/lock list`, and a room without chat.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::{name, seeded};

const GUESTS: [&str; 6] = ["Ann", "ann", "Ben", "C h o", "Dan", "Mal"];
const GUESTS_LINES: [&str; 12] = [
    "/name Ann",
    "/name Ben",
    "/name Cho",
    "/name Dan",
    "/name Mal",
    "/name Eve",
    "/name host",
    "/watch",
    "/play",
    "/add Mal",
    "/unlock",
    "hello",
];

/// Mal won as a guest and is still there, Ben chose to watch, and Dan is absent.
fn party() -> Evening {
    let mut evening = Evening::of(&["host", "Mal", "Ben"]);
    evening.types("host", "/watch|/add Ann*3,Ben,Cho,Dan|/set repeat no|/pick 2 TV|/pick 3 Mug");
    evening.types("Ben", "/watch");
    evening.types("host", "/watch Dan|/lock list");
    evening
}

/// Who plays, with what tickets, and what each listed person has won.
pub fn stakes(evening: &Evening) -> Vec<String> {
    let cx = &evening.room.cx;
    let stake = |person: &Person| {
        let wins = cx.book.ledger().wins().iter().filter(|win| win.winner == person.id);
        let wins: Vec<_> = wins.map(|win| (win.draw, &win.reward)).collect();
        format!("{:?}", (&person.listed_as, cx.book.plays(person), person.entry.tickets, wins))
    };
    cx.people()
        .members()
        .into_iter()
        .filter(|it| it.is_listed() || cx.book.plays(it))
        .map(stake)
        .collect()
}

#[test]
fn only_the_list_gets_in_and_plays_even_a_week_later() {
    let mut evening = party();
    evening.sees("Mal", &["관전만 합니다: Mal"]);
    for refused in ["/play", "/watch", "/name Eve"] {
        assert_eq!(evening.attempt("Mal", refused), Err(Fault::ListDecides));
    }
    evening.types("Mal", "/name Cho");

    evening.restart(7 * 24 * 3600);
    assert_eq!(evening.enter("Anne"), Err(Fault::NotListed(vec![name("Ann")])));
    assert_eq!(evening.room.listing(), None);
    evening.enter_as("host", Some(name("host")), true).unwrap();
    evening.types("host", "/order");
    assert_eq!(evening.players_of_latest(), ["Ann", "Cho"]);
    evening.types("host", "/unlock");
    evening.enter("Anne").unwrap();
}

#[test]
fn an_empty_list_cannot_lock_everyone_out() {
    let mut evening = Evening::of(&["host"]);
    assert_eq!(evening.attempt("host", "/lock list"), Err(Fault::NoList));
    evening.types("host", "/add Ann|/lock list|/kick all");
    evening.restart(7 * 24 * 3600);
    evening.enter("host").unwrap();
}

#[test]
fn without_chat_only_the_host_speaks_and_answers_still_count() {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/open x,꽝|/set chat no|/set title Year End, 2026|quiet please");
    for refused in ["hello", "/say hello"] {
        assert_eq!(evening.attempt("guest", refused), Err(Fault::ChatOff));
    }
    evening.types("guest", "1");
    evening.sees("guest", &["(chat no)\n제목: Year End, 2026\n<host> quiet please\n", "1번 칸에"]);
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn nothing_that_guests_do_changes_who_plays_their_odds_or_their_wins(
        steps in prop::collection::vec((0..12_u8, select(&GUESTS[..]), select(&GUESTS_LINES[..])), 0..60),
    ) {
        let mut evening = party();
        let before = stakes(&evening);
        for (step, who, line) in steps {
            match (step, evening.guests.contains_key(who)) {
                (0, _) => {
                    evening.wait(1.0);
                    evening.restart(1);
                    evening.resume("host").unwrap();
                }
                (1, _) => evening.wait(601.0),
                (2, _) => drop(evening.resume(who)),
                (3, true) => evening.depart(who, Departure::Leaves),
                (4, true) => evening.depart(who, Departure::Drops),
                (_, true) => drop(evening.attempt(who, line)),
                (_, false) => drop(evening.enter(who)),
            }
            prop_assert_eq!(stakes(&evening), before.clone());
        }
    }
}
