//! The larger events, and the objects inside events.

use std::net::IpAddr;

use serde::Serialize;

use super::Word;
use crate::event::{Last, RingChange, SecretListing};
use crate::game::{Name, Reward, Tickets};
use crate::record::Kind;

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
