//! One line of a list of people.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::Name;
use crate::text;

/// A person as a list knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: Name,
    pub tickets: Tickets,
    /// What mixed teams spread evenly, such as a department. Empty if there is none.
    pub group: Arc<str>,
    /// What tells them from a namesake, if the list has such a column.
    pub id: Option<IdHash>,
}

impl Entry {
    /// The `김민수` of `김민수 (영업)`, a name that a list gave to tell namesakes apart by their group.
    pub fn shared_name(&self) -> Option<&str> {
        self.name.as_ref().strip_suffix(')')?.strip_suffix(&*self.group)?.strip_suffix(" (")
    }

    /// With one ticket and no group.
    pub fn plain(name: Name) -> Self {
        Self { name, tickets: Tickets::ONE, group: Arc::default(), id: None }
    }
}

/// Recognises a staff number or an address again, without keeping it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct IdHash([u8; 8]);

impl IdHash {
    /// `name` is the person's own, before anything was added to tell namesakes apart. The hashes
    /// are stored, so this must stay the same in every release.
    pub fn new(name: &str, id: &str) -> Self {
        let digest = Sha256::digest(format!("{}\n{}", text::fold(name), text::fold(id)));
        let mut start = [0; 8];
        start.copy_from_slice(&digest[..8]);
        Self(start)
    }
}

impl From<IdHash> for String {
    fn from(hash: IdHash) -> Self {
        hex::encode(hash.0)
    }
}

impl TryFrom<String> for IdHash {
    type Error = hex::FromHexError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(digits).map(Self)
    }
}

/// How many chances one person has in a draw with a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "usize")]
pub struct Tickets(u16);

impl Tickets {
    pub const ONE: Self = Self(1);
    pub const RANGE: RangeInclusive<usize> = 1..=1000;
    /// Each ticket costs a hash in every draw.
    pub const MOST_IN_A_ROOM: usize = 1_000_000;

    pub fn new(count: usize) -> Option<Self> {
        let count = Self::RANGE.contains(&count).then_some(count)?;
        count.try_into().ok().map(Self)
    }

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<usize> for Tickets {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        Self::new(count).ok_or("not a number of tickets")
    }
}

impl fmt::Display for Tickets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
