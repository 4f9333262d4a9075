//! Everything that the server can say. Korean, English and JSON are three views of these.

mod fault;
mod habits;
mod help;
mod notice;
mod open;
mod past_draw;
mod people;
mod picture;
mod reveal;
mod secret;
mod step;
mod winners;

use std::sync::Arc;

use jiff::Timestamp;
use strum::IntoStaticStr;

use crate::game::{Commitment, Name, Reward, Secret, Step, Terms};
use crate::input::table::PrizeReading;
use crate::input::{Lock, OpensBy, OwnerCode, Repeat, ResumeCode, Role, RoomName, Tally};
use crate::record::Kind;
pub use fault::{Fault, StorageTrouble};
pub use habits::Habits;
pub use help::{Audience, Help, Situation};
pub use notice::Notice;
pub use open::Opened;
pub use past_draw::{PastDraw, PastDraws, ReceiptJson};
pub use people::{Change, Few, Hosting, Imported, Last, MemberListing, RoomListing, Welcome};
pub use picture::{Fit, Picture};
pub use reveal::{Cause, Form, Group, Outcome, Reveal, Summary};
pub use secret::{Deed, Envelopes, Gift, Happening, Letter, RingChange, SecretListing, Shut};
pub use step::{Direction, StepName};
pub use winners::{OwnResult, PrizeListing, WinListing, Winners};

/// Above this many players, each member gets only their part of a ladder, and lists are shortened.
pub const BIG_ROOM: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A blank line in text, and nothing in JSON.
    Gap,
    Prompt(Prompt),
    /// A prompt that no longer waits, although it was not answered.
    PromptWithdrawn(Prompt),
    Error(Fault),
    Notice(Notice),
    Help(Help),
    Pong(String),
    Bye(Parting),

    BridgeStarted {
        order: Few,
        length: usize,
    },
    Turn {
        name: Name,
        attempt: u64,
        /// What is left for the next step.
        seconds: u64,
        /// In a replay, whoever walked before, and how far.
        fall: Option<(Name, Vec<Step>)>,
    },
    /// A solo game has no `walker`, and no time limit.
    Bridge {
        steps: Vec<Step>,
        walker: Option<Name>,
        seconds: Option<u64>,
    },
    BridgeResult {
        steps: Vec<Step>,
        success: bool,
        attempts: u64,
        /// Whoever crossed, in a room.
        walker: Option<Name>,
    },

    Rooms(Vec<RoomListing>),
    Welcome(Box<Welcome>),
    /// By `started`, the server's start, a client can tell that its seat was lost to a restart.
    Code {
        code: ResumeCode,
        started: Timestamp,
    },
    ScreenCode(RoomName, ResumeCode),
    Roster {
        change: Change,
        count: usize,
        host: Option<Hosting>,
    },
    /// Only the owner is told the code.
    Owner {
        name: Name,
        code: Option<OwnerCode>,
    },
    Members {
        /// What was searched for, if these are not all.
        search: Option<String>,
        host: Option<Name>,
        members: Vec<MemberListing>,
        /// The colour view was asked for more than a screenful.
        is_whole: bool,
    },
    Role {
        name: Name,
        /// The host has marked them absent.
        absent: bool,
        role: Role,
        count: usize,
    },
    /// As `Role`, for more people than are worth naming.
    Roles {
        role: Role,
        changed: usize,
        count: usize,
    },
    /// To someone who has entered under a name that is near these free listed ones.
    NotListed(Vec<Name>),
    Renamed {
        from: Name,
        to: Name,
    },
    Added {
        added: usize,
        count: usize,
    },
    Imported(Box<Imported>),
    Lock(Lock),
    Chat {
        from: Name,
        text: String,
    },

    /// What a list of rewards comes to for `/draw`, and for `/next`.
    Count {
        draw: Tally,
        next: Tally,
    },
    RoundStarted {
        players: Few,
        kind: Kind,
    },
    /// The hash of all that decides the draw, besides the secret and the last word.
    Terms {
        terms: Terms,
        /// Who has the last word, and how many seconds are left for it.
        word_from: Option<(Name, u64)>,
    },
    /// `commitment` seals the next draw.
    RoundCancelled {
        reason: Cancellation,
        count: usize,
        commitment: Commitment,
    },
    Opened(Box<Opened>),
    /// The rung is number `placed`, `of` those that can be expected.
    Rung {
        name: Name,
        gap: usize,
        placed: usize,
        of: usize,
        /// With it and the earlier ones. A replay has none.
        board: Option<Picture>,
    },
    Word {
        name: Name,
        text: String,
    },
    /// The rungs that have been placed so far, for `/ladder` in the colour view.
    Board(Picture),
    Ladder(Picture),
    /// The columns of the picture whose rewards have just been uncovered.
    Uncovered(Picture, Vec<usize>),
    /// `own` is the reader's result, if the reveal does not name it and yet must tell it.
    Results {
        reveal: Arc<Reveal>,
        own: Option<Outcome>,
    },
    /// The line that follows a summary in text. In JSON it is part of the results.
    OwnResult(Outcome),
    Finished {
        id: u64,
        secret: Secret,
        next_commitment: Commitment,
        /// For new teams: how many pairs have been teammates before.
        repeats: Option<usize>,
    },
    /// In place of the ladder, the results and `Finished`.
    Sealed {
        secret: SecretListing,
        /// Each role with its count, unless it is a ring.
        dealt: Vec<(Reward, usize)>,
        commitment: Commitment,
        next_commitment: Commitment,
    },
    Envelope(Box<Letter>),
    Envelopes(Box<Envelopes>),
    Rules {
        repeat: Repeat,
        save: bool,
        chat: bool,
        title: Option<String>,
        envelopes: OpensBy,
        habits: Box<Habits>,
    },
    Winners(Arc<Winners>),
    Mine(Vec<OwnResult>),
    Prizes(Vec<PrizeListing>),
    /// The sets of people who are kept apart.
    Apart(Vec<Vec<Name>>),
    /// How a table of prizes was read.
    PrizesRead(Box<PrizeReading>),
    /// `None` when all are drawn.
    UpNext(Option<PrizeListing>),
    Forfeited {
        id: u64,
        name: Name,
        reward: String,
    },
    Reset,
    /// This command has taken a step back, or done it again.
    Reversed {
        command: Direction,
        step: StepName,
        /// The stand-in who made it, if that is someone else.
        whose: Option<Name>,
    },
    /// What the host's `/undo` and `/redo` would do now.
    Undoable {
        undo: Option<StepName>,
        redo: Option<StepName>,
        /// For a stand-in, the draws of their turn.
        own_draws: Option<Vec<u64>>,
    },
    Receipt(ReceiptJson),
    History(Arc<PastDraws>),
}

impl Event {
    pub fn has_picture(&self) -> bool {
        matches!(
            self,
            Self::Opened(_)
                | Self::Board(_)
                | Self::Ladder(_)
                | Self::Uncovered(..)
                | Self::Rung { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "lowercase")]
pub enum Prompt {
    Menu,
    Name,
    Length,
    Move,
    Retry,
    Names,
    Rewards,
    Height,
    Query,
    Room,
    Add,
    Import,
    /// With the number of gaps.
    Rung(usize),
    Word,
}

/// Why a connection ends, when nothing went wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Parting {
    Quit,
    Kicked,
    /// The host ended the seat, and the person stays.
    #[strum(serialize = "kicked")]
    Freed,
    /// Another connection took the seat over.
    Replaced,
    Shutdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cancellation {
    ByHost,
    HostChanged,
    NotStored,
    Shutdown,
}
