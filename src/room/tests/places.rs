//! Finding your place on the list, and keeping it.

use super::*;
use crate::testing::name;

fn party() -> Evening {
    let mut evening = Evening::of(&["host"]);
    evening.types(
        "host",
        "/watch|/import|name,group,tickets|Alexander Smith,sales,3|Ann,sales,1|Ben,design,1|/end",
    );
    evening.events("host");
    evening
}

#[test]
fn a_name_that_differs_only_in_spaces_and_width_is_that_person() {
    let mut evening = party();
    evening.enter("Ａｌｅｘａｎｄｅｒ(Smith)").unwrap();
    evening.types("host", "/order");
    assert_eq!(evening.players_of_latest(), ["Alexander Smith", "Ann", "Ben"]);
}

#[test]
fn a_near_name_is_told_the_line_that_puts_it_right_and_so_is_the_host() {
    let mut evening = party();
    evening.enter("Alex").unwrap();
    assert!(evening.events("Alex").contains(&Event::NotListed(vec![name("Alexander Smith")])));
    evening.sees("host", &["/name Alexander Smith"]);
    evening.types("host", "/pick 4 Pen");
    evening.sees("host", &["/name Alexander Smith", "추첨을 시작합니다. (4명"]);

    evening.types("Alex", "/name Alexander Smith");
    evening.types("host", "/order");
    assert!(!evening.sees("host", &["(3명: Alexander Smith, Ann, Ben)"]).contains("/name"));
}

#[test]
fn whoever_passes_through_a_listed_place_takes_nothing_with_them() {
    let mut evening = party();
    evening.types("host", "/watch Ben,Alexander Smith|/pick 1 TV|/play all");
    evening.enter("Mal").unwrap();
    evening.types("Mal", "/name Ann|/name Mal");
    evening.types("host", "/who|/winners");
    evening
        .sees("host", &["/free Ann", "Mal [sales] (명단의 Ann, 참가)", "#1 TV: Mal (명단의 Ann)"]);

    evening.types("Mal", "/name Ben");
    evening.restart(7 * 24 * 3600);
    evening.enter("Ann").unwrap();
    evening.types("Ann", "/winners|/mine");
    evening.sees("Ann", &["#1 TV: Ann\n", "내 결과\n#1 TV\n"]);
}

#[test]
fn a_listed_name_reaches_its_owner_whatever_they_call_themselves() {
    let mut evening = party();
    evening.enter("Ann").unwrap();
    evening.types("Ann", "/name Annie");
    assert_eq!(
        evening.enter_as("other", Some(name("Ann")), false).unwrap_err().code(),
        "name_taken"
    );
    evening.depart("Ann", Departure::Leaves);
    evening.types("host", "/import|name,tickets|Ann,5|/end|/watch Ann|/who ann");
    evening.sees("host", &["찾은 사람 (1명)\n  Annie [sales] (명단의 Ann, 불참, 응모권 5장"]);
    evening.enter("Ann").unwrap();
    assert_eq!(evening.roster().len(), 4);
}

#[test]
fn a_redraw_takes_the_name_of_the_win_and_follows_the_rule_of_its_time() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.types("a", "/pick 3 Pen|/pick 1 coffee");
    let payer = evening.winners().remove(0);
    evening.types(&payer, "/name Payer");
    evening.types("a", &format!("/set repeat no|/redraw {payer}"));
    assert!(evening.players_of_latest().len() == 2 && evening.winners() != ["Payer"]);
    let second = evening.winners().remove(0);
    evening.types("a", &format!("/redraw {second}"));
    assert_eq!(evening.players_of_latest().len(), 1);
}

#[test]
fn under_notlast_a_redraw_still_spares_yesterdays_payer() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.types("a", "/set repeat notlast|/pick");
    let yesterday = evening.winners().remove(0);
    evening.types("a", "/pick");
    let today = evening.winners().remove(0);
    evening.types("a", &format!("/redraw {today}"));
    let players = evening.players_of_latest();
    assert!(players.len() == 1 && players[0] != yesterday && players[0] != today);
}

#[test]
fn a_group_stands_for_its_people_and_a_draw_names_those_who_are_left_out() {
    let mut evening = party();
    evening.types("host", "/order");
    assert!(!evening.screen("host").contains("빠지는 사람"));
    evening.types("host", "/watch SALES|/order");
    evening
        .sees("host", &["(1명: Ben)\n  이번 추첨에서 빠지는 사람: Alexander Smith, Ann | /who\n"]);
    evening.types("host", "/play sales|/add sales|/watch sales|/order");
    assert_eq!(evening.players_of_latest(), ["Alexander Smith", "Ann", "Ben"]);
}

#[test]
fn with_a_key_the_name_of_the_absent_host_makes_no_host() {
    let mut evening = Evening::with(Config::default().with("host_key", "key").unwrap());
    ["host", "Mal"].iter().for_each(|who| evening.enter(who).unwrap());
    evening.types("host", "/add host|/set save yes");
    evening.depart("host", Departure::Leaves);
    evening.types("Mal", "/name host");
    evening.wait(100.0);
    assert_eq!(evening.host(), None);
}

#[test]
fn a_host_who_was_only_away_has_the_role_back_after_the_round() {
    let mut evening = Evening::of(&["phone", "b"]);
    evening.depart("phone", Departure::Drops);
    evening.wait(61.0);
    evening.types("b", "/start|x,꽝|");
    evening.resume("phone").unwrap();
    assert_eq!(evening.host().as_deref(), Some("b"));
    evening.types("b", "all");
    assert_eq!(evening.host().as_deref(), Some("phone"));
}

#[test]
fn freeing_a_seat_keeps_the_person_under_their_listed_name() {
    let mut evening = party();
    evening.enter("Alexander Smith").unwrap();
    evening.enter("Ben").unwrap();
    evening.types("Alexander Smith", "/name Mal");
    evening.depart("Ben", Departure::Drops);
    evening.types("host", "/lock|/free Mal|/free all|/who");
    evening.sees(
        "host",
        &[
            "Alexander Smith [sales] (참가, 응모권 3장, 기기 없음)",
            "Ben [design] (참가, 기기 없음)",
        ],
    );
    assert!(!evening.guests.contains_key("Alexander Smith"));
    assert_eq!(evening.resume("Ben"), Err(Fault::WrongCode));
    evening.enter("Ben").unwrap();

    evening.types("host", "/kick Ben");
    evening.sees("host", &["명단에서 뺐습니다: Ben", "/undo", "/free"]);
}

#[test]
fn a_team_that_connected_by_itself_is_kept_with_the_line_that_is_offered() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.types("a", "/set repeat notlast");
    evening.sees("a", &["a, b, c | ", "/add all"]);
    evening.types("a", "/add all");
    evening.restart(24 * 3600);
    evening.enter("b").unwrap();
    evening.types("b", "/order");
    assert_eq!(evening.players_of_latest(), ["a", "b", "c"]);
}

#[test]
fn after_a_restart_a_code_beats_whoever_took_its_seat_by_name() {
    let mut evening = Evening::of(&["host", "Ann"]);
    evening.types("host", "/set save yes|/start");
    evening.restart(1);
    evening.enter_as("impostor", Some(name("host")), false).unwrap();
    evening.sees("impostor", &["봉인 코드가 바뀌었고, 진행하던 판은 취소"]);
    evening.types("impostor", "/name Mal");
    evening.resume("Ann").unwrap();
    evening.resume("host").unwrap();
    assert!(!evening.guests.contains_key("impostor"));
    assert_eq!(evening.resume("impostor"), Err(Fault::WrongCode));
    assert_eq!((evening.host().as_deref(), evening.roster().len()), (Some("host"), 2));
    evening.sees("host", &["서버가 다시 시작"]);
}

#[test]
fn a_code_stops_beating_a_name_in_time_also_in_a_silent_room() {
    let mut evening = party();
    evening.enter("Ann").unwrap();
    evening.wait(1.0);
    evening.restart(1);
    evening.enter_as("new phone", Some(name("Ann")), false).unwrap();
    // While the disk is stuck, nothing else wakes the room.
    evening.resume("host").unwrap();
    evening.disk.answer = Answer::Silent;
    evening.wait(601.0);
    assert_eq!(evening.resume("Ann"), Err(Fault::WrongCode));
}

#[test]
fn a_win_that_a_guest_leaves_behind_for_a_listed_place_is_pointed_out() {
    let mut evening = Evening::of(&["host", "Bob"]);
    evening.types("host", "/watch|/pick Mug|/add Robert");
    evening.types("Bob", "/name Robert");
    evening.sees("host", &["예전 이름(Bob)", "/watch Robert"]);
}

#[test]
fn a_guest_who_is_near_no_name_of_a_long_list_is_pointed_out() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add 1..10");
    evening.enter("Bob").unwrap();
    for who in ["host", "Bob"] {
        evening.sees(who, &["Bob 님은 명단에 없어"]);
    }
}

#[test]
fn the_host_is_told_whom_the_start_up_list_put_back() {
    let list = ["Ann", "Ben"].map(|it| crate::game::Entry::plain(crate::testing::name(it)));
    let list = crate::config::LobbyList { people: list.into(), apart: vec![], sentences: vec![] };
    let mut evening = Evening::with(Config { lobby_list: Some(list.into()), ..Config::default() });
    evening.enter("host").unwrap();
    evening.types("host", "/set save yes|/kick Ben");
    evening.restart(3600);
    evening.enter("host").unwrap();
    evening.sees("host", &["새로 들어온 사람: Ben |"]);
}

#[test]
fn whoever_was_here_before_the_list_is_asked_about_a_near_name() {
    let mut evening = Evening::of(&["민수"]);
    evening.types("민수", "/import|이름|김민수|이서연|/end");
    evening.sees("민수", &["/name 김민수\n"]);
}

#[test]
fn a_name_that_a_listed_person_won_under_points_to_their_place() {
    let mut evening = Evening::of(&["host", "Ann"]);
    evening.types("host", "/watch|/add Ann");
    evening.types("Ann", "/name Bee");
    evening.types("host", "/pick|/kick Bee|/add Ann");
    evening.enter("Bee").unwrap();
    evening.sees("Bee", &["/name Ann"]);
    evening.sees("host", &["/name Ann", "/watch Bee"]);
}
