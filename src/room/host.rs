//! Who the host is, and what only the host may do to the roster.

use std::time::{Duration, Instant};

use super::announcer::Direction;
use super::roster::Seat;
use super::{Effect, Room, SeatId};
use crate::game::Name;
use crate::protocol::{Cancellation, Event, Fault, Line, Prompt, Role, Syntax, answer};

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
        self.adding = None;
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

    /// `/add`, with names or to start a pasted column.
    pub(super) fn add(&mut self, host: SeatId, names: &Line) -> Result<(), Fault> {
        self.ensure_idle()?;
        if names.is_empty() {
            self.adding.get_or_insert(0);
            self.repeat_prompt(host);
        } else {
            let added = self.add_names(names)?;
            self.confirm_added(host, added);
        }
        Ok(())
    }

    /// One line of a pasted column. Each is added at once, so a lost connection loses none.
    pub(super) fn add_line(
        &mut self,
        host: SeatId,
        line: &Line,
        so_far: usize,
    ) -> Result<(), Fault> {
        if line.is_empty() {
            self.adding = None;
            self.confirm_added(host, so_far);
        } else {
            self.adding = Some(so_far + self.add_names(line)?);
        }
        Ok(())
    }

    fn add_names(&mut self, line: &Line) -> Result<usize, Fault> {
        let names = answer::names(line, Syntax::Lenient)?;
        self.ensure_free(&names)?;
        self.ensure_space(names.len())?;
        for name in &names {
            let (id, role) = (self.roster.new_id(), Role::Player);
            let seat = Seat { name: name.clone(), column: id, role, added: true, occupant: None };
            self.roster.insert(id, seat);
            self.announce_move(Direction::In, name.clone());
        }
        Ok(names.len())
    }

    fn confirm_added(&mut self, host: SeatId, added: usize) {
        self.announce();
        self.tell(host, Event::Added { added, count: self.roster.players() });
    }
}
