//! A stored draw, with the people who played in it.

use std::sync::Arc;

use super::{Participants, Purpose};
use crate::game::{Draw, Name, Reward, Secret, winners_by_reward};
use crate::record::Record;
use crate::room::ids::PersonId;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct Drawn {
    id: u64,
    draw: Arc<Draw>,
    participants: Arc<Participants>,
    secret: Secret,
}

/// One player's result, with the name that the draw has for them.
pub struct Share<'a> {
    pub person: PersonId,
    pub name: &'a Name,
    pub reward: &'a Reward,
}

impl Drawn {
    pub fn new(id: u64, draw: Arc<Draw>, participants: Arc<Participants>, secret: Secret) -> Self {
        Self { id, draw, participants, secret }
    }

    /// `people` played in its columns. `None` if the record does not hold together.
    pub fn restore(record: &Record, people: Vec<PersonId>) -> Option<Self> {
        let draw = record.to_draw().filter(|draw| draw.players().len() == people.len())?;
        let participants =
            Participants::of_people(Purpose::of(record.kind()), draw.players().clone(), people);
        Some(Self::new(record.id, Arc::new(draw), Arc::new(participants), record.secret()?))
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn purpose(&self) -> Purpose {
        self.participants.purpose()
    }

    pub fn participants(&self) -> &Participants {
        &self.participants
    }

    /// Every result, for the book: reward by reward in the typed order.
    pub fn shares(&self) -> Vec<Share<'_>> {
        let by_reward = winners_by_reward(self.draw.rewards(), self.draw.results().enumerate());
        let columns = by_reward.into_iter().flat_map(|(_, columns)| columns);
        columns.map(|column| self.share(column)).collect()
    }

    /// Those who drew the same reward, for the book.
    pub fn teams(&self) -> Vec<Vec<PersonId>> {
        let by_reward = winners_by_reward(self.draw.rewards(), self.draw.results().enumerate());
        let people = self.participants.people();
        by_reward.into_iter().map(|(_, team)| team.iter().map(|&it| people[it]).collect()).collect()
    }

    pub fn share(&self, column: usize) -> Share<'_> {
        Share {
            person: self.participants.people()[column],
            name: &self.draw.players()[column],
            reward: self.draw.result(column),
        }
    }

    pub(super) fn draw(&self) -> &Draw {
        &self.draw
    }

    pub(super) fn secret(&self) -> &Secret {
        &self.secret
    }
}
