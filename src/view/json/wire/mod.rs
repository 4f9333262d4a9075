//! The JSON events, as declarations only. `docs/protocol.md` says what each means.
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
    Prompt {
        id: Word,
        text: String,
    },
    PromptWithdrawn {
        id: Word,
    },
    Error(Error<'a>),
    Notice {
        brief: String,
        id: Word,
        #[serde(flatten)]
        details: Option<Details<'a>>,
        text: String,
    },
    Pong {
        text: &'a str,
    },
    Bye {
        reason: Word,
        text: String,
    },

    BridgeStarted {
        length: usize,
        names: &'a [Name],
        total: usize,
    },
    Turn {
        attempt: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        fall: Option<Crossing<'a>>,
        name: &'a Name,
        seconds: u64,
    },
    Bridge {
        #[serde(flatten)]
        crossing: Crossing<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u64>,
    },
    BridgeResult {
        attempts: u64,
        name: Option<&'a Name>,
        success: bool,
    },

    Rooms {
        rooms: Vec<Listing<'a>>,
    },
    Welcome(Welcome<'a>),
    Resume {
        resume: String,
    },
    ScreenCode {
        code: String,
    },
    Owner {
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
        name: &'a Name,
    },
    Roster(Roster<'a>),
    Members {
        host: Option<&'a Name>,
        members: Vec<Member<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        search: Option<&'a str>,
    },
    NotListed {
        near: &'a [Name],
        text: String,
    },
    Role {
        count: usize,
        name: &'a Name,
        role: Word,
    },
    Roles {
        changed: usize,
        count: usize,
        role: Word,
    },
    Renamed {
        from: &'a Name,
        to: &'a Name,
    },
    Added {
        added: usize,
        count: usize,
    },
    Imported {
        added: usize,
        changed: &'a [Changed],
        count: usize,
        reading: &'a Account,
        skipped: Vec<SkippedRow>,
    },
    Lock {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        list: bool,
        locked: bool,
    },
    Chat {
        from: &'a Name,
        text: &'a str,
    },

    Count {
        next_players: usize,
        next_rewards: usize,
        players: usize,
        rewards: usize,
    },
    Round(Round),
    Terms {
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u64>,
        terms: String,
        word_from: Option<&'a Name>,
    },
    Opened {
        gaps: usize,
        names: &'a [Name],
        rewards: Vec<RewardCount<'a>>,
        total: usize,
    },
    Rung {
        gap: usize,
        name: &'a Name,
    },
    Word {
        name: &'a Name,
        text: &'a str,
    },
    Ladder(Ladder<'a>),
    Uncovered {
        rewards: Vec<Landing<'a>>,
    },
    Trace {
        #[serde(flatten)]
        ladder: Ladder<'a>,
        name: &'a str,
        path: Vec<usize>,
    },
    Results(Results<'a>),
    Finished {
        id: u64,
        next_commitment: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        repeats: Option<usize>,
        secret: String,
    },
    Sealed {
        commitment: String,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        dealt: Vec<RewardCount<'a>>,
        #[serde(flatten)]
        secret: SecretListing,
        next_commitment: String,
    },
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
    Rules {
        chat: bool,
        envelopes: OpensBy,
        #[serde(flatten)]
        habits: &'a Habits,
        repeat: Repeat,
        save: bool,
        title: Option<&'a str>,
    },
    Winners {
        sitting_out: &'a [Name],
        wins: &'a [WinListing],
    },
    Mine {
        results: &'a [OwnResult],
    },
    Prizes {
        prizes: &'a [PrizeListing],
    },
    Apart {
        sets: &'a [Vec<Name>],
    },
    PrizesRead {
        reading: &'a Account,
        skipped: Vec<SkippedRow>,
    },
    UpNext {
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        groups: &'a [String],
        left: usize,
        reward: Option<&'a Reward>,
    },
    Forfeited {
        id: u64,
        name: &'a Name,
        reward: &'a str,
    },
    Reset,
    Undone(Reversed<'a>),
    Redone(Reversed<'a>),
    Undoable {
        #[serde(skip_serializing_if = "Option::is_none")]
        own_draws: Option<&'a [u64]>,
        redo: Option<Offer<'a>>,
        undo: Option<Offer<'a>>,
    },
    Receipt {
        receipt: &'a RawValue,
    },
    History(HistoryJson<'a>),
}
