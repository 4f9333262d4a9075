//! The one step that `/undo` or `/redo` would take back.

use super::{Inverse, Reversal};
use crate::event::{Direction, StepName};
use crate::game::Name;
use crate::input::CodeDigest;
use crate::room::ids::PersonId;
use crate::room::inside::TurnId;

/// A longer column is several steps, so that pasting for ever keeps no more than this.
const MOST_PLACES: usize = 20_000;

/// What a change means for `/undo`.
#[derive(Debug)]
pub enum Trace {
    /// It is no step, and the latest one stays.
    Nothing,
    Step(StepName, Inverse),
    /// It is one more line of the column that is being pasted.
    More(Reversal),
    /// It cannot be taken back, and leaves nothing to undo. With its name for the log.
    Final(&'static str),
    /// This command took a step back. With what takes that back, if anything can.
    Reversed(Direction, StepName, Option<Inverse>),
    /// This person's envelope was looked into.
    Look(PersonId),
    /// An errand has been sent, whose trace comes when it is done.
    Awaited,
}

/// The host who made a change.
#[derive(Clone, Debug)]
pub struct Author {
    pub name: Name,
    pub seat: CodeDigest,
    /// Their turn, if they are a stand-in.
    pub stands_in: Option<TurnId>,
}

#[derive(Debug)]
pub struct Step {
    /// The command that carries out its inverse.
    pub command: Direction,
    pub name: StepName,
    pub inverse: Inverse,
    pub by: Author,
    /// Whose envelopes have been looked into since. Two are enough to tell if one is another's.
    pub looks: Vec<PersonId>,
}

#[derive(Debug, Default)]
pub struct Undo {
    latest: Option<Step>,
    /// Whoever sent the errand that is under way, until a later step makes that the older one.
    sender: Option<Author>,
    changes: u64,
}

impl Author {
    /// A stand-in has only the steps of their turn. Anyone else has every stand-in's too, and is
    /// the same person after coming back under their name.
    pub fn may_reverse(&self, step: &Step) -> bool {
        let by = &step.by;
        match self.stands_in {
            Some(turn) => by.stands_in == Some(turn),
            None => by.stands_in.is_some() || self.is(by),
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.seat == other.seat || self.name.key() == other.name.key()
    }
}

impl Undo {
    pub fn latest(&self) -> Option<&Step> {
        self.latest.as_ref()
    }

    /// Rises whenever the latest step may have changed.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Who an errand's trace is by. `None` if a later step has overtaken it, since steps count in
    /// the order in which they were typed.
    pub fn take_sender(&mut self) -> Option<Author> {
        self.sender.take()
    }

    /// Nothing else writes the slot.
    pub fn note(&mut self, trace: Trace, by: Option<Author>) {
        let step = match trace {
            Trace::Nothing => return,
            Trace::Awaited => return self.sender = by,
            Trace::Look(person) => return self.note_look(person),
            Trace::Final(_) => None,
            Trace::Step(name, inverse) => Some((Direction::Undo, name, inverse)),
            Trace::More(reversal) => {
                Some((Direction::Undo, StepName::Column, self.with_column_so_far(reversal)))
            }
            Trace::Reversed(command, name, inverse) => {
                inverse.map(|it| (command.opposite(), name, it))
            }
        };
        self.latest = step.zip(by).map(|((command, name, inverse), by)| Step {
            command,
            name,
            inverse,
            by,
            looks: Vec::new(),
        });
        self.sender = None;
        self.changes += 1;
    }

    fn note_look(&mut self, person: PersonId) {
        if let Some(step) =
            self.latest.as_mut().filter(|it| it.looks.len() < 2 && !it.looks.contains(&person))
        {
            step.looks.push(person);
            self.changes += 1;
        }
    }

    fn with_column_so_far(&mut self, mut reversal: Reversal) -> Inverse {
        let column = self
            .latest
            .take()
            .filter(|it| it.command == Direction::Undo && it.name == StepName::Column);
        if let Some(Inverse::Restore(earlier)) = column.map(|step| step.inverse)
            && earlier.places.len() < MOST_PLACES
        {
            reversal.places.extend(earlier.places);
        }
        reversal.into()
    }
}
