//! Stored draws, as `/history` lists them.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::value::RawValue;

use super::Summary;
use crate::game::winners_by_reward;
use crate::record::{Kind, Record, Replaces};

/// A room's latest draws.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PastDraws {
    /// Oldest first. A secret draw is as old as its reveal.
    pub draws: Vec<PastDraw>,
    /// The ids of the rows among them that hold no receipt, oldest first.
    pub unreadable: Vec<u64>,
    /// Whether the room has older draws than these.
    pub more: bool,
}

/// One line of a history: winners first, and blanks last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastDraw {
    pub id: u64,
    pub time: String,
    /// To the minute, in the time zone that was given.
    pub local_time: String,
    pub players: usize,
    pub summary: Summary,
    /// Whether the summary leaves out anyone who drew more than a blank.
    pub leaves_names_out: bool,
    pub is_void: bool,
    /// In a ring, each reward is the name of whoever got a gift from its winner.
    pub kind: Kind,
    /// For each reward, those of its winners who have lost it to a redraw.
    forfeits: BTreeMap<String, Vec<String>>,
}

impl PastDraw {
    pub fn of(record: &Record, zone: &TimeZone) -> Self {
        let (names, results): (Vec<&str>, Vec<&str>) = record.outcomes().unzip();
        let rewards: Vec<&str> = record.rewards.iter().map(String::as_str).collect();
        let mut winners = winners_by_reward(&rewards, results.iter().enumerate());
        winners.sort_by_key(|(reward, _)| record.is_blank(reward));
        let (summary, _) = Summary::new(winners, &names);
        let local_time = Self::local_time(&record.time, zone);
        Self {
            id: record.id,
            time: record.time.clone(),
            local_time,
            players: names.len(),
            leaves_names_out: summary.leaves_names_out(|reward| record.is_blank(reward)),
            summary,
            is_void: record.void,
            kind: record.kind(),
            forfeits: BTreeMap::new(),
        }
    }

    /// Marks those wins of `record`, which is this draw, that redraws have replaced.
    pub fn mark_forfeits(&mut self, record: &Record, replaced: &[Replaces]) {
        let is_lost = |name: &str| replaced.iter().any(|it| it.id == self.id && it.name == name);
        for (name, reward) in record.outcomes().filter(|(name, _)| !record.void && is_lost(name)) {
            self.forfeits.entry(reward.to_owned()).or_default().push(name.to_owned());
        }
    }

    pub fn forfeited(&self, reward: &str) -> &[String] {
        self.forfeits.get(reward).map_or(&[], Vec::as_slice)
    }

    /// A record's time to the minute. Empty if it is no time.
    pub fn local_time(time: &str, zone: &TimeZone) -> String {
        let local = |time: Timestamp| zone.to_datetime(time).strftime("%F %R").to_string();
        time.parse().map(local).unwrap_or_default()
    }
}

/// A stored receipt as one line of JSON, which is checked once for everyone who asks.
#[derive(Clone, Debug)]
pub struct ReceiptJson(pub Arc<RawValue>);

impl ReceiptJson {
    pub fn new(json: String) -> Option<Self> {
        Some(Self(RawValue::from_string(json).ok()?.into()))
    }

    pub fn as_str(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for ReceiptJson {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for ReceiptJson {}
