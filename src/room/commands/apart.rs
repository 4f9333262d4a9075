//! `/apart`.

use super::{rules, whom};
use crate::event::{Event, Fault, Notice};
use crate::game::Seating;
use crate::input::{BadInput, Verb, Whom};
use crate::room::book::{People, Set};
use crate::room::context::Context;
use crate::room::undo::Before;

pub fn list(cx: &Context) -> Event {
    let names = |set: &Set| set.iter().filter_map(|&id| cx.people().name_of(id).cloned()).collect();
    Event::Apart(cx.book.pairings().apart.iter().map(names).collect())
}

pub fn add(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let set = set_of(whom, cx.people())?;
    let mut sets = cx.book.pairings().apart.clone();
    sets.retain(|older| !older.iter().all(|person| set.contains(person)));
    if sets.len() >= Seating::MOST_APART_SETS {
        return Err(Fault::TooManyForRules);
    }
    set.iter().for_each(|&person| cx.book.people_mut().remember(person));
    sets.push(set);
    replace(sets, cx);
    rules::start_saving(cx);
    cx.tell_host(list(cx));
    cx.notify_host(Notice::ApartHint);
    if let Some(ring) = cx.book.secret().filter(|sealed| sealed.is_ring()) {
        cx.notify_host(Notice::ApartTooLateHint(ring.id()));
    }
    Ok(())
}

pub fn clear(cx: &mut Context) {
    replace(Vec::new(), cx);
    cx.tell_host(list(cx));
}

fn replace(sets: Vec<Set>, cx: &mut Context) {
    let before = std::mem::replace(&mut cx.book.pairings_mut().apart, sets);
    cx.can_undo(Before::Apart(before));
}

fn set_of(whom: &Whom, people: &People) -> Result<Set, Fault> {
    let set = whom::resolve(whom, People::find_with_groups, |_| false, people)?;
    match set.len() {
        0 | 1 => Err(BadInput::BadArgument(Verb::Apart).into()),
        2..=Seating::MOST_PLAYERS => Ok(set),
        _ => Err(Fault::TooManyForRules),
    }
}
