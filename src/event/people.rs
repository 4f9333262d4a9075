//! What is said of a room and of the people in it.

use std::net::IpAddr;

use serde::Serialize;

use super::{BIG_ROOM, SecretListing};
use crate::game::{Commitment, Entry, Name};
use crate::input::table::Reading;
use crate::input::{Lock, ResumeCode, Role, RoomName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome {
    pub room: RoomName,
    /// `None` for a screen.
    pub name: Option<Name>,
    /// What brings this member or screen back in.
    pub code: ResumeCode,
    pub role: Role,
    pub host: Option<Hosting>,
    pub owner: Option<Name>,
    /// This seat is the owner's.
    pub owns: bool,
    pub count: usize,
    pub commitment: Commitment,
    pub lock: Lock,
    pub seeded: bool,
    pub last: Option<Last>,
    pub secret: Option<SecretListing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    pub name: Name,
    /// They host a saved room without its owner's rights.
    pub is_standing_in: bool,
}

/// What a room did last. A replay shows its latest draw, whatever has happened since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum Last {
    Draw { id: u64, void: bool },
    Sealed { id: u64 },
    Bridge { success: bool, attempts: u64, name: Option<Name> },
    Cancelled { reason: &'static str },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Joined(Few),
    /// `staying` are those among them whose names remain on the list.
    Left {
        few: Few,
        staying: Vec<Name>,
    },
    Host,
    /// Nothing to tell in words: a role changed, or a held seat lost or regained its connection.
    Status,
}

/// What came of a pasted table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub reading: Reading,
    /// Those already on the list whose group or tickets it changed, before and after.
    pub updated: Vec<(Entry, Entry)>,
    /// How many of its people are new to the room.
    pub added: usize,
    /// The room's players.
    pub count: usize,
}

/// The first names of a list that may be long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Few {
    pub names: Vec<Name>,
    pub total: usize,
}

impl Few {
    pub const SHOWN: usize = 10;

    pub fn of<'a>(names: impl ExactSizeIterator<Item = &'a Name>, shown: usize) -> Self {
        Self { total: names.len(), names: names.take(shown).cloned().collect() }
    }

    /// Everyone, unless it is a big room.
    pub fn of_players(names: &[Name]) -> Self {
        Self::of(names.iter(), if names.len() > BIG_ROOM { Self::SHOWN } else { BIG_ROOM })
    }

    pub fn unnamed(&self) -> usize {
        self.total - self.names.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberListing {
    pub entry: Entry,
    pub is_listed: bool,
    /// Their name on the list, if they go by another.
    pub listed_as: Option<Name>,
    pub role: Role,
    /// It was the host who made them a watcher.
    pub absent: bool,
    pub connected: bool,
    /// The host added this name, and nobody has entered under it.
    pub added: bool,
    /// Only the host is told.
    pub address: Option<IpAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomListing {
    pub is_saved: bool,
    pub room: RoomName,
    pub count: usize,
    pub host: Option<Name>,
}
