//! Pastes that nothing takes. Their rows may hold phone numbers, so they must not become chat.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::input::{Action, Line, Paste, Request};
use crate::room::ids::SeatId;

/// Someone who has typed nothing for this long has no more to paste.
const PATIENCE: Duration = Duration::from_secs(60);

/// The rows of one paste follow each other far more closely than this.
const BETWEEN_ROWS: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Spills(HashMap<SeatId, (Spill, Instant)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spill {
    /// It follows a command that was refused.
    After(Paste),
    /// Rows that came with no command.
    Rows,
}

impl Spill {
    fn patience(self) -> Duration {
        if self == Self::Rows { BETWEEN_ROWS } else { PATIENCE }
    }
}

impl Spills {
    pub fn begin(&mut self, seat: SeatId, spill: Spill, now: Instant) {
        self.0.retain(|_, (_, until)| *until > now);
        self.0.insert(seat, (spill, now + spill.patience()));
    }

    pub fn has(&self, seat: SeatId, now: Instant) -> bool {
        self.0.get(&seat).is_some_and(|(_, until)| *until > now)
    }

    /// Whether this request is a row of a paste that is dropped, or its end. Any other command
    /// ends the paste too, and is carried out.
    pub fn swallows(&mut self, seat: SeatId, request: &Request, now: Instant) -> bool {
        let Some((spill, until)) = self.0.get_mut(&seat).filter(|(_, until)| *until > now) else {
            return false;
        };
        let is_row = |line: &Line| match spill {
            Spill::After(Paste::Table) => true,
            Spill::After(Paste::Column) => !line.is_empty(),
            Spill::Rows => line.is_empty() || line.row().contains('\t'),
        };
        match request {
            Request::Line(line) if is_row(line) => {
                *until = now + spill.patience();
                true
            }
            Request::Line(_) | Request::Command(_) => {
                let is_awaited = *spill != Spill::Rows;
                self.0.remove(&seat);
                is_awaited && matches!(request, Request::Line(_) | Request::Command(Action::End))
            }
            Request::RepeatPrompt
            | Request::Help(_)
            | Request::Claim(_)
            | Request::DropPaste(_) => false,
        }
    }
}
