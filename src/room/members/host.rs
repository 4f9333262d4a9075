//! Who runs a room.

use std::time::{Duration, Instant};

use super::roster::{Member, Roster};
use crate::room::ids::PersonId;

/// How long a room waits for a host whose seat is being held.
const GRACE: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Host {
    current: Option<PersonId>,
}

impl Host {
    pub fn id(&self) -> Option<PersonId> {
        self.current
    }

    pub fn member<'a>(&self, roster: &'a Roster) -> Option<&'a Member> {
        roster.get(self.current?).filter(|member| member.seat.is_some())
    }

    pub fn appoint(&mut self, person: Option<PersonId>) {
        self.current = person;
    }

    /// When an absent host loses the role, if there is anyone to take it.
    pub fn deadline(&self, roster: &Roster) -> Option<Instant> {
        roster.longest_connected()?;
        Some(self.member(roster)?.away_since()? + GRACE)
    }

    /// Who should be the host now.
    pub fn rightful(&self, roster: &Roster, now: Instant) -> Option<PersonId> {
        let is_gone = self.member(roster).is_none();
        let is_overdue = self.deadline(roster).is_some_and(|deadline| now >= deadline);
        if is_gone || is_overdue { roster.longest_connected() } else { self.current }
    }
}
