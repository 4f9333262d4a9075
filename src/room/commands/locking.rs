//! `/lock`, `/lock list` and `/unlock`.

use super::people::announce_status;
use super::rules;
use crate::event::{Event, Fault, Few, Notice};
use crate::input::{Lock, Role};
use crate::room::context::Context;
use crate::room::list;

pub fn lock(lock: Lock, cx: &mut Context) -> Result<(), Fault> {
    if lock == Lock::List && cx.people().totals().listed == 0 {
        return Err(Fault::NoList);
    }
    let list_decided = cx.book.rules().list_decides();
    cx.announce();
    set(lock, cx);
    if list_decided == (lock == Lock::List) {
        return Ok(());
    }

    // The guests' own choices stop counting, or count again.
    let guests = Few::of(list::unlisted_players(cx).iter(), Few::SHOWN);
    if lock == Lock::List {
        mark_watchers_absent(cx);
        rules::start_saving(cx);
    }
    announce_status(cx);
    if guests.total > 0 {
        cx.notify_everyone(if list_decided {
            Notice::GuestsPlay(guests)
        } else {
            Notice::GuestsWatch(guests)
        });
    }
    let host = cx.host.id().and_then(|id| cx.people().get(id));
    if let Some(host) = host.filter(|host| lock == Lock::List && !host.is_listed()) {
        cx.notify_host(Notice::HostNotListedHint(host.name().clone()));
    }
    Ok(())
}

pub fn set(lock: Lock, cx: &mut Context) {
    cx.book.rules_mut().lock = lock;
    if lock == Lock::Open {
        cx.expected_back.clear();
    }
    cx.tell_everyone(Event::Lock(lock));
}

/// Whoever on the list chose to watch stays out, and no longer comes back in by leaving.
fn mark_watchers_absent(cx: &mut Context) {
    let mut watchers = cx.people().members();
    watchers.retain(|it| it.is_listed() && it.chosen_role == Some(Role::Watcher));
    for id in watchers.iter().map(|it| it.id).collect::<Vec<_>>() {
        cx.book.people_mut().update(id, |person| person.is_absent = true);
    }
}
