//! The ways in which a line cannot be read.

use super::Verb;
use crate::game::Invalid;

/// What is wrong with a line, whoever typed it and wherever.
///
/// A variant's name in snake case is its error code, which clients rely on: never rename one.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum BadInput {
    Invalid(Invalid),
    LineTooLong {
        limit: usize,
    },
    BadEncoding,
    DamagedByTelnet,
    BinaryMessage,
    BadChoice,
    BadMove,
    BadRetry,
    EmptyItem {
        position: usize,
    },
    UnclosedQuote {
        position: usize,
    },
    WrongSeparator,
    TooManyNames {
        limit: usize,
    },
    RewardCount {
        players: usize,
        rewards: usize,
        can_fill: bool,
    },
    BadRepeat {
        position: usize,
    },
    BadTickets,
    BadRange,
    TwoFills,
    AmbiguousAmount(String),
    MissingComma(String),
    UnknownCommand(String),
    BadArgument(Verb),
    #[strum(serialize = "bad_argument")]
    TitleTooLong {
        limit: usize,
    },
    BadRoomName,
}

impl BadInput {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Invalid(invalid) => invalid.into(),
            other => other.into(),
        }
    }
}

impl From<Invalid> for BadInput {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}
