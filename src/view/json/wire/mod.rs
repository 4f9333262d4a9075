//! The JSON events, as declarations only. `docs/protocol.md` explains their keys.
//!
//! Keys and types may be added, but never changed or removed.

mod parts;

pub use parts::*;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::event::{Habits, Happening, OwnResult, PrizeListing, SecretListing, WinListing};
use crate::game::{Name, Reward};
use crate::input::table::{Account, Changed};
use crate::input::{OpensBy, Repeat};
use crate::record::Kind;
use crate::view::stored::HistoryJson;

type Word = &'static str;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Wire<'a> {
    /// A question that waits for a line.
    Prompt { id: Word, text: String },
    /// It waits no longer, although it was not answered.
    PromptWithdrawn { id: Word },
    /// A line was refused.
    Error(Error<'a>),
    /// Words for people, which a program may skip.
    Notice {
        brief: String,
        id: Word,
        #[serde(flatten)]
        details: Option<Details<'a>>,
        text: String,
    },
    /// All that came before the `/ping` has been answered.
    Pong { text: &'a str },
    /// The connection ends.
    Bye { reason: Word, text: String },

    /// A room begins the bridge, with the walkers in order.
    BridgeStarted { length: usize, names: &'a [Name], total: usize },
    /// The next walker begins.
    Turn {
        attempt: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        fall: Option<Crossing<'a>>,
        name: &'a Name,
        seconds: u64,
    },
    /// The map after a step.
    Bridge {
        #[serde(flatten)]
        crossing: Crossing<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u64>,
    },
    /// The bridge game is over.
    BridgeResult { attempts: u64, name: Option<&'a Name>, success: bool },

    /// The answer to `/rooms`.
    Rooms { rooms: Vec<Listing<'a>> },
    /// All that a connection needs on entering or resuming.
    Welcome(Welcome<'a>),
    /// The code of this connection's seat, or of its next, and when the server started.
    Resume { resume: String, started_ms: i64 },
    /// The code that lets a screen through the lock.
    ScreenCode { code: String },
    /// Whose room it is. Only the owner gets the code.
    Owner {
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
        name: &'a Name,
    },
    /// Who came or went, or a change of host or status.
    Roster(Roster<'a>),
    /// The answer to `/who`.
    Members {
        host: Option<&'a Name>,
        members: Vec<Member<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        search: Option<&'a str>,
    },
    /// This member may be one of these listed people.
    NotListed { near: &'a [Name], text: String },
    /// Someone now plays or watches.
    Role { count: usize, name: &'a Name, role: Word },
    /// The same, for more people than are worth naming.
    Roles { changed: usize, count: usize, role: Word },
    /// Someone goes by another name.
    Renamed { from: &'a Name, to: &'a Name },
    /// Typed names are on the list.
    Added { added: usize, count: usize },
    /// A table of people is on the list, with how it was read.
    Imported {
        added: usize,
        changed: &'a [Changed],
        count: usize,
        reading: &'a Account,
        skipped: Vec<SkippedRow>,
    },
    /// Who may enter has changed.
    Lock {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        list: bool,
        locked: bool,
    },
    /// What another member said.
    Chat { from: &'a Name, text: &'a str },

    /// The answer to `/count`.
    Count { next_players: usize, next_rewards: usize, players: usize, rewards: usize },
    /// A draw has started, or was cancelled.
    Round(Round),
    /// The hash that fixes a draw, and who has its last word.
    Terms {
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u64>,
        terms: String,
        word_from: Option<&'a Name>,
    },
    /// An open ladder takes rungs.
    Opened { gaps: usize, names: &'a [Name], rewards: Vec<RewardCount<'a>>, total: usize },
    /// Someone has placed theirs.
    Rung { gap: usize, name: &'a Name },
    /// The last word has been given.
    Word { name: &'a Name, text: &'a str },
    /// The ladder, or the part of it that is for this reader.
    Ladder(Ladder<'a>),
    /// These rewards on the ladder can now be seen.
    Uncovered { rewards: Vec<Landing<'a>> },
    /// The ladder with one player's path.
    Trace {
        #[serde(flatten)]
        ladder: Ladder<'a>,
        name: &'a str,
        path: Vec<usize>,
    },
    /// These results are revealed.
    Results(Results<'a>),
    /// A draw is over, and its secret is public.
    Finished {
        id: u64,
        next_commitment: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        repeats: Option<usize>,
        secret: String,
    },
    /// A secret draw is stored, and its envelopes wait.
    Sealed {
        commitment: String,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        dealt: Vec<RewardCount<'a>>,
        #[serde(flatten)]
        secret: SecretListing,
        next_commitment: String,
    },
    /// One player's secret result, for them alone.
    Envelope {
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        drawn_as: Option<&'a Reward>,
        id: u64,
        kind: Kind,
        name: &'a Name,
        openings: u32,
        reward: &'a Reward,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        story: &'a [Happening],
    },
    /// The answer to `/secret`.
    Envelopes {
        #[serde(skip_serializing_if = "Vec::is_empty")]
        dealt: Vec<RewardCount<'a>>,
        id: u64,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        invitations: Vec<Invitation<'a>>,
        kind: Kind,
        opened: &'a [Name],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        removed: &'a [Name],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        reopened: &'a [Name],
        waiting: &'a [Name],
    },
    /// The room's rules, and what its host last asked for.
    Rules {
        chat: bool,
        envelopes: OpensBy,
        #[serde(flatten)]
        habits: &'a Habits,
        repeat: Repeat,
        save: bool,
        title: Option<&'a str>,
    },
    /// The answer to `/winners`.
    Winners { sitting_out: &'a [Name], wins: &'a [WinListing] },
    /// The answer to `/mine`.
    Mine { results: &'a [OwnResult] },
    /// The prize list, with what is left of each.
    Prizes { prizes: &'a [PrizeListing] },
    /// The sets of people who are kept apart.
    Apart { sets: &'a [Vec<Name>] },
    /// How a table of prizes was read.
    PrizesRead { reading: &'a Account, skipped: Vec<SkippedRow> },
    /// The prize that `/next` would draw.
    UpNext {
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        groups: &'a [String],
        left: usize,
        reward: Option<&'a Reward>,
    },
    /// A win is given up, and its redraw follows.
    Forfeited { id: u64, name: &'a Name, reward: &'a str },
    /// The list of winners was emptied.
    Reset,
    /// A step was taken back.
    Undone(Reversed<'a>),
    /// It was done again.
    Redone(Reversed<'a>),
    /// What the host's `/undo` and `/redo` would do now.
    Undoable {
        #[serde(skip_serializing_if = "Option::is_none")]
        own_draws: Option<&'a [u64]>,
        redo: Option<Offer<'a>>,
        undo: Option<Offer<'a>>,
    },
    /// The answer to `/receipt`.
    Receipt { receipt: &'a RawValue },
    /// The answer to `/history`.
    History(HistoryJson<'a>),
}
