//! The questions that wait, in the order in which they will be answered.

use std::collections::{HashMap, VecDeque};

use tokio::sync::oneshot;

use super::Answer;
use crate::input::Lookup;

type Asker = oneshot::Sender<Answer>;

pub struct Question {
    pub room: String,
    pub lookup: Lookup,
    pub asker: Asker,
}

/// It holds one question for each connection, and those of askers who gave up until their turn.
#[derive(Default)]
pub struct Queue {
    /// Each room that has a question, once.
    turns: VecDeque<String>,
    waiting: HashMap<String, VecDeque<(Lookup, Vec<Asker>)>>,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn push(&mut self, Question { room, lookup, asker }: Question) {
        if !self.waiting.contains_key(&room) {
            self.turns.push_back(room.clone());
        }
        let of_room = self.waiting.entry(room).or_default();
        match of_room.iter_mut().find(|(asked, _)| *asked == lookup) {
            Some((_, askers)) => askers.push(asker),
            None => of_room.push_back((lookup, vec![asker])),
        }
    }

    /// The oldest question of the room whose turn it is, with all who still wait for its answer.
    pub fn pop(&mut self) -> Option<(String, Lookup, Vec<Asker>)> {
        loop {
            let room = self.turns.pop_front()?;
            let mut of_room = self.waiting.remove(&room)?;
            let (lookup, mut askers) = of_room.pop_front()?;
            if !of_room.is_empty() {
                self.turns.push_back(room.clone());
                self.waiting.insert(room.clone(), of_room);
            }
            askers.retain(|asker| !asker.is_closed());
            if !askers.is_empty() {
                return Some((room, lookup, askers));
            }
        }
    }
}
