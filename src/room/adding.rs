//! Adding people who have no device, as a list or as a pasted column.

use super::announcer::Direction;
use super::roster::Seat;
use super::{Room, SeatId};
use crate::event::{Event, Fault, Notice};
use crate::input::{Line, Role, Syntax, answer};

/// So many names in a row, right after a column, are the rest of it rather than chat.
const SUSPICIOUS_STRAYS: u8 = 2;

impl Room {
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
            (self.adding, self.strays) = (None, Some(0));
            self.confirm_added(host, so_far);
        } else {
            self.adding = Some(so_far + self.add_names(line)?);
        }
        Ok(())
    }

    /// An empty cell ends a column early, and so does CR LF pasted into a terminal that turns CR
    /// into LF. The rest then goes out as chat, which the host may never notice unless told.
    pub(super) fn watch_for_strays(&mut self, speaker: SeatId, chat: &Line) {
        if self.host != Some(speaker) || chat.is_empty() {
            return;
        }
        self.strays = self.strays.filter(|_| answer::name(chat).is_ok()).map(|count| count + 1);
        if self.strays.take_if(|count| *count == SUSPICIOUS_STRAYS).is_some() {
            self.notify(speaker, Notice::ColumnEnded);
        }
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
