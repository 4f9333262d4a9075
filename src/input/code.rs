//! The codes that prove a seat or an envelope is yours.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::game::Entropy;
use crate::text;

/// 32 letters and digits, without those that are easily mistaken for another.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

pub type ResumeCode = Code<20>;

/// Short enough to write down. Wrong tries are counted.
pub type EnvelopeCode = Code<6>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// Recognises a code without giving it away, so a room keeps nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CodeDigest([u8; 16]);

impl<const LENGTH: usize> Code<LENGTH> {
    pub fn random() -> Self {
        let bytes: [u8; LENGTH] = Entropy::system_bytes();
        Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    pub fn parse(typed: &str) -> Option<Self> {
        text::keyword(typed).as_bytes().try_into().ok().map(Self)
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

impl<const LENGTH: usize> fmt::Debug for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

impl From<CodeDigest> for String {
    fn from(digest: CodeDigest) -> Self {
        hex::encode(digest.0)
    }
}

impl TryFrom<String> for CodeDigest {
    type Error = hex::FromHexError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(digits).map(Self)
    }
}
