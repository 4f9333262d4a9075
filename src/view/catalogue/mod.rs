//! The words. Each language matches on every message, so the compiler finds any that is missing.
//!
//! No wording may contain ` : `, which marks a result line for scripts.

mod en;
mod ko;

use crate::event::{
    Cancellation, Fault, Few, Notice, Parting, Picture, Prompt, RoomListing, Welcome,
};
use crate::game::Invalid;
use crate::input::{BadInput, Lang, Role, Scope, Setting, Tally, Verb};
use crate::text;

pub trait Catalogue {
    fn prompt(&self, prompt: Prompt) -> &'static str;
    /// What was wrong, and what is accepted.
    fn invalid(&self, invalid: &Invalid) -> String;
    fn bad_input(&self, bad: &BadInput) -> String;
    fn fault(&self, fault: &Fault) -> String;
    fn notice(&self, notice: &Notice) -> String;
    fn phrase(&self, phrase: Phrase) -> String;
    /// A command's line in `/help`.
    fn command(&self, verb: Verb) -> &'static str;
}

pub fn of(lang: Lang) -> &'static dyn Catalogue {
    match lang {
        Lang::Ko => &ko::Korean,
        Lang::En => &en::English,
    }
}

/// The words in events that also have a structure.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Bye(Parting),
    BridgeResult { map: &'a str, success: bool, attempts: u64 },
    NoRooms,
    Listing(&'a RoomListing),
    Welcome(&'a Welcome),
    Code(&'a str),
    Joined(&'a Few, usize),
    Left(&'a Few, usize),
    NewHost(&'a str),
    Members(usize),
    HostTag,
    RoleTag(Role),
    AddedTag,
    AwayTag,
    Became(&'a str, Role, usize),
    Added { added: usize, count: usize },
    Lock(bool),
    Count(Tally),
    Started(&'a Few),
    Cancelled(Cancellation, &'a str),
    Ladder,
    Shape,
    Part(&'a Picture),
    Results,
    NothingRevealed,
    People(usize),
    MoreRewards(usize),
    Finished(u64, &'a str),
    NoHistory,
    Commands(Scope),
}

/// Something typed, quoted back and cut short.
fn quote(typed: &str) -> String {
    const MOST_CODE_POINTS: usize = 24;
    let start: String = typed.chars().take(MOST_CODE_POINTS).collect();
    let more = if start.len() < typed.len() { "..." } else { "" };
    format!("'{}{more}'", text::printable(&start))
}

fn names(few: &Few) -> String {
    few.names.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ")
}

/// The first name, and how many others there are.
fn first_of(few: &Few) -> (&str, usize) {
    (few.names.first().map_or("", AsRef::as_ref), few.total.saturating_sub(1))
}

/// A setting as its command would be typed.
fn setting(setting: Setting) -> String {
    match setting {
        Setting::Lang(lang) => format!("/lang {}", <&str>::from(lang)),
        Setting::Charset(charset) => format!("/charset {}", <&str>::from(charset)),
        Setting::Format(format) => format!("/format {}", <&str>::from(format)),
        Setting::Width(width) => format!("/width {}", width.limit().unwrap_or(0)),
    }
}
