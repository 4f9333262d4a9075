//! Errors: each says what was wrong, and what is accepted.

mod en;
mod ko;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::event::{Fault, PastDraw};
use crate::input::Lang;

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match lang {
        Lang::Ko => ko::fault(fault),
        Lang::En => en::fault(fault),
    }
}

fn local_time(time: Timestamp) -> String {
    PastDraw::local_time(&time.to_string(), &TimeZone::system())
}
