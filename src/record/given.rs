//! Who got what in the end. Only a ring that people left differs from the draw.

use std::collections::{HashMap, HashSet};

use super::{Kind, Record};

impl Record {
    /// Each name with the result that the ladder gave it, in column order.
    pub(super) fn drawn(&self) -> impl Iterator<Item = (&str, &str)> {
        self.names.iter().zip(&self.results).map(|(name, reward)| (name.as_str(), reward.as_str()))
    }

    /// Each name with its result, in column order. A ring is as it was given: the removed are left
    /// out, their givers take over their receivers, and someone who is left alone gives to nobody.
    pub fn outcomes(&self) -> impl Iterator<Item = (&str, &str)> {
        let has_removals = !self.removed.is_empty() && self.kind() == Kind::Ring;
        let removed: HashSet<&str> =
            self.removed.iter().filter(|_| has_removals).map(String::as_str).collect();
        let mut onward: HashMap<&str, &str> =
            self.drawn().filter(|(name, _)| removed.contains(name)).collect();

        self.drawn().filter_map(move |(giver, mut receiver)| {
            if removed.contains(giver) {
                return None;
            }
            // A ring passes each person once. To use up the step keeps a forged one from looping.
            while removed.contains(receiver) {
                receiver = onward.remove(receiver)?;
            }
            let is_alone = has_removals && receiver == giver;
            (!is_alone).then_some((giver, receiver))
        })
    }
}
