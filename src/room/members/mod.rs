//! The people of a room: their seats, the host and the lock.
//!
//! Each change tells the outbox what there is to announce. None knows what the room is doing.

mod departed;
mod host;
mod list;
mod lock;
mod people;
mod roster;
mod screens;

use std::net::IpAddr;
use std::slice;
use std::time::Instant;

use host::Host;
use list::List;
use lock::Lock;
use people::People;
pub use roster::Member;
use roster::{Roster, Seat};
use screens::Screens;

use super::announcer::Status;
use super::ids::{Person, PersonId, SeatId, Viewer};
use super::outbox::Outbox;
use super::saved::{Hosts, Presence};
use crate::config::{Config, Limits};
use crate::event::{Fault, Few};
use crate::game::Name;
use crate::input::{ResumeCode, Role};
use crate::text;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// `None` for a screen.
    pub name: Option<Name>,
    pub address: IpAddr,
    /// The code that their seat will have, or the one that a screen gave.
    pub code: ResumeCode,
    /// The name is too long for the name prompt, unless it is on the list.
    pub must_be_listed: bool,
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
    people: People,
    screens: Screens,
    host: Host,
    lock: Lock,
    empty_since: Option<Instant>,
    limits: Limits,
    has_host_key: bool,
    is_saved: bool,
}

impl Members {
    pub fn new(config: &Config) -> Self {
        Self {
            people: People::default(),
            screens: Screens::new(),
            host: Host::default(),
            lock: Lock::default(),
            empty_since: None,
            limits: config.limits,
            has_host_key: config.host_key.is_some(),
            is_saved: false,
        }
    }

    pub fn roster(&self) -> &Roster {
        self.people.roster()
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn people_mut(&mut self) -> &mut People {
        &mut self.people
    }

    pub fn list(&mut self) -> List<'_> {
        let capacity = self.limits.room_members;
        let free_places = capacity.saturating_sub(self.size());
        List::new(&mut self.people, capacity, free_places)
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn hosts(&self) -> &Hosts {
        self.host.past()
    }

    pub fn host(&self) -> Option<&Member> {
        self.host.member(self.people.roster())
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
        Status { players: self.roster().players(), size: self.size(), host }
    }

    /// Differs after any change that a saved room would store.
    pub fn version(&self) -> impl Eq + use<> {
        (self.roster().version(), self.host.id(), self.is_locked(), self.screens.len())
    }

    pub fn is_locked(&self) -> bool {
        self.lock.is_locked()
    }

    /// Everything that counts against the room's capacity.
    pub fn size(&self) -> usize {
        self.roster().len() + self.screens.len()
    }

    /// Members and screens that hear a broadcast.
    pub fn listeners(&self) -> usize {
        self.roster().connections() + self.screens.len()
    }

    pub fn admit(&mut self, entrant: &Entrant, out: &mut Outbox) -> Result<Viewer, Fault> {
        match &entrant.name {
            Some(name) => self.admit_member(name, entrant, out),
            None => self.admit_screen(entrant, out),
        }
    }

    fn admit_screen(&mut self, entrant: &Entrant, out: &mut Outbox) -> Result<Viewer, Fault> {
        if self.is_locked() && !entrant.as_host && !self.screens.accepts(&entrant.code) {
            return Err(Fault::RoomLocked);
        }
        self.ensure_space()?;
        let seat = self.people.new_seat_id();
        self.screens.insert(seat);
        Ok(Viewer { seat, entered: out.next_moment(), person: None })
    }

    fn admit_member(
        &mut self,
        name: &Name,
        entrant: &Entrant,
        out: &mut Outbox,
    ) -> Result<Viewer, Fault> {
        let holder = self.roster().named(name.key());
        if holder.is_none() && !self.is_locked() {
            // They would otherwise play twice: as themselves, and as their line of the list.
            let waiting = self.roster().namesakes_of(name).filter(|it| it.is_up_for_taking());
            let names: Vec<Name> = waiting.take(Few::SHOWN).map(|it| it.name().clone()).collect();
            if !names.is_empty() {
                return Err(Fault::WhichNamesake(names));
            }
        }
        if entrant.must_be_listed && !holder.is_some_and(|member| member.is_listed) {
            return Err(Fault::NameNeedsCommand(name.clone()));
        }
        let was_inside =
            holder.is_some_and(|member| member.seat.is_some() && member.is_up_for_taking());
        if self.lock.keeps_out(name) && !entrant.as_host && !was_inside {
            return Err(Fault::RoomLocked);
        }
        let person = match holder {
            Some(waiting) if waiting.is_up_for_taking() => waiting.person(),
            Some(away) if away.away_since().is_some() => {
                return Err(Fault::NameAway(away.name().clone()));
            }
            _ => {
                // The name that is suggested instead must do at the name prompt, if this one did.
                let is_short = text::characters(name.as_ref()) <= Name::SHORT;
                let limit = if is_short { Name::SHORT } else { self.limits.name_characters };
                self.people.ensure_free(slice::from_ref(name), limit)?;
                self.ensure_space()?;
                self.people.add_member(name.clone())
            }
        };
        self.lock.stop_expecting(name);
        let was_held = self.roster().get(person.id).is_some_and(|member| member.seat.is_some());
        let was_watching = self.is_saved && self.host.was_watching(name);
        let (seat, code, address) =
            (self.people.new_seat_id(), entrant.code.digest(), Some(entrant.address));
        self.people.roster_mut().update(person.id, |member| {
            let usual_role = if was_watching { Role::Watcher } else { Role::Player };
            let role = member.seat.as_ref().map_or(usual_role, |held| held.role);
            member.seat = Some(Seat { id: seat, code, address, role, away_since: None });
        });
        if was_held {
            out.status_changed();
        } else if self.listeners() > 1 {
            out.entered(person.name.clone(), self.roster().players());
        }
        if !self.host.is_guarded() && self.host.id().is_none() {
            self.host.appoint(Some(person.id));
        }
        // A guarded role does not come with a seat that was taken by its name alone.
        if self.host.is_guarded()
            && self.host.id() == Some(person.id)
            && !self.is_returning_host(person.id)
        {
            self.appoint(None, out);
        }
        Ok(Viewer { seat, entered: out.next_moment(), person: Some(person) })
    }

    pub fn waits_for_its_host(&self) -> bool {
        self.host.is_guarded()
    }

    /// Whether the room has been waiting for this member to host it.
    pub fn is_returning_host(&self, id: PersonId) -> bool {
        self.host.is_guarded()
            && self.roster().get(id).is_some_and(|member| self.host.recognises(member))
    }

    /// Gives a seat to a new connection, even in a locked room.
    pub fn resume(
        &mut self,
        code: &ResumeCode,
        address: IpAddr,
        out: &mut Outbox,
    ) -> Result<Viewer, Fault> {
        let member = self.roster().with_code(code).ok_or(Fault::WrongCode)?;
        let seat = member.seat.as_ref().ok_or(Fault::WrongCode)?.id;
        let person = member.person();
        if member.connection().is_none() {
            out.status_changed();
        }
        self.people.roster_mut().update_seat(person.id, |seat| {
            seat.address = Some(address);
            seat.away_since = None;
        });
        Ok(Viewer { seat, entered: out.next_moment(), person: Some(person) })
    }

    pub fn depart(&mut self, seat: SeatId, departure: Departure, out: &mut Outbox, now: Instant) {
        self.screens.remove(seat);
        let Some(id) = self.roster().connected_to(seat).map(|member| member.id) else { return };
        if departure == Departure::Drops && !self.limits.seat.is_zero() {
            self.people.roster_mut().update_seat(id, |seat| seat.away_since = Some(now));
            out.status_changed();
        } else {
            self.people.vacate(id, out);
        }
    }

    /// See [`People::rename`].
    pub fn rename(
        &mut self,
        id: PersonId,
        name: Name,
        has_won: impl Fn(PersonId) -> bool,
    ) -> Result<Person, Fault> {
        let person = self.people.rename(id, name, self.limits.name_characters, has_won)?;
        if self.host.id() == Some(id) {
            self.host.appoint(Some(person.id));
        }
        Ok(person)
    }

    pub fn kick(&mut self, id: PersonId, out: &mut Outbox) {
        if let Some(seat) = self.roster().get(id).and_then(Member::connection) {
            out.dismiss(seat);
        }
        self.people.roster_mut().update(id, |member| member.is_listed = false);
        self.people.vacate(id, out);
    }

    /// A member's own choice, which lasts as long as their seat.
    pub fn set_role(&mut self, id: PersonId, role: Role) {
        self.people.roster_mut().update(id, |member| member.is_absent &= role == Role::Watcher);
        self.people.roster_mut().update_seat(id, |seat| seat.role = role);
        if let Some(member) = self.people.roster().get(id) {
            self.host.forget_watching(member.name());
        }
    }

    pub fn set_lock(&mut self, is_locked: bool) {
        self.lock.set(is_locked);
    }

    pub fn appoint(&mut self, successor: Option<PersonId>, out: &mut Outbox) {
        if successor != self.host.id() {
            self.host.appoint(successor);
            out.host_changed();
        }
    }

    pub fn set_saved(&mut self, is_saved: bool) {
        self.is_saved = is_saved;
        self.host.set_guarded(is_saved && self.has_host_key);
    }

    /// Holds every seat that was taken before a restart. Its name or its code gets it back.
    pub fn restore_presence(&mut self, presence: Presence, now: Instant) {
        self.lock.set(presence.locked);
        for kept in presence.seats {
            let id = self.people.reserve_column(&kept.name);
            let role = if kept.watching { Role::Watcher } else { Role::Player };
            let seat = Seat {
                id: self.people.new_seat_id(),
                code: kept.code,
                address: None,
                role,
                away_since: Some(now),
            };
            self.people.roster_mut().update(id, |member| member.seat = Some(seat));
            if kept.hosting {
                self.host.appoint(Some(id));
            }
        }
        self.screens.also_accept(presence.screen_codes);
        self.host.restore(presence.hosts);
    }

    pub fn deadline(&self) -> Option<Instant> {
        let held_since = self.roster().longest_held().map(|(since, _)| since);
        let expiries = [held_since, self.empty_since].into_iter().flatten();
        expiries
            .map(|since| since + self.limits.seat)
            .chain(self.host.deadline(self.people.roster()))
            .min()
    }

    /// Frees the seats that were held too long, finds a host, and drops an abandoned list.
    pub fn tick(&mut self, out: &mut Outbox, now: Instant) {
        while let Some((since, id)) = self.roster().longest_held()
            && now >= since + self.limits.seat
        {
            if let Some(member) = self.people.roster().get(id) {
                self.lock.expect_back(member.name());
            }
            self.people.vacate(id, out);
        }
        self.appoint(self.host.rightful(self.people.roster(), now), out);

        self.host.remember(self.people.roster());

        if self.is_saved || self.roster().has_seats() || self.screens.len() > 0 {
            self.empty_since = None;
        } else if now >= *self.empty_since.get_or_insert(now) + self.limits.seat {
            self.list().keep_only([].iter(), &mut Outbox::default());
            self.empty_since = None;
        }
    }

    fn ensure_space(&self) -> Result<(), Fault> {
        if self.size() >= self.limits.room_members {
            return Err(Fault::RoomFull { limit: self.limits.room_members });
        }
        Ok(())
    }
}
