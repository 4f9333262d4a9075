//! Full names, tickets, absences and renames.

use super::*;
use crate::testing::name;

#[test]
fn added_names_may_be_full_and_may_have_tickets() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("a", "/add Michael,Jo Kim*3,8..10|/add b*2,MICHAEL*5");
    evening.sees("a", &["5명을 추가했습니다. (7명)", "응모권을 바꿨습니다: b*2, Michael*5"]);
    evening.depart("b", Departure::Leaves);
    evening.types("a", "/who|/add 1-100");
    let listed = ["b (참가, 응모권 2장, 기기 없음)", "Jo Kim (참가, 응모권 3장", "  9 (참가, 기기"];
    evening.sees("a", &[&listed[..], &["1명을 추가", "/add 1..100"]].concat());
    assert!(evening.attempt("a", "/add c*2,C*3").is_err());
}

#[test]
fn a_room_has_a_million_tickets_at_most() {
    let mut evening = Evening::of(&["a"]);
    let too_many = Err(Fault::TooManyTickets { limit: 1_000_000 });
    assert_eq!(evening.attempt("a", "/add 1..1000*1000"), too_many);
    evening.types("a", "/add 1..999*1000|/add a*1000");
    assert_eq!(evening.attempt("a", "/add one more"), too_many);
    evening.types("a", "/add 7*999|/add one more");
}

#[test]
fn an_absence_lasts_until_someone_takes_it_back() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("a", "/add c,d,e|/watch");
    assert!(matches!(evening.attempt("b", "/watch c"), Err(Fault::NotHost(Some(_)))));
    assert_eq!(evening.attempt("a", "/watch c,x"), Err(Fault::UnknownName("x".into())));
    evening.types("a", "/watch C, d,c");
    evening.enter("c").unwrap();
    evening.sees("c", &["불참으로 표시"]);
    evening.depart("c", Departure::Leaves);
    evening.types("a", "/order|/play all|/order");
    evening.sees("b", &["c 님은 불참입니다. (2명)", "(2명: b, e)", "(4명: b, c, d, e)"]);

    evening.types("a", "/add 1..20|/watch all");
    evening.sees("b", &["24명이 추첨에서 빠집니다. (0명)"]);
}

#[test]
fn several_are_kicked_together_and_all_spares_those_with_a_seat() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("a", "/add c,d,e,f");
    evening.enter("e").unwrap();
    assert_eq!(evening.attempt("a", "/kick b,a"), Err(Fault::KickSelf));
    evening.types("a", "/kick b,c|/kick all|/kick all");
    evening.sees("a", &["b, c 님이 퇴장", "d, f 님이 퇴장했습니다. (2명)", "지울 이름이 없습니다"]);
}

#[test]
fn a_rename_keeps_the_column_and_waits_for_the_round() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.types("a", "/add b*4|/start");
    assert_eq!(evening.attempt("b", "/name Benjamin"), Err(Fault::RoundInProgress));
    evening.types("a", "/cancel");
    assert_eq!(evening.attempt("b", "/name C").unwrap_err().code(), "name_taken");
    evening.types("b", "/name Benjamin");
    evening.types("a", "/who|/order");
    evening.sees(
        "a",
        &["b 님이 이름을 바꿨습니다: Benjamin", "Benjamin (명단의 b, 참가, 응모권 4장)"],
    );
    evening.sees("b", &["(3명: a, Benjamin, c)", "Benjamin : "]);
}

#[test]
fn a_guest_who_renames_to_a_listed_name_takes_that_place() {
    let mut evening = Evening::of(&["Mike", "b"]);
    evening.types("Mike", "/add Michael*3,Jennifer|/name michael|/order");
    evening.sees("Mike", &["(3명: b, Michael, Jennifer)", "Michael : "]);
    assert_eq!(evening.attempt("Mike", "/name b").unwrap_err().code(), "name_taken");
}

#[test]
fn a_held_name_is_refused_without_advice_that_makes_a_double() {
    let mut evening = Evening::of(&["a", "phone"]);
    evening.types("a", "/lock");
    evening.depart("phone", Departure::Drops);
    assert_eq!(
        evening.enter_as("x", Some(name("PHONE")), true),
        Err(Fault::NameAway(name("phone")))
    );
    // It was inside the lock, and only the clock put it out.
    evening.wait(600.0);
    evening.enter("phone").unwrap();
    evening.depart("phone", Departure::Leaves);
    assert_eq!(evening.enter("phone"), Err(Fault::RoomLocked));
}

#[test]
fn a_host_who_adds_the_whole_team_is_on_the_list_too() {
    let mut evening = Evening::of(&["Michael"]);
    evening.types("Michael", "/add Michael,Jennifer");
    evening.sees("Michael", &["명단에 넣었습니다", "1명을 추가했습니다. (2명)"]);
    assert_eq!(evening.attempt("Michael", "/add Michael").unwrap_err().code(), "name_taken");
    evening.depart("Michael", Departure::Leaves);
    assert_eq!(evening.roster().len(), 2);
}

#[test]
fn words_that_may_be_several_people_get_the_line_that_parts_them() {
    for (typed, fix) in [
        ("철수 영희", Some("/add 철수,영희\n")),
        ("Ann Ben Cy", Some("/add Ann,Ben,Cy\n")),
        ("Jo Kim", None),
        ("\"Mary Jo Kim\"", None),
        ("Mary Jo Kim,Ben", None),
    ] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", &format!("/add {typed}"));
        let screen = evening.screen("host");
        assert_eq!(screen.split_once("/undo 다음에 ").map(|(_, line)| line), fix, "{typed}");
    }
}

#[test]
fn a_name_that_the_host_mistypes_is_answered_with_those_near_it() {
    let mut evening = Evening::of(&["host", "Ben"]);
    evening.types("host", "/add 김민수 (영업),김민수 (개발)");
    for (typed, meant) in
        [("/apart host,Bne", "Ben"), ("/redraw 김민수", "김민수 (영업), 김민수 (개발)")]
    {
        let refusal = evening.attempt("host", typed).unwrap_err();
        assert_eq!(refusal.code(), "unknown_name");
        let text = text_of(&Event::Error(refusal), Style::default());
        assert!(text.trim_end().ends_with(meant), "{text}");
    }
}
