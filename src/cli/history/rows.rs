//! Which players of a draw get a row, and what stands in it.

use std::collections::HashSet;

use serde::Serialize;

use crate::record::{Kind, Record, Replaces};

pub enum Selection {
    Players,
    /// With the wins that a later draw replaced.
    Winners {
        forfeits: HashSet<Replaces>,
    },
}

#[derive(Serialize)]
pub struct Row<'a> {
    pub id: u64,
    pub time: &'a str,
    pub room: &'a str,
    pub name: &'a str,
    pub reward: &'a str,
    /// Only winners have one.
    pub status: Option<&'static str>,
}

impl Selection {
    pub fn headings(&self) -> &'static [&'static str] {
        match self {
            Self::Players => &["id", "time", "room", "name", "reward"],
            Self::Winners { .. } => &["id", "time", "room", "name", "reward", "status"],
        }
    }

    pub fn rows<'a>(&self, record: &'a Record) -> Vec<Row<'a>> {
        let Record { id, time, room, .. } = record;
        let row = |(name, reward), status| Row { id: *id, time, room, name, reward, status };
        match self {
            Self::Players => record.outcomes().map(|outcome| row(outcome, None)).collect(),
            Self::Winners { .. } if record.kind() != Kind::Prize => Vec::new(),
            Self::Winners { forfeits } => {
                let status = |name: &str| {
                    let win = Replaces { id: *id, name: name.to_owned() };
                    if forfeits.contains(&win) { "forfeited" } else { "won" }
                };
                let wins = record.outcomes().filter(|(_, reward)| !record.is_blank(reward));
                wins.map(|(name, reward)| row((name, reward), Some(status(name)))).collect()
            }
        }
    }
}

impl Row<'_> {
    /// One for each of the selection's headings.
    pub fn cells(&self) -> Vec<String> {
        let id = self.id.to_string();
        let cells = [&id, self.time, self.room, self.name, self.reward];
        cells.into_iter().chain(self.status).map(crate::text::printable).collect()
    }
}
