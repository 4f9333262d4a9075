//! Notices and hints.

pub(super) mod en;
pub(super) mod ko;

use crate::event::{Few, Notice, RingChange};
use crate::game::{Name, Tickets};
use crate::input::{Lang, Setting};

pub fn notice(lang: Lang, notice: &Notice) -> String {
    match lang {
        Lang::Ko => ko::notice(notice),
        Lang::En => en::notice(notice),
    }
}

/// A setting as its command would be typed.
fn setting(setting: Setting) -> String {
    match setting {
        Setting::Lang(lang) => format!("/lang {}", <&str>::from(lang)),
        Setting::Charset(charset) => format!("/charset {}", <&str>::from(charset)),
        Setting::Format(format) => format!("/format {}", <&str>::from(format)),
        Setting::Color(color) => format!("/color {}", if color { "on" } else { "off" }),
        Setting::Width(width) => format!("/width {}", width.limit().unwrap_or(0)),
    }
}

/// The first few, as `/add` takes them.
fn with_tickets(people: &[(Name, Tickets)]) -> String {
    let mut items: Vec<_> =
        people.iter().take(Few::SHOWN).map(|(name, tickets)| format!("{name}*{tickets}")).collect();
    if people.len() > Few::SHOWN {
        items.push(format!("+{}", people.len() - Few::SHOWN));
    }
    items.join(", ")
}

fn gifts(change: &RingChange) -> String {
    let gifts = change.changes.iter().map(|gift| format!("{} -> {}", gift.giver, gift.receiver));
    gifts.collect::<Vec<_>>().join(", ")
}
