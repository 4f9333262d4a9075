//! Puts the parts of a room back as they were, for `/undo` and `/redo` alike.

use super::{members, removal, rules};
use crate::event::{Direction, Event, Parting, StepName};
use crate::game::Name;
use crate::input::Role;
use crate::room::book::{Person, reports};
use crate::room::ids::PersonId;
use crate::room::state::{Context, reminders, seating};
use crate::room::steps::{Part, Removal, Reversal, Trace};

pub fn apply(command: Direction, step: StepName, reversal: Reversal, cx: &mut Context) -> Trace {
    let Reversal { places, removal, parts, rule, lock, prizes, apart } = reversal;
    let mut inverse = Reversal {
        places: places.iter().filter_map(|place| restore_place(place, cx)).collect(),
        removal: removal.map(|removal| restore_removal(removal, cx)),
        lock: lock.map(|lock| rules::set_lock(lock, cx)),
        parts: restore_parts(&parts, cx),
        prizes: prizes.map(|prizes| cx.book.set_prizes(prizes)),
        apart: apart.map(|sets| cx.book.set_apart(sets)),
        rule: rule.map(|rule| cx.book.set_rule(rule)),
    };
    inverse.places.reverse();
    if inverse.rule.is_some() {
        cx.tell_everyone(reports::rules(&cx.book));
    }
    announce(command, &step, cx);
    cx.announce_status();
    Trace::Reversed(command, step, Some(inverse.into()))
}

pub fn announce(command: Direction, step: &StepName, cx: &mut Context) {
    let by = cx.undo.latest().filter(|latest| latest.name == *step).map(|latest| &latest.by);
    let another =
        by.filter(|by| by.stands_in.is_some() && !cx.author().is_some_and(|me| me.is(by)));
    let whose = another.map(|by| by.name.clone());
    cx.tell_everyone(Event::Reversed { command, step: step.clone(), whose });
}

/// Gives them as they were until now.
fn restore_place(place: &Person, cx: &mut Context) -> Option<Person> {
    if let Some(listed_as) = &place.listed_as {
        take_name_back(listed_as, place.id, cx);
    }
    let id = match cx.people().get(place.id) {
        Some(known) => known.id,
        None => cx.book.admit(place.listed_as.as_ref()?),
    };
    cx.book.remember(id);
    let before = cx.people().get(id)?.clone();
    let is_taken = cx.people().named(place.name().key()).is_some_and(|it| it.id != id);
    let name = if is_taken { place.listed_as.as_ref() } else { Some(place.name()) };
    // Whoever is a member both before and after keeps the name and the part that they have by now.
    let stays = before.has_seat() || (before.is_listed() && place.is_listed());
    cx.book.edit_person(id, |person| {
        let name = name.filter(|_| !stays).unwrap_or(before.name()).clone();
        person.entry = place.entry.clone();
        person.entry.name = name;
        person.listed_as = place.listed_as.clone();
        if place.is_listed() && !before.is_listed() {
            person.column = place.column;
            person.is_absent = place.is_absent;
        }
    });

    let after = cx.people().get(id)?;
    match (before.is_member(), after.is_member()) {
        (false, true) => cx.out.entered(after.name().clone(), cx.book.players()),
        (true, false) => cx.out.left(before.name().clone(), false, cx.book.players()),
        _ => {}
    }
    Some(before)
}

/// The list belongs to the host, so whoever has taken this name since must go by another.
fn take_name_back(name: &Name, owner: PersonId, cx: &mut Context) {
    let Some(taker) = cx.people().named(name.key()).filter(|it| it.id != owner) else { return };
    let is_taken = |name: &Name| cx.people().named(name.key()).is_some();
    let instead = match taker.other_name() {
        Some(listed_as) => listed_as.clone(),
        None => name.free_variant(Name::LONGEST, is_taken),
    };
    cx.rename(taker.id, &instead);
}

/// A guest has nothing but their seat to be a member by, so they are only let back in.
fn restore_removal(removal: Removal, cx: &mut Context) -> Removal {
    if removal.is_in_force {
        removal::drop_claims(&removal.people, cx);
    }
    for &person in &removal.people {
        if !removal.is_in_force {
            seating::expect_back(person, cx);
        } else if cx.inside.seats.of(person).is_some() && cx.inside.host.id() != Some(person) {
            seating::dismiss(person, Parting::Kicked, cx);
        }
    }
    if !removal.from_ring.is_empty() {
        cx.book.set_removed(&removal.from_ring, removal.is_in_force);
        reminders::remind_holders(cx);
    }
    Removal { is_in_force: !removal.is_in_force, ..removal }
}

fn restore_parts(parts: &[Part], cx: &mut Context) -> Vec<Part> {
    let (mut before, mut playing, mut watching) = (Vec::new(), Vec::new(), Vec::new());
    for &Part { person: id, is_absent, chosen_role } in parts {
        let Some(member) = cx.people().get(id).filter(|it| it.is_member()) else { continue };
        before.push(Part::of(member));
        cx.book.edit_person(id, |person| {
            person.is_absent = is_absent;
            person.chosen_role = person.chosen_role.map(|present| chosen_role.unwrap_or(present));
        });
        let plays = cx.people().get(id).is_some_and(|it| cx.book.plays(it));
        if plays { &mut playing } else { &mut watching }.push(id);
    }
    for (people, role) in [(playing, Role::Player), (watching, Role::Watcher)] {
        if !people.is_empty() {
            members::announce_roles(&people, role, cx);
        }
    }
    before
}
