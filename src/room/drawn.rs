//! A stored draw, with the people who played in it.

use std::sync::Arc;

use super::ids::{PersonId, Viewer};
use super::ledger::Ledger;
use super::participants::Participants;
use crate::game::{Draw, Reward};
use crate::record::Kind;
use crate::text;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Drawn {
    id: u64,
    kind: Kind,
    draw: Arc<Draw>,
    participants: Arc<Participants>,
}

impl Drawn {
    pub fn new(id: u64, kind: Kind, draw: Arc<Draw>, participants: Arc<Participants>) -> Self {
        Self { id, kind, draw, participants }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn draw(&self) -> &Arc<Draw> {
        &self.draw
    }

    pub fn participants(&self) -> &Participants {
        &self.participants
    }

    pub fn column_of(&self, viewer: &Viewer) -> Option<usize> {
        self.participants.column_of_viewer(viewer)
    }

    pub fn result_of(&self, person: PersonId) -> Option<&Reward> {
        Some(self.draw.result(self.participants.column_of(person)?))
    }

    pub fn record_in(&self, ledger: &mut Ledger) {
        ledger.record(self.id, &self.draw, self.participants.people(), self.participants.purpose());
    }

    /// The columns that drew the typed reward. Letter case counts only if it tells two apart.
    pub fn winners_of(&self, typed: &str) -> Option<Vec<usize>> {
        let columns_where = |matches: &dyn Fn(&str) -> bool| {
            let results = self.draw.results().enumerate();
            let winners = results.filter(|(_, reward)| matches(reward.as_ref()));
            let columns: Vec<usize> = winners.map(|(column, _)| column).collect();
            if columns.is_empty() { None } else { Some(columns) }
        };
        let folded = text::fold(typed);
        columns_where(&|reward| reward == typed)
            .or_else(|| columns_where(&|reward| text::fold(reward) == folded))
    }
}
