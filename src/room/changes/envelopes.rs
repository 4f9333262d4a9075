//! Opens the envelopes of a secret draw, and seals one again.

use crate::event::{Event, Notice};
use crate::input::OpensBy;
use crate::room::draws::{Look, Sealed};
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
    let (opened, now) = (cx.book.secret().map(Sealed::opened), (cx.setup.clock)());
    let Some(host) = cx.host_name() else { return };
    for &person in people {
        let envelope = cx.book.secret().and_then(|sealed| sealed.envelope(person));
        let Some((before, name)) = envelope.zip(cx.people().name_of(person).cloned()) else {
            continue;
        };
        let (was_open, after) = (before.opened.is_some(), before.sealed_again(&host, now));
        let invitation = after.invitation.filter(|_| cx.book.rules().envelopes == OpensBy::Code);
        cx.book.set_envelope(person, after);
        if was_open {
            cx.notify_everyone(Notice::EnvelopeResealed(name.clone()));
        }
        if let Some(code) = invitation {
            cx.notify_host(Notice::InvitationHint(name, code));
        }
    }
    if cx.book.secret().map(Sealed::opened) != opened {
        reminders::tell_progress(cx);
    }
}
