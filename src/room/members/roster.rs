//! Who is in a room. Every change costs about the same however many there are.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use crate::game::{Entry, Name};
use crate::input::{CodeDigest, ResumeCode, Role};
use crate::room::ids::{Column, Person, PersonId, SeatId};
use crate::text;

/// Someone who has a seat, is on the host's list, or both.
#[derive(Debug)]
pub struct Member {
    pub id: PersonId,
    pub entry: Entry,
    pub column: Column,
    /// The host added this name, so it outlasts whoever sits here.
    pub is_listed: bool,
    /// The name that the list gave them, if they have changed it since.
    pub listed_as: Option<Name>,
    /// The host has marked them so. It outlasts a seat, which a seat's own role does not.
    pub is_absent: bool,
    /// They have been here for a round, so there may be results to their name.
    pub has_played: bool,
    pub seat: Option<Seat>,
}

#[derive(Debug)]
pub struct Seat {
    pub id: SeatId,
    pub code: CodeDigest,
    /// `None` after a restart, until somebody comes back to the seat.
    pub address: Option<IpAddr>,
    pub role: Role,
    /// When the connection dropped, if the seat is being held.
    pub away_since: Option<Instant>,
}

impl Member {
    pub fn name(&self) -> &Name {
        &self.entry.name
    }

    pub fn person(&self) -> Person {
        Person { id: self.id, name: self.name().clone() }
    }

    pub fn role(&self) -> Role {
        match &self.seat {
            _ if self.is_absent => Role::Watcher,
            Some(seat) => seat.role,
            None => Role::Player,
        }
    }

    pub fn plays(&self) -> bool {
        self.role() == Role::Player
    }

    /// Their seat, if somebody is connected to it.
    pub fn connection(&self) -> Option<SeatId> {
        let seat = self.seat.as_ref()?;
        seat.away_since.is_none().then_some(seat.id)
    }

    pub fn address(&self) -> Option<IpAddr> {
        self.seat.as_ref()?.address
    }

    /// Whether whoever gives this name gets the place.
    pub fn is_up_for_taking(&self) -> bool {
        self.address().is_none()
    }

    pub fn away_since(&self) -> Option<Instant> {
        self.seat.as_ref()?.away_since
    }
}

#[derive(Debug, Default)]
struct Totals {
    players: usize,
    listed: usize,
    absent: usize,
    tickets: usize,
}

impl Totals {
    /// Adds a member's share to each total, or takes it away.
    fn count(&mut self, member: &Member, combine: fn(usize, usize) -> usize) {
        self.players = combine(self.players, member.plays().into());
        self.listed = combine(self.listed, member.is_listed.into());
        self.absent = combine(self.absent, member.is_absent.into());
        self.tickets = combine(self.tickets, member.entry.tickets.count());
    }
}

/// The members, and indexes of them that only `insert` and `remove` maintain.
#[derive(Debug, Default)]
pub struct Roster {
    members: BTreeMap<PersonId, Box<Member>>,
    by_name: HashMap<Arc<str>, PersonId>,
    /// Those whom a list told apart by their group, by the name that they share.
    namesakes: BTreeSet<(String, PersonId)>,
    by_code: HashMap<CodeDigest, PersonId>,
    connected: BTreeMap<SeatId, PersonId>,
    held: BTreeSet<(Instant, PersonId)>,
    totals: Totals,
    /// Rises with every change.
    version: u64,
}

impl Roster {
    pub fn insert(&mut self, member: Member) {
        self.by_name.insert(Arc::clone(member.name().key()), member.id);
        if let Some(shared) = member.entry.shared_name() {
            self.namesakes.insert((text::fold(shared), member.id));
        }
        if let Some(seat) = &member.seat {
            self.by_code.insert(seat.code, member.id);
            if let Some(since) = seat.away_since {
                self.held.insert((since, member.id));
            } else {
                self.connected.insert(seat.id, member.id);
            }
        }
        self.totals.count(&member, |total, share| total + share);
        self.version += 1;
        self.members.insert(member.id, Box::new(member));
    }

    pub fn remove(&mut self, id: PersonId) -> Option<Member> {
        let member = *self.members.remove(&id)?;
        self.by_name.remove(member.name().key());
        if let Some(shared) = member.entry.shared_name() {
            self.namesakes.remove(&(text::fold(shared), id));
        }
        if let Some(seat) = &member.seat {
            self.by_code.remove(&seat.code);
            if let Some(since) = seat.away_since {
                self.held.remove(&(since, id));
            } else {
                self.connected.remove(&seat.id);
            }
        }
        self.totals.count(&member, |total, share| total - share);
        self.version += 1;
        Some(member)
    }

    pub fn update(&mut self, id: PersonId, change: impl FnOnce(&mut Member)) {
        if let Some(mut member) = self.remove(id) {
            change(&mut member);
            self.insert(member);
        }
    }

    pub fn update_seat(&mut self, id: PersonId, change: impl FnOnce(&mut Seat)) {
        self.update(id, |member| {
            if let Some(seat) = &mut member.seat {
                change(seat);
            }
        });
    }

    pub fn mark_as_played(&mut self, id: PersonId) {
        if let Some(member) = self.members.get_mut(&id) {
            member.has_played = true;
        }
    }

    pub fn mark_all_as_played(&mut self) {
        self.members.values_mut().for_each(|member| member.has_played = true);
    }

    pub fn get(&self, id: PersonId) -> Option<&Member> {
        self.members.get(&id).map(AsRef::as_ref)
    }

    /// `key` is a name's [key](Name::key).
    pub fn named(&self, key: &str) -> Option<&Member> {
        self.get(*self.by_name.get(key)?)
    }

    pub fn namesakes_of(&self, name: &Name) -> impl Iterator<Item = &Member> {
        let key = name.key().to_string();
        let from_there = self.namesakes.range((key.clone(), PersonId::LOWEST)..);
        from_there.take_while(move |(shared, _)| *shared == key).filter_map(|&(_, id)| self.get(id))
    }

    pub fn with_code(&self, code: &ResumeCode) -> Option<&Member> {
        self.get(*self.by_code.get(&code.digest())?)
    }

    pub fn connected_to(&self, seat: SeatId) -> Option<&Member> {
        self.get(*self.connected.get(&seat)?)
    }

    pub fn in_column_order(&self) -> Vec<&Member> {
        let mut members: Vec<&Member> = self.members.values().map(AsRef::as_ref).collect();
        members.sort_by_key(|member| member.column);
        members
    }

    pub fn longest_connected(&self) -> Option<PersonId> {
        self.connected.values().next().copied()
    }

    pub fn longest_held(&self) -> Option<(Instant, PersonId)> {
        self.held.first().copied()
    }

    pub fn players(&self) -> usize {
        self.totals.players
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn tickets(&self) -> usize {
        self.totals.tickets
    }

    pub fn listed(&self) -> usize {
        self.totals.listed
    }

    pub fn absent(&self) -> usize {
        self.totals.absent
    }

    pub fn connections(&self) -> usize {
        self.connected.len()
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether anyone is connected or has a seat held.
    pub fn has_seats(&self) -> bool {
        !self.by_code.is_empty()
    }
}
