//! Errors: each says what was wrong, and what is accepted.

mod en;
mod ko;

use crate::event::Fault;
use crate::input::Lang;

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match lang {
        Lang::Ko => ko::fault(fault),
        Lang::En => en::fault(fault),
    }
}
