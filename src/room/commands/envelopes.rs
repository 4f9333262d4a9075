//! `/envelope`, and all else that happens to a secret draw while it is sealed.

use crate::event::{Event, Fault, Few, Letter, Notice};
use crate::game::{Name, Reward};
use crate::input::{BadInput, CodeDigest, EnvelopeCode, Verb, WhoseEnvelope};
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::draws::{Envelope, Opened, Sealed};
use crate::room::ids::{PersonId, SeatId, Viewer};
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
    let named = |typed: &str| cx.people().named(&text::fold(typed)).cloned();
    let typed_code = match whose {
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
    look_inside(&me, seat, typed_code, who.seat, cx)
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
    look_inside(owner, None, code, host, cx)?;
    cx.notify_everyone(Notice::EnvelopeHanded(owner.name().clone()));
    Ok(())
}

/// `seat` is the resume code of the owner's seat, if that is where it is being opened.
fn look_inside(
    owner: &Person,
    seat: Option<CodeDigest>,
    typed_code: Option<EnvelopeCode>,
    reader: SeatId,
    cx: &mut Context,
) -> Result<(), Fault> {
    let name = owner.name().clone();
    let sealed = cx.book.secret().ok_or(Fault::NoSecret)?;
    let found = sealed.envelope(owner.id).zip(sealed.contents(owner.id));
    let (before, contents) = found.ok_or_else(|| Fault::NoEnvelope(name.clone()))?;

    let is_admitted = |opened: Opened| {
        (seat.is_some() && opened.seat == seat)
            || typed_code.is_some_and(|it| it.digest() == opened.code)
    };
    let (opened, code) = match before.opened {
        Some(opened) if is_admitted(opened) => {
            (Opened { seat: seat.or(opened.seat), ..opened }, None)
        }
        Some(Opened { at, .. }) => {
            return Err(Fault::EnvelopeOpened { name, at, has_wrong_code: typed_code.is_some() });
        }
        None => {
            let code = EnvelopeCode::random();
            (Opened { at: (cx.clock)(), code: code.digest(), seat }, Some(code))
        }
    };
    let openings = before.openings.saturating_add(code.is_some().into());

    // Their old name may be somebody else's by now.
    let receiver = contents.receiver.and_then(|id| cx.people().name_of(id));
    let reward = receiver.map_or(contents.reward.clone(), Reward::from);
    let drawn_as = (reward != contents.reward).then_some(contents.reward);
    let letter = Letter {
        secret: sealed.listing(),
        name,
        reward,
        drawn_as,
        openings,
        code,
        is_handed: seat.is_none(),
    };
    let was_opened_here =
        |it: Envelope| seat.is_some() && it.opened.is_some_and(|it| it.seat == seat);
    let earlier = code.and_then(|_| sealed.used_envelopes().find(|&(_, it)| was_opened_here(it)));
    let earlier = earlier.and_then(|(person, _)| cx.people().name_of(person).cloned());

    let after = Envelope { opened: Some(opened), openings, is_stale: false };
    if after != before {
        change(cx, |sealed| sealed.set_envelope(owner.id, after));
    }
    cx.out.tell(reader, Event::Envelope(Box::new(letter)));
    if let Some(earlier) = earlier {
        cx.notify_everyone(Notice::SecondEnvelope(earlier, owner.name().clone()));
    }
    if code.is_some() {
        tell_progress(cx);
    }
    Ok(())
}

pub fn has_envelope(person: PersonId, cx: &Context) -> bool {
    cx.book.secret().is_some_and(|sealed| sealed.envelope(person).is_some())
}

pub fn is_in_ring(person: PersonId, cx: &Context) -> bool {
    has_envelope(person, cx) && cx.book.secret().is_some_and(Sealed::is_ring)
}

/// For a lost code, or an impostor.
pub fn seal_again(people: &[PersonId], cx: &mut Context) {
    let version = cx.book.version();
    for &person in people {
        let envelope = cx.book.secret().and_then(|sealed| sealed.envelope(person));
        if let Some(envelope) = envelope.filter(|it| it.opened.is_some())
            && let Some(name) = cx.people().name_of(person).cloned()
        {
            change(cx, |sealed| sealed.set_envelope(person, Envelope { opened: None, ..envelope }));
            cx.notify_everyone(Notice::EnvelopeResealed(name));
        }
    }
    if cx.book.version() != version {
        tell_progress(cx);
    }
}

/// Gives those among these people who were in the ring.
pub fn take_out_of_ring(people: &[PersonId], cx: &mut Context) -> Vec<PersonId> {
    let leaving: Vec<_> = people.iter().copied().filter(|&it| is_in_ring(it, cx)).collect();
    if !leaving.is_empty() {
        let names: Vec<Name> =
            leaving.iter().filter_map(|&it| cx.people().name_of(it).cloned()).collect();
        cx.notify_everyone(Notice::LeftTheRing(Few::of(names.iter(), Few::SHOWN)));
        change_ring(&leaving, true, cx);
        cx.notify_host(Notice::RingUndoHint);
    }
    leaving
}

pub fn put_back_in_ring(people: &[PersonId], cx: &mut Context) {
    if !people.is_empty() {
        change_ring(people, false, cx);
    }
}

fn change_ring(people: &[PersonId], are_removed: bool, cx: &mut Context) {
    change(cx, |sealed| sealed.set_removed(people, are_removed));
    remind_holders(cx);
    tell_progress(cx);
}

fn change(cx: &mut Context, edit: impl FnOnce(&mut Sealed)) {
    if let Some(sealed) = cx.book.secret_mut() {
        edit(sealed);
    }
}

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
    let envelope = cx.book.secret().and_then(|sealed| sealed.envelope(person));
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
