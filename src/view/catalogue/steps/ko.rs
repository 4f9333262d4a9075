//! Steps in Korean.

use super::{numbers, two_at_most};
use crate::event::{Direction, Few, StepName};
use crate::input::{Lock, Role, Rule};

#[rustfmt::skip]
pub fn name(step: &StepName) -> String {
    match step {
        StepName::Draws(ids) => format!("추첨 {}", numbers(ids)),
        StepName::Removal(few) => format!("{} 내보내기", people(few)),
        StepName::Addition(few) => format!("{} 추가", people(few)),
        StepName::Column => "붙여 넣은 이름 추가".into(),
        StepName::Absence(few, Role::Watcher) => format!("{} 불참 표시", people(few)),
        StepName::Absence(few, Role::Player) => format!("{} 참가 표시", people(few)),
        StepName::Rule(Rule::Repeat(_)) => "중복 당첨 규칙 변경".into(),
        StepName::Rule(Rule::Chat(_)) => "채팅 설정 변경".into(),
        StepName::Rule(Rule::Title(_)) => "제목 변경".into(),
                StepName::Rule(Rule::Envelopes(_)) => "봉투 여는 방법 변경".into(),
        StepName::Prizes => "경품 목록 변경".into(),
        StepName::Apart => "떼어 놓을 사람 변경".into(),
        StepName::Lock(Lock::Open) => "잠금 풀기".into(),
        StepName::Lock(Lock::Closed | Lock::List) => "방 잠그기".into(),
        StepName::Reset => "당첨 기록 비우기".into(),
    }
}

#[rustfmt::skip]
pub fn reversed(command: Direction, step: &StepName) -> String {
    match (command, step) {
        (Direction::Undo, StepName::Draws(ids)) => format!("방장이 추첨을 무효로 했습니다: {}. 없던 일이 되고, /history 에는 무효로 남습니다.", numbers(ids)),
        (Direction::Undo, StepName::Removal(_)) => "방장이 내보내기를 되돌렸습니다. 명단에 있던 사람은 다시 명단에 있고, 나머지는 다시 입장할 수 있습니다.".into(),
        (Direction::Undo, StepName::Addition(_) | StepName::Column) => "방장이 방금 한 추가를 되돌렸습니다. 명단은 그 전과 같습니다.".into(),
        (Direction::Undo, StepName::Prizes | StepName::Apart) => "방장이 방금 바꾼 경품 목록이나 떼어 놓을 사람을 되돌렸습니다.".into(),
        (Direction::Undo, StepName::Reset) => "방장이 비웠던 당첨 기록을 되살렸습니다.".into(),
        (Direction::Undo, _) => format!("방장이 되돌렸습니다: {}", name(step)),
        (Direction::Redo, StepName::Draws(ids)) => format!("방장이 무효를 취소해서 다시 유효합니다: {}", numbers(ids)),
        (Direction::Redo, _) => format!("방장이 되돌렸던 일을 다시 했습니다: {}", name(step)),
    }
}

fn people(few: &Few) -> String {
    two_at_most(few).unwrap_or_else(|| format!("{}명", few.total))
}
