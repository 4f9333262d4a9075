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
    evening.types("a", "/undo|/pick 문화 상품권");
    evening.sees("a", &["따로 셉니다", "3등 상품권", "/undo"]);
}

#[test]
fn a_part_of_a_listed_name_is_asked_about_unless_it_is_quoted() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add 1..9|/prizes 1등 TV,3등 Mug*2");
    evening.sees("host", &["/prizes reverse"]);
    for (typed, meant) in [
        ("/pick 3등", "/pick 1 3등 Mug"),
        ("/pick 2 mug", "/pick 2 3등 Mug"),
        ("/draw TV,꽝*", "/draw 1등 TV,꽝*"),
    ] {
        let Err(Fault::WhichPrize { lines, .. }) = evening.attempt("host", typed) else {
            panic!("{typed}")
        };
        assert_eq!(lines, [meant]);
    }
    evening.types("host", "/pick \"Mug\"|/draw \"TV\",꽝*|/pick 커피|/prizes reverse|/next");
    assert_eq!(evening.result_of(&evening.winners()[1]), "3등 Mug");
    evening.types("host", "/next|/pick Mug");
}

#[test]
fn a_prize_for_some_groups_is_drawn_and_redrawn_only_among_them() {
    let mut evening = Evening::of(&["host"]);
    evening.types(
        "host",
        "/import|name\tteam|Ann\tSales|Ben\tSales|Cho\tsales|Dan\tDev|Eve\tDev|/end|/watch Cho",
    );
    evening.types(
        "host",
        "/import prizes|prize\tcount\tfor|Mug\t1\tSales|Mug\t1\tDev|Pen\t1\tLegal|TV\t1\t|/end",
    );
    evening.sees("host", &["경품(Pen)의 대상 그룹(Legal)"]);
    evening.restart(WEEK);
    evening.enter("host").unwrap();
    for line in ["/draw Mug (Sales),TV,꽝*", "/pick Pen"] {
        assert!(evening.attempt("host", line).is_err(), "{line}");
    }
    evening.types("host", "/start");
    assert!(matches!(evening.attempt("host", "Mug (Dev),꽝*"), Err(Fault::PrizeNeedsOwnDraw(_))));

    evening.types("host", "/cancel|/next");
    evening
        .sees("host", &["다음 그룹에서만 뽑습니다: Sales", "다음 경품: Mug (Dev) 1개 [대상: Dev]"]);
    assert_eq!(evening.players_of_latest(), ["Ann", "Ben"]);
    let first = evening.winners().remove(0);
    evening.types("host", &format!("/redraw {first}"));
    assert_eq!(evening.players_of_latest(), [if first == "Ann" { "Ben" } else { "Ann" }]);
    assert_eq!(evening.code_of("host", "/pick Mug (Sales)"), Err("nobody_left"));
    evening.types("host", "/open Mug (Dev),꽝*|/go|all");
    assert_eq!(evening.players_of_latest(), ["Dan", "Eve"]);
}
