//! What a saved room stores, as declarations only.
//!
//! These are written to people's history files as JSON. A key may be added with a default, but
//! never renamed or removed. People appear by name, since ids last only as long as a room.

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use crate::game::{Name, Tickets};
use crate::input::{CodeDigest, RoomName};
use crate::record::Record;

/// What lasts for good. It is stored before any change to it is confirmed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// In column order.
    pub people: Vec<KeptPerson>,
    pub ledger: Ledger<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptPerson {
    pub name: Name,
    pub group: String,
    pub tickets: Tickets,
    pub absent: bool,
    /// The name that the list gave them, if they have changed it since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<Name>,
}

/// Who is inside. It changes often, so it is stored apart, and a moment late.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub locked: bool,
    /// In column order.
    pub seats: Vec<KeptSeat>,
    pub screen_codes: Vec<CodeDigest>,
    /// Unlike the rest, this outlasts a long stop.
    pub hosts: Hosts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub name: Name,
    pub code: CodeDigest,
    pub watching: bool,
    pub hosting: bool,
    /// How many people of the list have their columns before this one.
    pub after: usize,
}

/// What a room remembers of its hosts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hosts {
    /// The latest, and the address by which they are told from someone who only types their name.
    pub last: Option<(Name, IpAddr)>,
    /// Those who were watching when they last hosted.
    pub watching: Vec<Name>,
}

/// A room as it was found in the history.
#[derive(Debug)]
pub struct SavedRoom {
    pub name: RoomName,
    pub revision: u64,
    pub kept: Kept,
    pub presence: Presence,
    pub latest_draw: Option<Record>,
    /// How long ago it was stored.
    pub age: Duration,
}
