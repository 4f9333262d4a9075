//! The state machine for a group.
//!
//! A [`Room`] knows no socket, clock or file. Each call is told the time, and leaves [`Effect`]s
//! for its driver to carry out, so a whole evening can be tested in microseconds.

mod actions;
mod adding;
mod announcer;
mod broadcast;
mod door;
mod host;
mod reveal;
mod roster;
mod round;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crate::record::Plan;
use announcer::Announcer;
pub use broadcast::{Broadcast, Edition, Viewer, rough_bytes};
pub use door::{Departure, Entrant};
use reveal::Shown;
use roster::Roster;
pub use roster::SeatId;
pub use round::NotStored;
use round::Round;

use crate::config::Limits;
use crate::event::{Cancellation, Event, Notice, RoomListing};
use crate::game::{Entropy, Secret};
use crate::input::RoomName;

/// What a room wants done, in order.
#[derive(Debug)]
pub enum Effect {
    Tell(SeatId, Event),
    Broadcast(Broadcast),
    /// Close the connection of someone who was kicked.
    Dismiss(SeatId),
    /// Draw and store this, then call [`Room::stored`].
    Store(Box<Plan>),
}

pub struct Room {
    name: RoomName,
    capacity: usize,
    /// How long a seat is held, and how long an empty room keeps its added names.
    patience: Duration,
    entropy: Entropy,

    roster: Roster,
    host: Option<SeatId>,
    locked: bool,
    /// While the host is pasting a column of names: how many were added so far.
    adding: Option<usize>,
    /// From the end of a column until the next draw: how many names the host has since sent as chat.
    strays: Option<u8>,
    empty_since: Option<Instant>,

    /// Decides the next draw, or the one that is being revealed.
    secret: Secret,
    spent_secrets: u64,
    round: Round,
    latest: Option<Shown>,

    announcer: Announcer,
    effects: Vec<Effect>,
}

impl Room {
    pub fn new(name: RoomName, limits: &Limits, entropy: Entropy) -> Self {
        Self {
            secret: secret_for(&name, 0, &entropy),
            name,
            capacity: limits.room_members,
            patience: limits.seat,
            entropy,
            roster: Roster::default(),
            host: None,
            locked: false,
            adding: None,
            strays: None,
            empty_since: None,
            spent_secrets: 0,
            round: Round::Idle,
            latest: None,
            announcer: Announcer::default(),
            effects: Vec::new(),
        }
    }

    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }

    /// `None` while it is locked.
    pub fn listing(&self) -> Option<RoomListing> {
        let (room, count, host) = (self.name.clone(), self.roster.players(), self.host_name());
        (!self.locked).then_some(RoomListing { room, count, host })
    }

    /// Whether nothing is left that is worth keeping the room for.
    pub fn is_vacant(&self) -> bool {
        self.roster.is_empty() && !self.is_storing()
    }

    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let seat_expires = self.roster.longest_held().map(|(since, _)| since + self.patience);
        let room_expires = self.empty_since.map(|since| since + self.patience);
        let deadlines = [self.announcer.due(), self.host_deadline(), seat_expires, room_expires];
        deadlines.into_iter().flatten().min()
    }

    /// Does whatever has become due. Every other call ends with this too.
    pub fn tick(&mut self, now: Instant) {
        while let Some((since, seat)) = self.roster.longest_held()
            && now >= since + self.patience
        {
            self.release(seat);
        }
        self.settle_host(now);
        if self.locked && !self.roster.has_members() {
            self.set_lock(false);
        }

        let waits = !self.roster.has_members() && !self.roster.has_screens();
        self.empty_since = waits.then(|| self.empty_since.unwrap_or(now));
        if self.empty_since.is_some_and(|since| now >= since + self.patience) {
            self.roster.forget_added();
            self.empty_since = None;
        }
        if self.announcer.take_turn(now, self.roster.len()) {
            self.announce();
        }
    }

    /// Ends the round for a shutdown. A ladder that is out is revealed.
    pub fn shut_down(&mut self) {
        self.withdraw_prompt();
        self.interrupt_round(Cancellation::Shutdown);
    }

    fn renew_secret(&mut self) {
        self.spent_secrets += 1;
        self.secret = secret_for(&self.name, self.spent_secrets, &self.entropy);
    }

    fn tell(&mut self, seat: SeatId, event: Event) {
        self.effects.push(Effect::Tell(seat, event));
    }

    fn notify(&mut self, seat: SeatId, notice: Notice) {
        self.tell(seat, Event::Notice(notice));
    }

    fn broadcast(&mut self, broadcast: Broadcast) {
        self.announce();
        self.effects.push(Effect::Broadcast(broadcast));
    }

    fn tell_everyone(&mut self, event: Event) {
        self.broadcast(Broadcast::Everyone(event));
    }

    /// Sends the announcements that have gathered.
    fn announce(&mut self) {
        if self.announcer.is_empty() {
            return;
        }
        let new_host = self.host.filter(|_| self.announcer.has_new_host());
        let broadcasts = self.announcer.drain(self.roster.players(), self.host_name());
        self.effects.extend(broadcasts.into_iter().map(Effect::Broadcast));
        if let Some(host) = new_host {
            self.notify(host, Notice::HostHint);
        }
    }
}

fn secret_for(room: &RoomName, spent_secrets: u64, entropy: &Entropy) -> Secret {
    entropy.secret(&format!("room {} {spent_secrets}", room.key()))
}
