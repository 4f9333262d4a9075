//! Who runs a room.

use std::time::{Duration, Instant};

use super::roster::{Member, Roster};
use crate::game::Name;
use crate::room::ids::PersonId;
use crate::room::saved::Hosts;

/// How long a room waits for a host whose seat is being held.
const GRACE: Duration = Duration::from_secs(60);

const MOST_WATCHING_HOSTS: usize = 16;

#[derive(Debug, Default)]
pub struct Host {
    current: Option<PersonId>,
    past: Hosts,
    /// The role does not pass to whoever happens to be there, since a saved room has much to lose.
    is_guarded: bool,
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

    pub fn is_guarded(&self) -> bool {
        self.is_guarded
    }

    pub fn set_guarded(&mut self, is_guarded: bool) {
        self.is_guarded = is_guarded;
    }

    pub fn past(&self) -> &Hosts {
        &self.past
    }

    pub fn restore(&mut self, past: Hosts) {
        self.past = past;
    }

    /// Whether this is the latest host, at the address that they had.
    pub fn recognises(&self, member: &Member) -> bool {
        let address = member.address();
        let last = self.past.last.as_ref();
        last.is_some_and(|(name, had)| name.key() == member.name().key() && Some(*had) == address)
    }

    pub fn was_watching(&self, name: &Name) -> bool {
        self.past.watching.iter().any(|host| host.key() == name.key())
    }

    pub fn forget_watching(&mut self, name: &Name) {
        self.past.watching.retain(|host| host.key() != name.key());
    }

    /// When an absent host loses the role, if there is anyone to notice.
    pub fn deadline(&self, roster: &Roster) -> Option<Instant> {
        roster.longest_connected()?;
        Some(self.member(roster)?.away_since()? + GRACE)
    }

    /// Who should be the host now.
    pub fn rightful(&self, roster: &Roster, now: Instant) -> Option<PersonId> {
        let is_gone = self.member(roster).is_none();
        let is_overdue = self.deadline(roster).is_some_and(|deadline| now >= deadline);
        if !is_gone && !is_overdue {
            return self.current;
        }
        if !self.is_guarded {
            return roster.longest_connected();
        }
        let (name, _) = self.past.last.as_ref()?;
        let returned = roster.named(name.key()).filter(|member| member.connection().is_some())?;
        self.recognises(returned).then_some(returned.id)
    }

    /// Takes note of the present host, for when they come back.
    pub fn remember(&mut self, roster: &Roster) {
        let Some(member) = self.member(roster) else { return };
        let Some(address) = member.address() else { return };
        self.past.last = Some((member.name().clone(), address));
        self.forget_watching(member.name());
        // The list remembers an absence by itself.
        let is_listed_as_absent = member.is_listed && member.is_absent;
        if !member.plays() && !is_listed_as_absent {
            self.past.watching.insert(0, member.name().clone());
            self.past.watching.truncate(MOST_WATCHING_HOSTS);
        }
    }
}
