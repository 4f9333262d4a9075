//! Tells players that an envelope waits, and the host and screens how many have been opened.

use crate::event::Notice;
use crate::room::context::Context;
use crate::room::draws::Sealed;
use crate::room::ids::{PersonId, Viewer};

/// For someone who has just come in, or taken another place.
pub fn greet(viewer: &Viewer, cx: &mut Context) {
    let person = cx.person_at(viewer.seat).map(|person| person.id);
    if let Some(person) = person {
        remind(person, cx);
    }
    if (person.is_none() || cx.is_host(viewer))
        && let Some(progress) = progress(cx)
    {
        cx.out.notify(viewer.seat, progress);
    }
}

pub fn remind_holders(cx: &mut Context) {
    let holders = cx.book.secret().into_iter().flat_map(Sealed::holders);
    for person in holders.map(|(person, _)| person).collect::<Vec<_>>() {
        remind(person, cx);
    }
}

pub fn remind(person: PersonId, cx: &mut Context) {
    let sealed = cx.book.secret().filter(|sealed| sealed.contents(person).is_some());
    let envelope = sealed.and_then(|sealed| sealed.envelope(person));
    if let Some((seat, envelope)) = cx.seats.connection(person).zip(envelope) {
        cx.out.notify(seat, Notice::EnvelopeHint { changed: envelope.is_stale });
    }
}

pub fn tell_progress(cx: &mut Context) {
    if let Some(progress) = progress(cx) {
        cx.notify_screens(&progress);
        cx.notify_host(progress);
    }
}

fn progress(cx: &Context) -> Option<Notice> {
    let sealed = cx.book.secret()?;
    Some(Notice::EnvelopesHint { opened: sealed.opened(), count: sealed.listing().count })
}
