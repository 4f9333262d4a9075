//! Opens the envelopes of a secret draw, and seals one again.

use crate::event::{Event, Notice};
use crate::room::draws::{Envelope, Look};
use crate::room::ids::{PersonId, SeatId};
use crate::room::state::{Context, reminders};
use crate::room::steps::Trace;

/// The letter waits in the outbox until the opening is stored.
pub fn look(
    reader: SeatId,
    Look { owner, after, letter, opened_here, .. }: Look,
    cx: &mut Context,
) -> Trace {
    let (name, is_handed, breaks_seal) =
        (letter.name.clone(), letter.is_handed, letter.code.is_some());
    cx.book.set_envelope(owner, after);
    cx.out.tell(reader, Event::Envelope(Box::new(letter)));
    if let Some(earlier) = opened_here.and_then(|person| cx.people().name_of(person)) {
        cx.notify_everyone(Notice::SecondEnvelope(earlier.clone(), name.clone()));
    }
    if breaks_seal {
        reminders::tell_progress(cx);
    }
    if !is_handed {
        return Trace::Look(owner);
    }
    cx.notify_everyone(Notice::EnvelopeHanded(name));
    Trace::Final("envelope for")
}

/// For a lost code, or an impostor.
pub fn seal_again(people: &[PersonId], cx: &mut Context) {
    let version = cx.book.version();
    for &person in people {
        let envelope = cx.book.secret().and_then(|sealed| sealed.envelope(person));
        if let Some(envelope) = envelope.filter(|it| it.opened.is_some())
            && let Some(name) = cx.people().name_of(person).cloned()
        {
            cx.book.set_envelope(person, Envelope { opened: None, ..envelope });
            cx.notify_everyone(Notice::EnvelopeResealed(name));
        }
    }
    if cx.book.version() != version {
        reminders::tell_progress(cx);
    }
}
