//! The people of a room: their seats, the host's list, the host and the lock.
//!
//! Each change tells the outbox what there is to announce. None knows what the room is doing.

mod departed;
mod host;
mod roster;

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::slice;
use std::time::{Duration, Instant};

use departed::Departed;
use host::Host;
pub use roster::Member;
use roster::{Roster, Seat};

use super::announcer::Status;
use super::ids::{Ids, Person, PersonId, SeatId, Viewer};
use super::outbox::Outbox;
use crate::config::Limits;
use crate::event::Fault;
use crate::game::{Entry, Name, Players};
use crate::input::{ResumeCode, Role};
use crate::text;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// `None` for a screen.
    pub name: Option<Name>,
    pub address: IpAddr,
    pub code: ResumeCode,
    /// They gave the host key.
    pub as_host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Leaves,
    /// The connection was lost, and its owner may be back.
    Drops,
}

#[derive(Debug)]
pub struct Members {
    roster: Roster,
    /// Projectors, which have no name and never play.
    screens: BTreeSet<SeatId>,
    departed: Departed,
    host: Host,
    is_locked: bool,
    empty_since: Option<Instant>,
    ids: Ids,
    capacity: usize,
    /// How long a seat is held, and how long an empty room keeps its list.
    seat_time: Duration,
}

impl Members {
    pub fn new(limits: &Limits) -> Self {
        Self {
            roster: Roster::default(),
            screens: BTreeSet::new(),
            departed: Departed::default(),
            host: Host::default(),
            is_locked: false,
            empty_since: None,
            ids: Ids::default(),
            capacity: limits.room_members,
            seat_time: limits.seat,
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn host(&self) -> Option<&Member> {
        self.host.member(&self.roster)
    }

    pub fn host_id(&self) -> Option<PersonId> {
        self.host.id()
    }

    pub fn host_seat(&self) -> Option<SeatId> {
        Some(self.host()?.seat.as_ref()?.id)
    }

    pub fn host_name(&self) -> Option<Name> {
        Some(self.host()?.name().clone())
    }

    pub fn status(&self) -> Status {
        let host = self.host_seat().zip(self.host_name());
        Status { players: self.roster.players(), size: self.size(), host }
    }

    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Everything that counts against the room's capacity.
    pub fn size(&self) -> usize {
        self.roster.len() + self.screens.len()
    }

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.roster.connections() + self.screens.len()
    }

    /// The member whose name was typed, in any letter case.
    pub fn find(&self, typed: &str) -> Result<&Member, Fault> {
        self.roster.named(&text::fold(typed)).ok_or_else(|| Fault::UnknownName(typed.into()))
    }

    pub fn admit(&mut self, entrant: &Entrant, out: &mut Outbox) -> Result<Viewer, Fault> {
        if self.is_locked && !entrant.as_host {
            return Err(Fault::RoomLocked);
        }
        let Some(name) = &entrant.name else {
            self.ensure_space(1)?;
            let seat = self.ids.seat();
            self.screens.insert(seat);
            return Ok(Viewer { seat, entered: out.next_moment(), person: None });
        };
        let person = match self.roster.named(name.key()) {
            Some(listed) if listed.seat.is_none() => listed.person(),
            _ => {
                self.ensure_free(slice::from_ref(name))?;
                self.ensure_space(1)?;
                self.add_member(Entry::plain(name.clone()), false)
            }
        };
        let (seat, code, address) = (self.ids.seat(), entrant.code, entrant.address);
        self.roster.update(person.id, |member| {
            member.seat =
                Some(Seat { id: seat, code, address, role: Role::Player, away_since: None });
        });
        if self.listeners() > 1 {
            out.entered(person.name.clone(), self.roster.players());
        }
        if self.host.id().is_none() {
            self.host.appoint(Some(person.id));
        }
        Ok(Viewer { seat, entered: out.next_moment(), person: Some(person) })
    }

    /// Gives a seat to a new connection, even in a locked room.
    pub fn resume(
        &mut self,
        code: &ResumeCode,
        address: IpAddr,
        out: &mut Outbox,
    ) -> Result<Viewer, Fault> {
        let member = self.roster.with_code(code).ok_or(Fault::WrongCode)?;
        let seat = member.seat.as_ref().ok_or(Fault::WrongCode)?.id;
        let person = member.person();
        if member.connection().is_none() {
            out.status_changed();
        }
        self.roster.update_seat(person.id, |seat| {
            seat.address = address;
            seat.away_since = None;
        });
        Ok(Viewer { seat, entered: out.next_moment(), person: Some(person) })
    }

    pub fn depart(&mut self, seat: SeatId, departure: Departure, out: &mut Outbox, now: Instant) {
        self.screens.remove(&seat);
        let Some(id) = self.roster.connected_to(seat).map(|member| member.id) else { return };
        if departure == Departure::Drops && !self.seat_time.is_zero() {
            self.roster.update_seat(id, |seat| seat.away_since = Some(now));
            out.status_changed();
        } else {
            self.vacate(id, out);
        }
    }

    /// Puts all of the names on the list, or none.
    pub fn add(&mut self, names: &[Name], out: &mut Outbox) -> Result<(), Fault> {
        self.ensure_free(names)?;
        self.ensure_space(names.len())?;
        for name in names {
            self.add_member(Entry::plain(name.clone()), true);
            out.entered(name.clone(), self.roster.players());
        }
        Ok(())
    }

    pub fn kick(&mut self, id: PersonId, out: &mut Outbox) {
        if let Some(seat) = self.roster.get(id).and_then(Member::connection) {
            out.dismiss(seat);
        }
        self.roster.update(id, |member| member.is_listed = false);
        self.vacate(id, out);
    }

    pub fn set_role(&mut self, id: PersonId, role: Role) {
        self.roster.update_seat(id, |seat| seat.role = role);
    }

    pub fn set_lock(&mut self, is_locked: bool) {
        self.is_locked = is_locked;
    }

    pub fn appoint(&mut self, successor: Option<PersonId>, out: &mut Outbox) {
        if successor != self.host.id() {
            self.host.appoint(successor);
            out.host_changed();
        }
    }

    /// From now on, every member is remembered on leaving. Those who have already left are
    /// forgotten, unless something still refers to them.
    pub fn begin_round(&mut self, is_needed: impl Fn(PersonId) -> bool) {
        self.roster.mark_all_as_played();
        self.departed.retain(is_needed);
    }

    pub fn deadline(&self) -> Option<Instant> {
        let held_since = self.roster.longest_held().map(|(since, _)| since);
        let expiries = [held_since, self.empty_since].into_iter().flatten();
        expiries.map(|since| since + self.seat_time).chain(self.host.deadline(&self.roster)).min()
    }

    /// Frees the seats that were held too long, finds a host, and drops an abandoned list.
    pub fn tick(&mut self, out: &mut Outbox, now: Instant) {
        while let Some((since, id)) = self.roster.longest_held()
            && now >= since + self.seat_time
        {
            self.vacate(id, out);
        }
        self.appoint(self.host.rightful(&self.roster, now), out);

        if self.roster.has_seats() || !self.screens.is_empty() {
            self.empty_since = None;
        } else if now >= *self.empty_since.get_or_insert(now) + self.seat_time {
            self.roster = Roster::default();
            self.empty_since = None;
        }
    }

    fn add_member(&mut self, entry: Entry, is_listed: bool) -> Person {
        let known = self.departed.take(&entry.name);
        let member = Member {
            id: known.unwrap_or_else(|| self.ids.person()),
            entry,
            column: self.ids.column(),
            is_listed,
            has_played: known.is_some(),
            seat: None,
        };
        let person = member.person();
        self.roster.insert(member);
        person
    }

    /// Empties a seat. A name on the list stays, and plays.
    fn vacate(&mut self, id: PersonId, out: &mut Outbox) {
        let Some(member) = self.roster.remove(id) else { return };
        let (name, is_listed) = (member.name().clone(), member.is_listed);
        if is_listed {
            self.roster.insert(Member { seat: None, ..member });
        } else if member.has_played {
            self.departed.remember(member.person());
        }
        out.left(name, is_listed, self.roster.players());
    }

    fn ensure_free(&self, names: &[Name]) -> Result<(), Fault> {
        let is_taken = |name: &Name| self.roster.named(name.key()).is_some();
        Ok(Players::ensure_distinct(names, Name::SHORT, is_taken)?)
    }

    fn ensure_space(&self, newcomers: usize) -> Result<(), Fault> {
        if self.size() + newcomers > self.capacity {
            return Err(Fault::RoomFull { limit: self.capacity });
        }
        Ok(())
    }
}
