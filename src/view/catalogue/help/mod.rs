//! What each command does.

pub(super) mod en;
pub(super) mod ko;

use crate::input::{Lang, Verb};

pub fn command(lang: Lang, verb: Verb) -> &'static str {
    match lang {
        Lang::Ko => ko::command(verb),
        Lang::En => en::command(verb),
    }
}
