//! Lists in English.

use super::{Way, example, glimpses, quote};
use crate::input::table::{
    Changed, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, SkipReason, Skipped, TableError,
};

#[rustfmt::skip]
pub fn error(error: &TableError, way: Way) -> String {
    match error {
        TableError::TooLarge => format!("The list is larger than {} MiB, or unpacks to too much. Copy the columns that you need to a new file.", MOST_BYTES >> 20),
        TableError::TooManyRows => format!("The list goes on past row {MOST_ROWS}. Delete the rows below that."),
        TableError::TooManyColumns => format!("The list goes on past column {MOST_COLUMNS}. Put each person on a row, and delete the other columns."),
        TableError::NotATable => "This is not a list, or it is damaged. Open it in a spreadsheet and save it as xlsx or CSV UTF-8.".into(),
        TableError::HasPassword => "The workbook has a password. Save a copy without one.".into(),
        TableError::UnclosedQuote { row } => format!("A double quote (\") in row {row} is never closed. Close it or remove it."),
        TableError::Empty => "There is nobody in the list. Put one person on each row.".into(),
        TableError::NoUsableRow(first) => format!("No row of the list can be used. {}", skipped(first)),
        TableError::WhichColumn(columns) => match example(columns, way) {
            Some(example) => format!("Which column has the names? {}. Choose one, as in {example}", glimpses(columns)),
            None => "Which column has the names? Choose one.".into(),
        },
        TableError::WhichSheet => "The list seems to be on a later sheet, and only the first is read. Move its sheet to the front, or head the first sheet's names with 'name'.".into(),
        TableError::NoSuchColumn { asked, columns } => format!("There is no column {}. Choose by heading or number from {}", quote(asked), glimpses(columns)),
    }
}

#[rustfmt::skip]
pub fn skipped(skipped: &Skipped) -> String {
    let reason = match skipped.reason {
        SkipReason::NameEmpty => "it has no name".into(),
        SkipReason::NameTooLong { limit } => format!("the name has more than {limit} characters"),
        SkipReason::NameReserved => "a name cannot be 'all' or start with /".into(),
        SkipReason::NameDamaged => "letters of the name were lost; save the file as xlsx or CSV UTF-8".into(),
        SkipReason::NotAName => "it looks like a title, a heading or a total".into(),
        SkipReason::NotOneName => "its cell holds several names, or a name and something else".into(),
        SkipReason::BadTickets => "tickets must be a whole number from 1 to 1000".into(),
        SkipReason::ExtraCells => "it has more cells than the heading; put a cell with a separator in double quotes".into(),
    };
    format!("Row {} was skipped: {reason}.", skipped.row)
}

pub fn changed(Changed { row, name }: &Changed) -> String {
    format!("Row {row} is listed as '{name}'.")
}
