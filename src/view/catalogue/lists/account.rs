//! Puts the account of a reading into facts, each with the choice that would correct it.

use super::words::{Fact, few, labelled, quote_cell, quoted_names, sheet_names};
use crate::input::table::{Account, Column, ColumnUse, Holds, Look, Origin};

/// The choices that would change a fact, each a key and an example of its value.
pub type Correction = Vec<(&'static str, String)>;

pub fn of_origin(origin: &Origin) -> Vec<(Fact, Correction)> {
    let mut facts = Vec::new();
    facts.extend(origin.sheet.iter().map(|sheet| (Fact::Sheet(quote_cell(&sheet.name)), vec![])));
    if let Some(next) = origin.other_sheets.first() {
        let others = Fact::OtherSheets(sheet_names(&origin.other_sheets));
        facts.push((others, vec![("sheet", next.number.to_string())]));
    }
    if let Some(encoding) = origin.encoding.filter(|_| origin.encoding_guessed) {
        let other = if encoding == "EUC-KR" { "gbk" } else { "euc-kr" };
        facts.push((Fact::Encoding(encoding), vec![("encoding", other.into())]));
    }
    facts
}

/// `form` writes a column's number in the language.
pub fn of(
    account: &Account,
    columns: &[Column],
    form: fn(usize) -> String,
) -> Vec<(Fact, Correction)> {
    let heading = |row: usize| vec![("heading", row.to_string())];
    let mut facts = of_origin(&account.origin);
    match account.heading {
        Some(row) => facts.push((Fact::Heading(row), heading(0))),
        None => facts.push((Fact::NoHeading, heading(1))),
    }
    if !account.titles.is_empty() {
        facts.push((Fact::Titles(quoted_names(&account.titles)), heading(0)));
    }
    if !account.repeated_headings.is_empty() {
        facts.push((Fact::RepeatedHeadings(numbers(&account.repeated_headings)), heading(0)));
    }
    if let Some(section) = &account.next_section {
        let (row, title) = (section.title.row, quote_cell(&section.title.text));
        facts.push((Fact::NextSection { row, title }, heading(section.heading)));
    }
    facts.extend(of_used_columns(account, form));
    facts.extend(of_unused_columns(account, columns, form));
    facts.extend(of_rows(account));
    facts
}

fn of_used_columns(account: &Account, form: fn(usize) -> String) -> Vec<(Fact, Correction)> {
    use Holds::{Apart, Count, For, Grade, Group, Id, Name, Prize, Tickets};
    let list = |holds| {
        let holding = account.columns.iter().filter(|column| column.holds == Some(holds));
        few(holding.map(|column| labelled(column, form)), ", ")
    };
    let mut facts = Vec::new();
    if account.every_cell {
        facts.push((Fact::EveryCell, account.columns.iter().take(1).map(as_names).collect()));
    } else {
        let used = [Name, Group, Tickets, Apart, Prize, Grade, Count, For].map(|it| (it, list(it)));
        let used = used.into_iter().filter(|(_, list)| !list.is_empty());
        facts.push((Fact::Used(used.collect()), vec![]));
    }
    if !list(Id).is_empty() {
        facts.push((Fact::Ids(list(Id)), vec![("id", "0".into())]));
    }
    if account.starred {
        facts.push((Fact::Starred, vec![(key_of_counts(account), "0".into())]));
    }
    if !account.hidden_columns.is_empty() {
        facts.push((Fact::HiddenColumns(numbers(&account.hidden_columns)), vec![]));
    }
    facts
}

/// The first few that some choice fits get a line each, and the others share one.
fn of_unused_columns(
    account: &Account,
    columns: &[Column],
    form: fn(usize) -> String,
) -> Vec<(Fact, Correction)> {
    const MOST_LINES: usize = 8;
    let (mut facts, mut others) = (Vec::new(), Vec::new());
    for column in account.columns.iter().filter(|column| column.holds.is_none()) {
        let (label, number) = (labelled(column, form), column.number.to_string());
        match column.looks_like.filter(|_| facts.len() < MOST_LINES) {
            Some(Look::SmallNumbers) => {
                facts.push((Fact::UnusedNumbers(label), vec![(key_of_counts(account), number)]));
            }
            Some(Look::FewWords) => {
                let only = format!("{number}:{}", example_value(columns, column.number));
                let choices = if is_for_prizes(account) {
                    [("for", number), ("only", only)]
                } else {
                    [("only", only), ("group", number)]
                };
                facts.push((Fact::UnusedWords(label), choices.into()));
            }
            Some(Look::Names) => facts.push((Fact::UnusedNames(label), vec![("apart", number)])),
            None => others.push(column),
        }
    }
    if let Some(first) = others.first() {
        let list = few(others.iter().map(|column| labelled(column, form)), ", ");
        facts.push((Fact::Unused(list), vec![as_names(first)]));
    }
    facts
}

fn of_rows(account: &Account) -> Vec<(Fact, Correction)> {
    let hidden = |choice: &str| vec![("hidden", choice.to_owned())];
    let mut facts = Vec::new();
    if !account.hidden_rows.is_empty() {
        facts.push((Fact::HiddenRows(numbers(&account.hidden_rows)), hidden("skip")));
    }
    if !account.skipped_hidden_rows.is_empty() {
        facts.push((Fact::SkippedHidden(account.skipped_hidden_rows.len()), hidden("read")));
    }
    if !account.other_rows.is_empty() {
        facts.push((
            Fact::OtherRows(account.other_rows.len(), numbers(&account.other_rows)),
            vec![],
        ));
    }
    if !account.repeated_rows.is_empty() {
        let pairs = account.repeated_rows.iter().map(|it| format!("{} = {}", it.row, it.first));
        let has_ids = account.columns.iter().any(|column| column.holds == Some(Holds::Id));
        let correction = Vec::from_iter(has_ids.then(|| ("id", "0".into())));
        facts.push((Fact::Repeats(few(pairs, ", ")), correction));
    }
    if !account.merged_counts.is_empty() {
        facts.push((Fact::MergedCounts(numbers(&account.merged_counts)), vec![]));
    }
    if !account.telling_columns.is_empty() {
        let joined = few(account.telling_columns.iter().map(usize::to_string), "+");
        facts.push((Fact::Numbered, vec![("name", joined)]));
    }
    if !account.unmatched_apart.is_empty() {
        facts.push((Fact::UnmatchedApart(numbers(&account.unmatched_apart)), vec![]));
    }
    facts
}

/// People copy an example into a shell, so it quotes only a value that is harmless there.
fn example_value(columns: &[Column], number: usize) -> &str {
    let is_harmless = |text: &&str| text.chars().all(|c| c.is_alphanumeric() || " -_.".contains(c));
    let values = columns.iter().filter(|it| it.number == number).flat_map(|it| &it.values);
    values.map(|value| value.text.as_str()).find(is_harmless).unwrap_or("VALUE")
}

fn is_for_prizes(account: &Account) -> bool {
    account.columns.iter().any(|column| column.holds == Some(Holds::Prize))
}

fn key_of_counts(account: &Account) -> &'static str {
    if is_for_prizes(account) { "count" } else { "tickets" }
}

fn as_names(column: &ColumnUse) -> (&'static str, String) {
    ("name", column.number.to_string())
}

fn numbers(numbers: &[usize]) -> String {
    few(numbers.iter().map(usize::to_string), ", ")
}
