//! What a host has decided for their room.

use crate::input::{Lock, Repeat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub repeat: Repeat,
    pub save: bool,
    pub lock: Lock,
    /// Whether anyone but the host may chat.
    pub chat: bool,
    /// For the pages.
    pub title: Option<String>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { repeat: Repeat::Yes, save: false, lock: Lock::Open, chat: true, title: None }
    }
}

impl Rules {
    pub fn list_decides(&self) -> bool {
        self.lock == Lock::List
    }

    pub fn is_locked(&self) -> bool {
        self.lock != Lock::Open
    }
}
