//! Pastes that nothing takes. Their rows may hold phone numbers, so they must not become chat.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::input::{Action, Paste, Request};
use crate::room::ids::SeatId;

/// Someone who has typed nothing for this long has no more to paste.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Spills(HashMap<SeatId, (Paste, Instant)>);

impl Spills {
    pub fn begin(&mut self, seat: SeatId, paste: Paste, now: Instant) {
        self.0.retain(|_, (_, until)| *until > now);
        self.0.insert(seat, (paste, now + PATIENCE));
    }

    pub fn has(&self, seat: SeatId, now: Instant) -> bool {
        self.0.get(&seat).is_some_and(|(_, until)| *until > now)
    }

    /// Whether this request is a row of a paste that is dropped, or its end. Any other command
    /// ends the paste too, and is carried out.
    pub fn swallows(&mut self, seat: SeatId, request: &Request, now: Instant) -> bool {
        let Some((paste, until)) = self.0.get_mut(&seat).filter(|(_, until)| *until > now) else {
            return false;
        };
        match request {
            Request::Line(line) if !line.is_empty() || *paste == Paste::Table => {
                *until = now + PATIENCE;
                true
            }
            Request::Line(_) | Request::Command(_) => {
                self.0.remove(&seat);
                matches!(request, Request::Line(_) | Request::Command(Action::End))
            }
            Request::RepeatPrompt
            | Request::Help(_)
            | Request::Claim(_)
            | Request::DropPaste(_) => false,
        }
    }
}
