//! Changes to the rules, the lock, the prizes and who is kept apart, and what saves a room.

use crate::event::{Event, Few, Notice, StepName};
use crate::input::{Lock, Repeat, Role, Rule};
use crate::room::book::{Prizes, Set, list, reports};
use crate::room::state::{Context, ownership};
use crate::room::steps::{Part, Reversal, Trace};

pub fn set(rule: Rule, cx: &mut Context) -> Trace {
    let before = set_and_tell(rule.clone(), cx);
    Trace::Step(StepName::Rule(rule), Reversal { rule: Some(before), ..Reversal::default() }.into())
}

/// Gives the rule as it was.
fn set_and_tell(rule: Rule, cx: &mut Context) -> Rule {
    let was_saved = cx.book.is_saved();
    // Whoever minds about repeats would mind losing the ledger.
    if matches!(rule, Rule::Repeat(Repeat::No | Repeat::NotLast)) {
        save_if_harmless(cx);
    }
    let before = cx.book.set_rule(rule);
    announce(was_saved, cx);
    before
}

/// Neither is taken back, since undoing never ends a room's being saved.
pub fn set_saved(save: bool, cx: &mut Context) -> Trace {
    let was_saved = cx.book.is_saved();
    cx.progress.give_up_damaged_row();
    if save {
        save_if_harmless(cx);
    } else {
        cx.book.set_owner(None);
    }
    announce(was_saved, cx);
    Trace::Final(if save { "save yes" } else { "save no" })
}

pub fn start_saving(cx: &mut Context) {
    if !cx.book.is_saved() {
        save_if_harmless(cx);
        announce(false, cx);
    }
}

/// Only `/set save` may replace a row that cannot be read.
fn save_if_harmless(cx: &mut Context) {
    if cx.progress.is_damaged() {
        cx.notify_host(Notice::RoomDamaged);
    } else if !cx.book.is_saved() {
        cx.book.set_owner(ownership::founder(cx));
    }
}

/// Tells everyone the rules, and that the room has just been saved if it has.
pub fn announce(was_saved: bool, cx: &mut Context) {
    cx.tell_everyone(reports::rules(&cx.book));
    if was_saved || !cx.book.is_saved() {
        return;
    }
    cx.notify_everyone(Notice::NowSaved { is_durable: cx.setup.is_durable });
    ownership::announce(None, cx);
    let guests = list::unlisted_players(cx.people());
    let is_host_a_guest = cx.host_name().is_some_and(|host| guests.contains(&host));
    if is_host_a_guest && cx.people().totals().listed > 0 {
        cx.notify_host(Notice::HostPlaysHint);
    }
    if !guests.is_empty() {
        cx.notify_host(Notice::NotKeptHint(Few::of(guests.iter(), Few::SHOWN)));
    }
}

pub fn lock(lock: Lock, cx: &mut Context) -> Trace {
    cx.announce();
    let before = set_lock(lock, cx);
    let mut reversal = Reversal { lock: Some(before), ..Reversal::default() };
    if (before == Lock::List) != (lock == Lock::List) {
        // The guests' own choices stop counting, or count again.
        let guests = Few::of(list::unlisted_players(cx.people()).iter(), Few::SHOWN);
        if lock == Lock::List {
            reversal.parts = mark_watchers_absent(cx);
            start_saving(cx);
        }
        cx.announce_status();
        if guests.total > 0 {
            let notice = if lock == Lock::List { Notice::GuestsWatch } else { Notice::GuestsPlay };
            cx.notify_everyone(notice(guests));
        }
        let host = cx.inside.host.id().and_then(|id| cx.people().get(id));
        if let Some(host) = host.filter(|host| {
            lock == Lock::List && !host.is_listed() && cx.seated_owner() != Some(host.id)
        }) {
            cx.notify_host(Notice::HostNotListedHint(host.name().clone()));
        }
    }
    Trace::Step(StepName::Lock(lock), reversal.into())
}

/// Gives the lock as it was.
pub fn set_lock(lock: Lock, cx: &mut Context) -> Lock {
    let before = cx.book.set_lock(lock);
    if lock == Lock::Open {
        cx.inside.expected_back.clear();
    }
    cx.tell_everyone(Event::Lock(lock));
    before
}

/// Whoever on the list chose to watch stays out, and no longer comes back in by leaving.
fn mark_watchers_absent(cx: &mut Context) -> Vec<Part> {
    let members = cx.people().members().into_iter();
    let watchers = members.filter(|it| it.is_listed() && it.chosen_role == Some(Role::Watcher));
    let before: Vec<Part> = watchers.map(Part::of).collect();
    before.iter().for_each(|part| cx.book.edit_person(part.person, |it| it.is_absent = true));
    before
}

pub fn set_prizes(prizes: Prizes, hint: Option<Notice>, cx: &mut Context) -> Trace {
    let has_prizes = !prizes.lines().is_empty();
    let mut reversal = Reversal { prizes: Some(cx.book.set_prizes(prizes)), ..Reversal::default() };
    if has_prizes && cx.book.rules().repeat == Repeat::Yes {
        reversal.rule = Some(set_and_tell(Rule::Repeat(Repeat::No), cx));
    } else if has_prizes {
        start_saving(cx);
    }
    cx.tell_host(reports::prizes(&cx.book));
    if cx.book.prizes().up_next(cx.book.ledger()).is_some() {
        cx.notify_host(Notice::NextHint);
        cx.notify_host(Notice::RehearsalHint { is_alone: !cx.inside.has_had_guests });
    }
    let lacking = cx.book.lacking_groups(cx.book.prizes().lines()).into_iter();
    let lacking =
        lacking.take(Few::SHOWN).map(|(reward, group)| Notice::NoSuchGroupHint(reward, group));
    for hint in lacking.chain(hint) {
        cx.notify_host(hint);
    }
    Trace::Step(StepName::Prizes, reversal.into())
}

pub fn set_apart(sets: Vec<Set>, cx: &mut Context) -> Trace {
    let has_sets = !sets.is_empty();
    let before = cx.book.set_apart(sets);
    if has_sets {
        start_saving(cx);
    }
    cx.tell_host(reports::apart(&cx.book));
    if has_sets {
        cx.notify_host(Notice::ApartHint);
        if let Some(ring) = cx.book.secret().filter(|sealed| sealed.is_ring()) {
            cx.notify_host(Notice::ApartTooLateHint(ring.id()));
        }
    }
    Trace::Step(StepName::Apart, Reversal { apart: Some(before), ..Reversal::default() }.into())
}
