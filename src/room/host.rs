//! Who the host is, and what only the host may do to the roster.

use std::time::{Duration, Instant};

use super::{Effect, Room, SeatId};
use crate::event::{Cancellation, Event, Fault, Prompt};
use crate::game::Name;

/// How long a room waits for a host whose seat is being held.
const HOST_GRACE: Duration = Duration::from_secs(60);

impl Room {
    pub(super) fn host_name(&self) -> Option<Name> {
        Some(self.roster.get(self.host?)?.name.clone())
    }

    /// When an absent host loses the role, if there is anyone to take it.
    pub(super) fn host_deadline(&self) -> Option<Instant> {
        self.roster.longest_connected()?;
        Some(self.roster.get(self.host?)?.away_since()? + HOST_GRACE)
    }

    pub(super) fn settle_host(&mut self, now: Instant) {
        let is_gone = self.host.is_none_or(|host| self.roster.get(host).is_none());
        if is_gone || self.host_deadline().is_some_and(|deadline| now >= deadline) {
            self.change_host(self.roster.longest_connected());
        }
    }

    pub(super) fn change_host(&mut self, successor: Option<SeatId>) {
        if successor != self.host {
            self.withdraw_prompt();
            self.host = successor;
            self.announcer.host_changed();
            self.interrupt_round(Cancellation::HostChanged);
        }
    }

    /// The question that waits for the host.
    pub(super) fn prompt(&self) -> Option<Prompt> {
        self.adding.map(|_| Prompt::Add).or(self.round.prompt())
    }

    pub(super) fn repeat_prompt(&mut self, seat: SeatId) {
        if let Some(prompt) = self.prompt().filter(|_| self.host == Some(seat)) {
            self.tell(seat, Event::Prompt(prompt));
        }
    }

    /// Tells the host to stop answering. The caller then moves the round on.
    pub(super) fn withdraw_prompt(&mut self) {
        if let (Some(host), Some(prompt)) = (self.host, self.prompt()) {
            self.tell(host, Event::PromptWithdrawn(prompt));
        }
        (self.adding, self.strays) = (None, None);
    }

    pub(super) fn hand_over(&mut self, typed: String) -> Result<(), Fault> {
        match self.roster.find(&typed).ok_or(Fault::UnknownName(typed))? {
            (id, seat) if seat.is_connected() => self.appoint(id),
            (_, seat) => Err(Fault::NotConnected(seat.name.clone())),
        }
    }

    pub(super) fn appoint(&mut self, successor: SeatId) -> Result<(), Fault> {
        if self.host == Some(successor) {
            return Err(Fault::AlreadyHost);
        }
        self.change_host(Some(successor));
        self.announce();
        Ok(())
    }

    pub(super) fn set_lock(&mut self, locked: bool) {
        self.locked = locked;
        self.tell_everyone(Event::Lock { locked });
    }

    pub(super) fn kick(&mut self, host: SeatId, typed: String) -> Result<(), Fault> {
        let (id, _) = self.roster.find(&typed).ok_or(Fault::UnknownName(typed))?;
        if id == host {
            return Err(Fault::KickSelf);
        }
        self.effects.push(Effect::Dismiss(id));
        self.roster.update(id, |seat| seat.added = false);
        self.release(id);
        self.announce();
        Ok(())
    }
}
