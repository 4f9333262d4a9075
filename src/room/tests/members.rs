use super::*;
use crate::event::Notice;
use crate::testing::name;

#[test]
fn a_lone_entry_is_announced_at_once_and_close_ones_are_gathered() {
    let mut evening = Evening::of(&["pobi"]);
    ["honux", "crong", "jk"].iter().for_each(|name| evening.enter(name).unwrap());
    assert_eq!(evening.screen("pobi"), "honux 님이 입장했습니다. (2명)\n");
    evening.wait(0.24);
    assert_eq!(evening.screen("pobi"), "");
    evening.wait(0.02);
    assert_eq!(evening.screen("pobi"), "crong, jk 님이 입장했습니다. (4명)\n");
    assert!(evening.screen("crong").ends_with("/help receipt\njk 님이 입장했습니다. (4명)\n"));
    assert!(!evening.screen("jk").contains("님이 입장"));
}

#[test]
fn pending_announcements_go_before_any_other_broadcast() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.depart("c", Departure::Leaves);
    (0..11).for_each(|number| evening.enter(&format!("p{number}")).unwrap());
    evening.depart("p0", Departure::Leaves);
    evening.types("b", "|hi");
    let expected = "c 님이 퇴장했습니다. (2명)\np0 님 외 10명이 입장했습니다. (13명)\np0 님이 퇴장했습니다. (12명)\n<b> hi\n";
    assert_eq!(evening.screen("a"), expected);
    assert!(!evening.screen("b").contains("hi"));
}

#[test]
fn someone_who_comes_and_goes_within_one_announcement_leaves_no_ghost() {
    let mut evening = Evening::of(&["host"]);
    evening.enter("first").unwrap();
    evening.enter("ann").unwrap();
    evening.depart("ann", Departure::Leaves);
    evening.enter("bob").unwrap();
    evening.wait(1.0);
    assert_eq!(evening.replayed_roster("host"), evening.roster());
    evening.sees("host", &["ann, bob 님이 입장했습니다. (4명)\nann 님이 퇴장했습니다. (3명)\n"]);
}

#[test]
fn a_stream_of_visitors_is_still_gathered() {
    let mut evening = Evening::of(&["host"]);
    let regulars = (0..500).map(|number| format!("r{}", number % 3));
    for name in (0..500).map(|number| format!("p{number}")).chain(regulars) {
        evening.enter(&name).unwrap();
        evening.depart(&name, Departure::Leaves);
    }
    evening.wait(1.0);
    assert!(evening.screen("host").lines().count() <= 3);
}

#[test]
fn a_room_refuses_a_taken_name_a_full_room_and_a_locked_one() {
    let mut evening = Evening::new(&Limits { room_members: 3, ..Limits::default() });
    evening.enter("Kim").unwrap();
    assert_eq!(
        evening.enter("kim"),
        Err(Fault::SeatTaken { name: name("kim"), free: name("kim2"), namesakes: Vec::new() })
    );
    evening.types("Kim", "/lock");
    assert_eq!(evening.enter("b"), Err(Fault::RoomLocked));
    assert_eq!(evening.enter_as("screen", None, false), Err(Fault::RoomLocked));
    assert_eq!(evening.room.listing(), None);
    evening.enter_as("boss", Some(name("boss")), true).unwrap();
    evening.sees("boss", &["방장: boss"]);
    assert_eq!(evening.attempt("boss", "/add c,d"), Err(Fault::RoomFull { limit: 3 }));
    evening.types("boss", "/unlock|/add c");
    assert_eq!(evening.enter("d"), Err(Fault::RoomFull { limit: 3 }));
    evening.enter("c").unwrap();
}

#[test]
fn only_the_host_gives_orders_and_sees_addresses() {
    let mut evening = Evening::of(&["a", "b"]);
    for order in
        ["/start", "/cancel", "/pick 1", "/add c", "/kick a", "/host b", "/lock", "/unlock"]
    {
        assert!(matches!(evening.attempt("b", order), Err(Fault::NotHost(Some(_)))), "{order}");
    }
    evening.types("b", "/watch|/who");
    assert_eq!(
        evening.screen("b"),
        "b 님이 관전합니다. (1명)\n방에 있는 사람 (2명)\n  a (방장, 참가)\n  b (관전)\n"
    );
    evening.types("a", "/who|/watch");
    evening.sees("a", &["b (관전) 0.0.0.2"]);
    assert_eq!(evening.attempt("a", "/start"), Err(Fault::NoPlayers));
}

#[test]
fn chat_has_a_limit_in_characters_and_in_bytes() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("b", &"한".repeat(500));
    for long in ["a".repeat(501), "👨‍👩‍👧".repeat(112)] {
        assert!(matches!(evening.attempt("b", &long), Err(Fault::ChatTooLong { .. })));
    }
    assert_eq!(evening.screen("a").lines().count(), 1);
}

#[test]
fn names_are_added_all_or_none_or_a_line_at_a_time() {
    let mut evening = Evening::of(&["a"]);
    assert!(evening.attempt("a", "/add b,c,B").is_err());
    assert_eq!(evening.room.cx.book.players(), 1);
    evening.types("a", "/add|b|c,d");
    assert!(evening.attempt("a", "김철수 이영희").is_err());
    evening.types("a", "e||/order");
    evening.sees("a", &["4명을 추가했습니다. (5명)", "(5명: a, b, c, d, e)"]);
}

#[test]
fn entering_under_an_added_name_takes_its_column_and_leaves_it_behind() {
    let mut evening = Evening::of(&["a"]);
    evening.types("a", "/add Bob");
    evening.enter("c").unwrap();
    evening.enter("bob").unwrap();
    evening.sees("bob", &["(3명", "명단에 있는 Bob 님"]);
    evening.types("bob", "/watch");
    evening.depart("bob", Departure::Leaves);
    evening.types("a", "/order");
    evening.sees("a", &["명단의 Bob 님", "(3명: a, Bob, c)"]);
    assert_eq!(evening.attempt("a", "/host bob"), Err(Fault::NotConnected(name("Bob"))));
}

#[test]
fn a_kick_removes_the_name_and_voids_the_code() {
    let mut evening = Evening::of(&["a"]);
    evening.types("a", "/add b,c");
    evening.enter("b").unwrap();
    assert_eq!(evening.attempt("a", "/kick a"), Err(Fault::KickSelf));
    evening.types("a", "/kick B|/kick c");
    evening.sees("a", &["b 님이 퇴장했습니다. (2명)", "c 님이 퇴장했습니다. (1명)"]);
    assert!(!evening.guests.contains_key("b"));
    assert_eq!(evening.resume("b"), Err(Fault::WrongCode));
}

#[test]
fn an_empty_room_waits_only_if_it_has_added_names() {
    let mut evening = Evening::of(&["a"]);
    evening.depart("a", Departure::Leaves);
    assert!(evening.room.is_vacant());

    let mut evening = Evening::of(&["a"]);
    evening.types("a", "/add b,c|/lock");
    evening.depart("a", Departure::Leaves);
    evening.wait(599.0);
    assert_eq!(evening.room.listing().map(|listing| listing.count), Some(2));
    evening.enter("d").unwrap();
    evening.sees("d", &["(3명, 방장: d)"]);
    evening.depart("d", Departure::Leaves);
    evening.wait(599.0);
    assert!(!evening.room.is_vacant());
    evening.wait(1.0);
    assert!(evening.room.is_vacant());
}

#[test]
fn a_held_seat_plays_on_and_is_told_what_it_missed() {
    let mut evening = Evening::of(&["a", "phone"]);
    evening.depart("phone", Departure::Drops);
    evening.types("a", "/lock|/pick 2");
    evening.wait(599.0);
    evening.resume("phone").unwrap();
    evening.sees("phone", &["(2명, 방장: a)", "사다리 결과", "phone : 당첨", "끝."]);
    assert!(!evening.screen("a").contains("퇴장"));

    evening.depart("phone", Departure::Drops);
    evening.wait(600.0);
    assert_eq!(evening.screen("a"), "phone 님이 퇴장했습니다. (1명)\n");
    assert_eq!(evening.resume("phone"), Err(Fault::WrongCode));
}

#[test]
fn a_dropped_host_keeps_the_role_for_a_minute() {
    let mut evening = Evening::of(&["phone", "away", "b"]);
    evening.types("phone", "/start|꽝*|5");
    evening.depart("away", Departure::Drops);
    evening.depart("phone", Departure::Drops);
    evening.wait(59.0);
    evening.resume("phone").unwrap();
    assert!(evening.sees("phone", &["사다리 결과"]).ends_with(QUERY));
    evening.depart("phone", Departure::Drops);
    evening.wait(60.0);
    evening.sees("b", &["b 님이 방장이 되었습니다.", "phone : 꽝"]);

    evening.depart("b", Departure::Leaves);
    assert_eq!(evening.host(), None);
    evening.resume("away").unwrap();
    assert_eq!(evening.host().as_deref(), Some("away"));
}

#[test]
fn a_screen_sees_draws_but_no_chat_and_never_hosts() {
    let mut evening = Evening::new(&Limits::default());
    evening.enter_as("screen", None, false).unwrap();
    evening.enter("a").unwrap();
    evening.types("a", "psst|/pick 1");
    assert_eq!(evening.attempt("screen", "hello"), Err(Fault::NotMember));
    evening.depart("a", Departure::Leaves);
    assert!(
        !evening.sees("screen", &["방장: 없음", "a 님이 입장", "당첨 (1명): a"]).contains("psst")
    );
    assert_eq!(evening.host(), None);
    evening.depart("screen", Departure::Leaves);
    assert!(evening.room.is_vacant());
}

#[test]
fn a_column_that_an_empty_line_cut_short_is_pointed_out_once() {
    let hints = |typed: &str| {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", typed);
        let is_hint = |event: &&Event| **event == Event::Notice(Notice::ColumnEnded);
        evening.guests["host"].1.iter().filter(is_hint).count()
    };
    assert_eq!(hints("/add|a||b||c||d||e||"), 1);
    assert_eq!(hints("/add|a|b||hi|shall we begin?|ok|go"), 0);
    assert_eq!(hints("/add|a|b||/order|wow|again"), 0);
}
