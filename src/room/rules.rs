//! A room's rules: whether winners play again, and whether it is saved.

use crate::event::{Event, Notice};
use crate::input::{Repeat, Rule};
use crate::room::context::Context;

pub fn current(cx: &Context) -> Event {
    Event::Rules { repeat: cx.ledger.repeat(), save: cx.storage.is_saved() }
}

pub fn are_the_defaults(cx: &Context) -> bool {
    cx.ledger.repeat() == Repeat::Yes && !cx.storage.is_saved()
}

pub fn set(rule: Rule, cx: &mut Context) {
    let is_saved = match rule {
        Rule::Save(is_saved) => is_saved,
        Rule::Repeat(repeat) => {
            cx.ledger.set_repeat(repeat);
            // Whoever minds about repeats would mind losing the ledger.
            cx.storage.is_saved() || repeat != Repeat::Yes
        }
    };
    announce(is_saved, cx);
}

pub fn start_saving(cx: &mut Context) {
    if !cx.storage.is_saved() {
        announce(true, cx);
    }
}

fn announce(is_saved: bool, cx: &mut Context) {
    let begins_saving = is_saved && !cx.storage.is_saved();
    cx.storage.set_saved(is_saved, cx.now);
    cx.members.set_saved(is_saved);
    cx.tell_everyone(current(cx));
    if begins_saving {
        cx.notify_everyone(Notice::NowSaved { is_durable: cx.storage.is_durable() });
    }
}
