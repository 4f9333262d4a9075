//! Who runs a room.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::Seats;
use crate::game::Name;
use crate::room::book::Home;
use crate::room::ids::PersonId;

/// How long a room waits for a host whose seat is being held.
const GRACE: Duration = Duration::from_secs(60);
const MOST_WATCHING_HOSTS: usize = 16;

#[derive(Debug, Default)]
pub struct Host {
    current: Option<PersonId>,
    /// Whoever lost the role only by being away, and has it back on resuming their seat.
    owed: Option<PersonId>,
    /// The latest host.
    last: Option<Home>,
    /// Those who were watching when they last hosted.
    watching: Vec<Name>,
}

impl Host {
    pub fn after(last: Option<Home>, watching: Vec<Name>) -> Self {
        Self { current: None, owed: None, last, watching }
    }

    pub fn id(&self) -> Option<PersonId> {
        self.current
    }

    pub fn owed(&self) -> Option<PersonId> {
        self.owed
    }

    pub fn last(&self) -> Option<&Home> {
        self.last.as_ref()
    }

    pub fn watching(&self) -> &[Name] {
        &self.watching
    }

    pub fn appoint(&mut self, person: Option<PersonId>) {
        self.current = person;
    }

    pub fn set_owed(&mut self, person: Option<PersonId>) {
        self.owed = person;
    }

    /// The role goes with a seat that moves from one person to another.
    pub fn follow_seat(&mut self, from: PersonId, to: PersonId) {
        for holder in [&mut self.current, &mut self.owed] {
            if *holder == Some(from) {
                *holder = Some(to);
            }
        }
    }

    pub fn note_entry(&mut self, name: &Name, address: IpAddr) {
        self.last = self.last.as_ref().map(|last| last.after_entry(name, address));
    }

    pub fn was_watching(&self, name: &Name) -> bool {
        self.watching.iter().any(|host| host.key() == name.key())
    }

    pub fn forget_watching(&mut self, name: &Name) {
        self.watching.retain(|host| host.key() != name.key());
    }

    /// When an absent host loses the role, if there is anyone to notice.
    pub fn deadline(&self, seats: &Seats) -> Option<Instant> {
        seats.longest_connected()?;
        Some(seats.of(self.current?)?.away_since()? + GRACE)
    }

    /// Passes the role on if it is time. A guarded role does not pass to whoever happens to be
    /// there, and one that is owed waits until the room is idle.
    pub fn catch_up(&mut self, seats: &Seats, is_guarded: bool, is_idle: bool, now: Instant) {
        let is_gone = self.current.is_none_or(|host| seats.of(host).is_none());
        let is_overdue = self.deadline(seats).is_some_and(|deadline| now >= deadline);
        self.owed =
            self.owed.filter(|&owed| seats.of(owed).is_some() && Some(owed) != self.current);

        let is_back = self.owed.is_some_and(|owed| seats.connection(owed).is_some());
        if is_back && (is_idle || is_gone || is_overdue) {
            self.current = self.owed.take();
        } else if is_gone || is_overdue {
            if is_overdue {
                self.owed = self.owed.or(self.current);
            }
            self.current = if is_guarded { None } else { seats.longest_connected() };
        }
    }

    /// Takes note of the present host, for when they come back.
    pub fn remember(&mut self, home: Home, is_watching: bool) {
        self.forget_watching(&home.name);
        if is_watching {
            self.watching.insert(0, home.name.clone());
            self.watching.truncate(MOST_WATCHING_HOSTS);
        }
        self.last = Some(home.succeeding(self.last.as_ref()));
    }
}
