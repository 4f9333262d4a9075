//! What the reader says of a table. It may be private, so it is only for whoever brought the table.

use serde::Serialize;

use super::columns::Columns;

/// How a table was read, and what of it was not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Account {
    #[serde(flatten)]
    pub origin: Origin,
    /// The number of its row.
    pub heading: Option<usize>,
    /// It has no usual word, and only stands on top of numbers.
    pub heading_guessed: bool,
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
    /// The rows that `hidden=skip` left out.
    pub skipped_hidden_rows: Vec<usize>,
    /// The rows that `only` left out.
    pub other_rows: Vec<usize>,
    pub repeated_rows: Vec<Repeat>,
    /// The title of another section, from which on nothing was read.
    pub next_section: Option<Section>,
    /// The rows whose tickets or count are those of a merged cell that began above them.
    pub merged_counts: Vec<usize>,
    /// The columns to join so that no namesake needs a number.
    pub telling_columns: Vec<usize>,
    /// The rows whose cell in the column `apart` matches nobody, or several namesakes.
    pub unmatched_apart: Vec<usize>,
    /// A correction has to repeat these.
    #[serde(skip)]
    pub asked: Columns,
}

/// A row that is the same person as an earlier one, and adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Repeat {
    pub row: usize,
    pub first: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Section {
    #[serde(flatten)]
    pub title: Quoted,
    /// The number of its heading's row.
    pub heading: usize,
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
    /// What an unread column has, if some choice is made for that.
    pub looks_like: Option<Look>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    SmallNumbers,
    FewWords,
    /// They are those of other people in the list.
    Names,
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
    Id,
    Apart,
    For,
}

/// A column with its first cells, for someone to choose by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Empty if there is none.
    pub heading: String,
    pub sample: Vec<String>,
    /// All that it has, if those are few, with the most frequent first.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Value {
    pub text: String,
    /// How many rows have it, in any letter case.
    pub rows: usize,
}

impl Account {
    /// Whether the table was one heading over its people, with nothing guessed or left unread.
    pub fn is_plain(&self) -> bool {
        self.heading.is_some()
            && !self.heading_guessed
            && !self.starred
            && self.titles.is_empty()
            && self.repeated_headings.is_empty()
            && self.columns.iter().all(|column| column.holds.is_some_and(|it| it != Holds::Id))
            && self.hidden_rows.is_empty()
            && self.skipped_hidden_rows.is_empty()
            && self.other_rows.is_empty()
            && self.repeated_rows.is_empty()
            && self.next_section.is_none()
            && self.merged_counts.is_empty()
            && self.asked.apart.is_none()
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
