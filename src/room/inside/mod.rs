//! Who is inside a room: the seats, the screens and the host. None of this is in the book.

mod host;
mod screens;
mod seats;
mod spills;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

pub use host::Host;
pub use screens::Screens;
pub use seats::{Claim, Hold, Seat, Seats};
pub use spills::Spills;

use super::ids::SeatId;

#[derive(Debug, Default)]
pub struct Inside {
    pub seats: Seats,
    pub screens: Screens,
    pub host: Host,
    /// The keys of the names that pass the lock, because they did not leave it of their own will.
    pub expected_back: HashSet<Arc<str>>,
    pub restart: Option<Restart>,
    pub spills: Spills,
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

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.seats.connections() + self.screens.len()
    }

    pub fn is_deserted(&self) -> bool {
        self.seats.is_empty() && self.screens.len() == 0
    }
}
