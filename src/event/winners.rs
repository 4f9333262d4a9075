//! Wins, as `/winners` and `/mine` list them, and the prizes that are yet to be won.

use indexmap::IndexMap;
use serde::Serialize;

use crate::game::{Name, Reward};
use crate::record::Kind;
use crate::text;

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
    pub kind: Kind,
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
    /// For each prize that was drawn more than once, how often each has won it, most first.
    pub fn tally(&self) -> Vec<(&str, Vec<(&Name, usize)>)> {
        /// A prize that more have won, and nobody twice, is a giveaway and no rota.
        const LARGEST_ROTA: usize = 30;
        let mut prizes: IndexMap<String, Vec<&WinListing>> = IndexMap::new();
        for win in self.wins.iter().filter(|win| !win.forfeited) {
            prizes.entry(text::fold(&win.reward)).or_default().push(win);
        }
        let mut tally = Vec::new();
        for wins in prizes.into_values().filter(|wins| wins.iter().any(|it| it.id != wins[0].id)) {
            let mut counts: IndexMap<&Name, usize> = IndexMap::new();
            wins.iter().for_each(|win| *counts.entry(&win.name).or_default() += 1);
            if counts.len() <= LARGEST_ROTA || counts.len() < wins.len() {
                counts.sort_by(|_, one, _, other| other.cmp(one));
                tally.push((wins[0].reward.as_str(), Vec::from_iter(counts)));
            }
        }
        tally
    }
}
