//! `/kick`, which removes a person, and `/free`, which ends only their seat.

use std::collections::HashSet;

use super::{envelopes, ring, whom};
use crate::event::{Fault, Few, Notice, Parting};
use crate::game::Name;
use crate::input::Whom;
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::ids::PersonId;
use crate::room::undo::Before;
use crate::room::{places, seating};
use crate::text;

pub fn kick(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let ids = resolve(whom, ring::has, |member| !member.has_seat(), cx)?;
    if ids.iter().any(|&id| Some(id) == cx.host.id()) {
        return Err(Fault::KickSelf);
    }
    let found = ids.iter().filter_map(|&id| cx.people().get(id));
    let people: Vec<Person> = found.filter(|it| it.is_member()).cloned().collect();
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
    if !people.is_empty() {
        cx.notify_everyone(Notice::RemovedHint(Few::of(
            people.iter().map(Person::name),
            Few::SHOWN,
        )));
    }
    if ids.is_empty() {
        cx.notify_host(Notice::NobodyToRemove);
    } else if !listed.is_empty() {
        cx.notify_host(Notice::OffTheListHint(Few::of(listed.into_iter(), Few::SHOWN)));
    }
    let from_ring = ring::take_out(&ids, cx);
    cx.can_undo(Before::Removal { people, from_ring });
    Ok(())
}

pub fn free(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let is_held = |it: &Person| it.has_seat() && cx.seats.connection(it.id).is_none();
    let ids = resolve(whom, envelopes::has_envelope, is_held, cx)?;
    if let Some(host) = cx.host.id().filter(|host| ids.contains(host)) {
        // The organiser can lose their code too, and needs their seat.
        if ids.len() > 1 || !envelopes::has_envelope(host, cx) {
            return Err(Fault::KickSelf);
        }
        envelopes::seal_again(&ids, cx);
        return Ok(());
    }
    drop_claims(&ids, cx);
    let mut freed = Vec::new();
    for &id in &ids {
        let Some(person) = cx.people().get(id).cloned() else { continue };
        let name = places::lasting_name(&person, cx).clone();
        cx.rename(id, &name);
        seating::expect_back(id, cx);
        if person.has_seat() {
            seating::dismiss(id, Parting::Freed, cx);
        }
        freed.push(name);
    }
    cx.announce();
    cx.notify_host(Notice::Freed(Few::of(freed.iter(), Few::SHOWN)));
    // Tidying up the held seats must not leave their envelopes to whoever comes first.
    if *whom != Whom::All {
        envelopes::seal_again(&ids, cx);
    }
    Ok(())
}

fn drop_claims(people: &[PersonId], cx: &mut Context) {
    let people: HashSet<_> = people.iter().collect();
    cx.seats.retain_claims(|claim| !people.contains(&claim.person));
}

/// Members, and those who have left if `still_counts` says so.
fn resolve(
    whom: &Whom,
    still_counts: fn(PersonId, &Context) -> bool,
    in_all: impl Fn(&Person) -> bool,
    cx: &Context,
) -> Result<Vec<PersonId>, Fault> {
    let find = |typed: &String| match places::named(&text::fold(typed), cx) {
        Some(person) if person.is_member() || still_counts(person.id, cx) => Ok(person),
        _ => Err(Fault::UnknownName(typed.clone())),
    };
    whom::resolve(whom, |_, typed| typed.iter().map(find).collect(), in_all, cx.people())
}
