//! Everything that a command or an activity can ask to have done to a room.

use super::Reversal;
use crate::event::{Direction, Event, Last, Notice, StepName};
use crate::game::Name;
use crate::input::additions::Addition;
use crate::input::table::Reading;
use crate::input::{Lock, OwnerCode, Paste, Role, Rule};
use crate::room::book::{Done, Prizes, Set};
use crate::room::draws::{Look, Shown};
use crate::room::ids::{PersonId, SeatId};
use crate::room::store::{Amendment, NewDraw};

/// It has been checked against the room, so applying it cannot fail.
#[derive(Debug)]
pub enum Change {
    // The host's steps
    List(Listing),
    Remove(Vec<PersonId>),
    /// Marks people absent, or back.
    Mark(Vec<PersonId>, Role),
    Rule(Rule),
    Lock(Lock),
    /// With a hint for the host.
    Prizes(Prizes, Option<Notice>),
    Apart(Vec<Set>),
    /// Takes a step back, or takes that back.
    Reverse(Direction, StepName, Box<Reversal>),

    // What cannot be taken back
    Save(bool),
    Free {
        people: Vec<PersonId>,
        seals_envelopes: bool,
    },
    /// With the seat at which the envelope is read.
    Look(SeatId, Box<Look>),

    // A member's own doings, and the host's role
    Choose(PersonId, Role),
    Rename(PersonId, Name, Renaming),
    HandOver(PersonId),
    /// They become the host and, with a code to have, the owner.
    Claim(PersonId, Option<OwnerCode>),

    // Rounds
    /// Fixes the players of a round that is drawn later.
    BeginRound,
    BeginGame,
    /// A round has ended without a draw.
    End(Last),
    /// A draw among so many could not be stored.
    Abandon(usize),
    /// These two go to the history, and come back to be settled.
    Draw(Box<NewDraw>),
    Amend(Amendment),
    Settle {
        done: Done,
        /// The first words of a draw in one line, which have waited until it was stored.
        opening: Vec<Event>,
        /// It repeats a step that was taken back.
        is_redo: bool,
    },
    /// Every result of this draw has been revealed.
    Finish(Box<Shown>),
}

/// People to put on the list. A name that is already here is that person.
#[derive(Debug)]
pub struct Listing {
    pub additions: Vec<Addition>,
    /// Those of them who are to be kept apart, as sets of places in `additions`.
    pub apart: Vec<Vec<usize>>,
    pub source: Source,
}

/// Where the names came from, which decides how they are confirmed.
#[derive(Debug)]
pub enum Source {
    /// `/add NAMES`, with a hint if they may have been meant otherwise.
    Typed(Option<Notice>),
    /// `/add all`.
    Guests,
    /// One line of a pasted column. The whole column is one step.
    Column {
        is_first: bool,
    },
    /// The end of such a column, with how many it added.
    EndOfColumn(usize),
    Table(Box<Reading>, Paste),
    /// `--list`.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renaming {
    /// They stay who they are. A listed name stays theirs too.
    Relabel,
    /// Their seat moves to this person, as if they had entered under that name.
    Move(PersonId),
}
