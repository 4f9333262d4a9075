//! Where randomness comes from.
//!
//! People keep seeded output in their own tests, so every step from a seed to a coin flip is a
//! named algorithm (SHA-256, ChaCha20's raw words) and must never change.

use std::sync::Arc;

use rand::rngs::{ChaCha20Rng, SysRng};
use rand::{Rng, SeedableRng, TryRng};
use sha2::{Digest, Sha256};

use super::{Key, Secret};

/// The source of secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Entropy {
    #[default]
    System,
    Seeded(Arc<str>),
}

impl Entropy {
    /// A new secret. When seeded, it depends only on the seed and `purpose`.
    pub fn secret(&self, purpose: &str) -> Secret {
        let mut bytes = [0; 16];
        match self {
            Self::System => bytes = Self::system_bytes(),
            Self::Seeded(seed) => {
                bytes.copy_from_slice(&Sha256::digest(format!("{purpose}\n{seed}"))[..16]);
            }
        }
        Secret::from_bytes(bytes)
    }

    /// Bytes that no seed can predict.
    pub fn system_bytes<const N: usize>() -> [u8; N] {
        let mut bytes = [0; N];
        SysRng.try_fill_bytes(&mut bytes).expect("the operating system provides random bytes");
        bytes
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self, Self::Seeded(_))
    }
}

/// Coin flips that follow from a secret without giving it away.
pub struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(secret: &Secret) -> Self {
        Self::of_digits(&secret.disclose())
    }

    pub fn of_key(key: &Key) -> Self {
        Self::of_digits(key.disclose())
    }

    fn of_digits(digits: &str) -> Self {
        // The prefix keeps this apart from the commitment and the lots.
        Self(ChaCha20Rng::from_seed(Sha256::digest(format!("dice\n{digits}")).into()))
    }

    pub fn flip(&mut self) -> bool {
        self.0.next_u32() & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_seed_repeats() {
        let seeded = Entropy::Seeded("1".into());
        assert_eq!(seeded.secret("solo"), seeded.secret("solo"));
        assert_ne!(seeded.secret("solo"), seeded.secret("room"));
        assert_ne!(Entropy::System.secret("solo"), Entropy::System.secret("solo"));
    }
}
