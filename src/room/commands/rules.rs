//! `/set`, and what else makes a room a saved one.

use crate::event::{Event, Few, Notice};
use crate::input::{Repeat, Rule};
use crate::room::book::Rules;
use crate::room::context::Context;
use crate::room::list;

pub fn current(cx: &Context) -> Event {
    let Rules { repeat, save, chat, title, .. } = cx.book.rules().clone();
    Event::Rules { repeat, save, chat, title }
}

pub fn are_the_defaults(cx: &Context) -> bool {
    let rules = cx.book.rules();
    *rules == Rules { lock: rules.lock, ..Rules::default() }
}

pub fn set(rule: Rule, cx: &mut Context) {
    let was_saved = cx.book.rules().save;
    match rule {
        Rule::Save(save) => {
            cx.storage.give_up_damaged_row();
            cx.book.rules_mut().save = save;
        }
        Rule::Chat(chat) => cx.book.rules_mut().chat = chat,
        Rule::Title(title) => cx.book.rules_mut().title = title,
        Rule::Repeat(repeat) => {
            cx.book.rules_mut().repeat = repeat;
            // Whoever minds about repeats would mind losing the ledger.
            if repeat != Repeat::Yes {
                save_if_harmless(cx);
            }
        }
    }
    announce(was_saved, cx);
}

pub fn start_saving(cx: &mut Context) {
    if !cx.book.rules().save {
        save_if_harmless(cx);
        announce(false, cx);
    }
}

/// Only `/set save` may replace a row that cannot be read.
fn save_if_harmless(cx: &mut Context) {
    if cx.storage.is_damaged() {
        cx.notify_host(Notice::RoomDamaged);
    } else {
        cx.book.rules_mut().save = true;
    }
}

fn announce(was_saved: bool, cx: &mut Context) {
    cx.tell_everyone(current(cx));
    if cx.book.rules().save && !was_saved {
        cx.notify_everyone(Notice::NowSaved { is_durable: cx.storage.is_durable() });
        let guests = list::unlisted_players(cx);
        let is_host_a_guest = cx.host_name().is_some_and(|host| guests.contains(&host));
        if is_host_a_guest && cx.people().totals().listed > 0 {
            cx.notify_host(Notice::HostPlaysHint);
        }
        if !guests.is_empty() {
            cx.notify_host(Notice::NotKeptHint(Few::of(guests.iter(), Few::SHOWN)));
        }
    }
}
