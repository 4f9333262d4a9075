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
    let mut book: StoredBook =
        serde_json::from_str(&evening.disk.row.as_ref().unwrap().book).unwrap();
    book.series.drain(..book.series.len().saturating_sub(1));
    book.habits = Default::default();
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
        "/watch Ben,Cho",
        "/play all",
        "/set repeat no",
        "/set title Party",
        "/lock",
        "/lock list",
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
        ("/lock list", "/unlock"),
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
    let after = stored(&evening);
    assert_ne!(after, before, "{change}");
    evening.types("host", "/undo");
    assert_eq!(stored(&evening), before, "{change}");
    assert_eq!(evening.attempt("host", "/undo").unwrap_err().code(), "nothing_to_undo", "{change}");
    assert!(evening.events("guest").iter().any(|it| matches!(it, Event::Reversed { .. })));
    if !change.starts_with("/secret") {
        evening.types("host", "/redo");
        assert_eq!(stored(&evening), after, "{change}");
    }
    assert_eq!(evening.attempt("host", "/redo"), Err(Fault::NothingToRedo), "{change}");
}

#[test]
fn what_changes_nothing_is_no_step_and_what_is_final_leaves_none() {
    for idle in [
        "/kick all",
        "/unlock",
        "/set repeat yes",
        "/play all",
        "/apart none",
        "/import|name|Zed|/cancel",
        "/add|",
        "/free all",
    ] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", &format!("/pick|{idle}|/undo"));
        assert!(evening.disk.draws[0].void, "{idle}");
    }
    for last in
        ["/free guest", "/envelope for Ben", "/reveal all", "/reveal all|/pick|/set save no"]
    {
        let mut evening = party();
        evening.types("host", &format!("/secret santa|/pick|{last}"));
        assert_eq!(
            evening.attempt("host", "/undo").unwrap_err().code(),
            "nothing_to_undo",
            "{last}"
        );
    }
}

#[test]
fn a_kick_during_a_reveal_is_later_than_its_draw() {
    let mut evening = party();
    evening.types("host", "/start|TV*2,꽝*||/kick Ben|all");
    assert!(
        !evening
            .sees("host", &["추첨 #4 끝"])
            .split_once("추첨 #4 끝")
            .unwrap()
            .1
            .contains("/undo")
    );
    evening.types("host", "/undo");
    assert!(!evening.disk.draws[3].void && evening.roster().contains("ben"));
}

#[test]
fn a_bare_undo_takes_back_only_ones_own_step() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("a", "/pick|/host b");
    assert!(
        matches!(evening.attempt("b", "/undo"), Err(Fault::NotYourStep(name, _)) if name.as_ref() == "a")
    );
    evening.types("b", "/undo 1|/redo|/undo");
    assert!(evening.disk.draws[0].void);
}

#[test]
fn voiding_the_middle_of_a_chain_of_redraws_leaves_one_winner() {
    let mut evening = Evening::of(&["host", "a", "b", "c"]);
    evening.types("host", "/pick TV");
    let first = evening.winners();
    for _ in 0..2 {
        let winner = evening.winners().remove(0);
        evening.types("host", &format!("/redraw {winner}"));
    }
    evening.types("host", "/undo 2|/winners");
    evening.sees("host", &["#2, #3", &format!("(1건)\n#1 TV: {}\n", first[0])]);
    evening.types("host", "/redo|/results");
    evening.sees("host", &["#2, #3", &format!("{} : TV", evening.winners()[0])]);
    assert!(evening.disk.draws.iter().all(|it| !it.void));
}

#[test]
fn any_look_into_an_envelope_makes_a_secret_draw_or_a_removal_stand() {
    for looker in ["host", "a", "b"] {
        let mut evening = Evening::of(&["host", "a", "b", "c"]);
        evening.types("host", "/secret santa");
        evening.types(looker, "/envelope");
        if looker != "host" {
            assert_eq!(evening.attempt("host", "/undo"), Err(Fault::SecretStands(1)));
        }
        evening.types("host", "/kick c");
        evening.types(looker, "/envelope");
        assert_eq!(evening.attempt("host", "/undo"), Err(Fault::RingWasRead));
    }
    let mut evening = Evening::of(&["host", "a", "b"]);
    evening.types("host", "/secret santa|/envelope|/undo");
    assert!(evening.disk.draws[0].void);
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
    evening.disk.answer = Answer::Fails(StorageTrouble::Disk);
    evening.types("host", "/undo|/winners");
    assert!(!evening.sees("host", &["[ERROR]", "#3 Mug"]).contains("무효"));
    evening.disk.answer = Answer::Stores;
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
fn a_real_draw_is_not_offered_the_end_of_a_rehearsal() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/prizes Mug,TV");
    evening.sees("host", &["/undo all"]);
    evening.enter("a").unwrap();
    evening.types("host", "/next|/undo all|/prizes TV,Mug|/next");
    assert!(!evening.sees("host", &["잘못 뽑았다면 /undo"]).contains("/undo all"));
}

#[test]
fn an_undo_after_freeing_a_place_with_no_seat_spares_the_draw_before() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add a|/pick|/free a");
    assert_eq!(evening.attempt("host", "/undo"), Err(Fault::NothingToUndo));
}
