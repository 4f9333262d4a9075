//! The record of a draw, from which anyone can check it.

mod plan;
mod read;
#[cfg(test)]
mod tests;
mod verify;

use serde::{Deserialize, Serialize};

use crate::game::{Draw, Secret};
pub use plan::Plan;

/// The receipt format that this release writes and reads.
const FORMAT: u64 = 1;

/// The algorithm that laid the rungs from the secret: [`Fair`](crate::game::Fair).
const LAYOUT: u64 = 1;

/// The record of one draw in a room.
///
/// Names and rewards are plain strings, so that no later rule about names can reject an old draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    pub(crate) format: u64,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) layout: Option<u64>,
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

/// The circumstances of a draw: what a receipt says besides the draw itself.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub room: String,
    pub host: String,
    pub secret: Secret,
    pub seeded: bool,
}

impl Receipt {
    /// The receipt of a fair draw. Its `id` is 0 until the history gives it one.
    pub(crate) fn new(draw: &Draw, stamp: Stamp, time: String) -> Self {
        fn strings<'a, T: AsRef<str> + 'a>(items: impl IntoIterator<Item = &'a T>) -> Vec<String> {
            items.into_iter().map(|item| item.as_ref().to_owned()).collect()
        }
        Self {
            format: FORMAT,
            id: 0,
            time,
            room: stamp.room,
            host: stamp.host,
            commitment: stamp.secret.commitment().to_string(),
            secret: stamp.secret.disclose(),
            seeded: stamp.seeded,
            names: strings(draw.players().iter()),
            rewards: strings(draw.rewards()),
            rungs: draw.ladder().digits(0..draw.players().len()),
            bottom: strings(draw.bottom()),
            results: strings(draw.results()),
            layout: Some(LAYOUT),
        }
    }
}
