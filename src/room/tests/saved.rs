//! Rooms that outlast their members and their server.

use super::*;
use crate::testing::name;

const A_WEEK: u64 = 7 * 24 * 3600;

fn class(config: Config) -> Evening {
    let mut evening = Evening::with(config);
    evening.enter("teacher").unwrap();
    evening.types("teacher", "/watch|/import|name,group,tickets|Ann,x,2|Ben,x,1|Cho,y,1|/end");
    evening.types("teacher", "/watch Ben|/set repeat no|/pick");
    evening
}

fn with_key() -> Config {
    Config::default().with("host_key", "key").unwrap()
}

#[test]
fn a_week_later_the_list_and_the_ledger_are_there_and_the_seats_are_not() {
    let mut evening = class(Config::default());
    evening.sees("teacher", &["저장 (save yes)", "껐다 켜도 남습니다"]);
    let winner = evening.winners().remove(0);
    evening.enter("phone").unwrap();
    evening.types("teacher", "/lock");
    evening.wait(1.0);
    evening.restart(A_WEEK);

    assert_eq!(evening.room.listing().map(|it| (it.count, it.is_saved)), Some((2, true)));
    assert_eq!(evening.resume("phone"), Err(Fault::WrongCode));
    evening.enter("teacher").unwrap();
    assert_eq!(evening.attempt("teacher", "/results"), Err(Fault::NoDraw));
    evening.types("teacher", "/who|/pick");
    let people = ["Ann [x] (참가, 응모권 2장", "Ben [x] (불참", "teacher (방장, 관전)"];
    evening
        .sees("teacher", &[&["(repeat no)", "명단 3명, 불참 1명, 당첨 1건"], &people[..]].concat());
    assert!(evening.players_of_latest().len() == 1 && evening.winners() != [winner]);
}

#[test]
fn after_a_crash_in_mid_reveal_the_evening_goes_on() {
    let mut evening = Evening::of(&["early", "host", "phone"]);
    evening.types("early", "/host host");
    evening.types("host", "/add Ann|/set repeat no|/lock");
    // Long enough that only the regular refresh tells when the server was last alive.
    evening.wait(3600.0);
    evening.types("host", "/start|TV,꽝*|");
    let winner = evening.winners().remove(0);
    evening.wait(3600.0);
    evening.restart(300);

    assert_eq!(evening.enter("stranger"), Err(Fault::RoomLocked));
    evening.enter("early").unwrap();
    evening.resume("phone").unwrap();
    evening.sees("phone", &["(4명, 방장: host)", "사다리 결과", &format!("{winner} : TV")]);
    evening.enter("host").unwrap();
    evening.types("host", "/winners|/order|/next Mug,꽝*");
    evening.sees(
        "host",
        &[&format!("#1 TV: {winner}"), "(4명: early, host, phone, Ann)", "(1명 제외)"],
    );
    assert!(!evening.disk.row.unwrap().seats.contains(&evening.codes["phone"].disclose()));
}

#[test]
fn nobody_hears_of_a_change_until_it_is_stored() {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/set save yes");
    evening.events("guest");
    evening.events("host");
    evening.disk.answer = Answer::Silent;
    evening.types("host", "/add Ann");
    evening.types("guest", "hello");
    evening.enter("late").unwrap();
    assert_eq!(["host", "guest", "late"].map(|who| evening.screen(who)), ["", "", ""]);

    evening.disk.answer = Answer::Stores;
    evening.drive();
    evening.sees("host", &["Ann 님이 입장", "1명을 추가했습니다", "<guest> hello"]);
    assert!(evening.screen("late").starts_with("[lobby] 방에 입장"));
}

#[test]
fn a_change_that_cannot_be_stored_is_not_confirmed_and_is_tried_again() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/set save yes");
    evening.disk.answer = Answer::Fails(StorageTrouble::Busy);
    evening.types("host", "/add Ann");
    assert!(!evening.sees("host", &["[ERROR] 다른 프로그램이"]).contains("추가했습니다"));
    evening.disk.answer = Answer::Stores;
    evening.wait(5.0);
    evening.restart(A_WEEK);
    assert_eq!(evening.roster(), ["ann".to_owned()].into());
}

#[test]
fn save_no_deletes_the_row_and_the_room_then_vanishes_like_any_other() {
    let mut evening = class(Config::default());
    evening.depart("teacher", Departure::Leaves);
    evening.wait(A_WEEK as f64);
    assert!(evening.room.is_vacant() && evening.room.dormant().is_some());
    evening.enter("teacher").unwrap();
    evening.types("teacher", "/set save no");
    assert!(evening.disk.row.is_none());
    evening.depart("teacher", Departure::Leaves);
    evening.wait(600.0);
    assert!(evening.room.is_vacant());
}

#[test]
fn with_a_key_a_saved_room_waits_for_its_own_host() {
    for stop in [10, A_WEEK] {
        let mut evening = class(with_key());
        evening.restart(stop);
        let elsewhere = Entrant {
            name: Some(name("teacher")),
            address: [127, 0, 0, 2].into(),
            code: ResumeCode::random(),
            must_be_listed: false,
            asking: Asking::Never,
            claim: None,
        };
        let impostor = evening.room.enter(&elsewhere, evening.now).unwrap();
        evening.connect("impostor", impostor);
        evening.enter("Ann").unwrap();
        evening.wait(100.0);
        assert_eq!(evening.host(), None);
        evening.sees("Ann", &["방장: 없음", "/claim"]);

        evening.depart("impostor", Departure::Leaves);
        evening.enter("teacher").unwrap();
        evening.sees("Ann", &["teacher 님이 방장이 되었습니다"]);
        evening.types("teacher", "/host Ann");
        evening.depart("Ann", Departure::Leaves);
        assert_eq!(evening.host(), None);
        evening.types("teacher", "/claim key|/pick");
    }
}

#[test]
fn a_draw_stays_theirs_through_a_rename_and_a_restart() {
    let mut evening = Evening::of(&["host", "Ann"]);
    evening.types("host", "/set save yes|/order");
    let place = evening.result_of("Ann");
    evening.types("Ann", "/name Annie");
    evening.restart(1);
    evening.resume("Ann").unwrap();
    evening.types("Ann", "/mine");
    evening.sees("Ann", &[&format!("내 결과\n#1 {place}\n")]);
}

#[test]
fn a_lock_that_was_confirmed_outlasts_a_crash() {
    let mut evening = class(Config::default());
    evening.types("teacher", "/lock");
    evening.restart(0);
    assert_eq!(evening.enter("stranger"), Err(Fault::RoomLocked));
}

#[test]
fn a_damaged_row_is_told_of_and_replaced_only_when_the_host_says_so() {
    for damage in
        [|_: &str| "{".to_owned(), |book: &str| book.replace(r#""winner":"#, r#""winner":9"#)]
    {
        let mut evening = class(Config::default());
        let row = evening.disk.row.as_mut().unwrap();
        row.book = damage(&row.book);
        let damaged = row.book.clone();
        evening.restart(A_WEEK);
        evening.enter("teacher").unwrap();
        evening.sees("teacher", &["손상", "/set save yes"]);
        evening.types("teacher", "/import|name|Dan|/end|/set repeat no|/pick");
        evening.wait(100.0);
        assert!(!evening.sees("teacher", &["추첨 #2 끝."]).contains("[ERROR]"));
        assert_eq!(evening.disk.row.as_ref().unwrap().book, damaged);

        evening.types("teacher", "/set save yes");
        evening.restart(A_WEEK);
        assert_eq!(evening.roster(), ["dan".to_owned()].into());
    }
}

#[test]
fn a_step_that_changes_only_a_guests_seat_is_stored_before_it_is_confirmed() {
    for (earlier, step, players) in [
        ("", "/kick Ann", 2),
        ("", "/free Ann", 2),
        ("", "/watch Ann", 2),
        ("|/watch Ann", "/play Ann", 3),
        ("|/watch Ann", "/undo", 3),
        ("|/watch Ann|/undo", "/redo", 2),
    ] {
        let mut evening = Evening::of(&["host", "Ann", "Ben"]);
        evening.types("host", &format!("/set save yes{earlier}"));
        evening.wait(1.0);
        evening.types("host", step);
        evening.restart(1);
        assert_eq!(evening.room.cx.book.players(), players, "{step}");
    }
}
