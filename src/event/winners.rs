//! Wins, as `/winners` and `/mine` list them, and the prizes that are yet to be won.

use std::collections::HashMap;

use serde::Serialize;

use crate::game::{Name, Reward};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Winners {
    /// Oldest first.
    pub wins: Vec<WinListing>,
    /// How many older wins the ledger no longer has.
    pub dropped: usize,
    /// The players whom the repeat rule keeps out of the next draw.
    pub sitting_out: Vec<Name>,
    /// The history has draws of this room from before it opened, whose wins were not saved.
    pub has_lost_some: bool,
    /// The colour view was asked for more than a screenful.
    pub is_whole: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct WinListing {
    /// The draw's.
    pub id: u64,
    pub name: Name,
    /// Each of these two only if it differs from `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won_as: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed_as: Option<Name>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub group: String,
    pub reward: String,
    pub forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OwnResult {
    pub id: u64,
    pub reward: String,
    pub blank: bool,
    pub forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PrizeListing {
    pub reward: Reward,
    pub count: usize,
    pub left: usize,
    /// Only people of these groups can win it, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<String>,
}

impl Winners {
    /// Those who have more than one prize, with how many, most first.
    pub fn tally(&self) -> Vec<(&Name, usize)> {
        let kept = || self.wins.iter().filter(|win| !win.forfeited).map(|win| &win.name);
        let mut counts: HashMap<&Name, usize> = HashMap::new();
        for name in kept() {
            *counts.entry(name).or_default() += 1;
        }
        let mut tally: Vec<_> = kept().filter_map(|name| counts.remove_entry(name)).collect();
        tally.retain(|&(_, count)| count > 1);
        tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        tally
    }
}
