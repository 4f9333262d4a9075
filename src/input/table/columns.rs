//! What someone can choose about how a table is read.

use crate::text;

/// The columns that someone asked for, each by its heading or by a number from 1, and where to
/// look for them. `None` leaves a choice to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// Also `2+3` for columns to join, and `all` where every cell is a name.
    pub name: Option<String>,
    /// Or a prize's grade. `0` is no column.
    pub group: Option<String>,
    /// Or a prize's count. `0` is no column.
    pub tickets: Option<String>,
    /// By its name or its number.
    pub sheet: Option<String>,
    /// The number of its row. `0` is no heading.
    pub heading: Option<String>,
    pub encoding: Option<String>,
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
            let choice = columns.choice(&key)?;
            let value = value.trim_matches([' ', ',', '"', '“', '”']);
            if value.is_empty() || choice.is_some() {
                return None;
            }
            *choice = Some(value.to_owned());
        }
        Some(columns)
    }

    /// The choice that `key` stands for in `key=value`.
    pub fn choice(&mut self, key: &str) -> Option<&mut Option<String>> {
        match key {
            "name" | "prize" => Some(&mut self.name),
            "group" | "grade" => Some(&mut self.group),
            "tickets" | "count" => Some(&mut self.tickets),
            "sheet" => Some(&mut self.sheet),
            "heading" => Some(&mut self.heading),
            "encoding" => Some(&mut self.encoding),
            _ => None,
        }
    }

    pub(super) fn wants_every_cell(&self) -> bool {
        self.name.as_deref().is_some_and(|name| text::keyword(name) == "all")
    }
}
