//! The people of a room: their seats, the host's list, the host and the lock.
//!
//! Each change tells the outbox what there is to announce. None knows what the room is doing.

mod departed;
mod host;
mod lock;
mod roster;
mod screens;

use std::collections::HashSet;
use std::net::IpAddr;
use std::slice;
use std::time::{Duration, Instant};

use departed::Departed;
use host::Host;
use lock::Lock;
pub use roster::Member;
use roster::{Roster, Seat};
use screens::Screens;

use super::announcer::Status;
use super::ids::{Ids, Person, PersonId, SeatId, Viewer};
use super::outbox::Outbox;
use super::saved::{Hosts, Presence};
use crate::config::{Config, Limits};
use crate::event::Fault;
use crate::game::{Entry, Invalid, Name, Players, Tickets};
use crate::input::additions::Addition;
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
    roster: Roster,
    screens: Screens,
    departed: Departed,
    host: Host,
    lock: Lock,
    empty_since: Option<Instant>,
    ids: Ids,
    limits: Limits,
    has_host_key: bool,
    is_saved: bool,
}

impl Members {
    pub fn new(config: &Config) -> Self {
        Self {
            roster: Roster::default(),
            screens: Screens::new(),
            departed: Departed::default(),
            host: Host::default(),
            lock: Lock::default(),
            empty_since: None,
            ids: Ids::default(),
            limits: config.limits,
            has_host_key: config.host_key.is_some(),
            is_saved: false,
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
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

    /// Differs after any change that a saved room would store.
    pub fn version(&self) -> impl Eq + use<> {
        (self.roster.version(), self.host.id(), self.is_locked(), self.screens.len())
    }

    pub fn is_locked(&self) -> bool {
        self.lock.is_locked()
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

    /// As [`Members::find`], but also among those who have played and left.
    pub fn find_even_if_gone(&self, typed: &str) -> Result<Person, Fault> {
        let Some(id) = self.departed.named(&text::fold(typed)) else {
            return self.find(typed).map(Member::person);
        };
        let name = self.name_of(id).ok_or_else(|| Fault::UnknownName(typed.into()))?;
        Ok(Person { id, name: name.clone() })
    }

    pub fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.roster.get(id).map(Member::name).or_else(|| self.departed.name_of(id))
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
        self.ensure_space(1)?;
        let seat = self.ids.seat();
        self.screens.insert(seat);
        Ok(Viewer { seat, entered: out.next_moment(), person: None })
    }

    fn admit_member(
        &mut self,
        name: &Name,
        entrant: &Entrant,
        out: &mut Outbox,
    ) -> Result<Viewer, Fault> {
        let holder = self.roster.named(name.key());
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
                self.ensure_free(slice::from_ref(name), limit)?;
                self.ensure_space(1)?;
                self.add_member(name.clone())
            }
        };
        self.lock.stop_expecting(name);
        let was_held = self.roster.get(person.id).is_some_and(|member| member.seat.is_some());
        let was_watching = self.is_saved && self.host.was_watching(name);
        let (seat, code, address) = (self.ids.seat(), entrant.code.digest(), Some(entrant.address));
        self.roster.update(person.id, |member| {
            let usual_role = if was_watching { Role::Watcher } else { Role::Player };
            let role = member.seat.as_ref().map_or(usual_role, |held| held.role);
            member.seat = Some(Seat { id: seat, code, address, role, away_since: None });
        });
        if was_held {
            out.status_changed();
        } else if self.listeners() > 1 {
            out.entered(person.name.clone(), self.roster.players());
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
            && self.roster.get(id).is_some_and(|member| self.host.recognises(member))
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
            seat.address = Some(address);
            seat.away_since = None;
        });
        Ok(Viewer { seat, entered: out.next_moment(), person: Some(person) })
    }

    pub fn depart(&mut self, seat: SeatId, departure: Departure, out: &mut Outbox, now: Instant) {
        self.screens.remove(seat);
        let Some(id) = self.roster.connected_to(seat).map(|member| member.id) else { return };
        if departure == Departure::Drops && !self.limits.seat.is_zero() {
            self.roster.update_seat(id, |seat| seat.away_since = Some(now));
            out.status_changed();
        } else {
            self.vacate(id, out);
        }
    }

    /// Puts all of them on the list, or none. Their names must differ. A name that is already
    /// here is that person. Gives how many are new.
    pub fn enlist(&mut self, additions: &[Addition], out: &mut Outbox) -> Result<usize, Fault> {
        let (mut newcomers, mut tickets) = (0, self.roster.tickets());
        for addition in additions {
            let before = self.roster.named(addition.name.key()).map(|member| member.entry.tickets);
            match before {
                Some(before) => tickets -= before.count(),
                None => newcomers += 1,
            }
            tickets += addition.tickets.or(before).unwrap_or(Tickets::ONE).count();
        }
        self.ensure_space(newcomers)?;
        if tickets > Tickets::MOST_IN_A_ROOM.max(self.limits.room_members) {
            return Err(Fault::TooManyTickets { limit: Tickets::MOST_IN_A_ROOM });
        }
        for addition in additions {
            self.list(addition, out);
        }
        Ok(newcomers)
    }

    /// Gives a member a new name, and says who they are then.
    ///
    /// The name may be that of someone who is not here. A guest with nothing of their own to lose
    /// then becomes that person, as if they had entered under it.
    pub fn rename(
        &mut self,
        id: PersonId,
        name: Name,
        has_won: impl Fn(PersonId) -> bool,
    ) -> Result<Person, Fault> {
        let member = self.roster.get(id).ok_or(Fault::NotMember)?;
        let may_become_another = !member.is_listed && !has_won(id);
        let holder = self.roster.named(name.key()).filter(|holder| holder.id != id);
        let other = match (holder, self.departed.named(name.key())) {
            (Some(listed), _) if listed.seat.is_none() && may_become_another => listed.person(),
            (None, Some(departed))
                if may_become_another && (has_won(departed) || !member.has_played) =>
            {
                self.add_member(name)
            }
            (None, departed) if !departed.is_some_and(has_won) => {
                self.departed.take(&name);
                self.roster.update(id, |member| member.entry.name = name.clone());
                return Ok(Person { id, name });
            }
            _ => {
                let is_taken = |name: &Name| self.roster.named(name.key()).is_some();
                let free = name.free_variant(self.limits.name_characters, is_taken);
                return Err(Invalid::NameTaken { name, free }.into());
            }
        };
        let seat = self.roster.remove(id).and_then(|member| member.seat);
        self.roster.update(other.id, |member| member.seat = seat);
        if self.host.id() == Some(id) {
            self.host.appoint(Some(other.id));
        }
        Ok(other)
    }

    pub fn kick(&mut self, id: PersonId, out: &mut Outbox) {
        if let Some(seat) = self.roster.get(id).and_then(Member::connection) {
            out.dismiss(seat);
        }
        self.roster.update(id, |member| member.is_listed = false);
        self.vacate(id, out);
    }

    /// A member's own choice, which lasts as long as their seat.
    pub fn set_role(&mut self, id: PersonId, role: Role) {
        self.roster.update(id, |member| member.is_absent &= role == Role::Watcher);
        self.roster.update_seat(id, |seat| seat.role = role);
        if let Some(member) = self.roster.get(id) {
            self.host.forget_watching(member.name());
        }
    }

    pub fn mark_absent(&mut self, id: PersonId) {
        self.roster.update(id, |member| member.is_absent = true);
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

    /// From now on, every member is remembered on leaving. Those who have already left are
    /// forgotten, unless something still refers to them.
    pub fn begin_round(&mut self, is_needed: impl Fn(PersonId) -> bool) {
        self.roster.mark_all_as_played();
        self.departed.retain(is_needed);
    }

    pub fn set_saved(&mut self, is_saved: bool) {
        self.is_saved = is_saved;
        self.host.set_guarded(is_saved && self.has_host_key);
    }

    /// Who has this name, here or gone. From now on they are remembered.
    pub fn remember(&mut self, name: Name) -> PersonId {
        if let Some(id) = self.roster.named(name.key()).map(|member| member.id) {
            self.roster.mark_as_played(id);
            return id;
        }
        let id = self.departed.take(&name).unwrap_or_else(|| self.ids.person());
        self.departed.remember(Person { id, name });
        id
    }

    /// Makes someone a member, as the next column, unless they are one.
    pub fn reserve_column(&mut self, name: &Name) -> PersonId {
        let known = self.roster.named(name.key()).map(|member| member.id);
        known.unwrap_or_else(|| self.add_member(name.clone()).id)
    }

    /// Puts someone on the list as they were stored. No limit applies, so that nobody is lost.
    pub fn relist(&mut self, entry: Entry, is_absent: bool, out: &mut Outbox) {
        let id = self.list(
            &Addition { name: entry.name, tickets: Some(entry.tickets), group: Some(entry.group) },
            out,
        );
        self.roster.update(id, |member| member.is_absent = is_absent);
    }

    pub fn unlist_all_but<'a>(&mut self, names: impl Iterator<Item = &'a Name>, out: &mut Outbox) {
        let staying: HashSet<_> = names.map(Name::key).collect();
        let mut others = self.roster.in_column_order();
        others.retain(|member| member.is_listed && !staying.contains(member.name().key()));
        let others: Vec<_> =
            others.iter().map(|member| (member.id, member.seat.is_some())).collect();
        for (id, has_seat) in others {
            self.roster.update(id, |member| member.is_listed = false);
            if !has_seat {
                self.vacate(id, out);
            }
        }
    }

    /// Holds every seat that was taken before a restart. Its name or its code gets it back.
    pub fn restore_presence(&mut self, presence: Presence, now: Instant) {
        self.lock.set(presence.locked);
        for kept in presence.seats {
            let id = self.reserve_column(&kept.name);
            let role = if kept.watching { Role::Watcher } else { Role::Player };
            let seat = Seat {
                id: self.ids.seat(),
                code: kept.code,
                address: None,
                role,
                away_since: Some(now),
            };
            self.roster.update(id, |member| member.seat = Some(seat));
            if kept.hosting {
                self.host.appoint(Some(id));
            }
        }
        self.screens.also_accept(presence.screen_codes);
        self.host.restore(presence.hosts);
    }

    pub fn deadline(&self) -> Option<Instant> {
        let held_since = self.roster.longest_held().map(|(since, _)| since);
        let expiries = [held_since, self.empty_since].into_iter().flatten();
        expiries.map(|since| since + self.limits.seat).chain(self.host.deadline(&self.roster)).min()
    }

    /// Frees the seats that were held too long, finds a host, and drops an abandoned list.
    pub fn tick(&mut self, out: &mut Outbox, now: Instant) {
        while let Some((since, id)) = self.roster.longest_held()
            && now >= since + self.limits.seat
        {
            if let Some(member) = self.roster.get(id) {
                self.lock.expect_back(member.name());
            }
            self.vacate(id, out);
        }
        self.appoint(self.host.rightful(&self.roster, now), out);

        self.host.remember(&self.roster);

        if self.is_saved || self.roster.has_seats() || self.screens.len() > 0 {
            self.empty_since = None;
        } else if now >= *self.empty_since.get_or_insert(now) + self.limits.seat {
            self.unlist_all_but([].iter(), &mut Outbox::default());
            self.empty_since = None;
        }
    }

    fn list(&mut self, Addition { name, tickets, group }: &Addition, out: &mut Outbox) -> PersonId {
        let is_new = self.roster.named(name.key()).is_none();
        let id = self.reserve_column(name);
        self.roster.update(id, |member| {
            member.is_listed = true;
            member.entry.tickets = tickets.unwrap_or(member.entry.tickets);
            if let Some(group) = group {
                member.entry.group = group.clone();
            }
        });
        if is_new {
            out.entered(name.clone(), self.roster.players());
        } else {
            out.status_changed();
        }
        id
    }

    fn add_member(&mut self, name: Name) -> Person {
        let known = self.departed.take(&name);
        let member = Member {
            id: known.unwrap_or_else(|| self.ids.person()),
            entry: Entry::plain(name),
            column: self.ids.column(),
            is_listed: false,
            is_absent: false,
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

    /// `limit` is for the name that an error suggests.
    pub fn ensure_free(&self, names: &[Name], limit: usize) -> Result<(), Fault> {
        let is_taken = |name: &Name| self.roster.named(name.key()).is_some();
        Ok(Players::ensure_distinct(names, limit, is_taken)?)
    }

    fn ensure_space(&self, newcomers: usize) -> Result<(), Fault> {
        if self.size() + newcomers > self.limits.room_members {
            return Err(Fault::RoomFull { limit: self.limits.room_members });
        }
        Ok(())
    }
}
