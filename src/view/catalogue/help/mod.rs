//! What each command does.

mod en;
mod ko;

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

/// Such as `/pick [N] [PRIZE]`.
pub fn usage(lang: Lang, verb: Verb) -> String {
    match lang {
        Lang::Ko => ko::PLACEHOLDERS
            .iter()
            .fold(verb.usage(), |usage, (word, korean)| usage.replace(word, korean)),
        Lang::En => verb.usage(),
    }
}
