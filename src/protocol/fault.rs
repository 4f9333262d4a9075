//! Everything that is answered with `[ERROR]`.

use super::Verb;
use crate::game::{Invalid, Name};

/// A refusal, with what is needed to explain it.
///
/// A variant's name in snake case is its error code, which clients rely on: never rename one.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    Invalid(Invalid),

    // Lines
    LineTooLong { limit: usize },
    BadEncoding,
    BinaryMessage,

    // Answers
    BadChoice,
    BadMove,
    BadRetry,
    EmptyItem { position: usize },
    UnclosedQuote { position: usize },
    WrongSeparator,
    TooManyNames { limit: usize },
    RewardCount { players: usize, rewards: usize, can_fill: bool },
    BadRepeat { position: usize },
    TwoFills,
    AmbiguousAmount(String),
    MissingComma(String),
    UnknownQuery(String),
    UnknownName(String),

    // Commands
    UnknownCommand(String),
    Unavailable(Verb),
    BadArgument(Verb),
    BadCount { players: usize },
    BadPage { pages: usize },
    ChatTooLong { characters: usize, bytes: usize },

    // Entering
    BadRoomName,
    NotInRoom,
    AlreadyInRoom,
    RoomLocked,
    RoomFull { limit: usize },
    TooManyRooms { limit: usize },
    NoHostKey,
    WrongKey,
    WrongCode,

    // In a room
    NotHost,
    AlreadyHost,
    NotMember,
    NotConnected(Name),
    KickSelf,
    NoPlayers,
    NobodyLeft,
    RoundInProgress,
    NoRound,
    DrawStands,
    NoDraw,
    NotRevealed(Name),
    UnknownDraw,
    StorageFailed,
    HistoryUnavailable,

    // Those that end the connection
    ServerFull,
    TooManyFromAddress,
    TooManyAttempts,
    Idle { seconds: u64 },
    TooSlow,
    Internal,
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Invalid(invalid) => invalid.into(),
            other => other.into(),
        }
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}
