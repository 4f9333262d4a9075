//! The codes that prove a seat, an envelope or a room is yours.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

use crate::game::Entropy;
use crate::text;

/// 32 letters and digits, without those that are easily mistaken for another.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

pub type ResumeCode = Code<20>;

/// Short enough to write down. Wrong tries are counted.
pub type EnvelopeCode = Code<6>;

/// Proves that a saved room is yours. It is stored as it is, for the operator to look up.
pub type OwnerCode = Code<8>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// Recognises a code without giving it away, so a room keeps nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CodeDigest(#[serde(with = "hex")] [u8; 16]);

impl<const LENGTH: usize> Code<LENGTH> {
    pub fn random() -> Self {
        let bytes: [u8; LENGTH] = Entropy::system_bytes();
        Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    pub fn parse(typed: &str) -> Option<Self> {
        text::keyword(typed).as_bytes().try_into().ok().map(Self)
    }

    pub fn could_be_given_out(&self) -> bool {
        self.0.iter().all(|byte| ALPHABET.contains(byte))
    }

    pub fn digest(&self) -> CodeDigest {
        let mut start = [0; 16];
        start.copy_from_slice(&Sha256::digest(self.0)[..16]);
        CodeDigest(start)
    }

    /// The code itself. There is no `Display`, so that it is never logged by accident.
    pub fn disclose(&self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}

impl<const LENGTH: usize> Serialize for Code<LENGTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.disclose())
    }
}

impl<'de, const LENGTH: usize> Deserialize<'de> for Code<LENGTH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or(de::Error::custom("not a code"))
    }
}

impl<const LENGTH: usize> fmt::Debug for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}
