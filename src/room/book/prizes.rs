//! The prizes that a host has prepared.
//!
//! What is left of one is worked out from the wins, so a redraw or a void draw needs to know
//! nothing of prizes.

use std::collections::HashMap;

use super::Ledger;
use crate::event::PrizeListing;
use crate::game::Reward;
use crate::text;

/// Each prize with its count, in the order of drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prizes(Vec<(Reward, usize)>);

impl Prizes {
    pub fn new(lines: Vec<(Reward, usize)>) -> Self {
        Self(lines)
    }

    pub fn lines(&self) -> &[(Reward, usize)] {
        &self.0
    }

    pub fn has(&self, reward: &str) -> bool {
        self.0.iter().any(|(listed, _)| text::fold(listed.as_ref()) == text::fold(reward))
    }

    /// Where a name is listed twice, its wins fill the earlier line first.
    pub fn with_what_is_left(&self, ledger: &Ledger) -> Vec<PrizeListing> {
        let mut won: HashMap<String, usize> = HashMap::new();
        for win in ledger.standing().filter(|_| !self.0.is_empty()) {
            *won.entry(text::fold(&win.reward)).or_default() += 1;
        }
        let listing = |(reward, count): &(Reward, usize)| {
            let won = won.entry(text::fold(reward.as_ref())).or_default();
            let left = count.saturating_sub(*won);
            *won -= count - left;
            PrizeListing { reward: reward.clone(), count: *count, left }
        };
        self.0.iter().map(listing).collect()
    }

    /// The unfinished prize that may have been meant. `None` if this one is on the list.
    pub fn instead_of(&self, reward: &str, ledger: &Ledger) -> Option<Reward> {
        if self.has(reward) {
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
