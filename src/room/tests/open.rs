//! The open ladder.

use super::*;
use crate::testing::{follow_printed, name};

const FOUR: [&str; 4] = ["pobi", "honux", "crong", "jk"];
const RUNG: &str = "가로줄을 놓을 칸의 번호를 입력하세요. (1~3)\n";

fn opened() -> Evening {
    let mut evening = Evening::of(&FOUR);
    evening.types("pobi", "/open 커피,꽝*");
    evening
}

#[test]
fn everyone_places_a_rung_and_the_doubter_has_the_last_word() {
    let mut evening = opened();
    for (who, gap) in [("honux", "2"), ("pobi", "1"), ("crong", "３"), ("jk", "2번")] {
        evening.types(who, gap);
    }
    evening.sees("pobi", &["(4/4)\n모두 가로줄을 놓았습니다"]);
    evening.types("pobi", "/go JK");
    evening.types("jk", "첫눈 42");
    evening.types("pobi", "crong|all");
    insta::assert_snapshot!(evening.screen("jk"));

    let record = &evening.disk.draws[0];
    assert_eq!(record.rungs[..3], ["010", "101", "010"]);
    evening.types("jk", "/ladder");
    for (name, reward) in follow_printed(&evening.screen("jk")) {
        assert_eq!(evening.result_of(&name), reward);
    }
}

#[test]
fn a_wrong_line_gets_one_error_or_is_chat_and_changes_nothing() {
    let mut evening = opened();
    evening.enter("late").unwrap();
    evening.types("jk", "1");
    for (who, typed, fault) in [
        ("crong", "0", Fault::BadGap { gaps: 3 }),
        ("crong", "4", Fault::BadGap { gaps: 3 }),
        ("jk", "2", Fault::AlreadyPlaced),
        ("jk", "/go", Fault::NotHost(Some(crate::testing::name("pobi")))),
        ("pobi", "/go nobody", Fault::UnknownName("nobody".into())),
        ("pobi", "/pick", Fault::RoundInProgress),
    ] {
        assert_eq!(evening.attempt(who, typed), Err(fault), "{typed}");
    }
    evening.types("late", "2");
    evening.types("crong", "2 please");
    evening.depart("honux", Departure::Drops);
    assert_eq!(evening.attempt("pobi", "/go honux"), Err(Fault::NotConnected(name("honux"))));

    evening.types("pobi", "/go late");
    evening.types("crong", "3");
    assert_eq!(evening.attempt("pobi", "/go"), Err(Fault::AwaitingWord(name("late"))));
    for bad in [String::new(), "가".repeat(101)] {
        assert_eq!(evening.attempt("late", &bad), Err(Fault::BadWord { characters: 100 }));
    }
    evening.types("late", &"가".repeat(100));
    let seen = evening.sees("pobi", &["<late> 2", "<crong> 2 please", "약속 코드", "<crong> 3"]);
    assert_eq!(seen.matches("칸에 가로줄을 놓았습니다").count(), 1);
    assert!(evening.events("crong").contains(&Event::PromptWithdrawn(Prompt::Rung(3))));
    assert_eq!(evening.attempt("pobi", "/go"), Err(Fault::NotOpen));
}

#[test]
fn a_word_that_does_not_come_leaves_the_terms_as_they_were() {
    type Absence = fn(&mut Evening);
    let absences: [Absence; 3] = [
        |evening| evening.wait(60.0),
        |evening| evening.depart("jk", Departure::Leaves),
        |evening| {
            evening.depart("jk", Departure::Drops);
            evening.wait(60.0);
        },
    ];
    for absence in absences {
        let mut evening = opened();
        evening.types("pobi", "/go jk");
        absence(&mut evening);
        evening.types("crong", "1");
        evening.types("pobi", "/go");
        let seen = evening
            .sees("pobi", &["약속 코드", "jk 님의 한마디를 듣지", "/go", "<crong> 1", QUERY]);
        let terms: Vec<_> = seen.lines().filter(|line| line.starts_with("약속 코드")).collect();
        assert!(terms.len() == 2 && terms[0] == terms[1], "{seen}");
    }
}

#[test]
fn until_the_draw_a_cancel_or_a_new_host_keeps_the_secret() {
    for (stage, end) in
        [("", "/cancel"), ("/go jk", "/cancel"), ("", "/host jk"), ("/go jk", "/host jk")]
    {
        let mut evening = opened();
        let secret = evening.room.cx.past.secrets.current().clone();
        evening.types("pobi", &format!("{stage}|{end}"));
        evening.sees("crong", &["취소"]);
        assert_eq!(*evening.room.cx.past.secrets.current(), secret);
        assert!(evening.room.prompts().is_empty() && evening.disk.draws.is_empty());
    }
}

#[test]
fn whoever_comes_back_is_shown_the_rungs_and_asked_for_theirs() {
    let mut evening = opened();
    evening.depart("jk", Departure::Leaves);
    ["pobi", "honux", "crong"].iter().for_each(|who| evening.types(who, "1"));
    evening.sees("pobi", &["(3/3)\n모두 가로줄을"]);
    evening.enter("JK").unwrap();
    assert!(evening.sees("JK", &["결과: 커피, 꽝 3개", "|  1  |", "(3/3)"]).ends_with(RUNG));
    evening.types("JK", "3");
    evening.sees("pobi", &["jk 님이 3번 칸에", "모두 가로줄을"]);
}

#[test]
fn one_player_or_more_than_thirty_place_no_rungs_but_keep_the_word() {
    for others in ["/lock", "/add 1..30", "/add 1..300"] {
        let mut evening = Evening::of(&["host"]);
        evening.types("host", &format!("{others}|/open TV,꽝*|1|/go host|word|host"));
        let seen = evening.sees("host", &["host 님의 한마디: word", "?", "#", "host : "]);
        assert!(!seen.contains("가로줄"), "{seen}");
    }
}

#[test]
fn an_answer_is_never_taken_for_another_question_or_for_chat() {
    let mut evening = opened();
    assert_eq!(evening.attempt("jk", "/answer rung hello"), Err(Fault::NotAsked));
    evening.types("honux", "/answer rung 1");
    evening.types("pobi", "/go jk");
    assert_eq!(evening.attempt("jk", "/answer rung 2"), Err(Fault::NotAsked));
    evening.types("jk", "/answer word snow");
    assert_eq!(evening.attempt("jk", "/answer query crong"), Err(Fault::NotAsked));
    evening.types("jk", "/answer query jk");
    assert!(
        !evening.sees("crong", &["honux 님이 1번 칸에", "한마디: snow", "jk : "]).contains("<jk>")
    );
}
