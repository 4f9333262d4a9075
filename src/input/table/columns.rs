//! What someone can choose about how a table is read.

use crate::text;

/// The columns that someone asked for, each by its heading or by a number from 1, and where to
/// look for them. `None` leaves a choice to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// Also `2+3` for columns to join, and `all` where every cell is a name.
    pub name: Option<Box<str>>,
    /// Or a prize's grade. `0` is no column.
    pub group: Option<Box<str>>,
    /// Or a prize's count. `0` is no column.
    pub tickets: Option<Box<str>>,
    /// By its name or its number.
    pub sheet: Option<Box<str>>,
    /// The number of its row. `0` is no heading.
    pub heading: Option<Box<str>>,
    pub encoding: Option<Box<str>>,
    /// What to do with hidden rows: `skip` or `read`.
    pub hidden: Option<Box<str>>,
    /// Each is `COLUMN:VALUE`.
    pub only: Vec<String>,
    /// `0` is no column.
    pub id: Option<Box<str>>,
    pub apart: Option<Box<str>>,
    /// The groups that can win a prize. `0` is no column.
    pub prize_for: Option<Box<str>>,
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
            let value = value.trim_matches([' ', ',', '"', '“', '”']);
            if value.is_empty() || columns.choice(&key).is_some_and(|choice| choice.is_some()) {
                return None;
            }
            columns.choose(&key, value)?;
        }
        Some(columns)
    }

    /// Makes the choice `key=value`. `None` if there is no such key.
    pub fn choose(&mut self, key: &str, value: &str) -> Option<()> {
        match key {
            "only" => self.only.push(value.to_owned()),
            _ => *self.choice(key)? = Some(value.into()),
        }
        Some(())
    }

    /// The choices among the columns and the rows that were made, each with its key.
    pub fn made(&self, is_for_prizes: bool) -> Vec<(&'static str, &str)> {
        let single = [
            ("heading", &self.heading),
            ("name", &self.name),
            (if is_for_prizes { "grade" } else { "group" }, &self.group),
            (if is_for_prizes { "count" } else { "tickets" }, &self.tickets),
            ("id", &self.id),
            ("apart", &self.apart),
            ("for", &self.prize_for),
        ];
        let single = single.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)));
        single.chain(self.only.iter().map(|value| ("only", value.as_str()))).collect()
    }

    fn choice(&mut self, key: &str) -> Option<&mut Option<Box<str>>> {
        match key {
            "name" | "prize" => Some(&mut self.name),
            "group" | "grade" => Some(&mut self.group),
            "tickets" | "count" => Some(&mut self.tickets),
            "sheet" => Some(&mut self.sheet),
            "heading" => Some(&mut self.heading),
            "encoding" => Some(&mut self.encoding),
            "hidden" => Some(&mut self.hidden),
            "id" => Some(&mut self.id),
            "apart" => Some(&mut self.apart),
            "for" => Some(&mut self.prize_for),
            _ => None,
        }
    }

    pub(super) fn wants_every_cell(&self) -> bool {
        self.name.as_deref().is_some_and(|name| text::keyword(name) == "all")
    }
}
