//! What is said of a secret draw before it is revealed.

use serde::Serialize;

use crate::game::{Name, Reward};
use crate::input::EnvelopeCode;
use crate::record::Kind;

/// All that everyone may know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SecretListing {
    pub count: usize,
    pub id: u64,
    pub kind: Kind,
}

/// One player's result, for them alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub secret: SecretListing,
    pub name: Name,
    /// In a ring, the receiver, as they are called now.
    pub reward: Reward,
    /// The name that the receiver was drawn under, if they have changed it since.
    pub drawn_as: Option<Reward>,
    /// More than one only if it was sealed again in between.
    pub openings: u32,
    /// Given once, to whoever breaks the seal.
    pub code: Option<EnvelopeCode>,
    /// It is being read on the host's device.
    pub is_handed: bool,
}

/// How a ring differs from its ladder, because people were removed from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RingChange {
    pub changes: Vec<Gift>,
    pub removed: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gift {
    pub giver: Name,
    pub receiver: Name,
}
