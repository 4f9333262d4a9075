//! What is said of a secret draw before it is revealed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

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
    pub story: Vec<Happening>,
}

/// One line of an envelope's story. Saved rooms store it as it is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Happening {
    pub by: Name,
    pub time: Timestamp,
    pub what: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Opened,
    /// Opened for its player, on the host's device.
    Handed,
    Resealed,
}

/// The answer to `/secret`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelopes {
    pub secret: SecretListing,
    pub dealt: Vec<(Reward, usize)>,
    pub opened: Vec<Name>,
    pub waiting: Vec<Name>,
    pub removed: Vec<Name>,
    /// Those whose seal has been broken more than once.
    pub reopened: Vec<Name>,
    /// Only for whoever may pass them on.
    pub invitations: Vec<(Name, EnvelopeCode)>,
}

/// Why an envelope stays shut for someone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shut {
    pub name: Name,
    /// Who can give an invitation, or seal it again.
    pub ask: Name,
    pub has_wrong_code: bool,
    pub story: Vec<Happening>,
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
