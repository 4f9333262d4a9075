//! Lists in Korean.

use super::{Way, example, glimpses, quote};
use crate::input::table::{
    Changed, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, SkipReason, Skipped, TableError,
};

#[rustfmt::skip]
pub fn error(error: &TableError, way: Way) -> String {
    match error {
        TableError::TooLarge => format!("명단이 {}MiB를 넘거나, 풀었을 때 너무 큽니다. 필요한 열만 새 파일에 복사해 주세요.", MOST_BYTES >> 20),
        TableError::TooManyRows => format!("명단이 {MOST_ROWS}행을 넘습니다. 그 아래의 행을 지워 주세요."),
        TableError::TooManyColumns => format!("명단이 {MOST_COLUMNS}열을 넘습니다. 한 행에 한 명씩 적고 나머지 열은 지워 주세요."),
        TableError::NotATable => "명단이 아니거나 손상된 파일입니다. 스프레드시트에서 열어 xlsx 또는 CSV UTF-8로 저장해 주세요.".into(),
        TableError::HasPassword => "암호가 걸린 파일입니다. 암호 없이 사본을 저장해 주세요.".into(),
        TableError::UnclosedQuote { row } => format!("{row}행의 큰따옴표(\")가 닫히지 않았습니다. 닫거나 지워 주세요."),
        TableError::Empty => "명단에 아무도 없습니다. 한 행에 한 명씩 적어 주세요.".into(),
        TableError::NoUsableRow(first) => format!("명단에 쓸 수 있는 행이 없습니다. {}", skipped(first)),
        TableError::WhichColumn(columns) => match example(columns, way) {
            Some(example) => format!("어느 열이 이름인가요? {}. {example} 처럼 골라 주세요.", glimpses(columns)),
            None => "어느 열이 이름인가요? 하나를 골라 주세요.".into(),
        },
        TableError::WhichSheet => "첫 시트만 읽는데, 명단은 뒤쪽 시트에 있는 것 같습니다. 그 시트를 맨 앞으로 옮기거나, 첫 시트의 이름 위에 '이름'이라고 적어 주세요.".into(),
        TableError::NoSuchColumn { asked, columns } => format!("없는 열입니다({}). 제목이나 번호로 골라 주세요. {}", quote(asked), glimpses(columns)),
    }
}

#[rustfmt::skip]
pub fn skipped(skipped: &Skipped) -> String {
    let reason = match skipped.reason {
        SkipReason::NameEmpty => "이름이 없습니다".into(),
        SkipReason::NameTooLong { limit } => format!("이름이 {limit}글자를 넘습니다"),
        SkipReason::NameReserved => "all이거나 /로 시작하는 이름은 쓸 수 없습니다".into(),
        SkipReason::NameDamaged => "이름의 글자가 깨졌습니다. xlsx 또는 CSV UTF-8로 저장해 주세요".into(),
        SkipReason::NotAName => "제목이나 합계로 보입니다".into(),
        SkipReason::NotOneName => "한 칸에 이름이 여럿이거나 다른 내용이 함께 있습니다".into(),
        SkipReason::BadTickets => "응모권은 1부터 1000 사이의 정수여야 합니다".into(),
        SkipReason::ExtraCells => "제목 행보다 칸이 많습니다. 구분 기호가 든 칸은 큰따옴표로 감싸 주세요".into(),
    };
    format!("{}행 건너뜀: {reason}.", skipped.row)
}

pub fn changed(Changed { row, name }: &Changed) -> String {
    format!("{row}행 이름 바꿈: '{name}'")
}
