//! A small room that asks back to back, to find the longest stall that a big room causes it.
//!
//! The big room is read only between two questions, so an answer never waits for this process, and
//! a step of that reading is short enough not to hide a stall.

use std::time::Duration;

use anyhow::Result;

use super::crowd::Crowd;
use super::member::{Member, Seat};
use super::{SMALL_ROOM, chat, timed};

pub struct Probe {
    room: Crowd,
    question: String,
    pong: String,
    worst: Duration,
}

impl Probe {
    /// Each question is `command`, which may be empty, and then a `/ping`.
    pub fn enter(neighbours: &Crowd, command: &str) -> Result<Self> {
        let mut room = neighbours.another()?;
        let seats: Vec<_> = (0..SMALL_ROOM).map(|number| Seat { number, room: Some(0) }).collect();
        room.join(&seats, 1)?;
        chat::roll_call(&mut room)?;
        let pong = room.target.dialect.pong("x");
        Ok(Self { room, question: format!("{command}/ping x\n"), pong, worst: Duration::ZERO })
    }

    pub fn ask(&mut self) -> Result<()> {
        let pong = self.pong.as_bytes();
        let elapsed = timed(|| {
            self.room.members[0].send(&self.question)?;
            self.room.collect(|member| !member.is_host || member.inbox.ends_with(pong))
        })?;
        self.worst = self.worst.max(elapsed);
        self.room.check(Member::check_no_error)
    }

    /// Gives the time of the slowest answer.
    pub fn leave(mut self) -> Result<Duration> {
        // A phone that only hung up would keep its seat.
        self.room.members.iter().try_for_each(|member| member.send("/quit\n"))?;
        self.room.collect(|member| member.was_closed)?;
        Ok(self.worst)
    }
}
