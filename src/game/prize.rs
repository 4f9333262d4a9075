//! One line of a list of prizes.

use super::Reward;

/// A prize that a host has prepared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub reward: Reward,
    pub count: usize,
    /// The groups whose people can win it. If there are none, everyone can.
    pub groups: Vec<String>,
}

impl Prize {
    pub fn for_everyone(reward: Reward, count: usize) -> Self {
        Self { reward, count, groups: Vec::new() }
    }
}
