//! What each command does.

pub(super) mod en;
pub(super) mod ko;

use crate::event::Audience;
use crate::input::{Lang, Topic, Verb};

#[derive(Clone, Copy)]
pub enum Part {
    /// What someone can do right now, besides commands.
    Now(Audience),
    /// Where the rest of the help is.
    More,
    Topic(Topic),
    Summary(Verb),
    /// Lines to type, each with what it does.
    Example(Verb),
}

pub fn text(lang: Lang, part: Part) -> &'static str {
    match lang {
        Lang::Ko => ko::text(part),
        Lang::En => en::text(part),
    }
}
