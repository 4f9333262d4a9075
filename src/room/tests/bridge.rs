//! The bridge in a room.

use super::*;
use crate::input::BadInput;

const MOVE: &str = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n";

/// Three walkers in their order, on the bridge UDD, and a host who watches.
fn crossing() -> (Evening, Vec<String>) {
    let mut evening = Evening::with(Config::default().with("bridge", "UDD").unwrap());
    ["host", "a", "b", "c"].iter().for_each(|name| evening.enter(name).unwrap());
    evening.types("host", "/watch|/add no device|/bridge 3");
    let order = evening.events("host").into_iter().find_map(|event| match event {
        Event::BridgeStarted { order, .. } => {
            Some(order.names.iter().map(Name::to_string).collect())
        }
        _ => None,
    });
    (evening, order.unwrap())
}

#[test]
fn a_fall_passes_the_turn_until_someone_crosses() {
    let (mut evening, order) = crossing();
    assert_eq!(order.len(), 3);
    assert!(evening.screen(&order[0]).ends_with(MOVE));
    assert_eq!(evening.attempt(&order[0], "x"), Err(BadInput::BadMove.into()));
    evening.types(&order[1], "U");
    for (walker, steps) in order.iter().cycle().zip(["u|U", "D", "U|D|U", "U|D|D"]) {
        evening.types(walker, steps);
    }
    let end =
        "최종 게임 결과\n[ O |   |   ]\n[   | O | O ]\n\n게임 성공 여부: 성공\n총 시도한 횟수: 4\n";
    let (chat, winner) =
        (format!("<{}> U", order[1]), format!("{end}{} 님이 다리를 건넜습니다!\n", order[0]));
    let seen = evening.sees("host", &[&chat, "[ O | X ]\n[   |   ]\n\n", "(2번째 시도)", &winner]);
    assert!(!seen.contains(MOVE));
    assert!(evening.disk.draws.is_empty() && evening.room.cx.book.ledger().wins().is_empty());
    evening.types("host", "/pick");
}

#[test]
fn leaving_or_silence_passes_the_turn_and_a_new_host_changes_nothing() {
    let (mut evening, order) = crossing();
    evening.depart(&order[0], Departure::Leaves);
    evening.depart("host", Departure::Leaves);
    evening.wait(29.0);
    evening.types(&order[1], "U");
    evening.enter("late").unwrap();
    evening.sees("late", &["순서: ", &format!("{} 님의 차례입니다. (2번째", order[1]), "[ O ]"]);
    evening.wait(29.0);
    assert_eq!(evening.screen("late"), "");
    evening.wait(1.0);
    assert!(evening.sees(&order[2], &["30초", "(3번째 시도)"]).ends_with(MOVE));
    assert!(evening.events(&order[1]).contains(&Event::PromptWithdrawn(Prompt::Move)));

    evening.wait(30.0);
    evening.sees("late", &["게임 성공 여부: 실패\n총 시도한 횟수: 3\n"]);
}

#[test]
fn it_ends_as_a_failure_when_cancelled_deserted_or_shut_down() {
    type End = fn(&mut Evening);
    let ends: [End; 3] = [
        |evening| evening.types("host", "/cancel"),
        |evening| ["a", "b", "c"].iter().for_each(|who| evening.depart(who, Departure::Leaves)),
        |evening| {
            evening.room.shut_down(evening.now);
            evening.drive();
        },
    ];
    for end in ends {
        let (mut evening, _) = crossing();
        end(&mut evening);
        evening.sees("host", &["게임 성공 여부: 실패"]);
        assert_eq!(evening.room.activity.ensure_between_rounds(), Ok(()));
    }
}

#[test]
fn the_order_is_random_and_a_game_spends_no_sealed_secret() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    let mut orders = BTreeSet::new();
    for _ in 0..40 {
        evening.types("a", "/bridge|/cancel");
        orders.extend(
            evening.screen("a").lines().filter(|line| line.starts_with("순서")).map(String::from),
        );
    }
    assert_eq!((orders.len(), evening.room.cx.past.secrets.spent()), (6, 0));
    assert_eq!(evening.attempt("a", "/bridge 21").unwrap_err().code(), "bad_length");
}
