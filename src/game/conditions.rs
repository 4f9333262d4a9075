//! What can bear on a draw besides its secret, its names and its rewards.

use std::sync::Arc;

use super::{Name, Tickets};

/// A draw that has these is made by the method of [`Agreement`](super::Agreement).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// One for each column. Empty if everyone has one ticket.
    pub tickets: Vec<Tickets>,
    /// One for each column. Empty unless teams are mixed.
    pub groups: Vec<Arc<str>>,
    /// In the order of placing.
    pub placed: Vec<PlacedRung>,
    pub word: Option<LastWord>,
    /// The ladder starts with the placed rungs, and the rewards stand where their winners land.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedRung {
    pub name: Name,
    /// Counted from 1.
    pub gap: usize,
}

/// A line that someone typed after the terms were fixed, so that the server could not know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastWord {
    pub name: Name,
    pub text: String,
}

impl Conditions {
    /// No other ladder has room for placed rungs.
    pub fn has_open_ladder(&self) -> bool {
        self.is_open || !self.placed.is_empty()
    }

    pub fn tickets_of(&self, column: usize) -> usize {
        self.tickets.get(column).unwrap_or(&Tickets::ONE).count()
    }

    /// `None` if everyone has one ticket.
    pub fn total_tickets(&self) -> Option<usize> {
        (!self.tickets.is_empty()).then(|| self.tickets.iter().map(|it| it.count()).sum())
    }

    pub fn group_of(&self, column: usize) -> &str {
        self.groups.get(column).map_or("", AsRef::as_ref)
    }
}
