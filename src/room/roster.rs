//! Who is in a room. Every change costs about the same however many there are.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use crate::game::Name;
use crate::input::{ResumeCode, Role};
use crate::text;

/// Rises with each entry and is never reused, so it also tells who has been here longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(u64);

#[derive(Debug)]
pub struct Seat {
    pub name: Name,
    /// Orders the columns. Someone who enters under an added name inherits it.
    pub column: SeatId,
    pub role: Role,
    /// The host added this name, so it outlasts whoever sits here.
    pub added: bool,
    /// `None` for an added name under which nobody has entered.
    pub occupant: Option<Occupant>,
}

#[derive(Debug)]
pub struct Occupant {
    pub code: ResumeCode,
    pub address: IpAddr,
    /// When the connection dropped, if the seat is being held.
    pub away_since: Option<Instant>,
}

impl Seat {
    pub fn is_connected(&self) -> bool {
        self.occupant.as_ref().is_some_and(|occupant| occupant.away_since.is_none())
    }

    pub fn away_since(&self) -> Option<Instant> {
        self.occupant.as_ref()?.away_since
    }
}

/// The seats, and indexes of them that only `insert` and `remove` maintain.
#[derive(Debug, Default)]
pub struct Roster {
    seats: BTreeMap<SeatId, Seat>,
    by_name: HashMap<Arc<str>, SeatId>,
    by_code: HashMap<ResumeCode, SeatId>,
    connected: BTreeSet<SeatId>,
    held: BTreeSet<(Instant, SeatId)>,
    players: usize,
    /// Projectors, which have no name and no seat.
    screens: BTreeSet<SeatId>,
    next_id: SeatId,
}

impl Roster {
    /// An id that is higher than everyone's who is here now.
    pub fn new_id(&mut self) -> SeatId {
        let id = self.next_id;
        self.next_id = SeatId(id.0 + 1);
        id
    }

    pub fn insert(&mut self, id: SeatId, seat: Seat) {
        self.by_name.insert(Arc::clone(seat.name.key()), id);
        self.by_code.extend(seat.occupant.as_ref().map(|occupant| (occupant.code, id)));
        self.connected.extend(seat.is_connected().then_some(id));
        self.held.extend(seat.away_since().map(|since| (since, id)));
        self.players += usize::from(seat.role == Role::Player);
        self.seats.insert(id, seat);
    }

    pub fn remove(&mut self, id: SeatId) -> Option<Seat> {
        let seat = self.seats.remove(&id)?;
        self.by_name.remove(seat.name.key());
        if let Some(occupant) = &seat.occupant {
            self.by_code.remove(&occupant.code);
        }
        match seat.away_since() {
            Some(since) => self.held.remove(&(since, id)),
            None => self.connected.remove(&id),
        };
        self.players -= usize::from(seat.role == Role::Player);
        Some(seat)
    }

    pub fn update(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Some(mut seat) = self.remove(id) {
            change(&mut seat);
            self.insert(id, seat);
        }
    }

    pub fn add_screen(&mut self, id: SeatId) {
        self.screens.insert(id);
    }

    pub fn remove_screen(&mut self, id: SeatId) -> bool {
        self.screens.remove(&id)
    }

    /// Drops what is left once every member has gone.
    pub fn forget_added(&mut self) {
        *self = Self { next_id: self.next_id, ..Self::default() };
    }

    pub fn get(&self, id: SeatId) -> Option<&Seat> {
        self.seats.get(&id)
    }

    pub fn named(&self, name: &Name) -> Option<(SeatId, &Seat)> {
        self.entry(self.by_name.get(name.key()))
    }

    /// The seat of a name typed in any letter case.
    pub fn find(&self, typed: &str) -> Option<(SeatId, &Seat)> {
        self.entry(self.by_name.get(text::fold(typed).as_str()))
    }

    pub fn with_code(&self, code: &ResumeCode) -> Option<(SeatId, &Seat)> {
        self.entry(self.by_code.get(code))
    }

    fn entry(&self, id: Option<&SeatId>) -> Option<(SeatId, &Seat)> {
        self.seats.get_key_value(id?).map(|(&id, seat)| (id, seat))
    }

    pub fn in_column_order(&self) -> Vec<&Seat> {
        let mut seats: Vec<_> = self.seats.values().collect();
        seats.sort_by_key(|seat| seat.column);
        seats
    }

    pub fn player_names(&self) -> impl Iterator<Item = &Name> {
        let seats = self.in_column_order().into_iter();
        seats.filter(|seat| seat.role == Role::Player).map(|seat| &seat.name)
    }

    pub fn longest_connected(&self) -> Option<SeatId> {
        self.connected.first().copied()
    }

    pub fn longest_held(&self) -> Option<(Instant, SeatId)> {
        self.held.first().copied()
    }

    pub fn players(&self) -> usize {
        self.players
    }

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.connected.len() + self.screens.len()
    }

    /// Everything that counts against the room's capacity.
    pub fn len(&self) -> usize {
        self.seats.len() + self.screens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether anyone is connected or has a seat held.
    pub fn has_members(&self) -> bool {
        !self.by_code.is_empty()
    }

    pub fn has_screens(&self) -> bool {
        !self.screens.is_empty()
    }
}
