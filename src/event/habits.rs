//! What a room's host last asked for, so that a page can offer the same again.

use serde::{Deserialize, Serialize};

use crate::input::Teams;

/// Saved rooms store it as it is here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<Teams>,
    /// What followed `/secret`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roles: Option<String>,
}

impl Habits {
    pub fn update(&mut self, newer: &Self) {
        self.teams = newer.teams.clone().or(self.teams.take());
        self.roles = newer.roles.clone().or(self.roles.take());
    }
}
