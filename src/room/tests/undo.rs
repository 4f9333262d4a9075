//! The host takes a slip back.

use super::*;
use crate::input::Repeat;

fn party() -> Evening {
    let mut evening = Evening::of(&["host", "Ann", "guest"]);
    evening.types(
        "host",
        "/watch|/import|name,group,tickets|Ann,x,2|Ben,x,1|Cho,y,3|Dan,y,1|Eve,y,1|/end",
    );
    evening.types("Ann", "/name Annie");
    evening.types("host", "/watch Dan|/set repeat notlast|/pick 2 Pen|/teams 2|/next Mug,꽝*");
    evening
}

/// All of the book that bears on anything, as the disk has it.
fn stored(evening: &Evening) -> String {
    let Found::Room(saved) = evening.disk.load(evening.now) else { panic!("it is not saved") };
    let room = lobby(Found::Room(saved), &evening.config, evening.now);
    let mut book = saving::save(true, true, &room.activity, &room.cx).stored_book().unwrap();
    book.series.drain(..book.series.len().saturating_sub(1));
    format!("{book:#?}")
}

#[test]
fn a_change_and_its_undo_leave_the_book_as_it_was() {
    let redraw = format!("/redraw {}", party().winners()[0]);
    for change in [
        "/pick 2 TV",
        "/draw 꽝*",
        "/next TV,꽝*",
        "/start|TV,꽝*||all",
        "/teams 2",
        &redraw,
        "/kick Ann,Cho,Dan",
        "/kick all",
        "/add Fay,guest,Ben*9",
        "/add all",
        "/add|Fay|Fay*2|Gus|",
        "/import|name,group,tickets|Ann,z,7|Fay,z,1|/end",
        "/reset",
        "/prizes TV*2,Pen*3",
        "/import prizes|prize,count|TV,2|/end",
        "/apart Ann,Ben",
        "/teams of 2 mix new",
        "/teams Red,Blue",
        "/open TV,꽝*|/go|all",
        "/secret santa",
        "/secret spy,miss*",
        "/secret santa|/reveal|all",
    ] {
        assert_is_undone(party(), change);
    }
}

#[test]
fn so_does_a_change_to_what_an_earlier_one_set_up() {
    for (earlier, change) in [
        ("/apart Ann,Ben", "/apart Ann,Ben,Cho"),
        ("/apart Ann,Ben", "/apart none"),
        ("/apart Ann,Ben", "/kick Ann"),
        ("/apart Ann,Ben", "/teams 2 new"),
        ("/set repeat yes", "/prizes TV"),
        ("/reset|/prizes TV*2,Pen*3", "/next"),
        ("/prizes TV*2,Pen*3", "/prizes none"),
        ("/secret santa", "/kick Ann,Cho"),
        ("/secret santa|/kick Ben", "/kick all"),
        ("/secret santa", "/pick"),
        ("/secret santa", "/reset"),
        ("/secret spy,miss*", "/kick Ann"),
        ("/add 1..8|/secret santa|/reveal|all", "/secret santa|/reveal|all"),
        ("/kick Ann", "/add Ann*5"),
        ("/lock list", "/kick all"),
    ] {
        let mut evening = party();
        evening.types("host", earlier);
        assert_is_undone(evening, change);
    }
}

#[track_caller]
fn assert_is_undone(mut evening: Evening, change: &str) {
    let before = stored(&evening);
    evening.types("host", change);
    assert_ne!(stored(&evening), before, "{change}");
    evening.types("host", "/undo");
    assert_eq!(stored(&evening), before, "{change}");
    assert_eq!(evening.attempt("host", "/undo").unwrap_err().code(), "nothing_to_undo", "{change}");
    assert!(evening.events("guest").iter().any(|it| matches!(it, Event::Undone { .. })));
}

#[test]
fn a_step_that_changed_nothing_does_not_let_undo_reach_the_draw_before_it() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/pick|/kick all|/undo");
    assert!(!evening.disk.draws[0].void);
}

#[test]
fn a_void_draw_is_gone_from_the_room_and_a_win_that_it_forfeited_stands() {
    let mut evening = Evening::of(&["host", "a", "b"]);
    evening.types("host", "/watch|/set repeat no|/pick 1 TV");
    let first = evening.winners().remove(0);
    evening.types("host", &format!("/redraw {first}"));
    let heir = evening.winners().remove(0);
    evening.restart(1);
    ["host", "a", "b"].iter().for_each(|who| evening.resume(who).unwrap());
    assert_eq!(evening.attempt("host", "/undo"), Err(Fault::NothingToUndo));

    evening.types("host", "/undo 2|/winners|/undo 2|/undo 9");
    evening.sees(
        "host",
        &["무효로 했습니다: #2", &format!("(1건)\n#1 TV: {first}\n[ERROR] 이미 무효"), "[ERROR]"],
    );
    evening.types(&heir, "/mine");
    evening.sees(&heir, &["아직 내 결과가 없습니다"]);
    evening.types("host", "/pick");
    assert_eq!(evening.winners(), [heir]);
}

#[test]
fn undo_all_ends_a_rehearsal_and_keeps_its_rules() {
    let mut evening = party();
    evening.types("host", "/undo all|/winners");
    evening.sees("host", &["#1, #3", "아직 당첨자가 없습니다"]);
    assert_eq!(
        evening.disk.draws.iter().map(|it| it.void).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(evening.room.cx.book.rules().repeat, Repeat::NotLast);
}

#[test]
fn a_void_that_cannot_be_stored_does_not_happen_and_can_be_tried_again() {
    let mut evening = party();
    evening.disk.answer = Some(Err(StorageTrouble::Disk));
    evening.types("host", "/undo|/winners");
    assert!(!evening.sees("host", &["[ERROR]", "#3 Mug"]).contains("무효"));
    evening.disk.answer = Some(Ok(()));
    evening.types("host", "/undo");
    assert!(evening.disk.draws[2].void);
}

#[test]
fn someone_who_is_brought_back_gets_their_listed_name_from_whoever_took_it() {
    let mut evening = Evening::of(&["host", "Gus"]);
    evening.types("host", "/watch|/pick|/add Ben*5|/kick Ben");
    evening.types("Gus", "/name Ben");
    evening.types("host", "/undo|/who|/winners");
    evening.sees(
        "host",
        &["이름을 바꿨습니다: Ben2", "Ben2 (참가", "Ben (참가, 응모권 5장", "#1 당첨: Ben2"],
    );
}

#[test]
fn an_absence_after_a_win_says_that_undo_would_void_the_win() {
    let mut evening = Evening::of(&["host", "a"]);
    evening.types("host", "/watch a");
    assert!(!evening.screen("host").contains("/undo"));
    evening.types("host", "/play a|/pick|/watch a");
    evening.sees("host", &["추첨 #1 끝", "되돌리려면 /play", "추첨(#1)을 무효로"]);
}

#[test]
fn a_real_draw_is_not_offered_the_end_of_a_rehearsal() {
    let mut evening = Evening::of(&["host", "a"]);
    evening.types("host", "/prizes Mug,TV");
    evening.sees("host", &["/undo all"]);
    evening.types("host", "/next|/undo all|/next");
    assert!(!evening.sees("host", &["잘못 뽑았다면 /undo"]).contains("/undo all"));
}
