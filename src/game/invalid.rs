//! The ways in which an answer can break a rule of the games.

use super::Name;

/// A broken rule, with what is needed to explain it. Its name in snake case is its error code.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Invalid {
    BadLength,
    BadHeight,
    NameEmpty,
    NameTooLong {
        name: String,
        limit: usize,
    },
    NameHasComma,
    /// It starts with `/` or is `all`.
    NameReserved(String),
    NameTaken {
        name: Name,
        free: Name,
    },
    NoNames,
    RewardEmpty,
    RewardTooLong {
        reward: String,
        limit: usize,
    },
}
