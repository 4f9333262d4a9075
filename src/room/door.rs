//! Entering, leaving, and coming back to a held seat.

use std::net::IpAddr;
use std::slice;
use std::time::Instant;

use super::announcer::Direction;
use super::roster::{Occupant, Seat};
use super::{Room, SeatId, Viewer};
use crate::event::{Event, Fault, Notice, Welcome};
use crate::game::{Name, Players};
use crate::input::{ResumeCode, Role};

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

impl Room {
    pub fn enter(&mut self, entrant: Entrant, now: Instant) -> Result<Viewer, Fault> {
        if self.locked && !entrant.as_host {
            return Err(Fault::RoomLocked);
        }
        let viewer = match entrant.name.clone() {
            Some(name) => self.seat(name, &entrant)?,
            None => {
                self.ensure_space(1)?;
                let screen = Viewer { seat: self.roster.new_id(), name: None };
                self.roster.add_screen(screen.seat);
                self.welcome(screen.seat, self.host_name());
                self.recap(&screen, true);
                screen
            }
        };
        self.tick(now);
        Ok(viewer)
    }

    fn seat(&mut self, name: Name, entrant: &Entrant) -> Result<Viewer, Fault> {
        let waiting = self.roster.named(&name).filter(|(_, seat)| seat.occupant.is_none());
        let added = waiting.map(|(id, _)| id).and_then(|id| self.roster.remove(id));
        if added.is_none() {
            self.ensure_free(slice::from_ref(&name))?;
            self.ensure_space(1)?;
        }
        let id = self.roster.new_id();
        let took_column = added.is_some();
        let (name, column) = added.map_or((name, id), |seat| (seat.name, seat.column));
        let occupant =
            Some(Occupant { code: entrant.code, address: entrant.address, away_since: None });
        let seat =
            Seat { name: name.clone(), column, role: Role::Player, added: took_column, occupant };
        self.roster.insert(id, seat);
        if self.roster.listeners() > 1 {
            self.announcer.moved(Direction::In, name.clone(), id, self.roster.players());
        }

        let host = *self.host.get_or_insert(id);
        let takes_over = entrant.as_host && host != id;
        self.welcome(id, if takes_over { Some(name.clone()) } else { self.host_name() });
        if !takes_over {
            self.hint(id);
        }
        if took_column {
            self.notify(id, Notice::TookYourColumn(name.clone()));
            if host != id {
                self.notify(host, Notice::TookAddedColumn(name.clone()));
            }
        }
        let viewer = Viewer { seat: id, name: Some(name) };
        self.recap(&viewer, false);
        if takes_over {
            self.change_host(Some(id));
        }
        Ok(viewer)
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        self.roster.with_code(code).is_some()
    }

    /// Gives a seat to a new connection, even in a locked room.
    pub fn resume(
        &mut self,
        code: &ResumeCode,
        address: IpAddr,
        now: Instant,
    ) -> Result<Viewer, Fault> {
        let (id, seat) = self.roster.with_code(code).ok_or(Fault::WrongCode)?;
        let viewer = Viewer { seat: id, name: Some(seat.name.clone()) };
        if !seat.is_connected() {
            self.announcer.status_changed();
        }
        let occupant = Some(Occupant { code: *code, address, away_since: None });
        self.roster.update(id, |seat| seat.occupant = occupant);
        self.welcome(id, self.host_name().or(viewer.name.clone()));
        // A phone may have been deaf long before its connection was seen to drop.
        self.recap(&viewer, true);
        self.repeat_prompt(id);
        self.tick(now);
        Ok(viewer)
    }

    pub fn depart(&mut self, id: SeatId, departure: Departure, now: Instant) {
        if !self.roster.remove_screen(id) {
            match departure {
                Departure::Drops if !self.patience.is_zero() => self.hold(id, now),
                _ => self.release(id),
            }
        }
        self.tick(now);
    }

    fn hold(&mut self, id: SeatId, now: Instant) {
        self.roster.update(id, |seat| {
            seat.occupant.iter_mut().for_each(|occupant| occupant.away_since = Some(now));
        });
        self.announcer.status_changed();
    }

    /// Empties a seat. A name that the host added stays, and plays.
    pub(super) fn release(&mut self, id: SeatId) {
        let Some(seat) = self.roster.remove(id) else { return };
        let name = seat.name.clone();
        if seat.added {
            let vacant = self.roster.new_id();
            self.roster.insert(vacant, Seat { role: Role::Player, occupant: None, ..seat });
        }
        self.announce_move(Direction::Out, name);
    }

    pub(super) fn announce_move(&mut self, direction: Direction, name: Name) {
        self.announcer.moved(direction, name, self.roster.new_id(), self.roster.players());
    }

    pub(super) fn ensure_free(&self, names: &[Name]) -> Result<(), Fault> {
        Ok(Players::ensure_distinct(names, Name::SHORT, |name| self.roster.named(name).is_some())?)
    }

    pub(super) fn ensure_space(&self, newcomers: usize) -> Result<(), Fault> {
        let fits = self.roster.len() + newcomers <= self.capacity;
        fits.then_some(()).ok_or(Fault::RoomFull { limit: self.capacity })
    }

    fn welcome(&mut self, id: SeatId, host: Option<Name>) {
        let seat = self.roster.get(id);
        let welcome = Welcome {
            room: self.name.clone(),
            seat: seat.and_then(|seat| Some((seat.name.clone(), seat.occupant.as_ref()?.code))),
            role: seat.map_or(Role::Watcher, |seat| seat.role),
            host,
            count: self.roster.players(),
            commitment: self.secret.commitment(),
            locked: self.locked,
            seeded: self.entropy.is_seeded(),
        };
        self.tell(id, Event::Welcome(Box::new(welcome)));
        if self.entropy.is_seeded() {
            self.notify(id, Notice::Predictable);
        }
    }

    fn hint(&mut self, id: SeatId) {
        match self.host_name() {
            Some(host) if self.host != Some(id) => self.notify(id, Notice::GuestHint { host }),
            _ => self.notify(id, Notice::HostHint),
        }
    }
}
