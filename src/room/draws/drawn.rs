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
    given: Option<Arc<Given>>,
}

/// A ring from which people were removed, as it was given.
#[derive(Debug)]
struct Given {
    /// The same ladder, with each real receiver where their giver lands.
    draw: Draw,
    /// The columns of those who give to someone, in order.
    givers: Vec<usize>,
}

/// One player's result, with the name that the draw has for them.
pub struct Share<'a> {
    pub person: PersonId,
    pub name: &'a Name,
    pub reward: &'a Reward,
}

impl Drawn {
    pub fn new(id: u64, draw: Arc<Draw>, participants: Arc<Participants>, secret: Secret) -> Self {
        Self { id, draw, participants, secret, given: None }
    }

    /// `people` played in its columns. `None` if the record does not hold together.
    pub fn restore(record: &Record, people: Vec<PersonId>) -> Option<Self> {
        let draw = record.to_draw().filter(|draw| draw.players().len() == people.len())?;
        let participants =
            Participants::of_people(Purpose::of(record.kind()), draw.players().clone(), people);
        Some(Self::new(record.id, Arc::new(draw), Arc::new(participants), record.secret()?))
    }

    /// With the results that `record` has for people, which differ after a removal from a ring.
    pub fn as_given_in(&self, record: &Record) -> Self {
        if record.removed.is_empty() {
            return self.clone();
        }
        let (drawn, players) = (&self.draw, self.draw.players());
        let (mut bottom, mut givers) = (drawn.bottom().to_vec(), Vec::new());
        for (giver, receiver) in record.outcomes() {
            if let Some((giver, receiver)) = players.find(giver).zip(players.find(receiver)) {
                bottom[drawn.landing(giver)] = Reward::from(&players[receiver]);
                givers.push(giver);
            }
        }
        let draw = Draw::restore(drawn.lineup().clone(), drawn.ladder().clone(), bottom);
        Self { given: draw.map(|draw| Arc::new(Given { draw, givers })), ..self.clone() }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn purpose(&self) -> Purpose {
        self.participants.purpose()
    }

    pub fn participants(&self) -> &Arc<Participants> {
        &self.participants
    }

    /// Every result, for the book: reward by reward in the typed order.
    pub fn shares(&self) -> Vec<Share<'_>> {
        self.shares_of(self.columns())
    }

    pub(super) fn shares_of(&self, columns: Vec<usize>) -> Vec<Share<'_>> {
        let results = columns.into_iter().map(|column| (column, self.results().result(column)));
        let by_reward = winners_by_reward(self.draw.rewards(), results);
        let columns = by_reward.into_iter().flat_map(|(_, columns)| columns);
        columns.map(|column| self.share(column)).collect()
    }

    /// Those who drew the same reward, for the book.
    pub fn teams(&self) -> Vec<Vec<PersonId>> {
        let by_reward = winners_by_reward(self.draw.rewards(), self.draw.results().enumerate());
        let people = self.participants.people();
        by_reward.into_iter().map(|(_, team)| team.iter().map(|&it| people[it]).collect()).collect()
    }

    /// Each giver of a ring with their receiver, for the book.
    pub fn pairs(&self) -> Vec<Vec<PersonId>> {
        let (players, people) = (self.draw.players(), self.participants.people());
        let pair = |giver: usize| {
            let receiver = players.find(self.results().result(giver).as_ref())?;
            Some(vec![people[giver], people[receiver]])
        };
        self.columns().into_iter().filter_map(pair).collect()
    }

    pub(super) fn share(&self, column: usize) -> Share<'_> {
        Share {
            person: self.participants.people()[column],
            name: &self.draw.players()[column],
            reward: self.results().result(column),
        }
    }

    /// The columns that have a result, in order.
    pub(super) fn columns(&self) -> Vec<usize> {
        match &self.given {
            Some(given) => given.givers.clone(),
            None => (0..self.participants.len()).collect(),
        }
    }

    pub(super) fn has_result(&self, column: usize) -> bool {
        self.given.as_ref().is_none_or(|given| given.givers.binary_search(&column).is_ok())
    }

    /// As it was drawn, for ladders and paths.
    pub(super) fn draw(&self) -> &Draw {
        &self.draw
    }

    /// What people are told that they got.
    pub(super) fn results(&self) -> &Draw {
        self.given.as_ref().map_or(&self.draw, |given| &given.draw)
    }

    pub(super) fn secret(&self) -> &Secret {
        &self.secret
    }
}
