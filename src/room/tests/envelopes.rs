//! Who can open an envelope, and with what.

use super::secrets::exchange;
use super::*;
use crate::event::{Deed, Letter};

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
