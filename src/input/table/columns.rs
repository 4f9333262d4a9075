//! How people choose columns, and what they are shown to choose from.

use super::grid::Row;
use crate::text;

/// The columns that someone asked for, each by its heading or by a number from 1.
///
/// `None` leaves the choice to the reader. For the group and the tickets, `0` is no column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub name: Option<String>,
    pub group: Option<String>,
    pub tickets: Option<String>,
}

impl Columns {
    /// Reads `name=Full Name group=3`. `None` if it is anything else.
    pub fn parse(argument: &str) -> Option<Self> {
        let argument = argument.replace('＝', "=").replace(" =", "=");
        let mut pairs: Vec<(String, String)> = Vec::new();
        for word in argument.split_whitespace() {
            match word.split_once('=') {
                Some((key, value)) => pairs.push((text::keyword(key), value.to_owned())),
                None => pairs.last_mut()?.1.extend([" ", word]),
            }
        }

        let mut columns = Self::default();
        for (key, value) in pairs {
            let choice = match key.as_str() {
                "name" => &mut columns.name,
                "group" => &mut columns.group,
                "tickets" => &mut columns.tickets,
                _ => return None,
            };
            let value = value.trim_matches([' ', ',', '"', '“', '”']);
            if value.is_empty() || choice.is_some() {
                return None;
            }
            *choice = Some(value.to_owned());
        }
        Some(columns)
    }
}

/// A glimpse of a column. It may be private, so it is only for whoever brought the table.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Empty if there is none.
    pub heading: String,
    pub sample: Vec<String>,
}

impl Column {
    pub(super) fn glimpse(index: usize, heading: Option<&Row>, body: &[Row]) -> Self {
        const SAMPLE_CELLS: usize = 3;
        const MOST_CODE_POINTS: usize = 40;
        let start = |cell: &str| cell.replace('\n', " ").chars().take(MOST_CODE_POINTS).collect();
        let filled = body.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        Self {
            number: index + 1,
            heading: heading.map(|row| start(row.cell(index))).unwrap_or_default(),
            sample: filled.take(SAMPLE_CELLS).map(start).collect(),
        }
    }
}
