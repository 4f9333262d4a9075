//! `/kick`, which removes a person, and `/free`, which ends only their seat.

use std::collections::HashSet;

use super::envelopes;
use crate::event::{Few, Notice, Parting, StepName};
use crate::game::{Name, Seating};
use crate::room::book::Person;
use crate::room::draws::Sealed;
use crate::room::ids::PersonId;
use crate::room::state::{Context, places, reminders, seating};
use crate::room::steps::{Removal, Reversal, Trace};

pub fn kick(people: Vec<PersonId>, cx: &mut Context) -> Trace {
    let everyone: Vec<Person> =
        people.iter().filter_map(|&id| cx.people().get(id).cloned()).collect();
    let name = StepName::Removal(Few::of(everyone.iter().map(Person::name), Few::SHOWN));
    let members: Vec<&Person> = everyone.iter().filter(|it| it.is_member()).collect();
    drop_claims(&people, cx);
    members.iter().for_each(|member| remove(member, cx));
    cx.announce();

    let places: Vec<Person> = everyone.iter().filter(|it| it.is_listed()).cloned().collect();
    if !members.is_empty() {
        cx.notify_everyone(Notice::RemovedHint(Few::of(
            members.iter().map(|it| it.name()),
            Few::SHOWN,
        )));
    }
    if people.is_empty() {
        cx.notify_host(Notice::NobodyToRemove);
    } else if !places.is_empty() {
        let listed: Vec<&Name> = places.iter().filter_map(|it| it.listed_as.as_ref()).collect();
        cx.notify_host(Notice::OffTheListHint(Few::of(listed.into_iter(), Few::SHOWN)));
    }
    let from_ring = take_out_of_the_ring(&everyone, cx);
    let removal = Some(Removal { people, from_ring, is_in_force: false });
    Trace::Step(name, Reversal { places, removal, ..Reversal::default() }.into())
}

fn remove(member: &Person, cx: &mut Context) {
    cx.book.remember(member.id);
    cx.book.edit_person(member.id, |it| it.listed_as = None);
    seating::dismiss(member.id, Parting::Kicked, cx);
    // What they won stays with the name that the list had for them.
    if let Some(listed_as) = member.other_name() {
        cx.book.edit_person(member.id, |it| it.entry.name = listed_as.clone());
    }
}

/// Gives those among these people who were in the ring.
fn take_out_of_the_ring(people: &[Person], cx: &mut Context) -> Vec<PersonId> {
    let is_in_it = |id: &PersonId| cx.book.secret().is_some_and(|sealed| sealed.has_in_ring(*id));
    let leaving: Vec<_> = people.iter().map(|it| it.id).filter(is_in_it).collect();
    if leaving.is_empty() {
        return leaving;
    }
    let names: Vec<Name> =
        leaving.iter().filter_map(|&it| cx.people().name_of(it).cloned()).collect();
    cx.notify_everyone(Notice::LeftTheRing(Few::of(names.iter(), Few::SHOWN)));
    cx.book.set_removed(&leaving, true);
    reminders::remind_holders(cx);
    cx.notify_host(Notice::RingUndoHint);
    if let Some(ring) = cx.book.secret().map(Sealed::listing)
        && ring.count < Seating::FEWEST_IN_A_RING
    {
        cx.notify_host(Notice::TinyRingHint(ring.id));
    }
    leaving
}

/// A host keeps their seat, so for them this only seals their envelope again.
pub fn free(people: &[PersonId], seals_envelopes: bool, cx: &mut Context) -> Trace {
    if people.is_empty() || cx.inside.host.id() != Some(people[0]) {
        end_seats(people, cx);
    }
    if seals_envelopes {
        envelopes::seal_again(people, cx);
    }
    Trace::Final("free")
}

fn end_seats(people: &[PersonId], cx: &mut Context) {
    drop_claims(people, cx);
    let mut freed = Vec::new();
    for &id in people {
        let Some(person) = cx.people().get(id).cloned() else { continue };
        let name = places::lasting_name(&person, &cx.book).clone();
        cx.rename(id, &name);
        seating::expect_back(id, cx);
        if person.has_seat() {
            seating::dismiss(id, Parting::Freed, cx);
        }
        freed.push(name);
    }
    cx.announce();
    cx.notify_host(Notice::Freed(Few::of(freed.iter(), Few::SHOWN)));
}

pub fn drop_claims(people: &[PersonId], cx: &mut Context) {
    let people: HashSet<_> = people.iter().collect();
    cx.inside.seats.retain_claims(|claim| !people.contains(&claim.person));
}
