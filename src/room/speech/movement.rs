//! People who came or went, for one line of an announcement.

use std::collections::HashSet;
use std::sync::Arc;

use crate::event::{Change, Event, Few, Hosting};
use crate::game::Name;
use crate::room::ids::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
}

/// One person's coming or going.
#[derive(Debug)]
pub struct Move {
    pub direction: Direction,
    pub name: Name,
    /// They have left their seat, but their name stays on the list.
    pub stays_listed: bool,
}

/// People who went the same way, for one line.
#[derive(Debug)]
pub struct Movement {
    direction: Direction,
    moves: Vec<(Moment, Move)>,
    name_keys: HashSet<Arc<str>>,
    /// The number of players after the last of them.
    count: usize,
    host: Option<Hosting>,
}

impl Movement {
    pub fn new(direction: Direction) -> Self {
        Self { direction, moves: Vec::new(), name_keys: HashSet::new(), count: 0, host: None }
    }

    pub fn push(&mut self, step: Move, moment: Moment, count: usize) {
        self.name_keys.insert(Arc::clone(step.name.key()));
        self.moves.push((moment, step));
        self.count = count;
    }

    pub fn forget(&mut self, name: &Name) {
        if self.name_keys.remove(name.key()) {
            self.moves.retain(|(_, step)| step.name.key() != name.key());
        }
    }

    pub fn has(&self, name: &Name) -> bool {
        self.name_keys.contains(name.key())
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    pub fn hosted_by(self, host: Option<Hosting>) -> Self {
        Self { host, ..self }
    }

    /// How many of these moved before a viewer had entered. `None` if all did.
    pub fn missed_by(&self, entered: Moment) -> Option<usize> {
        let missed = self.moves.partition_point(|(moved, _)| *moved < entered);
        (missed < self.moves.len()).then_some(missed)
    }

    pub fn event(&self, missed: usize) -> Event {
        let moves = self.moves[missed..].iter().map(|(_, step)| step);
        let few = Few::of(moves.clone().map(|step| &step.name), Few::SHOWN);
        let change = match self.direction {
            Direction::In => Change::Joined(few),
            Direction::Out => {
                // A listed name may leave its seat, and then be taken off the list as well.
                let stays = |name: &&Name| {
                    moves
                        .clone()
                        .rfind(|step| step.name == **name)
                        .is_some_and(|it| it.stays_listed)
                };
                Change::Left { staying: few.names.iter().filter(stays).cloned().collect(), few }
            }
        };
        Event::Roster { change, count: self.count, host: self.host.clone() }
    }
}
