//! Those who play in one round. They are fixed when it begins, whoever comes or goes after that.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::Purpose;
use crate::event::{Event, Few};
use crate::game::{Entry, Players, Tickets};
use crate::room::ids::{PersonId, Viewer};

/// Each list is in column order.
#[derive(Debug)]
pub struct Participants {
    /// What they were chosen for.
    purpose: Purpose,
    players: Players,
    people: Vec<PersonId>,
    tickets: Vec<Tickets>,
    groups: Vec<Arc<str>>,
    columns: HashMap<PersonId, usize>,
    /// The groups that they were chosen from, if not from all.
    only: Vec<String>,
}

impl Participants {
    /// `None` if there is nobody.
    pub fn new(purpose: Purpose, only: &[String], chosen: &[(PersonId, &Entry)]) -> Option<Self> {
        let entries = || chosen.iter().map(|(_, entry)| entry);
        let players = Players::new(entries().map(|entry| entry.name.clone()).collect()).ok()?;
        Some(Self {
            tickets: entries().map(|entry| entry.tickets).collect(),
            groups: entries().map(|entry| Arc::clone(&entry.group)).collect(),
            only: only.to_vec(),
            ..Self::of_people(purpose, players, chosen.iter().map(|&(id, _)| id).collect())
        })
    }

    /// For a draw that is over, where tickets and groups no longer matter.
    pub fn of_people(purpose: Purpose, players: Players, people: Vec<PersonId>) -> Self {
        let columns = people.iter().copied().zip(0..).collect();
        Self {
            purpose,
            players,
            people,
            tickets: Vec::new(),
            groups: Vec::new(),
            columns,
            only: Vec::new(),
        }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn only(&self) -> &[String] {
        &self.only
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn people(&self) -> &[PersonId] {
        &self.people
    }

    /// `None` if everyone has just one.
    pub fn tickets(&self) -> Option<Vec<Tickets>> {
        let differ = self.tickets.iter().any(|&tickets| tickets != Tickets::ONE);
        differ.then(|| self.tickets.clone())
    }

    pub fn groups(&self) -> Vec<Arc<str>> {
        self.groups.clone()
    }

    pub fn are_one_group(&self) -> bool {
        self.groups.windows(2).all(|pair| pair[0] == pair[1])
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    pub fn column_of(&self, person: PersonId) -> Option<usize> {
        self.columns.get(&person).copied()
    }

    /// Each set as the ascending columns of its players, unless fewer than two of it play.
    pub fn as_columns<'a>(
        &self,
        sets: impl IntoIterator<Item = &'a Vec<PersonId>>,
    ) -> Vec<Vec<usize>> {
        let columns = |set: &Vec<PersonId>| {
            let columns: BTreeSet<usize> =
                set.iter().filter_map(|&it| self.column_of(it)).collect();
            Vec::from_iter(columns)
        };
        sets.into_iter().map(columns).filter(|set| set.len() >= 2).collect()
    }

    pub fn column_of_viewer(&self, viewer: &Viewer) -> Option<usize> {
        self.column_of(viewer.person.as_ref()?.id)
    }

    pub fn round_started(&self) -> Event {
        Event::RoundStarted { players: Few::of_players(&self.players), kind: self.purpose.kind() }
    }
}
