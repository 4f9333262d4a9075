//! Errors: each says what was wrong, and what is accepted.

pub(super) mod en;
pub(super) mod ko;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::event::{Deed, Fault, Happening, PastDraw};
use crate::game::Name;
use crate::input::{Lang, Verb};

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match lang {
        Lang::Ko => ko::fault(fault),
        Lang::En => en::fault(fault),
    }
}

/// In place of a command's usage, for someone who has typed no command.
pub fn not_understood(lang: Lang) -> &'static str {
    match lang {
        Lang::Ko => "입력한 내용을 쓸 수 없습니다. 다시 확인해 주세요.",
        Lang::En => "That cannot be used as it is. Please check what you entered.",
    }
}

fn local_time(time: Timestamp) -> String {
    PastDraw::local_time(&time.to_string(), &TimeZone::system())
}

/// An envelope's story, with the time of each deed.
fn told(story: &[Happening], words: impl Fn(&Name, Deed) -> String) -> String {
    let line = |it: &Happening| format!("{} ({})", words(&it.by, it.what), local_time(it.time));
    story.iter().map(line).collect::<Vec<_>>().join(", ")
}

/// The line that was typed, with a reward for every place that is left.
fn filled(verb: Option<Verb>, typed: &str, filler: &str) -> String {
    const MOST_REPEATED: usize = 200;
    let typed =
        if typed.len() <= MOST_REPEATED { typed.trim_end_matches([',', ' ']) } else { "..." };
    Verb::line(verb, &format!("{typed},{filler}*"))
}
