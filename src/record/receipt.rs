//! A record as the library's users see it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Basis, Kind, Record, Replaces, SavedText};

/// The record of one draw in a room.
///
/// Names and rewards are plain strings, so that no later rule about names can reject an old draw.
/// With serde it reads and writes the JSON that `/receipt` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Record")]
#[non_exhaustive]
pub struct Receipt {
    /// The draw's number in its server's history.
    pub id: u64,
    /// When it was drawn, in UTC, such as `2026-12-25T09:30:00Z`.
    pub time: String,
    /// The room in which it was drawn.
    pub room: String,
    /// Who drew.
    pub host: String,
    /// The SHA-256 of the secret, in hex. The room saw its first 32 digits before the draw.
    pub commitment: String,
    /// The 32 hex digits that decided the draw.
    pub secret: String,
    /// Whether the server had a seed, which makes its draws predictable.
    pub seeded: bool,
    /// The players, in column order.
    pub names: Vec<String>,
    /// The rewards, as the host typed them.
    pub rewards: Vec<String>,
    /// The ladder's rows, with a `1` or `0` for each gap.
    pub rungs: Vec<String>,
    /// The rewards, as they stand under the ladder.
    pub bottom: Vec<String>,
    /// What each of `names` won.
    pub results: Vec<String>,
    /// Who was taken out of a gift exchange after the draw. `results` stays as drawn, so whoever
    /// drew one of these gave to the next person along the ring who is not among them.
    pub removed: Vec<String>,
    layout: Option<u64>,
    kind: Option<Kind>,
    blanks: Option<Vec<String>>,
    replaces: Option<Replaces>,
    void: bool,
    listed_as: BTreeMap<String, String>,
    basis: Basis,
}

/// Why a receipt was not accepted. The text names the first thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReceiptError {
    /// The bytes are not a receipt in a format that this release knows.
    #[error("not a receipt: {0}")]
    Unreadable(String),
    /// It is a receipt, and something in it does not hold.
    #[error("does not hold: {0}")]
    DoesNotHold(String),
}

impl Receipt {
    /// Reads a receipt, or the JSON event that carried it, in UTF-8, UTF-16 or CP949.
    /// It says nothing of whether the draw was fair: see [`Receipt::verify`].
    ///
    /// # Errors
    ///
    /// [`ReceiptError::Unreadable`] if the bytes are anything else, or more than 64 MiB.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReceiptError> {
        let record = SavedText::decode(bytes).and_then(|saved| saved.whole());
        record.map(Self::from).map_err(|why| ReceiptError::Unreadable(why.to_string()))
    }

    /// Checks the commitment, the terms if there are any, the results and the ladder.
    /// A void draw is checked like any other.
    ///
    /// What is left to the reader is to compare the commitment, the names and the rewards with
    /// what the room saw.
    ///
    /// # Errors
    ///
    /// [`ReceiptError::DoesNotHold`], with the first thing that does not.
    pub fn verify(&self) -> Result<(), ReceiptError> {
        let record = Record::from(self.clone());
        record.verify().map_err(|flaw| ReceiptError::DoesNotHold(flaw.to_string()))
    }
}

impl<'de> Deserialize<'de> for Receipt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The format, which may be the last key, says how to read the others.
        let json = serde_json::Value::deserialize(deserializer)?.to_string();
        Record::from_json(&json).map(Self::from).map_err(de::Error::custom)
    }
}

/// The two types have the same fields today. Only those of `Receipt` are promised to stay.
macro_rules! convert {
    ($from:ident => $to:ident) => {
        impl From<$from> for $to {
            fn from(it: $from) -> Self {
                Self {
                    id: it.id,
                    time: it.time,
                    room: it.room,
                    host: it.host,
                    commitment: it.commitment,
                    secret: it.secret,
                    seeded: it.seeded,
                    names: it.names,
                    rewards: it.rewards,
                    rungs: it.rungs,
                    bottom: it.bottom,
                    results: it.results,
                    removed: it.removed,
                    layout: it.layout,
                    kind: it.kind,
                    blanks: it.blanks,
                    replaces: it.replaces,
                    void: it.void,
                    listed_as: it.listed_as,
                    basis: it.basis,
                }
            }
        }
    };
}

convert!(Record => Receipt);
convert!(Receipt => Record);
