//! Lists in Korean.

use super::words::{
    Fact, LONGEST_NAME, Way, count_examples, first_number, quote_cell, quoted_names, samples,
    sheet_names, values,
};
use crate::input::table::{
    Changed, Holds, MOST_BYTES, MOST_COLUMNS, MOST_ONLY, MOST_PRIZES, MOST_ROWS, SkipReason,
    Skipped, TableError,
};

pub const TO_CHANGE: &str = "바꾸려면";
pub const OR: &str = " 또는 ";
pub const TO_SEE: &str = "확인은";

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
        TableError::WhichColumn(columns) => match way.example("name", first_number(columns)) {
            Some(example) => format!("어느 열이 이름인가요? {}. {example} 처럼 골라 주세요.", samples(columns)),
            None => "어느 열이 이름인가요? 하나를 골라 주세요.".into(),
        },
        TableError::WhichSheet { likely, sheets } => format!("첫 시트에는 머리글 행이 없고 뒤쪽 시트에는 있습니다. 어느 시트가 명단인가요? {}. {}", sheet_names(sheets), choose(way.example("sheet", likely))),
        TableError::NoSuchSheet { sheets, .. } if sheets.is_empty() => "시트는 엑셀 같은 통합 문서에만 있습니다. 시트를 고르지 말고 다시 해 주세요.".into(),
        TableError::NoSuchSheet { asked, sheets } => format!("없거나 비어 있는 시트입니다({}). 이름이나 번호로 골라 주세요. {}", quote_cell(asked), sheet_names(sheets)),
        TableError::NoSuchRow { asked } => format!("머리글 행으로 쓸 수 없습니다({}). 내용이 있는 행의 번호를 적고, 머리글 행이 없으면 0을 적어 주세요.", quote_cell(asked)),
        TableError::WrongEncoding { asked } => format!("이 인코딩으로는 읽을 수 없습니다({}). utf-8, euc-kr, gbk, big5, shift_jis, windows-1252 등에서 골라 주세요.", quote_cell(asked)),
        TableError::NoEncoding => "인코딩은 텍스트 파일에만 있습니다. 인코딩을 고르지 말고 다시 해 주세요.".into(),
        TableError::PrizeTable => match way.example("name", 1) {
            Some(example) => format!("경품 표여서 아무도 추가하지 않았습니다. 경품은 방에서 /import prizes 로 불러옵니다. 사람 명단이라면 {example} 처럼 열을 골라 주세요."),
            None => "명단이 아니라 경품 표입니다. 경품 목록에서 불러와 주세요.".into(),
        },
        TableError::NotPrizes(columns) => format!("'경품' 같은 제목이 없거나 여럿입니다. 어느 열이 경품인가요? {}. {}", samples(columns), choose(way.prize_example("name", first_number(columns)))),
        TableError::WhichCount { columns, asked } => match count_examples(way, asked, columns) {
            Some([first, none]) => format!("어느 열이 당첨 인원인가요? {}. {first} 처럼 골라 주세요. (한 행에 한 명씩이면 {none})", samples(columns)),
            None => format!("어느 열이 당첨 인원인가요? {}. 하나를 고르거나 없음을 골라 주세요.", samples(columns)),
        },
        TableError::BadChoice { key: "hidden" } => "숨겨진 행은 skip(빼기) 또는 read(읽기) 중에서 골라 주세요.".into(),
        TableError::BadChoice { key: "only" } => format!("일부 행만 읽으려면 참석:예 처럼 열과 값을 쌍점으로 이어 적어 주세요. {MOST_ONLY}개까지 쓸 수 있습니다."),
        TableError::BadChoice { key } => format!("이 종류의 표에는 쓸 수 없는 선택입니다({key}). 빼고 다시 해 주세요."),
        TableError::HiddenRows { names, .. } => match way.example("hidden", "skip").zip(way.example("hidden", "read")) {
            Some((skip, read)) => format!("숨겨졌거나 필터로 가려진 행에 이름이 {}개 있습니다: {}. 빼려면 {skip}, 함께 읽으려면 {read}", names.len(), quoted_names(names)),
            None => format!("숨겨졌거나 필터로 가려진 행에 이름이 {}개 있습니다: {}. 뺄지 함께 읽을지 골라 주세요.", names.len(), quoted_names(names)),
        },
        TableError::NoRowLeft(columns) if columns.is_empty() => "모든 행이 숨겨져 있어서 남는 행이 없습니다.".into(),
        TableError::NoRowLeft(columns) => format!("조건에 맞는 행이 없습니다. 이 중에서 골라 주세요. {}", values(columns)),
        TableError::TooManyPrizes => format!("경품은 {MOST_PRIZES}행까지 넣을 수 있습니다. 같은 경품은 한 행에 수량과 함께 적어 주세요."),
        TableError::EmptyPrizeList => "목록에 경품이 없습니다. 한 행에 하나씩 적어 주세요.".into(),
        TableError::NoSuchColumn { asked, columns } => format!("없는 열입니다({}). 제목이나 번호로 골라 주세요. {}", quote_cell(asked), samples(columns)),
    }
}

#[rustfmt::skip]
pub fn skipped(skipped: &Skipped) -> String {
    let reason = match skipped.reason {
        SkipReason::NameEmpty => "이름이 없습니다".into(),
        SkipReason::NameTooLong { limit } if limit < LONGEST_NAME => format!("이름이 {limit}글자를 넘습니다. 설정의 limits.name_characters 로 {LONGEST_NAME}글자까지 늘릴 수 있습니다"),
        SkipReason::NameTooLong { limit } => format!("이름이 {limit}글자를 넘습니다"),
        SkipReason::NameReserved => "all이거나 /, <...>, [ERROR] 로 시작하는 이름은 쓸 수 없습니다".into(),
        SkipReason::NameDamaged => "이름의 글자가 깨졌습니다. xlsx 또는 CSV UTF-8로 저장해 주세요".into(),
        SkipReason::NotAName => "제목이나 합계로 보입니다".into(),
        SkipReason::NotOneName => "한 칸에 이름이 여럿이거나 다른 내용이 함께 있습니다".into(),
        SkipReason::BadTickets => "응모권은 1부터 1000 사이의 정수여야 합니다".into(),
        SkipReason::ExtraCells => "머리글 행보다 칸이 많습니다. 구분 기호가 든 칸은 큰따옴표로 감싸 주세요".into(),
        SkipReason::NoValue => "수식의 결과가 저장되어 있지 않습니다. 파일을 스프레드시트에서 열어 다시 저장해 주세요".into(),
        SkipReason::NotAPrize => "꽝은 경품으로 넣지 않습니다. 당첨되지 않은 사람이 꽝입니다".into(),
        SkipReason::BadCount => "수량은 1부터 10000 사이의 정수여야 합니다".into(),
    };
    format!("{}행 건너뜀: {reason}.", skipped.row)
}

pub fn changed(Changed { row, name }: &Changed) -> String {
    format!("{row}행 이름 바꿈: '{name}'")
}

#[rustfmt::skip]
pub fn fact(fact: &Fact) -> String {
    match fact {
        Fact::People { count, ends } => format!("{count}명을 읽었습니다: {ends}"),
        Fact::Prizes { kinds, count, ends } => format!("경품 {kinds}가지, 모두 {count}개를 읽었습니다: {ends}"),
        Fact::Sheet(name) => format!("{name} 시트를 읽었습니다."),
        Fact::OtherSheets(sheets) => format!("읽지 않은 시트: {sheets}"),
        Fact::Encoding(encoding) => format!("인코딩은 {encoding} 방식으로 짐작했습니다."),
        Fact::Heading(row) => format!("{row}행이 머리글 행입니다."),
        Fact::NoHeading => "머리글 행 없이 첫 행부터 읽었습니다.".into(),
        Fact::RepeatedHeadings(rows) => format!("머리글 행이 되풀이되어 뺀 행: {rows}"),
        Fact::Titles(titles) => format!("머리글 행보다 위에 있어서 뺀 내용: {titles}"),
        Fact::EveryCell => "한 줄에 여럿이 적힌 것으로 읽었습니다.".into(),
        Fact::Starred => "* 뒤의 숫자는 이름의 일부가 아니라 개수로 읽었습니다.".into(),
        Fact::Used(used) => {
            let used: Vec<_> = used.iter().map(|(holds, columns)| format!("{} {columns}", subject(*holds))).collect();
            format!("{}에서 읽었습니다.", used.join(", "))
        }
        Fact::Unused(columns) => format!("읽지 않은 열: {columns}"),
        Fact::HiddenRows(rows) => format!("숨겨져 있지만 읽은 행: {rows}"),
        Fact::HiddenColumns(columns) => format!("숨겨져 있지만 읽은 열: {columns}"),
        Fact::SkippedHidden(count) => format!("숨겨진 행 {count}개를 뺐습니다."),
        Fact::OtherRows(count, rows) => format!("값이 다른 행 {count}개를 뺐습니다: {rows}."),
        Fact::Repeats(rows) => format!("같은 사람이어서 앞의 것만 읽은 행: {rows}"),
        Fact::NextSection { row, title } => format!("{row}행부터는 다른 표({title})여서 읽지 않았습니다."),
        Fact::MergedCounts(rows) => format!("병합된 칸의 숫자를 한 번 더 센 행: {rows}"),
        Fact::Ids(column) => format!("동명이인을 구별하는 열: {column}"),
        Fact::Numbered => "번호로만 구별되는 동명이인이 있습니다. 이름에 다른 열을 붙이면 알아보기 쉽습니다.".into(),
        Fact::Apart(sets) => format!("서로 떼어 놓을 묶음 {sets}개를 찾았습니다."),
        Fact::UnmatchedApart(rows) => format!("짝이나 가족을 찾지 못했거나 동명이인이 있는 행: {rows}"),
        Fact::UnusedNumbers(column) => format!("읽지 않은 열: {column}, 작은 숫자가 들어 있습니다."),
        Fact::UnusedWords(column) => format!("읽지 않은 열: {column}, 몇 가지 값이 되풀이됩니다."),
        Fact::UnusedNames(column) => format!("읽지 않은 열: {column}, 다른 사람의 이름이 들어 있습니다."),
        Fact::FirstPrizeFirst => "목록이 1등부터 시작합니다. 1등을 마지막에 뽑으려면 순서를 뒤집어 주세요.".into(),
    }
}

pub fn column(number: usize) -> String {
    format!("{number}열")
}

fn subject(holds: Holds) -> &'static str {
    match holds {
        Holds::Name => "이름은",
        Holds::Group => "그룹은",
        Holds::Tickets => "응모권은",
        Holds::Prize => "경품은",
        Holds::Grade => "등수는",
        Holds::Count => "수량은",
        Holds::Id => "식별 번호는",
        Holds::Apart => "짝이나 가족은",
        Holds::For => "대상은",
    }
}

fn choose(example: Option<String>) -> String {
    example.map_or("하나를 골라 주세요.".into(), |example| {
        format!("{example} 처럼 골라 주세요.")
    })
}
