//! Puts the account of a reading into facts, each with the choice that would correct it.

use super::words::{Fact, few, labelled, quote_cell, sheet_names};
use crate::input::table::{Account, ColumnUse, Holds, Origin};

/// A key and an example of its value, as in `heading=0`.
pub type Correction = Option<(&'static str, String)>;

pub fn of_origin(origin: &Origin) -> Vec<(Fact, Correction)> {
    let mut facts = Vec::new();
    facts.extend(origin.sheet.iter().map(|sheet| (Fact::Sheet(quote_cell(&sheet.name)), None)));
    if let Some(next) = origin.other_sheets.first() {
        let others = Fact::OtherSheets(sheet_names(&origin.other_sheets));
        facts.push((others, Some(("sheet", next.number.to_string()))));
    }
    if let Some(encoding) = origin.encoding.filter(|_| origin.encoding_guessed) {
        let other = if encoding == "EUC-KR" { "gbk" } else { "euc-kr" };
        facts.push((Fact::Encoding(encoding), Some(("encoding", other.into()))));
    }
    facts
}

/// `column` writes a column's number in the language.
pub fn of(account: &Account, column: fn(usize) -> String) -> Vec<(Fact, Correction)> {
    let numbers = |numbers: &[usize]| few(numbers.iter().map(usize::to_string), ", ");
    let heading = |row: &str| Some(("heading", row.to_owned()));
    let mut facts = of_origin(&account.origin);
    match account.heading {
        Some(row) => facts.push((Fact::Heading(row), heading("0"))),
        None => facts.push((Fact::NoHeading, heading("1"))),
    }
    if !account.titles.is_empty() {
        let titles = few(account.titles.iter().map(|title| quote_cell(&title.text)), ", ");
        facts.push((Fact::Titles(titles), heading("0")));
    }
    if !account.repeated_headings.is_empty() {
        facts.push((Fact::RepeatedHeadings(numbers(&account.repeated_headings)), heading("0")));
    }
    facts.extend(of_columns(account, column));
    if account.starred {
        let is_for_prizes = account.columns.iter().any(|it| it.holds == Some(Holds::Prize));
        let key = if is_for_prizes { "count" } else { "tickets" };
        facts.push((Fact::Starred, Some((key, "0".into()))));
    }
    if !account.hidden_rows.is_empty() {
        facts.push((Fact::HiddenRows(numbers(&account.hidden_rows)), None));
    }
    if !account.hidden_columns.is_empty() {
        facts.push((Fact::HiddenColumns(numbers(&account.hidden_columns)), None));
    }
    facts
}

fn of_columns(account: &Account, form: fn(usize) -> String) -> Vec<(Fact, Correction)> {
    let holding = |holds| account.columns.iter().filter(move |column| column.holds == holds);
    let list = |holds| few(holding(holds).map(|column| labelled(column, form)), ", ");
    let name = |column: &ColumnUse| ("name", column.number.to_string());

    let mut facts = Vec::new();
    if account.every_cell {
        facts.push((Fact::EveryCell, account.columns.first().map(name)));
    } else {
        let kinds =
            [Holds::Name, Holds::Group, Holds::Tickets, Holds::Prize, Holds::Grade, Holds::Count];
        let used = kinds.into_iter().map(|holds| (holds, list(Some(holds))));
        facts.push((Fact::Used(used.filter(|(_, list)| !list.is_empty()).collect()), None));
    }
    if let Some(unused) = holding(None).next() {
        facts.push((Fact::Unused(list(None)), Some(name(unused))));
    }
    facts
}
