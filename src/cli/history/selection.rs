//! Which players of a draw get a row, and what stands in it.

use std::collections::HashSet;

use crate::cli::trouble::complain;
use crate::game::IdHash;
use crate::history::StoredDraw;
use crate::input::table::{Details, NotFound};
use crate::record::{Kind, Replaces};
use crate::text;

const HEADINGS: [&str; 5] = ["id", "time", "room", "name", "reward"];
pub const VOID: &str = "void";
const WON: &str = "won";

pub enum Selection {
    /// Only a listing with a void draw has a status, so the others keep their five columns.
    Players { has_void: bool },
    Winners {
        /// The wins that a later draw replaced.
        forfeits: HashSet<Replaces>,
        list: Option<Box<JoinedList>>,
        only_standing: bool,
    },
}

/// A list whose other columns follow each win.
pub struct JoinedList {
    details: Details,
    file: String,
    /// The winners who were not found in it, so that each is reported once.
    missing: HashSet<String>,
}

/// What one player got in one draw.
pub struct Outcome<'a> {
    pub name: &'a str,
    pub reward: &'a str,
    /// A cell for each of the selection's [`more_headings`](Selection::more_headings).
    pub more: Vec<String>,
}

impl Selection {
    pub fn headings(&self) -> Vec<String> {
        HEADINGS.map(String::from).into_iter().chain(self.more_headings()).collect()
    }

    /// Those after `reward`.
    pub fn more_headings(&self) -> Vec<String> {
        let of_list = match self {
            Self::Players { has_void: false } => return Vec::new(),
            Self::Winners { list: Some(list), .. } => list.details.headings(),
            _ => &[],
        };
        [&["status".to_owned()], of_list].concat()
    }

    pub fn outcomes<'a>(&mut self, stored: &'a StoredDraw) -> Vec<Outcome<'a>> {
        let record = &stored.record;
        match self {
            Self::Players { has_void } => {
                let status = has_void.then_some(if record.void { VOID } else { "" });
                let more = Vec::from_iter(status.map(String::from));
                let outcome = |(name, reward)| Outcome { name, reward, more: more.clone() };
                record.outcomes().map(outcome).collect()
            }
            Self::Winners { .. } if record.kind() != Kind::Prize => Vec::new(),
            Self::Winners { forfeits, list, only_standing } => {
                let win = |(name, reward): (&'a str, &'a str)| {
                    let status = if record.void {
                        VOID
                    } else if forfeits.contains(&Replaces { id: record.id, name: name.into() }) {
                        "forfeited"
                    } else {
                        WON
                    };
                    if *only_standing && status != WON {
                        return None;
                    }
                    let mut more = vec![status.to_owned()];
                    if let Some(list) = list {
                        let listed_name = record.listed_as.get(name).map_or(name, String::as_str);
                        more.extend(
                            list.cells_of(listed_name, stored.winner_ids.get(name).copied()),
                        );
                    }
                    Some(Outcome { name, reward, more })
                };
                record
                    .outcomes()
                    .filter(|(_, reward)| !record.is_blank(reward))
                    .filter_map(win)
                    .collect()
            }
        }
    }

    /// For each outcome, a cell for each of the [`headings`](Self::headings).
    pub fn cells(&mut self, stored: &StoredDraw) -> Vec<Vec<String>> {
        let (record, id) = (&stored.record, stored.record.id.to_string());
        let cells = |Outcome { name, reward, more }| {
            let first = [&id, &record.time, &record.room, name, reward];
            first.map(text::printable).into_iter().chain(more).collect()
        };
        self.outcomes(stored).into_iter().map(cells).collect()
    }
}

impl JoinedList {
    pub fn new(details: Details, file: String) -> Self {
        Self { details, file, missing: HashSet::new() }
    }

    fn cells_of(&mut self, listed_name: &str, id: Option<IdHash>) -> Vec<String> {
        self.details.find(listed_name, id).unwrap_or_else(|cause| {
            if self.missing.insert(listed_name.to_owned()) {
                let (name, file) = (text::printable(listed_name), &self.file);
                let cause = match cause {
                    NotFound::NotInList => "is in no row that was read from",
                    NotFound::Namesakes => "cannot be told from a namesake in",
                };
                complain(format_args!("'{name}' {cause} {file}, so their cells are empty"));
            }
            vec![String::new(); self.details.headings().len()]
        })
    }
}
