//! Keeps newcomers out of a room.

use std::collections::HashSet;
use std::sync::Arc;

use crate::game::Name;

#[derive(Debug, Default)]
pub struct Lock {
    is_locked: bool,
    /// Those who lost their seat to the clock behind this lock, as a sleeping phone does.
    timed_out: HashSet<Arc<str>>,
}

impl Lock {
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn set(&mut self, is_locked: bool) {
        self.is_locked = is_locked;
        if !is_locked {
            self.timed_out = HashSet::new();
        }
    }

    pub fn keeps_out(&self, name: &Name) -> bool {
        self.is_locked && !self.timed_out.contains(name.key())
    }

    pub fn expect_back(&mut self, name: &Name) {
        if self.is_locked {
            self.timed_out.insert(Arc::clone(name.key()));
        }
    }

    pub fn stop_expecting(&mut self, name: &Name) {
        self.timed_out.remove(name.key());
    }
}
