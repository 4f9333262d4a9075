//! Takes people out of a gift exchange that is still sealed, and puts them back.

use super::envelopes::has_envelope;
use super::reminders;
use crate::event::{Few, Notice};
use crate::game::{Name, Seating};
use crate::room::context::Context;
use crate::room::draws::Sealed;
use crate::room::ids::PersonId;

pub fn has(person: PersonId, cx: &Context) -> bool {
    has_envelope(person, cx) && cx.book.secret().is_some_and(Sealed::is_ring)
}

/// Gives those among these people who were in the ring.
pub fn take_out(people: &[PersonId], cx: &mut Context) -> Vec<PersonId> {
    let leaving: Vec<_> = people.iter().copied().filter(|&it| has(it, cx)).collect();
    if !leaving.is_empty() {
        let names: Vec<Name> =
            leaving.iter().filter_map(|&it| cx.people().name_of(it).cloned()).collect();
        cx.notify_everyone(Notice::LeftTheRing(Few::of(names.iter(), Few::SHOWN)));
        change(&leaving, true, cx);
        cx.notify_host(Notice::RingUndoHint);
        if let Some(ring) = cx.book.secret().map(Sealed::listing)
            && ring.count < Seating::FEWEST_IN_A_RING
        {
            cx.notify_host(Notice::TinyRingHint(ring.id));
        }
    }
    leaving
}

pub fn put_back(people: &[PersonId], cx: &mut Context) {
    if !people.is_empty() {
        change(people, false, cx);
    }
}

fn change(people: &[PersonId], are_removed: bool, cx: &mut Context) {
    cx.book.edit_secret(|sealed| sealed.set_removed(people, are_removed));
    reminders::remind_holders(cx);
    reminders::tell_progress(cx);
}
