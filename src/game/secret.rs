//! The secret that decides a draw, and the commitment that seals it beforehand.

use std::fmt;

use sha2::{Digest, Sha256};

/// 128 bits, written as 32 lower-case hex digits.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret([u8; 16]);

/// The SHA-256 of a secret's hex digits. It tells nothing, but fits no other secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment([u8; 32]);

impl Secret {
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    pub fn from_hex(digits: &str) -> Option<Self> {
        let mut bytes = [0; 16];
        hex::decode_to_slice(digits, &mut bytes).ok()?;
        Some(Self(bytes)).filter(|secret| secret.disclose() == digits)
    }

    /// The hex digits. There is no `Display`, so that a secret is never shown by accident.
    pub fn disclose(&self) -> String {
        hex::encode(self.0)
    }

    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.disclose()).into())
    }

    /// Each name's lot: the SHA-256 of `SECRET\nNAME`.
    fn lots(&self, names: &[impl AsRef<str>]) -> Vec<[u8; 32]> {
        let start = Sha256::new_with_prefix(self.disclose()).chain_update("\n");
        names
            .iter()
            .map(|name| start.clone().chain_update(name.as_ref()).finalize().into())
            .collect()
    }

    /// For each name, the index of the reward that it wins.
    ///
    /// Names are sorted by lot and rewards by their bytes, so neither list's order matters.
    pub fn outcome(&self, names: &[impl AsRef<str>], rewards: &[impl AsRef<str>]) -> Vec<usize> {
        let mut by_lot: Vec<_> = self.lots(names).into_iter().zip(0..).collect();
        by_lot.sort_unstable();
        let mut by_bytes: Vec<_> = rewards.iter().map(AsRef::as_ref).zip(0..).collect();
        by_bytes.sort();

        let mut outcome = vec![0; names.len()];
        for ((_, player), (_, reward)) in by_lot.into_iter().zip(by_bytes) {
            outcome[player] = reward;
        }
        outcome
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Commitment {
    /// How many of the 64 digits people are shown.
    pub const SHOWN_DIGITS: usize = 32;

    pub fn shown(&self) -> String {
        hex::encode(&self.0[..Self::SHOWN_DIGITS / 2])
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Deserialize)]
    struct Vector {
        secret: String,
        commitment: String,
        names: Vec<String>,
        rewards: Vec<String>,
        tickets: Vec<String>,
        results: Vec<String>,
    }

    #[test]
    fn the_vectors_hold() {
        let vectors: Vec<Vector> =
            serde_json::from_str(include_str!("../../tests/fixtures/tickets.json")).unwrap();
        assert_eq!(vectors.len(), 4);
        for vector in vectors {
            let secret = Secret::from_hex(&vector.secret).unwrap();
            let lots: Vec<_> = secret.lots(&vector.names).iter().map(hex::encode).collect();
            let outcome = secret.outcome(&vector.names, &vector.rewards);
            let results: Vec<_> = outcome.iter().map(|&won| vector.rewards[won].clone()).collect();
            assert_eq!(secret.commitment().to_string(), vector.commitment);
            assert_eq!(lots, vector.tickets);
            assert_eq!(results, vector.results);
        }
    }

    #[test]
    fn debug_output_hides_the_secret() {
        assert_eq!(format!("{:?}", Secret::from_bytes([7; 16])), "Secret(..)");
    }
}
