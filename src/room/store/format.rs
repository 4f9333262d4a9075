//! What a saved room stores, as declarations only.
//!
//! These are written to people's history files as JSON. A key may be added with a default, but
//! never renamed or removed.

use std::net::IpAddr;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::event::{Habits, Happening};
use crate::game::{IdHash, Name, Tickets};
use crate::input::{CodeDigest, EnvelopeCode, OpensBy, OwnerCode, Repeat};

/// A person's place in [`StoredBook::people`], from 0.
pub type StoredId = usize;

/// What lasts for good. It is stored before any change to it is confirmed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredBook {
    pub owner: StoredOwner,
    /// The list in column order, and then the others whom the rest refers to.
    pub people: Vec<StoredPerson>,
    pub rules: StoredRules,
    pub wins: Vec<StoredWin>,
    pub dropped: usize,
    pub series: Vec<StoredSeries>,
    pub without_winner: Vec<u64>,
    /// Each prize with its count.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<(String, usize)>,
    /// The groups of each prize that has any, with its place in `prizes`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prize_groups: Vec<(usize, Vec<String>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<Vec<StoredId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<StoredGrouping>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rings: Vec<StoredGrouping>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<StoredSecret>,
    #[serde(default)]
    pub habits: Habits,
    /// Who played in each column of the room's latest draw.
    pub latest_players: Vec<Option<StoredId>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredOwner {
    pub name: Name,
    pub code: OwnerCode,
    pub address: Option<IpAddr>,
    pub shared: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<CodeDigest>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPerson {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listing: Option<StoredListing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredListing {
    /// The name on the list, if they go by another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<Name>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub group: String,
    pub tickets: Tickets,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub absent: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<IdHash>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRules {
    pub repeat: Repeat,
    pub lock: StoredLock,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub chat_off: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default)]
    pub envelopes: OpensBy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredLock {
    Open,
    Closed,
    List,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredWin {
    pub draw: u64,
    pub winner: StoredId,
    pub reward: String,
    pub won_as: Name,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub forfeited: bool,
    pub first_draw: u64,
    pub rule: Repeat,
    /// The draw and the winner of the win that was forfeited for this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<(u64, StoredId)>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub share: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSeries {
    pub draw: u64,
    pub players: Vec<StoredId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGrouping {
    pub draw: u64,
    pub sets: Vec<Vec<StoredId>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSecret {
    /// JSON, as `/receipt` will print it.
    pub receipt: String,
    /// In column order.
    pub players: Vec<StoredId>,
    pub removed: Vec<StoredId>,
    pub envelopes: Vec<StoredEnvelope>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredEnvelope {
    pub owner: StoredId,
    pub openings: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened: Option<StoredOpening>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stale: bool,
    /// Its player's seat at the draw, while it is sealed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<CodeDigest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<EnvelopeCode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredOpening {
    /// Unix time in seconds.
    pub at: i64,
    pub code: CodeDigest,
    pub seat: Option<CodeDigest>,
}

/// Who is inside. It changes often, so it is stored apart from the book, and a moment late.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSeats {
    /// In column order.
    pub seats: Vec<StoredSeat>,
    pub screen_codes: Vec<CodeDigest>,
    /// Whether a stop would cancel a round.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_round: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<StoredTurn>,
    /// Unlike the rest, this outlasts a long stop.
    pub hosts: StoredHosts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSeat {
    /// A guest is not in the book, so a seat goes by name.
    pub name: Name,
    pub code: CodeDigest,
    pub watching: bool,
    pub hosting: bool,
    /// They lost the host's role only by being away.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub owed: bool,
    /// How many people of the list have their columns before this one.
    pub after: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTurn {
    pub seat: CodeDigest,
    pub deputy: bool,
    pub draws: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredHosts {
    pub last: Option<(Name, IpAddr)>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub last_is_shared: bool,
    pub watching: Vec<Name>,
}
