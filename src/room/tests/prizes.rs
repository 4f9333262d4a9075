//! A prize list that was prepared the day before.

use super::*;
use crate::input::{BadInput, Repeat};

fn party() -> Evening {
    let mut evening = Evening::of(&["host", "guest"]);
    evening.types("host", "/watch|/add 1..20|/prizes Mug*5,\"Tea, green\",Mug*2,TV");
    evening
}

fn left(evening: &mut Evening) -> Vec<usize> {
    evening.types("host", "/prizes");
    let Some(Event::Prizes(prizes)) = evening.events("host").pop() else { panic!("no list") };
    prizes.iter().map(|prize| prize.left).collect()
}

#[test]
fn next_draws_the_list_to_its_end_through_a_batch_a_redraw_a_slip_and_a_crash() {
    let mut evening = party();
    evening.sees("guest", &["(repeat no)", "다음 경품: Mug 5개"]);
    assert!(matches!(evening.attempt("guest", "/prizes"), Err(Fault::NotHost(Some(_)))));
    evening.types("host", "/pick 2 mug");
    evening.sees("guest", &["끝.", "다음 경품: Mug 3개"]);
    evening.types("host", &format!("/redraw {}|/next|/pick 1 Mug", evening.winners()[0]));
    assert_eq!(left(&mut evening), [0, 1, 1, 1]);
    evening.types("host", "/pick 9 TV|/undo|/pick \"Tea, green\"");

    evening.restart(1);
    evening.resume("host").unwrap();
    evening.sees("host", &["다음 경품: Mug 1개"]);
    evening.types("host", "/next|/next|/winners");
    evening.sees("host", &["다음 경품: TV 1개", "남은 경품이 없습니다", "당첨자 (9건)"]);
    assert_eq!(evening.attempt("host", "/next"), Err(Fault::NoPrizes));
    evening.types("host", "/undo all");
    assert_eq!(left(&mut evening), [5, 1, 2, 1]);
}

#[test]
fn a_table_of_prizes_goes_through_the_same_reader_and_adds_nobody() {
    const TABLE: &str = "등수\t경품\t수량|3등\t머그컵\t4|1등\tTV\t1|/end";
    let mut evening = Evening::of(&["host"]);
    evening.types("host", &format!("/import|{TABLE}"));
    evening.sees("host", &["[ERROR]", "/import prizes"]);
    evening.types("host", &format!("/import prizes|{TABLE}"));
    evening.sees("host", &["1. 3등 머그컵 4개", "2. 1등 TV 1개"]);
    assert_eq!(evening.roster().len(), 1);
    assert_eq!(evening.attempt("host", "/next").unwrap_err().code(), "bad_count");

    evening.types("host", "/undo");
    assert_eq!(left(&mut evening), [0; 0]);
    assert_eq!(evening.room.cx.book.rules().repeat, Repeat::Yes);
}

#[test]
fn a_list_with_a_blank_a_fill_or_a_doubt_changes_nothing() {
    let mut evening = party();
    for typed in ["/prizes TV,꽝*3", "/prizes TV,Mug*", "/prizes TV*99999"] {
        assert_eq!(evening.attempt("host", typed), Err(BadInput::BadArgument(Verb::Prizes).into()));
    }
    assert_eq!(evening.attempt("host", "/prizes 1,500원").unwrap_err().code(), "ambiguous_amount");
    assert_eq!(left(&mut evening), [5, 1, 2, 1]);
}

#[test]
fn whoever_takes_over_a_prize_list_is_pointed_to_next() {
    let mut evening = Evening::of(&["a", "b"]);
    evening.types("a", "/prizes TV|/host b");
    evening.wait(1.0);
    assert!(evening.events("b").contains(&Event::Notice(crate::event::Notice::NextHint)));
}

#[test]
fn a_prize_that_is_not_on_the_list_is_pointed_out_with_the_likeliest_one() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    evening.types("a", "/prizes 머그컵,3등 상품권|/pick 3등 상품권");
    assert!(!evening.screen("a").contains("따로 셉니다"));
    evening.types("a", "/undo|/pick 상품권");
    evening.sees("a", &["따로 셉니다", "3등 상품권", "/undo"]);
}
