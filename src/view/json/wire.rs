//! The JSON events, as declarations only. Keys and types may be added, but never changed or removed.

use std::net::IpAddr;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::event::{
    Habits, Happening, Last, OwnResult, PrizeListing, RingChange, SecretListing, WinListing,
};
use crate::game::{Name, Reward, Tickets};
use crate::input::table::{Account, Changed};
use crate::input::{OpensBy, Repeat};
use crate::record::Kind;
use crate::view::stored::HistoryJson;

type Word = &'static str;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Wire<'a> {
    Prompt { id: Word, text: String },
    PromptWithdrawn { id: Word },
        Error(Error<'a>),
    Notice { brief: String, id: Word, #[serde(flatten)] details: Option<Details<'a>>, text: String },
    Pong { text: &'a str },
    Bye { reason: Word, text: String },

    BridgeStarted { length: usize, names: &'a [Name], total: usize },
    Turn { attempt: u64, #[serde(skip_serializing_if = "Option::is_none")] fall: Option<Crossing<'a>>, name: &'a Name, seconds: u64 },
    Bridge { #[serde(flatten)] crossing: Crossing<'a>, #[serde(skip_serializing_if = "Option::is_none")] seconds: Option<u64> },
    BridgeResult { attempts: u64, name: Option<&'a Name>, success: bool },

    Rooms { rooms: Vec<Listing<'a>> },
    Welcome(Welcome<'a>),
    Resume { resume: String },
    ScreenCode { code: String },
    Owner { #[serde(skip_serializing_if = "Option::is_none")] code: Option<String>, name: &'a Name },
    Roster(Roster<'a>),
    Members { host: Option<&'a Name>, members: Vec<Member<'a>>, #[serde(skip_serializing_if = "Option::is_none")] search: Option<&'a str> },
    NotListed { near: &'a [Name], text: String },
    Role { count: usize, name: &'a Name, role: Word },
    Roles { changed: usize, count: usize, role: Word },
    Renamed { from: &'a Name, to: &'a Name },
    Added { added: usize, count: usize },
    Imported { added: usize, changed: &'a [Changed], count: usize, reading: &'a Account, skipped: Vec<SkippedRow> },
    Lock { #[serde(skip_serializing_if = "std::ops::Not::not")] list: bool, locked: bool },
    Chat { from: &'a Name, text: &'a str },

    Count { next_players: usize, next_rewards: usize, players: usize, rewards: usize },
    Round(Round),
    Terms { #[serde(skip_serializing_if = "Option::is_none")] seconds: Option<u64>, terms: String, word_from: Option<&'a Name> },
    Opened { gaps: usize, names: &'a [Name], rewards: Vec<RewardCount<'a>>, total: usize },
    Rung { gap: usize, name: &'a Name },
    Word { name: &'a Name, text: &'a str },
    Ladder(Ladder<'a>),
    Uncovered { rewards: Vec<Landing<'a>> },
    Trace { #[serde(flatten)] ladder: Ladder<'a>, name: &'a str, path: Vec<usize> },
    Results(Results<'a>),
    Finished { id: u64, next_commitment: String, #[serde(skip_serializing_if = "Option::is_none")] repeats: Option<usize>, secret: String },
    Sealed { commitment: String, #[serde(skip_serializing_if = "Vec::is_empty")] dealt: Vec<RewardCount<'a>>, #[serde(flatten)] secret: SecretListing, next_commitment: String },
    Envelope { #[serde(skip_serializing_if = "Option::is_none")] code: Option<String>, #[serde(skip_serializing_if = "Option::is_none")] drawn_as: Option<&'a Reward>, id: u64, kind: Kind, name: &'a Name, openings: u32, reward: &'a Reward, #[serde(skip_serializing_if = "<[_]>::is_empty")] story: &'a [Happening] },
    Envelopes { #[serde(skip_serializing_if = "Vec::is_empty")] dealt: Vec<RewardCount<'a>>, id: u64, #[serde(skip_serializing_if = "Vec::is_empty")] invitations: Vec<Invitation<'a>>, kind: Kind, opened: &'a [Name], #[serde(skip_serializing_if = "<[_]>::is_empty")] removed: &'a [Name], #[serde(skip_serializing_if = "<[_]>::is_empty")] reopened: &'a [Name], waiting: &'a [Name] },
    Rules { chat: bool, envelopes: OpensBy, #[serde(flatten)] habits: &'a Habits, repeat: Repeat, save: bool, title: Option<&'a str> },
    Winners { sitting_out: &'a [Name], wins: &'a [WinListing] },
    Mine { results: &'a [OwnResult] },
    Prizes { prizes: &'a [PrizeListing] },
    Apart { sets: &'a [Vec<Name>] },
    PrizesRead { reading: &'a Account, skipped: Vec<SkippedRow> },
    UpNext { #[serde(skip_serializing_if = "<[_]>::is_empty")] groups: &'a [String], left: usize, reward: Option<&'a Reward> },
    Forfeited { id: u64, name: &'a Name, reward: &'a str },
    Reset,
    Undone(Reversed<'a>),
    Redone(Reversed<'a>),
    Undoable { #[serde(skip_serializing_if = "Option::is_none")] own_draws: Option<&'a [u64]>, redo: Option<Offer<'a>>, undo: Option<Offer<'a>> },
    Receipt { receipt: &'a RawValue },
    History(HistoryJson<'a>),
}

#[derive(Default, Serialize)]
pub struct Error<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub away: Option<bool>,
    pub brief: String,
    /// Finer than the code, where a client may have to act otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Word>,
    pub code: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<&'a [Name]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prizes: Option<&'a [Reward]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rewards: Option<usize>,
    pub text: String,
}

#[derive(Serialize)]
pub struct Invitation<'a> {
    pub code: String,
    pub name: &'a Name,
}

#[derive(Serialize)]
pub struct Reversed<'a> {
    pub ids: &'a [u64],
    pub what: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whose: Option<&'a Name>,
}

#[derive(Serialize)]
pub struct Offer<'a> {
    #[serde(skip_serializing_if = "<[u64]>::is_empty")]
    pub ids: &'a [u64],
    pub text: String,
    pub what: Word,
}

#[derive(Serialize)]
pub struct Crossing<'a> {
    pub down: Vec<Word>,
    pub name: Option<&'a Name>,
    pub up: Vec<Word>,
}

#[derive(Serialize)]
pub struct Listing<'a> {
    pub count: usize,
    pub host: Option<&'a Name>,
    pub room: &'a str,
    pub saved: bool,
}

#[derive(Serialize)]
pub struct Welcome<'a> {
    pub commitment: String,
    pub count: usize,
    pub host: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<&'a Last>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub list: bool,
    pub locked: bool,
    pub name: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<&'a Name>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub owns: bool,
    pub resume: Option<String>,
    pub role: Word,
    pub room: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub screen_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<SecretListing>,
    pub seeded: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub standing_in: bool,
}

#[derive(Serialize)]
pub struct Roster<'a> {
    pub count: usize,
    pub host: Option<&'a Name>,
    pub joined: &'a [Name],
    pub left: &'a [Name],
    pub more: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub standing_in: bool,
    #[serde(skip_serializing_if = "<[Name]>::is_empty")]
    pub staying: &'a [Name],
}

#[derive(Serialize)]
pub struct Member<'a> {
    pub absent: bool,
    pub added: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<IpAddr>,
    pub connected: bool,
    pub group: &'a str,
    pub listed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<&'a Name>,
    pub name: &'a Name,
    pub role: Word,
    pub tickets: Tickets,
}

#[derive(Serialize)]
pub struct SkippedRow {
    pub code: Word,
    pub row: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Round {
    Started { count: usize, kind: Kind, state: Word },
    Cancelled { count: usize, next_commitment: String, reason: Word, state: Word },
}

#[derive(Serialize)]
pub struct Ladder<'a> {
    pub bottom: Vec<Option<&'a str>>,
    pub first: usize,
    pub names: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<RewardCount<'a>>,
    pub rungs: Vec<String>,
    pub total: usize,
}

#[derive(Serialize)]
pub struct Results<'a> {
    pub blanks: Vec<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_reward: bool,
    #[serde(flatten)]
    pub summary: Option<Summary<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(skip_serializing_if = "<[Name]>::is_empty")]
    pub latest: &'a [Name],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own: bool,
    pub results: Vec<Outcome<'a>>,
    pub total: usize,
}

#[derive(Serialize)]
pub struct Summary<'a> {
    pub counts: Vec<RewardCount<'a>>,
    pub omitted: usize,
}

#[derive(Serialize)]
pub struct RewardCount<'a> {
    pub count: usize,
    pub reward: &'a str,
}

#[derive(Serialize)]
pub struct Outcome<'a> {
    pub name: &'a Name,
    pub reward: &'a Reward,
}

#[derive(Serialize)]
pub struct Landing<'a> {
    pub column: usize,
    pub reward: &'a str,
}

/// What a few notices have besides their text.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Details<'a> {
    Restart { round_lost: bool },
    Person { name: &'a Name },
    Envelope { changed: bool },
    Near { near: &'a [Name] },
    Envelopes { count: usize, opened: usize },
    Ring(&'a RingChange),
}
