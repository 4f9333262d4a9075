//! Everything that is answered with `[ERROR]`.

use jiff::Timestamp;

use super::{Few, Shut, StepName};
use crate::game::{Invalid, Name, Reward};
use crate::input::table::TableError;
use crate::input::{BadInput, RoomName, Tally, Verb};

/// A refusal, with what is needed to explain it.
///
/// A variant's name in snake case is its error code, which clients rely on: never rename one.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    Input(BadInput),
    Table(Box<TableError>),
    /// The room must first be read from the history. Nobody is told: the line is handled again.
    RoomNotLoaded(RoomName),

    // Names and arguments
    UnknownQuery(String),
    UnknownName(String),
    /// With the names of members that are near it.
    #[strum(serialize = "unknown_name")]
    MistypedName(String, Vec<Name>),
    Unavailable(Verb),
    BadPage {
        pages: usize,
    },
    NotAsked,

    // Entering, and taking a name
    /// A full name at the name prompt.
    #[strum(serialize = "name_too_long")]
    NameNeedsCommand(Name),
    /// The name's seat is being held for a connection that dropped.
    #[strum(serialize = "name_taken")]
    NameAway(Name),
    /// Somebody is connected under this name.
    #[strum(serialize = "name_taken")]
    SeatTaken {
        name: Name,
        free: Name,
        namesakes: Vec<Name>,
    },
    /// Whoever had this name has left, and their win or envelope waits for them.
    #[strum(serialize = "name_taken")]
    NameHasStake {
        name: Name,
        free: Name,
    },
    /// A question: the name may be meant as a listed one, such as these.
    #[strum(serialize = "not_listed")]
    WhichPlace(Vec<Name>),
    /// Only the list gets in. These free names on it are near the one that was given.
    NotListed(Vec<Name>),
    /// The list has several people of that name, under these names.
    WhichNamesake(Vec<Name>),
    NotInRoom,
    AlreadyInRoom,
    RoomLocked,
    /// Another server with the same history has it open, or has changed it.
    RoomInUse,
    RoomFull {
        limit: usize,
    },
    TooManyRooms {
        limit: usize,
    },
    /// Counting those that are held.
    #[strum(serialize = "too_many_from_address")]
    TooManySeats,
    NoHostKey,
    WrongKey,
    WrongCode,
    #[strum(serialize = "wrong_code")]
    WrongOwnerCode(RoomName),

    // Who may do what
    NotHost(Option<Name>),
    /// To an owner whom the room knows, and who finds this host.
    #[strum(serialize = "not_host")]
    OwnerIsNotHost(Name),
    /// To someone who has the owner's name, and whom the room does not know.
    #[strum(serialize = "not_host")]
    UnprovenOwner {
        host: Option<Name>,
        owner: Name,
    },
    /// With whose room it is.
    NotOwner(Name),
    AlreadyHost,
    NotMember,
    NotConnected(Name),
    KickSelf,
    ListDecides,
    #[strum(serialize = "no_players")]
    NoList,

    // Chat
    ChatOff,
    ChatTooLong {
        characters: usize,
        bytes: usize,
    },
    #[strum(serialize = "bad_argument")]
    CodeInChat,

    // Pastes
    NoImport,
    /// A table has been pasted, and not yet ended.
    PasteOpen,
    #[strum(serialize = "not_host")]
    PasteCutShort,
    /// A row that follows the end of a table is not passed on as chat.
    StrayRow,
    /// Nor is any other row of a table.
    #[strum(serialize = "stray_row")]
    RowInChat,
    TooManyTickets {
        limit: usize,
    },

    // Beginning a draw
    RoundInProgress,
    NoPlayers,
    NobodyLeft,
    #[strum(serialize = "nobody_left")]
    EveryoneHasWon,
    LedgerFull,
    BadCount {
        players: usize,
    },
    /// With the command that they were typed after, if any.
    #[strum(serialize = "reward_count")]
    TooFewRewards {
        tally: Tally,
        verb: Option<Verb>,
        typed: String,
    },
    #[strum(serialize = "reward_count")]
    TooManyRewards {
        tally: Tally,
        sitting_out: Few,
    },
    NoPrizes,
    /// Fewer can play than are left of the next prize.
    #[strum(serialize = "bad_count")]
    TooFewForPrize {
        reward: Reward,
        left: usize,
        players: usize,
    },
    /// A reward is only a part of these listed prizes. With the line that would draw each.
    WhichPrize {
        typed: String,
        prizes: Vec<Reward>,
        lines: Vec<String>,
    },
    /// It is for some groups, and the other rewards or the round's players are not.
    #[strum(serialize = "bad_argument")]
    PrizeNeedsOwnDraw(Reward),
    /// A prize is for this group, which nobody has.
    #[strum(serialize = "no_players")]
    NoSuchGroup(Reward, String),
    #[strum(serialize = "nobody_left")]
    NobodyInGroups(Vec<String>),
    NoWin(Name),
    TooManyForRules,
    CannotKeepApart,
    /// More than half of a ring's players are in this set.
    #[strum(serialize = "cannot_keep_apart")]
    CrowdedRing {
        set: Few,
        players: usize,
    },
    NoWalkers,

    // During a round
    NoRound,
    NotOpen,
    BadGap {
        gaps: usize,
    },
    AlreadyPlaced,
    AwaitingWord(Name),
    BadWord {
        characters: usize,
    },
    DrawStands,

    // Looking back, and undoing
    NoDraw,
    NotRevealed(Name),
    UnknownDraw,
    NothingToUndo,
    #[strum(serialize = "nothing_to_undo")]
    AlreadyVoid,
    #[strum(serialize = "nothing_to_undo")]
    OnlyTheSecretToUndo(u64),
    #[strum(serialize = "nothing_to_undo")]
    NothingToRedo,
    #[strum(serialize = "nothing_to_undo")]
    AlreadyUndone(StepName),
    /// A stand-in has made no step in their turn. With whose room it is.
    #[strum(serialize = "nothing_to_undo")]
    NothingInThisTurn(Name),
    /// With whose it is.
    #[strum(serialize = "nothing_to_undo")]
    NotYourStep(Name, StepName),
    /// An envelope has been looked into since someone was removed from the ring.
    #[strum(serialize = "nothing_to_undo")]
    RingWasRead,
    /// Someone else has opened an envelope of the secret draw with this id.
    #[strum(serialize = "draw_stands")]
    SecretStands(u64),

    // Secret draws
    #[strum(serialize = "bad_count")]
    TooFewForRing {
        players: usize,
    },
    SecretPending(u64),
    /// To a stand-in who did not draw it, with whose room it is.
    #[strum(serialize = "secret_pending")]
    AnothersSecretPending(u64, Name),
    NoSecret,
    #[strum(serialize = "no_envelope")]
    OutOfTheRing(Name),
    #[strum(serialize = "no_draw")]
    StillSealed,
    NoEnvelope(Name),
    /// They can open it themselves.
    #[strum(serialize = "no_envelope")]
    HasSeat(Name),
    /// With when.
    EnvelopeOpened(Box<Shut>, Timestamp),
    InvitationNeeded(Box<Shut>),
    /// A role has what looks like its count. With the line that was meant.
    #[strum(serialize = "bad_argument")]
    CountInRole {
        role: String,
        meant: String,
    },

    // The history
    StorageFailed(StorageTrouble),
    /// A change to a saved room, which holds for now.
    #[strum(serialize = "storage_failed")]
    ChangeNotStored(StorageTrouble),
    /// A secret draw is kept in the saved room, whose row cannot be read.
    #[strum(serialize = "storage_failed")]
    RoomDamaged,
    HistoryUnavailable,

    // Those that end the connection
    ServerFull,
    TooManyFromAddress,
    TooManyAttempts,
    Idle {
        seconds: u64,
    },
    TooSlow,
    Internal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageTrouble {
    Disk,
    /// Another program has locked the file.
    Busy,
    /// The disk is silent, and may yet store what it was given.
    Unanswered,
}

impl Fault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Input(bad) => bad.code(),
            Self::Table(error) => error.code(),
            other => other.into(),
        }
    }

    /// Whether it refuses a key or a code, of which one connection gets only a few tries.
    pub fn is_a_wrong_guess(&self) -> bool {
        match self {
            Self::WrongKey | Self::NoHostKey | Self::WrongCode | Self::WrongOwnerCode(_) => true,
            Self::EnvelopeOpened(shut, _) | Self::InvitationNeeded(shut) => shut.has_wrong_code,
            _ => false,
        }
    }

    /// Whether another name, or the same with a code, might get past it.
    pub fn is_about_the_name(&self) -> bool {
        matches!(
            self,
            Self::NameNeedsCommand(_)
                | Self::NameAway(_)
                | Self::SeatTaken { .. }
                | Self::WhichPlace(_)
                | Self::NotListed(_)
                | Self::WhichNamesake(_)
                | Self::WrongOwnerCode(_)
                | Self::NotOwner(_)
                | Self::Input(BadInput::Invalid(_))
        )
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        Self::Input(invalid.into())
    }
}

impl From<BadInput> for Fault {
    fn from(bad: BadInput) -> Self {
        Self::Input(bad)
    }
}
