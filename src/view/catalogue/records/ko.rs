//! Receipts and stored draws in Korean.

use super::Remark;
use crate::game::{BadRules, Seating};
use crate::record::{Evidence, Flaw, Unreadable};
use crate::view::catalogue::nim;

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::UnreadableDraw => "(기록이 손상되어 읽을 수 없습니다)".into(),

        Remark::CannotRead(file) => format!("{file} 파일을 읽을 수 없습니다"),
        Remark::NotAReceipt(cause) => format!("추첨 확인서가 아닙니다: {}", unreadable(cause)),
        Remark::DoesNotHold(cause) => format!("추첨 확인서가 맞지 않습니다: {}", flaw(cause)),
        Remark::Line(number) => format!("{number}번째 줄"),
        Remark::Tally { holding, total } => {
            format!("추첨 확인서 {total}장 중 {holding}장이 맞습니다.")
        }
        Remark::NoneIsTheOneSeen => "검증된 확인서 중에 입력한 코드와 같은 것이 없습니다".into(),

        Remark::Holds { id, room, time } => {
            format!("[{room}] 방의 추첨 #{id} ({time}) 확인서가 맞습니다.")
        }
        Remark::Tickets(list) => format!("응모권이 여러 장인 사람: {list}"),
        Remark::Groups(list) => format!("그룹: {list}"),
        Remark::Ring => "마니또 추첨입니다. 왼쪽 사람이 오른쪽 사람에게 선물합니다.".into(),
        Remark::Removed(list) => {
            format!("추첨 뒤에 빠진 사람 (이들을 뽑은 사람이 그 상대를 이어받았습니다): {list}")
        }
        Remark::CompareRemoved => {
            "누가 빠졌는지는 검증되지 않으니, 방에서 본 것과 같은지 확인하세요.".into()
        }
        Remark::Apart(list) => format!("서로 떼어 놓은 사람: {list}"),
        Remark::EarlierTeams(count) => format!("되도록 겹치지 않게 한 이전 팀: {count}개"),
        Remark::EarlierPairs(count) => format!("되도록 피한 지난번 짝: {count}쌍"),
        Remark::PlacedRungs(list) => format!("가로줄을 놓은 사람과 칸: {list}"),
        Remark::LastWord { name, text } => format!("{}의 한마디: {text}", nim(name)),
        Remark::Commitment(digits) => format!("봉인 코드: {digits}"),
        Remark::Terms(digits) => format!("약속 코드: {digits}"),
        Remark::AsGiven => "입력한 코드와 같습니다.".into(),
        Remark::CompareCommitment => {
            "앞의 32자리를 추첨 전에 방에서 본 봉인 코드와 맞춰 보세요.".into()
        }
        Remark::CompareTerms => {
            "앞의 32자리를 사다리가 나오기 전에 방에서 본 약속 코드와 맞춰 보세요.".into()
        }
        Remark::CompareLists => "이름과 항목이 방에서 본 것과 같은지도 확인하세요.".into(),
        Remark::CompareRules => {
            "규칙에 따라 확률이 달라지니, 방에서 정한 규칙이 맞는지도 확인하세요.".into()
        }
        Remark::CompareWord => {
            "한마디는 약속 코드에 들어가지 않으니, 방에서 본 것과 같은지 확인하세요.".into()
        }
        Remark::Void => "무효가 된 추첨입니다. 이 결과는 효력이 없습니다.".into(),
        Remark::Seeded => "주의: 서버에 시드가 있어서 결과를 예측할 수 있던 추첨입니다.".into(),
        Remark::UncheckedLayout(layout) => format!(
            "이 버전이 모르는 배치(layout {layout})라서 가로줄의 배치는 확인하지 못했습니다. 사다리를 따라가면 이 결과가 나옵니다."
        ),
    }
}

fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::TooLarge => "64 MiB 보다 큽니다".into(),
        Unreadable::NotText => "UTF-8, UTF-16, CP949 로 된 글이 아닙니다".into(),
        Unreadable::NoObject => "{ 로 시작하지 않습니다. /receipt 가 출력한 줄만 저장하세요".into(),
        Unreadable::MoreFollows => {
            "닫는 } 뒤에 다른 내용이 있습니다. 여러 장은 sadari verify 에 한 줄에 한 장씩 주세요"
                .into()
        }
        Unreadable::NoFormat => "\"format\" 키가 없습니다".into(),
        Unreadable::UnknownFormat(format) => format!(
            "이 버전은 형식 1~4만 읽습니다 (이 파일의 형식: {format}). 새 sadari 를 써 보세요"
        ),
        Unreadable::Json(cause) => format!("JSON 을 읽을 수 없습니다 ({cause})"),
    }
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::MalformedSecret => "비밀값이 소문자 16진수 32자리가 아닙니다".into(),
        Flaw::Commitment => "봉인 코드가 비밀값의 SHA-256 이 아닙니다".into(),
        Flaw::NoNames => "이름이 하나도 없습니다".into(),
        Flaw::ListLength { key, names, items } => {
            format!("이름은 {names}개인데 \"{key}\" 값은 {items}개입니다")
        }
        Flaw::RepeatedName(name) => format!("같은 이름이 두 번 있습니다 ({name:?})"),
        Flaw::RemovedWithoutRing => "\"removed\" 는 마니또에만 있을 수 있습니다".into(),
        Flaw::RemovedStranger(name) => {
            format!("\"removed\" 에 참가자가 아닌 이름이 있습니다 ({name:?})")
        }
        Flaw::Tickets => "응모권은 한 사람에 1~1,000장, 모두 합쳐 백만 장까지입니다".into(),
        Flaw::Separator(label) => format!("탭이나 줄바꿈이 든 값이 있습니다 ({label:?})"),
        Flaw::NoSuchGap(gap) => format!("사다리에 없는 {gap}번 칸에 가로줄이 놓여 있습니다"),
        Flaw::Terms => {
            "약속 코드가 이 이름, 응모권, 그룹, 항목, 놓은 가로줄의 SHA-256 이 아닙니다".into()
        }
        Flaw::Kind => "형식 3과 4의 kind 는 \"ring\" 또는 \"teams\" 여야 합니다".into(),
        Flaw::RingRewards => "마니또의 rewards 는 names 와 순서까지 같아야 합니다".into(),
        Flaw::Rules(cause) => bad_rules(*cause),
        Flaw::TermsOfSeating => {
            "약속 코드가 이 추첨의 종류, 이름, 그룹, 항목, 규칙의 SHA-256 이 아닙니다".into()
        }
        Flaw::NotKeptApart => {
            "이 비밀값으로는 떼어 놓을 사람들을 떼어 놓지 못해 추첨이 이루어지지 않습니다".into()
        }
        Flaw::Mended => {
            "이 비밀값으로는 순서를 고쳐 이은 마니또가 나오므로 형식 4여야 합니다".into()
        }
        Flaw::NotMended => {
            "형식 4는 순서를 고쳐 이은 마니또인데, 이 비밀값으로는 고칠 것이 없습니다".into()
        }
        Flaw::Result { name, result, evidence: by, reward } => {
            format!("{name:?} 님의 결과가 {result:?}인데, {} {reward:?}입니다", evidence(*by))
        }
        Flaw::MalformedRow(row) => format!(
            "가로줄의 {row}번째 줄은 칸마다 0 또는 1이어야 하고, 가로줄이 맞닿으면 안 됩니다"
        ),
        Flaw::PlacedRungs => "사다리가 참가자들이 놓은 가로줄로 시작하지 않습니다".into(),
        Flaw::TooManyRows => "사다리의 줄이 너무 많습니다".into(),
        Flaw::Layout => "이 비밀값과 이름, 항목에서 나오는 사다리가 아닙니다".into(),
        Flaw::LayoutOfKey => "이 비밀값과 약속 코드, 한마디에서 나오는 사다리가 아닙니다".into(),
        Flaw::LayoutOfSeating => "이 비밀값과 약속 코드에서 나오는 사다리가 아닙니다".into(),
        Flaw::OtherCommitment { found, seen } => {
            format!("봉인 코드가 다릅니다 (확인서 {found}, 입력 {seen})")
        }
        Flaw::OtherTerms { found, seen } => {
            format!("약속 코드가 다릅니다 (확인서 {found}, 입력 {seen})")
        }
        Flaw::NoTerms => "약속 코드가 없는 형식 1 확인서입니다".into(),
    }
}

fn bad_rules(cause: BadRules) -> String {
    match cause {
        BadRules::RingTooSmall => {
            format!("마니또는 {}명 이상이어야 합니다", Seating::FEWEST_IN_A_RING)
        }
        BadRules::TooManyPlayers => {
            format!("규칙이 있는 추첨은 {}명까지입니다", Seating::MOST_PLAYERS)
        }
        BadRules::TooManyApart => {
            format!("떼어 놓을 묶음은 {}개까지입니다", Seating::MOST_APART_SETS)
        }
        BadRules::TooManyEarlier => {
            format!("한 사람의 이전 팀은 {}개까지입니다", Seating::MOST_EARLIER_DRAWS)
        }
        BadRules::MalformedSet => {
            "묶음에는 0부터 센 참가자 번호를 둘 이상, 작은 것부터 적어야 합니다".into()
        }
    }
}

fn evidence(evidence: Evidence) -> &'static str {
    match evidence {
        Evidence::Lots => "비밀값으로 계산하면",
        Evidence::WordAndLots => "비밀값과 한마디로 계산하면",
        Evidence::Seating => "비밀값과 규칙으로 계산하면",
        Evidence::Ladder => "사다리를 따라가면",
    }
}
