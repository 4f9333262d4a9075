//! `/prizes`, and telling the room what is up next.

use super::rules;
use crate::event::{Event, Notice};
use crate::game::Reward;
use crate::input::{Repeat, Rule};
use crate::room::book::Prizes;
use crate::room::context::{Context, UpNext};
use crate::room::undo::Before;

pub fn list(cx: &Context) -> Event {
    Event::Prizes(cx.book.prizes().with_what_is_left(cx.book.ledger()))
}

pub fn set(lines: Vec<(Reward, usize)>, cx: &mut Context) {
    let bars_repeats = !lines.is_empty() && cx.book.rules().repeat == Repeat::Yes;
    let prizes = std::mem::replace(cx.book.prizes_mut(), Prizes::new(lines));
    cx.can_undo(Before::Prizes { prizes, had_repeats: bars_repeats });
    if bars_repeats {
        rules::set(Rule::Repeat(Repeat::No), cx);
    } else if !cx.book.prizes().lines().is_empty() {
        rules::start_saving(cx);
    }
    cx.tell_host(list(cx));
    if cx.book.prizes().up_next(cx.book.ledger()).is_some() {
        cx.notify_host(Notice::NextHint);
        cx.notify_host(Notice::RehearsalHint);
    }
}

/// For someone who enters. `None` unless the room has a prize list.
pub fn up_next(cx: &Context) -> Option<Event> {
    let has_list = !cx.book.prizes().lines().is_empty();
    has_list.then(|| Event::UpNext(cx.up_next.prize.clone()))
}

/// Called after everything that happens, so that nothing which changes it has to know of it.
pub fn announce_any_change(cx: &mut Context) {
    let edition = cx.book.edition();
    if edition == cx.up_next.edition {
        return;
    }
    let prize = cx.book.prizes().up_next(cx.book.ledger());
    let told = std::mem::replace(&mut cx.up_next, UpNext { edition, prize: prize.clone() });
    if prize != told.prize {
        cx.tell_everyone(Event::UpNext(prize));
    }
}
