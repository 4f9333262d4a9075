//! What the reader says of a table. It may be private, so it is only for whoever brought the table.

use serde::Serialize;

/// How a table was read, and what of it was not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Account {
    #[serde(flatten)]
    pub origin: Origin,
    /// The number of its row.
    pub heading: Option<usize>,
    /// The rows above the heading.
    pub titles: Vec<Quoted>,
    /// A list that was laid out for printing has its heading on every page.
    pub repeated_headings: Vec<usize>,
    /// Every column that has anything.
    pub columns: Vec<ColumnUse>,
    /// Those that were read, although a spreadsheet does not show them.
    pub hidden_rows: Vec<usize>,
    pub hidden_columns: Vec<usize>,
    /// The names stood side by side, and not one to a row.
    pub every_cell: bool,
    /// Tickets or counts stood after the names, as in `짱구*5`.
    pub starred: bool,
}

/// Where the cells came from. A paste has none of this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Origin {
    pub sheet: Option<Sheet>,
    /// Those that are visible and have anything.
    pub other_sheets: Vec<Sheet>,
    /// Only a file of text has one.
    pub encoding: Option<&'static str>,
    pub encoding_guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Sheet {
    /// From 1, among the visible ones.
    pub number: usize,
    pub name: String,
}

/// The start of a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Quoted {
    pub row: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ColumnUse {
    /// From 1.
    pub number: usize,
    /// Empty if there is none.
    pub heading: String,
    /// `None` if it was not read.
    pub holds: Option<Holds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Name,
    Group,
    Tickets,
    Prize,
    Grade,
    Count,
}

/// A column with its first cells, for someone to choose by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Empty if there is none.
    pub heading: String,
    pub sample: Vec<String>,
}

impl Account {
    /// Whether the table was one heading over its people, with nothing guessed or left unread.
    pub fn is_plain(&self) -> bool {
        self.heading.is_some()
            && !self.starred
            && self.titles.is_empty()
            && self.repeated_headings.is_empty()
            && self.columns.iter().all(|column| column.holds.is_some())
            && self.hidden_rows.is_empty()
            && self.hidden_columns.is_empty()
            && self.origin.other_sheets.is_empty()
            && !self.origin.encoding_guessed
    }
}

impl Quoted {
    pub(super) fn new(row: usize, text: &str) -> Self {
        Self { row, text: start_of(text) }
    }
}

/// As much of a cell as it takes to recognise it, on one line.
pub(super) fn start_of(cell: &str) -> String {
    const MOST_CODE_POINTS: usize = 40;
    cell.chars().take(MOST_CODE_POINTS).map(|c| if c == '\n' { ' ' } else { c }).collect()
}
