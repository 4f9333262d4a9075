//! What a host has decided for their room.

use std::mem::replace;

use crate::input::{Lock, OpensBy, Repeat, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub repeat: Repeat,
    pub envelopes: OpensBy,
    pub lock: Lock,
    /// Whether anyone but the host may chat.
    pub chat: bool,
    /// For the pages.
    pub title: Option<String>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            repeat: Repeat::Yes,
            envelopes: OpensBy::Code,
            lock: Lock::Open,
            chat: true,
            title: None,
        }
    }
}

impl Rules {
    /// Gives the rule as it was.
    pub(super) fn set(&mut self, rule: Rule) -> Rule {
        match rule {
            Rule::Repeat(repeat) => Rule::Repeat(replace(&mut self.repeat, repeat)),
            Rule::Envelopes(by) => Rule::Envelopes(replace(&mut self.envelopes, by)),
            Rule::Chat(chat) => Rule::Chat(replace(&mut self.chat, chat)),
            Rule::Title(title) => Rule::Title(replace(&mut self.title, title)),
        }
    }

    /// The lock is told of apart from the others.
    pub fn are_the_defaults(&self) -> bool {
        *self == Self { lock: self.lock, ..Self::default() }
    }

    pub fn list_decides(&self) -> bool {
        self.lock == Lock::List
    }

    pub fn is_locked(&self) -> bool {
        self.lock != Lock::Open
    }
}
