//! What a host has decided for their room.

use crate::input::Repeat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub repeat: Repeat,
    pub save: bool,
    pub lock: Lock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Open,
    /// Nobody new gets in. It lasts as long as anyone is inside.
    Closed,
}

impl Default for Rules {
    fn default() -> Self {
        Self { repeat: Repeat::Yes, save: false, lock: Lock::Open }
    }
}

impl Rules {
    pub fn is_locked(&self) -> bool {
        self.lock != Lock::Open
    }
}
