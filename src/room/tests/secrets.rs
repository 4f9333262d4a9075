//! Secret draws.

use super::*;
use crate::event::{Letter, Notice};

impl Evening {
    pub(super) fn letter(&mut self, who: &str, typed: &str) -> Letter {
        self.events(who);
        self.types(who, typed);
        let mut letters = self.events(who).into_iter().filter_map(|event| match event {
            Event::Envelope(letter) => Some(*letter),
            _ => None,
        });
        letters.next().unwrap()
    }

    pub(super) fn receiver_of(&mut self, who: &str) -> String {
        self.letter(who, "/envelope").reward.to_string()
    }

    fn giver_to(&self, receiver: &str) -> String {
        let players = self.players_of_latest();
        players.into_iter().find(|giver| self.result_of(giver) == receiver).unwrap()
    }
}

pub fn exchange() -> Evening {
    let mut evening = Evening::of(&["host", "a", "b", "c", "d"]);
    evening.types("host", "/secret santa");
    evening
}

#[test]
fn everyone_learns_their_own_result_only_by_asking() {
    let mut evening = exchange();
    for who in ["host", "a", "b", "c", "d"] {
        let screen = evening.sees(who, &["추첨 #1 결과를 봉투에", "/envelope"]);
        assert!(!screen.contains("선물할") && !screen.contains("|-"), "{screen}");
        assert_eq!(evening.receiver_of(who), evening.result_of(who));
        assert_ne!(evening.result_of(who), who);
    }
    for question in ["/ladder", "/results", "/trace a"] {
        assert_eq!(evening.attempt("host", question), Err(Fault::StillSealed));
    }
}

#[test]
fn everyone_is_told_what_was_dealt_and_a_newcomer_has_no_envelope() {
    let mut evening = Evening::of(&["host", "a", "b", "c"]);
    let refusal = Event::Error(evening.attempt("host", "/secret 마피아 2명,시민*").unwrap_err());
    assert!(text_of(&refusal, Style::default()).ends_with("/secret 마피아*2,시민*\n"));
    evening.types("host", "/secret 시민*,마피아|/add d");
    evening.sees("host", &["새로 넣은 사람의 봉투는 없습니다"]);
    evening.types("a", "/secret");
    evening.sees("a", &["나눈 역할: 마피아 1개, 시민 3개", "나눈 역할: 마피아 1개, 시민 3개"]);
}

#[test]
fn the_room_goes_on_under_new_seals_and_keeps_the_secret() {
    let mut evening = exchange();
    for typed in ["/secret santa", "/secret x*", "/set save no"] {
        assert_eq!(evening.attempt("host", typed), Err(Fault::SecretPending(1)));
    }
    evening.types("host", "/set repeat no|/pick|/undo all");
    assert_ne!(evening.disk.draws[0].commitment, evening.disk.draws[1].commitment);
    evening.enter("late").unwrap();
    assert_eq!(evening.code_of("late", "/envelope"), Err("no_envelope"));

    let seal = evening.room.cx.past.secrets.commitment();
    evening.types("host", "/reveal|a");
    assert_eq!(evening.code_of("host", "/envelope"), Err("no_secret"));
    evening.types("host", "all|/winners");
    evening.sees("late", &["사다리 결과", "추첨 #1 끝"]);
    evening.sees("host", &["아직 당첨자가 없습니다"]);
    assert_eq!(evening.room.cx.past.secrets.commitment(), seal);
    evening.types("host", "/set save no");
}

#[test]
fn a_seed_does_not_reuse_the_secret_of_a_sealed_draw_after_a_restart() {
    let mut evening = exchange();
    evening.guests.clear();
    evening.room = lobby(evening.disk.load(evening.now), &evening.config, evening.now);
    evening.enter("host").unwrap();
    evening.types("host", "/pick");
    assert_ne!(evening.disk.draws[0].commitment, evening.disk.draws[1].commitment);
}

#[test]
fn the_giver_of_someone_who_is_removed_takes_over_their_receiver() {
    let mut evening = exchange();
    let leaver = evening.result_of("host");
    let (heir, bystander) = (evening.result_of(&leaver), evening.giver_to("host"));
    for who in ["host", &bystander] {
        evening.types(who, "/envelope");
    }
    evening.depart(&leaver, Departure::Leaves);
    evening.types("host", &format!("/kick {leaver}"));
    for who in ["host", &bystander] {
        assert!(
            evening.events(who).contains(&Event::Notice(Notice::EnvelopeHint {
                changed: true,
                needs_code: false
            }))
        );
    }
    evening.types("host", "/undo");
    assert_eq!(evening.receiver_of("host"), leaver);
    evening.types("host", "/redo");
    assert_eq!([evening.receiver_of("host"), evening.receiver_of(&bystander)], [&heir, "host"]);
    evening.restart(WEEK);
    ["host", &leaver].iter().for_each(|who| evening.enter(who).unwrap());
    let refusal = evening.attempt(&leaver, "/envelope").unwrap_err();
    assert!(matches!(refusal, Fault::OutOfTheRing(_)) && refusal.code() == "no_envelope");
    evening.types("host", "/reveal");
    assert!(matches!(evening.attempt("host", &leaver), Err(Fault::OutOfTheRing(_))));
    evening.types("host", "all");
    let revealed = evening.sees("host", &[&format!("host : {heir}"), &format!("host -> {heir}")]);
    evening.restart(1);
    evening.resume("host").unwrap();
    evening.types("host", "/results");
    for told in [revealed, evening.sees("host", &[&format!("host : {heir}")])] {
        assert!(
            !told.contains(&format!("{leaver} : ")) && !told.contains(&format!(" : {leaver}")),
            "{told}"
        );
    }
}

#[test]
fn a_letter_names_the_receiver_as_they_are_called_now() {
    let mut evening = exchange();
    let receiver = evening.result_of("host");
    evening.types(&receiver, "/name Zed");
    let refusal = evening.enter_as("other", Name::within(&receiver, 30).ok(), false).unwrap_err();
    assert_eq!(refusal.code(), "name_taken");
    let letter = evening.letter("host", "/envelope");
    assert_eq!((letter.reward.as_ref(), letter.drawn_as.unwrap().as_ref()), ("Zed", &*receiver));
    assert_eq!(evening.receiver_of(&receiver), evening.result_of(&receiver));
}

#[test]
fn a_void_secret_is_gone_also_after_a_restart() {
    let mut evening = exchange();
    evening.restart(WEEK);
    evening.enter("host").unwrap();
    evening.types("host", "/undo 1");
    assert!(evening.disk.draws[0].void);
    evening.restart(1);
    evening.enter("host").unwrap();
    assert_eq!(evening.attempt("host", "/reveal"), Err(Fault::NoSecret));
}

#[test]
fn a_reveal_that_cannot_be_stored_shows_nothing() {
    let mut evening = exchange();
    evening.events("a");
    evening.disk.answer = Answer::Fails(StorageTrouble::Disk);
    evening.types("host", "/reveal");
    assert_eq!(evening.screen("a"), "");
    evening.disk.answer = Answer::Stores;
    evening.types("host", "/reveal|all");
    evening.sees("a", &["추첨 #1 끝"]);
}

#[test]
fn a_ring_avoids_the_last_ones_pairs_only_from_eight_players() {
    for (players, avoided) in [(7, 0), (8, 8)] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", &format!("/watch|/add 1..{players}|/secret santa|/reveal|all"));
        evening.restart(WEEK);
        evening.enter("host").unwrap();
        evening.types("host", "/secret 마니또");
        let receipt = serde_json::to_value(&evening.disk.draws[1]).unwrap();
        assert_eq!(receipt["earlier"].as_array().map_or(0, Vec::len), avoided);
    }
    assert_eq!(Evening::of(&["a", "b"]).code_of("a", "/secret santa"), Err("bad_count"));
}

#[test]
fn an_undo_that_is_meant_for_another_step_leaves_the_secret_alone() {
    for slip in ["/watch a", "/lock", "/set chat no", "/free a"] {
        let mut evening = exchange();
        evening.types("host", slip);
        let _ = evening.attempt("host", "/undo");
        assert!(evening.room.cx.book.secret().is_some(), "{slip}");
    }
}

#[test]
fn looking_and_a_guests_steps_leave_the_secret_to_a_bare_undo() {
    let mut evening = exchange();
    evening.types("host", "/who|/envelope|/say oops");
    evening.types("a", "/watch");
    evening.types("host", "/undo");
    assert_eq!(evening.code_of("host", "/secret"), Err("no_secret"));
}

#[test]
fn a_set_that_comes_after_the_ring_is_said_to_be_too_late() {
    let mut evening = exchange();
    evening.types("host", "/apart a,b");
    evening.sees("host", &["이미 뽑은 마니또(#1)는 바뀌지 않습니다", "/undo 1"]);
}

#[test]
fn a_ring_that_shrinks_to_one_promises_no_gift() {
    let mut evening = exchange();
    evening.events("host");
    evening.types("host", "/kick a,b,c,d|/reveal all");
    let screen = evening.sees("host", &["3명보다 적어", "추첨 #1 끝"]);
    assert!(!screen.contains("확인하세요 /envelope") && !screen.contains("실제로는"), "{screen}");
}
