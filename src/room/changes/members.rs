//! Changes to who takes part, what someone is called, and who hosts.

use crate::event::{Event, Few, Notice, StepName};
use crate::game::Name;
use crate::input::{OwnerCode, Role};
use crate::room::book::Person;
use crate::room::ids::PersonId;
use crate::room::state::{Context, ownership, places, reminders, seating};
use crate::room::steps::{Part, Renaming, Reversal, Trace};

pub fn mark(people: &[PersonId], role: Role, cx: &mut Context) -> Trace {
    let before: Vec<&Person> = people.iter().filter_map(|&id| cx.people().get(id)).collect();
    let name = StepName::Absence(Few::of(before.iter().map(|it| it.name()), Few::SHOWN), role);
    let parts = before.into_iter().map(Part::of).collect();
    cx.announce();
    for &id in people {
        match role {
            Role::Player => set_role(id, role, cx),
            Role::Watcher => cx.book.edit_person(id, |person| person.is_absent = true),
        }
    }
    announce_roles(people, role, cx);
    cx.announce_status();
    Trace::Step(name, Reversal { parts, ..Reversal::default() }.into())
}

pub fn choose(person: PersonId, role: Role, cx: &mut Context) {
    cx.announce();
    set_role(person, role, cx);
    announce_roles(&[person], role, cx);
    cx.announce_status();
}

fn set_role(id: PersonId, role: Role, cx: &mut Context) {
    let Some(person) = cx.book.people().get(id) else { return };
    cx.inside.host.forget_watching(person.name());
    cx.book.set_chosen_role(id, person.chosen_role.and(Some(role)));
    cx.book.edit_person(id, |person| person.is_absent &= role == Role::Watcher);
}

pub fn announce_roles(people: &[PersonId], role: Role, cx: &mut Context) {
    let count = cx.book.players();
    if !(1..=Few::SHOWN).contains(&people.len()) {
        return cx.tell_everyone(Event::Roles { role, changed: people.len(), count });
    }
    for &id in people {
        let Some(person) = cx.people().get(id) else { continue };
        let (name, absent) = (person.name().clone(), person.is_absent);
        cx.tell_everyone(Event::Role { name, absent, role, count });
    }
}

/// It can change what someone is called or where they sit, and never who has what.
pub fn rename(id: PersonId, name: &Name, renaming: Renaming, cx: &mut Context) {
    let Some((me, seat)) = cx.people().get(id).cloned().zip(cx.inside.seats.connection(id)) else {
        return;
    };
    // What has gathered still goes by the old name.
    cx.announce();
    match renaming {
        Renaming::Relabel => relabel(id, name, cx),
        Renaming::Move(other) => {
            if cx.people().get(other).is_some_and(|it| !it.is_member()) {
                cx.book.admit(name);
            }
            seating::move_seat(id, other, cx);
        }
    }
    let Some(after) = cx.person_at(seat).cloned() else { return };
    let has_moved = after.id != id;
    cx.out.identify(seat, after.badge());
    cx.tell_everyone(Event::Renamed { from: me.name().clone(), to: after.name().clone() });
    if has_moved && !me.is_listed() && cx.book.ledger().has_won(id) {
        cx.notify_everyone(Notice::WinStaysHint(me.name().clone(), after.name().clone()));
    }
    if let Some(place) = me.listed_as.filter(|_| has_moved) {
        // Whoever replays the roster has just taken this place's name off it.
        cx.out.left(place, true, cx.book.players());
    }
    cx.announce_status();
    reminders::warn_if_not_listed(&after, seat, cx);
    if has_moved {
        reminders::greet(seat, cx);
    }
    let (name, lasting) = (after.name().clone(), places::lasting_name(&after, &cx.book).clone());
    if name != lasting && cx.host_seat() != Some(seat) {
        let hint =
            if after.is_listed() { Notice::OtherNameHint } else { Notice::OtherEnvelopeHint };
        cx.notify_host(hint(name, lasting));
    }
}

fn relabel(id: PersonId, name: &Name, cx: &mut Context) {
    if let Some(gone) = cx.people().named(name.key()).map(|it| it.id).filter(|&gone| gone != id) {
        cx.book.edit_person(gone, |person| person.is_remembered = false);
    }
    cx.book.edit_person(id, |person| person.entry.name = name.clone());
}

/// The owner's rights go with the role, for as long as it lasts.
pub fn hand_over(successor: PersonId, cx: &mut Context) {
    let is_deputy = cx.book.is_saved() && !cx.is_standing_in();
    cx.appoint(Some(successor));
    if let Some(seat) = cx.inside.host_code() {
        cx.inside.turns.begin(seat, is_deputy, Vec::new());
    }
    cx.announce();
}

/// It also beats the claim of a host who is away.
pub fn claim(claimant: PersonId, code: Option<OwnerCode>, cx: &mut Context) {
    let before = cx.book.owner().cloned();
    if let Some(code) = code {
        ownership::install(claimant, code, cx);
    }
    cx.appoint(Some(claimant));
    cx.inside.host.set_owed(None);
    cx.out.status_changed();
    cx.announce();
    ownership::announce(before.as_ref(), cx);
    reminders::warn_of_unlisted_players(cx);
}
