//! Format 2: a draw with terms. It adds these keys to those of format 1.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::game::{Agreement, Conditions, Contender, Terms};

pub const NUMBER: u64 = 2;

/// What the room agreed on besides the names and the rewards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreed {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tickets: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<Rung>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<Word>,
    pub terms: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub name: String,
    /// Counted from 1.
    pub gap: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub name: String,
    pub text: String,
}

impl Agreed {
    pub(super) fn new(conditions: Conditions, players: usize, terms: Terms) -> Self {
        let tickets = (0..players).map(|column| conditions.tickets_of(column));
        let groups = (0..players).map(|column| conditions.group_of(column).to_owned());
        let placed =
            conditions.placed.iter().map(|it| Rung { name: it.name.to_string(), gap: it.gap });
        Self {
            tickets: (!conditions.tickets.is_empty()).then(|| tickets.collect()),
            groups: (!conditions.groups.is_empty()).then(|| groups.collect()),
            placed: placed.collect(),
            word: conditions.word.map(|it| Word { name: it.name.to_string(), text: it.text }),
            terms: terms.to_string(),
        }
    }

    /// All that the terms of `record` cover, with the defaults of the keys that are missing.
    pub fn agreement<'a>(&'a self, record: &'a Record) -> Agreement<'a> {
        let tickets = self.tickets.as_deref().unwrap_or_default();
        let groups = self.groups.as_deref().unwrap_or_default();
        let players = record.names.iter().enumerate().map(|(column, name)| Contender {
            name,
            tickets: tickets.get(column).copied().unwrap_or(1),
            group: groups.get(column).map_or("", String::as_str),
        });
        Agreement {
            players: players.collect(),
            rewards: record.rewards.iter().map(String::as_str).collect(),
            blanks: record.blanks.iter().flatten().map(String::as_str).collect(),
            placed: self.placed.iter().map(|rung| (rung.name.as_str(), rung.gap)).collect(),
        }
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = usize> {
        self.placed.iter().map(|rung| rung.gap)
    }
}
