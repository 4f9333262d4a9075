//! The record of a draw, from which anyone can check it.
//!
//! A [`Plan`] becomes a draw and its [`Record`]. A record is written as JSON in one of the formats,
//! whose keys have a file each. [`Receipt`] is the same record as the library's users see it.

mod flaw;
mod format1;
mod format2;
mod format3;
mod given;
mod plan;
mod read;
mod receipt;
mod restore;
mod seen;
#[cfg(test)]
pub mod tests;
mod verify;

use std::collections::BTreeMap;

pub use flaw::{Evidence, Flaw};
pub use format2::Agreed;
pub use format3::Seated;
pub use plan::{Plan, Stamp};
pub use read::{MAX_BYTES, SavedText, Unreadable};
pub use receipt::{Receipt, ReceiptError};
pub use seen::Seen;
use serde::{Deserialize, Serialize, Serializer};

use crate::game::spells_blank;

/// The rungs were laid by [`Fair`](crate::game::Fair).
const FAIR_LAYOUT: u64 = 1;
/// The rungs were laid by [`Open`](crate::game::Open).
const OPEN_LAYOUT: u64 = 2;

/// One draw, whichever format it was read from. [`Receipt`] describes the fields that it shares.
///
/// Names and rewards are plain strings, so that no later rule about names can reject an old draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// 0 until the draw is stored.
    pub id: u64,
    /// Empty until the draw is stored.
    pub time: String,
    pub room: String,
    pub host: String,
    pub commitment: String,
    pub secret: String,
    pub seeded: bool,
    pub names: Vec<String>,
    pub rewards: Vec<String>,
    pub rungs: Vec<String>,
    pub bottom: Vec<String>,
    pub results: Vec<String>,
    /// The number of the algorithm that laid the rungs.
    pub layout: Option<u64>,
    /// The first release wrote neither this nor `blanks`.
    pub kind: Option<Kind>,
    /// The rewards that mean "nothing".
    pub blanks: Option<Vec<String>>,
    pub replaces: Option<Replaces>,
    /// The draw was taken back. That is no part of the proof.
    pub void: bool,
    /// For each player who had renamed themselves, the name that the list has. It proves nothing.
    pub listed_as: BTreeMap<String, String>,
    /// Who was taken out of a ring, named as in `names`. That is no part of the proof, and only
    /// [`Record::outcomes`] applies it.
    pub removed: Vec<String>,
    pub basis: Basis,
}

/// What decided a draw. Each has a format of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Basis {
    #[default]
    Secret,
    Terms(Agreed),
    Seating(Seated),
}

/// What a draw was for. Only a prize can be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Prize,
    Order,
    Teams,
    /// A gift exchange, in which a player's result is their receiver.
    Ring,
    /// Rewards that were dealt in secret.
    Secret,
}

/// The win that was forfeited, and whose prize a draw gives out again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Replaces {
    pub id: u64,
    /// As it stands in that draw.
    pub name: String,
}

impl Record {
    /// A record that does not say is taken for a prize draw if it has a blank.
    pub fn kind(&self) -> Kind {
        let has_blank = || self.rewards.iter().any(|reward| self.is_blank(reward));
        self.kind.unwrap_or_else(|| if has_blank() { Kind::Prize } else { Kind::Order })
    }

    pub fn is_blank(&self, reward: &str) -> bool {
        match &self.blanks {
            Some(blanks) => blanks.iter().any(|blank| blank == reward),
            None => spells_blank(reward),
        }
    }

    /// `None` if the secret alone decided the draw.
    pub fn terms(&self) -> Option<&str> {
        match &self.basis {
            Basis::Secret => None,
            Basis::Terms(Agreed { terms, .. }) | Basis::Seating(Seated { terms, .. }) => {
                Some(terms)
            }
        }
    }

    /// The group of each name, if teams were mixed.
    pub fn groups(&self) -> Option<&[String]> {
        match &self.basis {
            Basis::Secret => None,
            Basis::Terms(Agreed { groups, .. }) | Basis::Seating(Seated { groups, .. }) => {
                groups.as_deref()
            }
        }
    }

    /// The conditions of a draw in format 2.
    pub fn agreed(&self) -> Option<&Agreed> {
        match &self.basis {
            Basis::Terms(agreed) => Some(agreed),
            Basis::Secret | Basis::Seating(_) => None,
        }
    }
}

/// A record is written in the oldest format that can hold it, which the most programs can check.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.basis {
            Basis::Secret => format1::write(format1::NUMBER, self, (), serializer),
            Basis::Terms(agreed) => format1::write(format2::NUMBER, self, agreed, serializer),
            Basis::Seating(seated) => format1::write(seated.format(), self, seated, serializer),
        }
    }
}
