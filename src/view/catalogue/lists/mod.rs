//! What is said about a list that was read from a table. Each text is one line.

mod en;
mod ko;

use super::quote;
use crate::input::Lang;
use crate::input::table::{Changed, Column, Skipped, TableError};

/// How the list came in, which decides how a column is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// `/import name=2`
    Import,
    /// `--name 2`
    Flags,
    Page,
}

pub fn error(lang: Lang, error: &TableError, way: Way) -> String {
    match lang {
        Lang::Ko => ko::error(error, way),
        Lang::En => en::error(error, way),
    }
}

/// Why a row was left out, with its number.
pub fn skipped(lang: Lang, skipped: &Skipped) -> String {
    match lang {
        Lang::Ko => ko::skipped(skipped),
        Lang::En => en::skipped(skipped),
    }
}

/// The name that a row was given, with its number.
pub fn changed(lang: Lang, changed: &Changed) -> String {
    match lang {
        Lang::Ko => ko::changed(changed),
        Lang::En => en::changed(changed),
    }
}

/// Such as `1='Ann, Ben'; 2='Sales, Design'`.
fn glimpses(columns: &[Column]) -> String {
    const MOST_SHOWN: usize = 8;
    let glimpse = |column: &Column| {
        let heading = Some(&column.heading).filter(|heading| !heading.is_empty());
        let cells: Vec<&str> = heading.into_iter().chain(&column.sample).map(|it| &**it).collect();
        format!("{}={}", column.number, quote(&cells.join(", ").replace(" : ", ": ")))
    };
    let mut shown: Vec<String> = columns.iter().take(MOST_SHOWN).map(glimpse).collect();
    if columns.len() > MOST_SHOWN {
        shown.push("...".into());
    }
    shown.join("; ")
}

/// What to type to take the first of `columns` as the names. `None` where nothing is typed.
fn example(columns: &[Column], way: Way) -> Option<String> {
    let number = columns.first().map_or(1, |column| column.number);
    match way {
        Way::Import => Some(format!("/import name={number}")),
        Way::Flags => Some(format!("--name {number}")),
        Way::Page => None,
    }
}
