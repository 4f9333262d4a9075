//! `/kick`, which removes a person, and `/free`, which ends only their seat.

use std::collections::HashSet;

use super::whom::{self, resolve};
use crate::event::{Fault, Few, Notice, Parting};
use crate::game::Name;
use crate::input::Whom;
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::ids::PersonId;
use crate::room::seating;
use crate::room::undo::Before;

pub fn kick(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let ids = resolve(whom, whom::members, |member| !member.has_seat(), cx.people())?;
    ensure_not_the_host(&ids, cx)?;
    let people: Vec<Person> = ids.iter().filter_map(|&id| cx.people().get(id).cloned()).collect();
    drop_claims(&ids, cx);
    for person in &people {
        cx.book.people_mut().remember(person.id);
        cx.book.people_mut().update(person.id, |it| it.listed_as = None);
        seating::dismiss(person.id, Parting::Kicked, cx);
        // What they won stays with the name that the list had for them.
        if let Some(listed_as) = person.other_name() {
            cx.book.people_mut().update(person.id, |it| it.entry.name = listed_as.clone());
        }
    }
    cx.announce();

    let listed: Vec<&Name> = people.iter().filter_map(|it| it.listed_as.as_ref()).collect();
    if people.is_empty() {
        cx.notify_host(Notice::NobodyToRemove);
    } else if !listed.is_empty() {
        cx.notify_host(Notice::OffTheListHint(Few::of(listed.into_iter(), Few::SHOWN)));
    }
    cx.can_undo(Before::Removal(people));
    Ok(())
}

pub fn free(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let is_held = |it: &Person| it.has_seat() && cx.seats.connection(it.id).is_none();
    let ids = resolve(whom, whom::members, is_held, cx.people())?;
    ensure_not_the_host(&ids, cx)?;
    drop_claims(&ids, cx);
    let mut freed = Vec::new();
    for id in ids {
        let Some(person) = cx.people().get(id).cloned() else { continue };
        let name = person.listed_as.as_ref().unwrap_or(person.name());
        cx.rename(id, name);
        seating::expect_back(id, cx);
        if person.has_seat() {
            seating::dismiss(id, Parting::Freed, cx);
        }
        freed.push(name.clone());
    }
    cx.announce();
    cx.notify_host(Notice::Freed(Few::of(freed.iter(), Few::SHOWN)));
    Ok(())
}

fn drop_claims(people: &[PersonId], cx: &mut Context) {
    let people: HashSet<_> = people.iter().collect();
    cx.seats.retain_claims(|claim| !people.contains(&claim.person));
}

fn ensure_not_the_host(people: &[PersonId], cx: &Context) -> Result<(), Fault> {
    if people.iter().any(|&id| Some(id) == cx.host.id()) { Err(Fault::KickSelf) } else { Ok(()) }
}
