//! What stands at the foot of a ladder.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Invalid, Name};
use crate::text;

/// Visible characters, and whether they stand for something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reward {
    Named(Arc<str>),
    /// It means "nothing": whoever draws it has not won, and plays again in the next round.
    Blank(Arc<str>),
}

/// One reward for each column.
pub type Rewards = Vec<Reward>;

/// In a ring, a reward is the name of whoever gets the gift.
impl From<&Name> for Reward {
    fn from(name: &Name) -> Self {
        Self::Named(name.as_ref().into())
    }
}

impl Reward {
    /// The limit of the solo games, in characters.
    pub const SHORT: usize = 40;
    /// The limit in a room, where a prize comes with its grade and its sponsor.
    pub const LONGEST: usize = 100;

    pub fn new(typed: &str) -> Result<Self, Invalid> {
        Self::within(typed, Self::SHORT)
    }

    pub fn in_room(typed: &str) -> Result<Self, Invalid> {
        Self::within(typed, Self::LONGEST)
    }

    pub fn within(typed: &str, limit: usize) -> Result<Self, Invalid> {
        // One character can carry any number of marks, so bytes need a bound of their own.
        let most_bytes = (limit * 6).max(256);
        if !text::is_visible(typed) {
            return Err(Invalid::RewardEmpty);
        }
        if !text::fits(typed, limit, most_bytes) {
            return Err(Invalid::RewardTooLong { reward: typed.to_owned(), limit });
        }
        Ok(if spells_blank(typed) { Self::Blank(typed.into()) } else { Self::Named(typed.into()) })
    }

    /// The same label, now meaning "nothing".
    pub fn into_blank(self) -> Self {
        let (Self::Named(label) | Self::Blank(label)) = self;
        Self::Blank(label)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank(_))
    }
}

impl AsRef<str> for Reward {
    fn as_ref(&self) -> &str {
        match self {
            Self::Named(label) | Self::Blank(label) => label,
        }
    }
}

impl Serialize for Reward {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_ref())
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_ref())
    }
}

/// Whether this is one of the words for "nothing".
pub fn spells_blank(reward: &str) -> bool {
    reward == "꽝" || reward.eq_ignore_ascii_case("miss")
}

/// The columns that won each reward, given `(column, reward)` pairs. Rewards come in the order of
/// their first mention in `typed`, and those that nobody won are left out.
pub fn winners_by_reward<'a, R: AsRef<str>>(
    typed: &'a [R],
    results: impl IntoIterator<Item = (usize, &'a R)>,
) -> Vec<(&'a R, Vec<usize>)> {
    let mut winners: HashMap<&str, Vec<usize>> = HashMap::new();
    for (column, reward) in results {
        winners.entry(reward.as_ref()).or_default().push(column);
    }
    typed.iter().filter_map(|reward| Some((reward, winners.remove(reward.as_ref())?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reward_is_one_to_forty_visible_characters() {
        assert_eq!(Reward::new(&"꽝".repeat(40)).unwrap().as_ref(), "꽝".repeat(40));
        assert_eq!(Reward::new("\u{3164}"), Err(Invalid::RewardEmpty));
        for long in ["a".repeat(41), "👨‍👩‍👧".repeat(15)] {
            assert!(Reward::in_room(&long).is_ok());
            assert_eq!(Reward::new(&long), Err(Invalid::RewardTooLong { reward: long, limit: 40 }));
        }
    }

    #[test]
    fn winners_are_grouped_in_the_typed_order() {
        let typed = ["b", "a", "b", "c"];
        let groups = winners_by_reward(&typed, [(0, &"a"), (1, &"b"), (3, &"b")]);
        assert_eq!(groups, [(&"b", vec![1, 3]), (&"a", vec![0])]);
    }
}
