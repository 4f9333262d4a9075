//! Secret draws.

use super::*;
use crate::event::{Deed, Letter, Notice};

impl Evening {
    fn letter(&mut self, who: &str, typed: &str) -> Letter {
        self.events(who);
        self.types(who, typed);
        let mut letters = self.events(who).into_iter().filter_map(|event| match event {
            Event::Envelope(letter) => Some(*letter),
            _ => None,
        });
        letters.next().unwrap()
    }

    fn receiver_of(&mut self, who: &str) -> String {
        self.letter(who, "/envelope").reward.to_string()
    }

    fn giver_to(&self, receiver: &str) -> String {
        let players = self.players_of_latest();
        players.into_iter().find(|giver| self.result_of(giver) == receiver).unwrap()
    }
}

fn exchange() -> Evening {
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
fn an_opened_envelope_takes_its_seat_or_its_code_until_it_is_sealed_again() {
    let mut evening = exchange();
    let first = evening.letter("a", "/envelope");
    assert_eq!(evening.letter("a", "/envelope"), Letter { code: None, ..first.clone() });
    let code = first.code.unwrap().disclose();
    assert!(!evening.disk.row.as_ref().unwrap().book.contains(&code));

    evening.restart(WEEK);
    ["host", "a"].iter().for_each(|who| evening.enter(who).unwrap());
    evening.sees("a", &["/envelope"]);
    for (typed, has_wrong_code) in [("/envelope", false), ("/envelope zzzzzz", true)] {
        let refusal = evening.attempt("a", typed).unwrap_err();
        assert!(
            matches!(refusal, Fault::EnvelopeOpened(it, _) if it.has_wrong_code == has_wrong_code)
        );
    }
    let typed = format!("/envelope {}", code.to_uppercase());
    assert_eq!(evening.letter("a", &typed).reward, first.reward);
    assert_eq!(evening.letter("a", "/envelope").openings, 1);

    evening.depart("a", Departure::Leaves);
    evening.types("host", "/free a");
    let told = evening.sees("host", &["a 님의 봉투를 다시 봉인", "a 님에게만"]);
    let invitation = told
        .lines()
        .find_map(|line| Some(&line[line.find("주세요: /envelope")? + "주세요: ".len()..]))
        .unwrap();
    assert_eq!(evening.attempt("host", "/undo"), Err(Fault::OnlyTheSecretToUndo(1)));
    evening.enter("a").unwrap();
    let refusal = evening.attempt("a", &typed).unwrap_err();
    assert!(refusal.is_a_wrong_guess());
    assert!(text_of(&Event::Error(refusal), Style::default()).contains("host 님이 다시 봉인함"));
    let second = evening.letter("a", invitation);
    let story: Vec<_> = second.story.iter().map(|it| (it.what, it.by.as_ref())).collect();
    assert_eq!(story, [(Deed::Opened, "a"), (Deed::Resealed, "host"), (Deed::Opened, "a")]);
    assert_eq!((second.openings, second.reward), (2, first.reward));
    assert_ne!(second.code, first.code);
}

#[test]
fn a_sealed_envelope_opens_for_its_seat_at_the_draw_or_its_invitation_and_not_for_its_name() {
    let mut evening = exchange();
    evening.depart("a", Departure::Drops);
    evening.depart("b", Departure::Leaves);
    evening.wait(2.0);
    evening.restart(1);
    evening.resume("a").unwrap();
    assert_eq!(evening.receiver_of("a"), evening.result_of("a"));
    for who in ["b", "c"] {
        evening.enter(who).unwrap();
        evening.sees(who, &["host 님에게 초대 코드를"]);
        assert_eq!(evening.code_of(who, "/envelope"), Err("invitation_needed"));
    }

    evening.enter("host").unwrap();
    evening.types("host", "/secret");
    let list = evening.sees("host", &["  host: /envelope", "  b: /envelope", "  c: /envelope"]);
    assert!(!list.contains("  a: /envelope"));
    let invitation = list.lines().find_map(|line| line.strip_prefix("  b: ")).unwrap();
    assert_eq!(evening.code_of("c", invitation), Err("invitation_needed"));
    assert_eq!(evening.attempt("b", &invitation[1..]), Err(Fault::CodeInChat));
    assert_eq!(evening.letter("b", invitation).reward.as_ref(), evening.result_of("b"));
    evening.depart("b", Departure::Leaves);
    evening.enter("b").unwrap();
    assert_eq!(evening.code_of("b", invitation), Err("envelope_opened"));

    evening.types("host", "/set envelopes name");
    assert_eq!(evening.receiver_of("c"), evening.result_of("c"));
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
fn the_organiser_can_have_their_own_envelope_sealed_again() {
    let mut evening = exchange();
    evening.types("host", "/envelope");
    evening.restart(WEEK);
    evening.enter("host").unwrap();
    assert_eq!(evening.code_of("host", "/envelope"), Err("envelope_opened"));
    evening.types("host", "/free host");
    assert_eq!(evening.letter("host", "/envelope").openings, 2);
}

#[test]
fn the_host_opens_only_an_unopened_envelope_with_no_seat_and_everyone_is_told() {
    let mut evening = Evening::of(&["host", "a"]);
    evening.types("host", "/add kid|/secret 마피아,시민*");
    assert_eq!(evening.code_of("a", "/envelope for kid"), Err("not_host"));
    assert_eq!(evening.code_of("host", "/envelope for a"), Err("no_envelope"));
    assert_eq!(evening.code_of("host", "/envelope kid"), Err("bad_argument"));
    assert_eq!(
        evening.letter("host", "/envelope for kid").reward.as_ref(),
        evening.result_of("kid")
    );
    evening.sees("a", &["kid 님의 봉투를 방장의 기기에서"]);
    assert_eq!(evening.code_of("host", "/envelope for kid"), Err("envelope_opened"));
    evening.types("a", "/secret");
    evening.sees("a", &["(1명): kid", "(2명): host, a"]);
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
fn a_handed_envelope_opens_again_on_the_hosts_device_with_its_code() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add Jo Kim,kid|/secret santa");
    let first = evening.letter("host", "/envelope for Jo Kim");
    assert_eq!(evening.code_of("host", "/undo"), Err("nothing_to_undo"));
    let again = format!("/envelope for Jo Kim {}", first.code.unwrap().disclose());
    assert_eq!(evening.letter("host", &again).reward, first.reward);
    evening.types("host", "/reveal all");
    evening.sees("host", &["추첨 #1 끝"]);
}

#[test]
fn a_code_is_never_chat_and_a_second_envelope_is_never_silent() {
    let mut evening = Evening::of(&["host", "a"]);
    evening.types("host", "/add a,kid|/set envelopes name|/secret santa");
    let code = evening.letter("a", "/envelope").code.unwrap().disclose();
    assert_eq!(evening.attempt("a", &format!("envelope {code}")), Err(Fault::CodeInChat));
    evening.types("a", "/name kid|/envelope");
    evening.sees("host", &["a 님의 봉투를 연 사람이 kid 님의 봉투도"]);
}

#[test]
fn the_name_on_an_envelope_leads_to_it_after_a_rename() {
    let mut evening = exchange();
    let first = evening.letter("a", "/envelope");
    evening.types("a", "/name Annie");
    evening.restart(WEEK);
    evening.enter("a").unwrap();
    assert_eq!(evening.code_of("a", "/envelope"), Err("envelope_opened"));
    let again = evening.letter("a", &format!("/envelope {}", first.code.unwrap().disclose()));
    assert_eq!((again.name.as_ref(), again.reward), ("Annie", first.reward));
}

#[test]
fn an_impostor_cannot_carry_an_envelope_off_under_another_name() {
    let mut evening = exchange();
    evening.types("host", "/set envelopes name");
    evening.depart("a", Departure::Leaves);
    evening.enter("x").unwrap();
    evening.types("x", "/name a|/envelope|/name y");
    assert_eq!(evening.enter("a").unwrap_err().code(), "name_taken");
    evening.sees("host", &["다른 사람이라면 /free a"]);
    evening.types("host", "/free a");
    evening.enter("y").unwrap();
    assert_eq!(evening.code_of("y", "/envelope"), Err("no_envelope"));
    evening.enter("a").unwrap();
    let letter = evening.letter("a", "/envelope");
    assert_eq!((letter.reward.to_string(), letter.openings), (evening.result_of("a"), 2));
}

#[test]
fn whoever_slips_into_a_listed_place_is_told_the_way_back_to_their_envelope() {
    let mut evening = Evening::of(&["host", "Gus"]);
    evening.types("host", "/add Ann,Ben|/set envelopes name|/secret santa");
    evening.types("Gus", "/name Ann");
    let refusal = Event::Error(evening.attempt("Gus", "/name Gus").unwrap_err());
    assert!(text_of(&refusal, Style::default()).contains("/menu"));
    evening.depart("Gus", Departure::Leaves);
    evening.enter("Gus").unwrap();
    assert_eq!(evening.receiver_of("Gus"), evening.result_of("Gus"));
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

#[test]
fn an_envelope_whose_opening_cannot_be_stored_stays_shut_and_unopened() {
    for answer in [Answer::Fails(StorageTrouble::Disk), Answer::FailsAfterCommit] {
        let mut evening = exchange();
        evening.events("a");
        evening.disk.answer = answer;
        evening.types("a", "/envelope");
        assert_eq!(evening.events("a"), [Event::Error(Fault::StorageFailed(StorageTrouble::Disk))]);
        evening.disk.answer = Answer::Stores;
        let letter = evening.letter("a", "/envelope");
        assert!(letter.code.is_some() && letter.openings == 1);
    }
}

#[test]
fn adding_the_old_name_of_a_guest_who_renamed_and_left_keeps_their_envelope() {
    let mut evening = Evening::of(&["host", "Ben", "c"]);
    evening.types("host", "/secret santa");
    evening.types("Ben", "/name Benny");
    let letter = evening.letter("Ben", "/envelope");
    evening.depart("Ben", Departure::Leaves);
    evening.types("host", "/add Ben");
    evening.enter("Ben").unwrap();
    let again = evening.letter("Ben", &format!("/envelope {}", letter.code.unwrap().disclose()));
    assert_eq!(again.reward, letter.reward);
}
