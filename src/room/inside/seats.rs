//! Which connection speaks for whom. Nothing in here is part of a person.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::net::IpAddr;
use std::time::Instant;

use crate::game::Name;
use crate::input::CodeDigest;
use crate::room::ids::{Ids, PersonId, SeatId};

/// Whatever the driver wants kept for as long as a seat is held.
pub struct Hold {
    _kept: Box<dyn Send + Sync>,
}

impl Hold {
    pub fn new(kept: impl Send + Sync + 'static) -> Self {
        Self { _kept: Box::new(kept) }
    }
}

impl fmt::Debug for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hold")
    }
}

#[derive(Debug)]
pub struct Seat {
    pub id: SeatId,
    pub code: CodeDigest,
    /// `None` after a restart, until somebody comes back to the seat.
    pub address: Option<IpAddr>,
    /// When the connection dropped, if the seat is being held.
    pub away: Option<(Instant, Hold)>,
}

impl Seat {
    pub fn away_since(&self) -> Option<Instant> {
        self.away.as_ref().map(|(since, _)| *since)
    }
}

/// A seat from before a restart that someone took by its name. Its code can still have it back.
#[derive(Debug)]
pub struct Claim {
    pub person: PersonId,
    pub name: Name,
    pub was_host: bool,
}

/// The seats, and indexes of them that only `insert` and `remove` maintain.
#[derive(Debug, Default)]
pub struct Seats {
    by_person: BTreeMap<PersonId, Seat>,
    by_code: HashMap<CodeDigest, PersonId>,
    connected: BTreeMap<SeatId, PersonId>,
    held: BTreeSet<(Instant, PersonId)>,
    claims: HashMap<CodeDigest, Claim>,
    ids: Ids,
    changes: u64,
}

impl Seats {
    pub fn new_id(&mut self) -> SeatId {
        self.ids.seat()
    }

    /// It takes the place of any seat that they have.
    pub fn insert(&mut self, person: PersonId, seat: Seat) {
        self.remove(person);
        self.by_code.insert(seat.code, person);
        if let Some(since) = seat.away_since() {
            self.held.insert((since, person));
        } else {
            self.connected.insert(seat.id, person);
        }
        self.by_person.insert(person, seat);
        self.changes += 1;
    }

    pub fn remove(&mut self, person: PersonId) -> Option<Seat> {
        let seat = self.by_person.remove(&person)?;
        self.by_code.remove(&seat.code);
        if let Some(since) = seat.away_since() {
            self.held.remove(&(since, person));
        } else {
            self.connected.remove(&seat.id);
        }
        self.changes += 1;
        Some(seat)
    }

    pub fn update(&mut self, person: PersonId, change: impl FnOnce(&mut Seat)) {
        if let Some(mut seat) = self.remove(person) {
            change(&mut seat);
            self.insert(person, seat);
        }
    }

    pub fn add_claim(&mut self, code: CodeDigest, claim: Claim) {
        self.claims.insert(code, claim);
    }

    pub fn claim(&self, code: &CodeDigest) -> Option<&Claim> {
        self.claims.get(code)
    }

    pub fn retain_claims(&mut self, mut stands: impl FnMut(&Claim) -> bool) {
        self.claims.retain(|_, claim| stands(claim));
    }

    pub fn take_claim(&mut self, code: &CodeDigest) -> Option<Claim> {
        self.claims.remove(code)
    }

    pub fn of(&self, person: PersonId) -> Option<&Seat> {
        self.by_person.get(&person)
    }

    /// Their seat, if somebody is connected to it.
    pub fn connection(&self, person: PersonId) -> Option<SeatId> {
        self.of(person).filter(|seat| seat.away.is_none()).map(|seat| seat.id)
    }

    pub fn address(&self, person: PersonId) -> Option<IpAddr> {
        self.of(person)?.address
    }

    /// Whether whoever gives this member's name gets their place.
    pub fn is_free(&self, person: PersonId) -> bool {
        self.address(person).is_none()
    }

    pub fn with_code(&self, code: &CodeDigest) -> Option<PersonId> {
        self.by_code.get(code).copied()
    }

    pub fn connected_to(&self, seat: SeatId) -> Option<PersonId> {
        self.connected.get(&seat).copied()
    }

    pub fn longest_connected(&self) -> Option<PersonId> {
        self.connected.values().next().copied()
    }

    pub fn longest_held(&self) -> Option<(Instant, PersonId)> {
        self.held.first().copied()
    }

    pub fn count(&self) -> usize {
        self.by_person.len()
    }

    pub fn connections(&self) -> usize {
        self.connected.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_person.is_empty()
    }

    /// Rises with every change.
    pub fn changes(&self) -> u64 {
        self.changes
    }
}
