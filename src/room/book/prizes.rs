//! The prizes that a host has prepared.
//!
//! What is left of one is worked out from the wins, so a redraw or a void draw needs to know
//! nothing of prizes.

use std::collections::HashMap;

use super::Ledger;
use crate::event::PrizeListing;
use crate::game::{Prize, Reward};
use crate::text;

/// In the order of drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prizes(Vec<Prize>);

impl Prizes {
    pub fn new(lines: Vec<Prize>) -> Self {
        Self(lines)
    }

    pub fn lines(&self) -> &[Prize] {
        &self.0
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().cloned().collect())
    }

    pub fn named(&self, reward: &str) -> Option<&Prize> {
        let typed = text::fold(reward);
        self.0.iter().find(|listed| text::fold(listed.reward.as_ref()) == typed)
    }

    /// Those who can win this reward. It has no groups if everyone can.
    pub fn groups_for(&self, reward: &str) -> &[String] {
        self.named(reward).map_or(&[], |prize| &prize.groups)
    }

    /// Where a name is listed twice, its wins fill the earlier line first.
    pub fn with_what_is_left(&self, ledger: &Ledger) -> Vec<PrizeListing> {
        let mut won: HashMap<String, usize> = HashMap::new();
        for win in ledger.standing().filter(|_| !self.0.is_empty()) {
            *won.entry(text::fold(&win.reward)).or_default() += 1;
        }
        let listing = |Prize { reward, count, groups }: Prize| {
            let won = won.entry(text::fold(reward.as_ref())).or_default();
            let left = count.saturating_sub(*won);
            *won -= count - left;
            PrizeListing { reward, count, left, groups }
        };
        self.0.iter().cloned().map(listing).collect()
    }

    /// While any prize is left: the first of these rewards that is only a part of listed names, with
    /// those names, unfinished ones first.
    pub fn first_part<'a>(
        &self,
        rewards: &'a [String],
        ledger: &Ledger,
    ) -> Option<(&'a str, Vec<Reward>)> {
        let mut prizes = self.with_what_is_left(ledger);
        prizes.iter().find(|prize| prize.left > 0)?;
        prizes.sort_by_key(|prize| prize.left == 0);
        let keys: Vec<String> = prizes.iter().map(|it| text::fold(it.reward.as_ref())).collect();
        rewards.iter().find_map(|reward| {
            let part = text::fold(reward);
            let wholes = prizes.iter().zip(&keys).filter(|(_, key)| key.contains(&part));
            let wholes: Vec<Reward> = wholes.map(|(prize, _)| prize.reward.clone()).collect();
            (!wholes.is_empty() && !keys.contains(&part)).then_some((reward.as_str(), wholes))
        })
    }

    /// The unfinished prize that may have been meant. `None` if this one is on the list.
    pub fn instead_of(&self, reward: &str, ledger: &Ledger) -> Option<Reward> {
        if self.named(reward).is_some() {
            return None;
        }
        let typed = text::fold(reward);
        let likeness = |it: &Reward| strsim::sorensen_dice(&typed, &text::fold(it.as_ref()));
        let unfinished = self.with_what_is_left(ledger).into_iter().filter(|it| it.left > 0);
        unfinished
            .rev()
            .map(|it| it.reward)
            .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
    }

    pub fn up_next(&self, ledger: &Ledger) -> Option<PrizeListing> {
        self.with_what_is_left(ledger).into_iter().find(|prize| prize.left > 0)
    }
}
