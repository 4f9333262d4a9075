//! The rules that a host can give a room with `/set`.

use serde::{Deserialize, Serialize};
use strum::EnumString;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Repeat(Repeat),
    Save(bool),
}

/// Whether winners play again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Repeat {
    #[strum(serialize = "yes", serialize = "on")]
    Yes,
    /// Not until a reset.
    #[strum(serialize = "no", serialize = "off")]
    No,
    /// Not in the very next draw for a prize.
    #[strum(serialize = "notlast", serialize = "not last", serialize = "not-last")]
    NotLast,
}

impl Rule {
    /// Such as `repeat no`, in lower case.
    pub(super) fn parse(words: &str) -> Option<Self> {
        match words.split_once([' ', '='])? {
            ("repeat", value) => value.trim().parse().ok().map(Self::Repeat),
            ("save", "yes" | "on") => Some(Self::Save(true)),
            ("save", "no" | "off") => Some(Self::Save(false)),
            _ => None,
        }
    }
}
