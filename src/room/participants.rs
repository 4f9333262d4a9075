//! Those who play in one round. They are fixed when it begins, whoever comes or goes after that.

use std::collections::HashMap;

use super::ids::{PersonId, Viewer};
use super::members::Member;
use crate::event::{BIG_ROOM, Few};
use crate::game::{Name, Players};

#[derive(Debug)]
pub struct Participants {
    players: Players,
    columns: HashMap<PersonId, usize>,
}

impl Participants {
    /// `None` if there is nobody.
    pub fn new(members: &[&Member]) -> Option<Self> {
        let names = members.iter().map(|member| member.name().clone()).collect();
        let columns = members.iter().map(|member| member.id).zip(0..).collect();
        Some(Self { players: Players::new(names).ok()?, columns })
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    pub fn column_of(&self, person: PersonId) -> Option<usize> {
        self.columns.get(&person).copied()
    }

    pub fn column_of_viewer(&self, viewer: &Viewer) -> Option<usize> {
        self.column_of(viewer.person.as_ref()?.id)
    }

    /// As the start of a round names them.
    pub fn few(&self) -> Few {
        few(&self.players)
    }
}

pub fn few(names: &[Name]) -> Few {
    Few::of(names.iter(), if names.len() > BIG_ROOM { Few::SHOWN } else { BIG_ROOM })
}
