//! What the languages share: the facts of a reading, and how a choice is made.

use crate::input::table::{Column, ColumnUse, Columns, Holds, Quoted, Sheet};
use crate::view::catalogue::quote;

/// The most that `limits.name_characters` takes. A prize has this limit, and no setting.
pub const LONGEST_NAME: usize = 100;

/// How the list came in, which decides how a choice is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// `/import name=2`
    Import,
    /// `--name 2`
    Flags,
    Page,
}

impl Way {
    /// What to type for a choice. `None` where nothing is typed.
    pub(super) fn example(self, key: &str, value: impl std::fmt::Display) -> Option<String> {
        match self {
            Self::Import => Some(format!("/import {key}={value}")),
            Self::Flags if value.to_string().contains(' ') => Some(format!("--{key} \"{value}\"")),
            Self::Flags => Some(format!("--{key} {value}")),
            Self::Page => None,
        }
    }

    /// Prizes are read only in a room and on the page.
    pub(super) fn prize_example(self, key: &str, value: impl std::fmt::Display) -> Option<String> {
        (self == Self::Import).then(|| format!("/import prizes {key}={value}"))
    }
}

/// `/import` keeps no choice from before, so its line for one more repeats those that were made.
pub fn import_line(asked: &Columns, is_for_prizes: bool, key: &str, value: &str) -> String {
    let mut choices = asked.made(is_for_prizes);
    // Under another heading, the same words may mean no column.
    choices.retain(|&(made, _)| key != "heading" && (made != key || key == "only"));
    choices.push((key, value));
    let start = if is_for_prizes { "/import prizes" } else { "/import" };
    let choices: Vec<String> =
        choices.iter().map(|(key, value)| format!("{key}={value}")).collect();
    format!("{start} {}", choices.join(" ")).replace(" : ", ":")
}

/// The lines that take the first of `columns` as the counts, and that take none.
pub fn count_examples(way: Way, asked: &Columns, columns: &[Column]) -> Option<[String; 2]> {
    let line = |number: usize| import_line(asked, true, "count", &number.to_string());
    (way == Way::Import).then(|| [first_number(columns), 0].map(line))
}

/// One sentence of a reading. Lists of things are already written out.
pub enum Fact {
    People {
        count: usize,
        ends: String,
    },
    Prizes {
        kinds: usize,
        count: usize,
        ends: String,
    },
    Sheet(String),
    OtherSheets(String),
    Encoding(&'static str),
    Heading(usize),
    NoHeading,
    RepeatedHeadings(String),
    Titles(String),
    EveryCell,
    Starred,
    /// What the columns hold, each with its columns.
    Used(Vec<(Holds, String)>),
    Unused(String),
    HiddenRows(String),
    HiddenColumns(String),
    SkippedHidden(usize),
    /// How many, and the first few.
    OtherRows(usize, String),
    /// Each row, with the earlier one that it repeats.
    Repeats(String),
    NextSection {
        row: usize,
        title: String,
    },
    MergedCounts(String),
    Ids(String),
    Numbered,
    Apart(usize),
    UnmatchedApart(String),
    /// A column that was not read, by what it has.
    UnusedNumbers(String),
    UnusedWords(String),
    UnusedNames(String),
    FirstPrizeFirst,
}

/// The first few items, and dots if there are more.
pub fn few(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    const MOST_SHOWN: usize = 10;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST_SHOWN).collect();
    shown.extend(items.next().map(|_| "...".to_owned()));
    shown.join(separator)
}

/// Text from the table, which must not pass for a line of results.
pub fn quote_cell(cell: &str) -> String {
    quote(&cell.replace(" : ", ": "))
}

/// Such as `1='Ann, Ben'; 2='Sales, Design'`.
pub fn samples(columns: &[Column]) -> String {
    const MOST_SHOWN: usize = 8;
    let sample = |column: &Column| {
        let heading = Some(&column.heading).filter(|heading| !heading.is_empty());
        let cells: Vec<&str> = heading.into_iter().chain(&column.sample).map(|it| &**it).collect();
        format!("{}={}", column.number, quote_cell(&cells.join(", ")))
    };
    let mut shown: Vec<String> = columns.iter().take(MOST_SHOWN).map(sample).collect();
    if columns.len() > MOST_SHOWN {
        shown.push("...".into());
    }
    shown.join("; ")
}

/// Such as `2='yes, no'`, with the first cells of a column that has many values.
pub fn values(columns: &[Column]) -> String {
    let with_values = |column: &Column| match &column.values[..] {
        [] => column.clone(),
        values => {
            Column { sample: values.iter().map(|it| it.text.clone()).collect(), ..column.clone() }
        }
    };
    samples(&columns.iter().map(with_values).collect::<Vec<_>>())
}

pub fn quoted_names(names: &[Quoted]) -> String {
    few(names.iter().map(|name| quote_cell(&name.text)), ", ")
}

/// Such as `2='2반'; 3='3반'`. Each is named, since each may be a class that was left out.
pub fn sheet_names(sheets: &[Sheet]) -> String {
    let named = |sheet: &Sheet| format!("{}={}", sheet.number, quote_cell(&sheet.name));
    sheets.iter().map(named).collect::<Vec<_>>().join("; ")
}

pub fn first_number(columns: &[Column]) -> usize {
    columns.first().map_or(1, |column| column.number)
}

/// A column's number in a language's own `form`, and then its heading.
pub fn labelled(column: &ColumnUse, form: fn(usize) -> String) -> String {
    match column.heading.as_str() {
        "" => form(column.number),
        heading => format!("{} {}", form(column.number), quote_cell(heading)),
    }
}
