//! Opening the envelopes of a secret draw, and sealing one again.

use super::reminders;
use crate::event::{Event, Fault, Letter, Notice};
use crate::game::Reward;
use crate::input::{BadInput, EnvelopeCode, Verb, WhoseEnvelope};
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::draws::{Envelope, Proof};
use crate::room::ids::{PersonId, SeatId, Viewer};
use crate::room::places;
use crate::text;

pub fn ensure_no_secret(cx: &Context) -> Result<(), Fault> {
    match cx.book.secret_id() {
        Some(id) => Err(Fault::SecretPending(id)),
        None => Ok(()),
    }
}

pub fn list(cx: &Context) -> Result<Event, Fault> {
    let sealed = cx.book.secret().ok_or(Fault::NoSecret)?;
    let (mut opened, mut waiting) = (Vec::new(), Vec::new());
    for (person, envelope) in sealed.holders() {
        let names = if envelope.opened.is_some() { &mut opened } else { &mut waiting };
        names.extend(cx.people().name_of(person).cloned());
    }
    Ok(Event::Envelopes { secret: sealed.listing(), opened, waiting })
}

pub fn open(whose: &WhoseEnvelope, who: &Viewer, cx: &mut Context) -> Result<(), Fault> {
    cx.book.secret().ok_or(Fault::NoSecret)?;
    let me = cx.person_at(who.seat).ok_or(Fault::NotMember)?.clone();
    let named = |typed: &str| places::named(&text::fold(typed), cx).cloned();
    let code = match whose {
        WhoseEnvelope::For(typed) => {
            let with_code = || {
                let (name, code) = typed.rsplit_once(' ')?;
                Some((named(name)?, Some(EnvelopeCode::parse(code)?)))
            };
            let found = named(typed).map(|owner| (owner, None)).or_else(with_code);
            match found.ok_or(Fault::UnknownName(typed.clone()))? {
                (owner, code) if owner.id == me.id => code,
                (owner, code) => return open_for(&owner, code, who.seat, cx),
            }
        }
        WhoseEnvelope::Own(None) => None,
        WhoseEnvelope::Own(Some(typed)) => match named(typed) {
            Some(owner) if owner.id == me.id => None,
            // With `for` left out, the host would open their own while someone else looks on.
            Some(_) => return Err(BadInput::BadArgument(Verb::Envelope).into()),
            None => Some(
                EnvelopeCode::parse(&typed.replace([' ', '-'], ""))
                    .ok_or(BadInput::BadArgument(Verb::Envelope))?,
            ),
        },
    };
    let seat = cx.seats.of(me.id).map(|seat| seat.code);
    look_inside(&me, Proof { seat, code }, who.seat, cx)
}

fn open_for(
    owner: &Person,
    code: Option<EnvelopeCode>,
    host: SeatId,
    cx: &mut Context,
) -> Result<(), Fault> {
    if !cx.seats.is_free(owner.id) && has_envelope(owner.id, cx) {
        return Err(Fault::HasSeat(owner.name().clone()));
    }
    look_inside(owner, Proof { seat: None, code }, host, cx)?;
    cx.notify_everyone(Notice::EnvelopeHanded(owner.name().clone()));
    Ok(())
}

fn look_inside(
    owner: &Person,
    proof: Proof,
    reader: SeatId,
    cx: &mut Context,
) -> Result<(), Fault> {
    let name = owner.name();
    let sealed = cx.book.secret().ok_or(Fault::NoSecret)?;
    if sealed.removed().any(|person| person == owner.id) {
        return Err(Fault::OutOfTheRing(name.clone()));
    }
    let found = sealed.envelope(owner.id).zip(sealed.contents(owner.id));
    let (before, contents) = found.ok_or_else(|| Fault::NoEnvelope(name.clone()))?;
    let (after, code) = before.look_into(proof, (cx.clock)()).map_err(|at| {
        Fault::EnvelopeOpened { name: name.clone(), at, has_wrong_code: proof.code.is_some() }
    })?;

    // The receiver may have taken another name since.
    let receiver = contents.receiver.and_then(|id| cx.people().name_of(id));
    let reward = receiver.map_or(contents.reward.clone(), Reward::from);
    let letter = Letter {
        secret: sealed.listing(),
        name: name.clone(),
        drawn_as: (reward != contents.reward).then_some(contents.reward),
        reward,
        openings: after.openings,
        code,
        is_handed: proof.seat.is_none(),
    };
    let opened_here = sealed.used_envelopes().find(|(_, it)| it.was_opened_at(proof.seat));
    let earlier_owner = opened_here.and_then(|(person, _)| cx.people().name_of(person).cloned());

    if after != before {
        cx.book.edit_secret(|sealed| sealed.set_envelope(owner.id, after));
    }
    cx.out.tell(reader, Event::Envelope(Box::new(letter)));
    if code.is_some() {
        if let Some(earlier_owner) = earlier_owner {
            cx.notify_everyone(Notice::SecondEnvelope(earlier_owner, name.clone()));
        }
        reminders::tell_progress(cx);
    }
    Ok(())
}

pub fn has_envelope(person: PersonId, cx: &Context) -> bool {
    cx.book.secret().is_some_and(|sealed| sealed.envelope(person).is_some())
}

/// For a lost code, or an impostor.
pub fn seal_again(people: &[PersonId], cx: &mut Context) {
    let mut has_changed = false;
    for &person in people {
        let envelope = cx.book.secret().and_then(|sealed| sealed.envelope(person));
        if let Some(envelope) = envelope.filter(|it| it.opened.is_some())
            && let Some(name) = cx.people().name_of(person).cloned()
        {
            let resealed = Envelope { opened: None, ..envelope };
            cx.book.edit_secret(|sealed| sealed.set_envelope(person, resealed));
            cx.notify_everyone(Notice::EnvelopeResealed(name));
            has_changed = true;
        }
    }
    if has_changed {
        reminders::tell_progress(cx);
    }
}
