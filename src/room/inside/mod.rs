//! Who is inside a room: the seats, the screens and the host. None of this is in the book.

mod host;
mod screens;
mod seats;
mod spills;
mod turns;
mod visitors;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

pub use host::Host;
pub use screens::Screens;
pub use seats::{Claim, Hold, Seat, Seats};
pub use spills::{Spill, Spills};
pub use turns::{Turn, TurnId, Turns};
pub use visitors::Visitors;

use super::ids::SeatId;
use crate::input::CodeDigest;

#[derive(Debug, Default)]
pub struct Inside {
    pub seats: Seats,
    pub screens: Screens,
    pub host: Host,
    pub turns: Turns,
    pub visitors: Visitors,
    /// The keys of the names that pass the lock, because they did not leave it of their own will.
    pub expected_back: HashSet<Arc<str>>,
    pub restart: Option<Restart>,
    pub spills: Spills,
    /// Two members have had a seat at once.
    pub has_had_guests: bool,
}

/// The server stopped a short while ago, with people in this room.
#[derive(Clone, Copy, Debug)]
pub struct Restart {
    /// When the seats that it held are no longer waited for.
    pub until: Instant,
    pub round_lost: bool,
}

impl Inside {
    pub fn host_seat(&self) -> Option<SeatId> {
        Some(self.seats.of(self.host.id()?)?.id)
    }

    pub fn host_code(&self) -> Option<CodeDigest> {
        Some(self.seats.of(self.host.id()?)?.code)
    }

    /// That of the present host.
    pub fn turn(&self) -> Option<&Turn> {
        self.turns.of(self.host_code()?)
    }

    /// Ends the turns that are over, and begins that of a new host.
    pub fn catch_up_turns(&mut self) {
        let roles = [self.host.id(), self.host.owed()];
        self.turns.retain(|turn| match self.seats.with_code(&turn.seat) {
            Some(person) => roles.contains(&Some(person)),
            None => self.seats.claim(&turn.seat).is_some_and(|claim| claim.was_host),
        });
        if let Some(seat) = self.host_code().filter(|_| self.turn().is_none()) {
            self.turns.begin(seat, false, Vec::new());
        }
    }

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.seats.connections() + self.screens.len()
    }

    pub fn is_deserted(&self) -> bool {
        self.seats.is_empty() && self.screens.len() == 0
    }
}
