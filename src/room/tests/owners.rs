//! Whose a saved room is, and how it knows them.

use super::*;
use crate::input::OwnerCode;
use crate::testing::name;

impl Evening {
    fn owner(&self) -> Option<String> {
        self.room.cx.owner_name().map(|name| name.to_string())
    }

    fn owners_code(&self) -> OwnerCode {
        self.room.cx.book.owner().unwrap().code
    }

    fn next_week(&mut self, first_in: &str) {
        self.wait(2.0);
        self.restart(WEEK);
        self.enter(first_in).unwrap();
    }

    fn share_a_computer(&mut self, one: &str, other: &str) {
        let address = self.address(one);
        self.addresses.insert(other.into(), address);
    }
}

#[test]
fn the_host_who_saves_a_room_is_told_its_code_once_and_nobody_else_is() {
    for saving in ["/set save yes", "/set repeat no", "/teams 2 new", "/secret x,y"] {
        let mut evening = Evening::of(&["host", "guest"]);
        assert_eq!(evening.owner(), None);
        evening.types("host", &format!("{saving}|/set repeat notlast"));
        let code = evening.owners_code().disclose();
        assert_eq!(evening.screen("host").matches(&code).count(), 1, "{saving}");
        let told =
            evening.events("guest").into_iter().filter(|it| matches!(it, Event::Owner { .. }));
        assert_eq!(Vec::from_iter(told), [Event::Owner { name: name("host"), code: None }]);
    }
}

#[test]
fn a_teacher_on_their_own_laptop_never_types_a_code() {
    let mut evening = Evening::of(&["teacher"]);
    evening.types("teacher", "/import|name|Ann|Ben|/end|/name Ms Park|/lock list");
    assert!(
        !evening.events("teacher").iter().any(|it| matches!(it, Event::Owner { code: None, .. }))
    );
    for _ in 0..3 {
        evening.next_week("Ann");
        assert_eq!(evening.code_of("Ann", "/reset"), Err("not_owner"));
        let impostor = evening.enter_as("impostor", Some(name("Ms Park")), false);
        assert_eq!(impostor, Err(Fault::NotOwner(name("Ms Park"))));

        evening.enter_as("teacher", Some(name("Ms Park")), false).unwrap();
        evening.sees("teacher", &["넘겨받으려면 /claim\n"]);
        assert_eq!(evening.attempt("teacher", "/pick"), Err(Fault::OwnerIsNotHost(name("Ann"))));
        evening.types("teacher", "/claim|/import|name|Cho|/end|/pick|/reset");
    }
}

#[test]
fn a_team_draws_for_coffee_and_plays_mafia_while_its_owner_is_away() {
    let mut evening = Evening::of(&["Ann"]);
    evening.types("Ann", "/add Ann,Ben,Cho,Dan|/set repeat notlast");
    for first_in in ["Ben", "Cho", "Dan"] {
        evening.next_week(first_in);
        let others: Vec<_> =
            ["Ben", "Cho", "Dan"].into_iter().filter(|&it| it != first_in).collect();
        others.iter().for_each(|who| evening.enter(who).unwrap());
        evening
            .types(first_in, "/watch Ann|/pick coffee|/undo|/pick coffee|/secret mafia,citizen*");
        others.iter().for_each(|who| evening.types(who, "/envelope"));
        evening.types(first_in, "/reveal|all");
        for who in ["Ben", "Cho", "Dan"] {
            assert!(!evening.screen(who).contains("/claim"));
        }
    }
    assert_eq!(evening.room.cx.book.ledger().standing().count(), 3);
}

#[test]
fn after_a_rehearsal_on_one_laptop_each_refusal_gives_the_next_line() {
    let mut evening = Evening::of(&["Ann"]);
    evening.share_a_computer("Ann", "test");
    evening.enter("test").unwrap();
    evening.types("Ann", "/add Ben,Cho|/prizes Mug,TV|/next|/undo all");
    evening.next_week("Ben");
    assert_eq!(evening.code_of("Ben", "/next"), Err("not_owner"));

    evening.enter("Ann").unwrap();
    evening.sees("Ann", &["/claim 코드", "sadari rooms --codes"]);
    for (line, code) in
        [("/next", "not_host"), ("/claim", "not_owner"), ("/claim abcdefgh", "wrong_code")]
    {
        let refusal = evening.attempt("Ann", line).unwrap_err();
        assert_eq!(refusal.code(), code);
        assert!(text_of(&Event::Error(refusal), Style::default()).contains("sadari rooms --codes"));
    }
    let claim = format!("/claim {}|/next", evening.owners_code().disclose().to_uppercase());
    evening.types("Ann", &claim);
    assert_eq!(evening.winners().len(), 1);
}

#[test]
fn an_owner_who_takes_over_is_told_who_came_in_unlisted() {
    let mut evening = Evening::of(&["Ann"]);
    evening.types("Ann", "/add Ben,Cho|/prizes TV");
    evening.next_week("Dan");
    evening.enter("Ann").unwrap();
    evening.types("Ann", "/claim");
    evening.sees("Ann", &["추첨에 들어가는 사람: Dan |", "/lock list"]);
}

#[test]
fn an_owner_whose_phone_has_dropped_comes_in_with_the_code_under_their_own_name() {
    let mut evening = Evening::of(&["Ann", "Ben"]);
    evening.types("Ann", "/set save yes");
    evening.depart("Ann", Departure::Drops);
    assert_eq!(
        evening.enter_as("laptop", Some(name("Ann")), false),
        Err(Fault::NameAway(name("Ann")))
    );
    evening
        .enter_with("laptop", Some(name("Ann")), Some(Claim::Code(evening.owners_code())))
        .unwrap();
    evening.types("laptop", "/reset");
    assert_eq!(evening.resume("Ann"), Err(Fault::WrongCode));
}

#[test]
fn an_address_is_shared_once_another_has_entered_from_it_and_until_the_owner_moves() {
    let mut evening = Evening::of(&["Ann"]);
    evening.types("Ann", "/set save yes");
    evening.share_a_computer("Ann", "Ben");
    evening.next_week("Ben");
    evening.next_week("Ann");
    assert_eq!(evening.code_of("Ann", "/reset"), Err("not_owner"));

    evening.restart(WEEK);
    evening
        .enter_with("laptop", Some(name("Ann")), Some(Claim::Code(evening.owners_code())))
        .unwrap();
    evening.restart(WEEK);
    evening.enter_as("laptop", Some(name("Ann")), false).unwrap();
    evening.types("laptop", "/reset");
}

#[test]
fn a_code_is_checked_on_entering_and_passes_a_lock_until_it_is_replaced() {
    let mut evening = Evening::of(&["Ann"]);
    evening.types("Ann", "/set save yes|/lock");
    let old = evening.owners_code();
    evening.types("Ann", "/claim new");
    let refusal = evening.enter_with("Ben", Some(name("Ben")), Some(Claim::Code(old)));
    assert_eq!(refusal, Err(Fault::WrongOwnerCode(RoomName::lobby())));

    let code = evening.owners_code();
    evening.enter_with("Ben", Some(name("Ben")), Some(Claim::Code(code))).unwrap();
    assert_eq!([evening.owner(), evening.host()], [Some("Ben".into()), Some("Ben".into())]);
    assert_eq!(evening.code_of("Ann", "/claim"), Err("not_owner"));
    evening.types("Ann", "/claim key");
    assert_eq!((evening.owner(), evening.owners_code() == code), (Some("Ann".into()), false));
}

#[test]
fn rights_go_with_a_seat_through_a_restart_and_never_with_a_name() {
    let mut evening = Evening::of(&["Ann", "Ben", "Cho"]);
    evening.types("Ann", "/set save yes|/host Ben");
    assert_eq!(evening.code_of("Ben", "/claim new"), Err("not_owner"));
    evening.wait(2.0);
    evening.restart(1);
    evening.enter_as("impostor", Some(name("Ben")), false).unwrap();
    assert_eq!(evening.code_of("impostor", "/reset"), Err("not_owner"));
    evening.resume("Ben").unwrap();
    evening.types("Ben", "/reset");

    // They last only while that seat hosts.
    evening.resume("Cho").unwrap();
    evening.depart("Ben", Departure::Leaves);
    evening.enter("Ben").unwrap();
    evening.types("Cho", "/host Ben");
    assert_eq!(evening.code_of("Ben", "/reset"), Err("not_owner"));
    evening.resume("Ann").unwrap();
    evening.types("Ann", "/claim|/reset");
}

#[test]
fn an_owner_takes_back_a_stand_ins_step_and_says_whose_it_was() {
    let mut evening = Evening::of(&["Ann"]);
    evening.types("Ann", "/set save yes");
    evening.next_week("Ben");
    evening.types("Ben", "/pick");
    evening.enter("Ann").unwrap();
    evening.types("Ann", "/claim|/undo");
    evening.sees("Ben", &["#1", "(Ben 님이 한 일입니다.)"]);
}

#[test]
fn under_a_host_key_a_last_host_is_not_known_from_a_shared_address() {
    let mut evening = Evening::with(Config::default().with("host_key", "key").unwrap());
    evening.enter("Ann").unwrap();
    evening.types("Ann", "/set save yes");
    evening.next_week("Ann");
    assert_eq!(evening.host(), Some("Ann".into()));
    evening.share_a_computer("Ann", "Ben");
    evening.enter("Ben").unwrap();
    evening.next_week("Ann");
    assert_eq!(evening.host(), None);
}
