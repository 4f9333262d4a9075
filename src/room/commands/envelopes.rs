//! `/envelope`, and what a bare `/secret` says of the envelopes.

use crate::event::{Envelopes, Event, Fault};
use crate::input::{BadInput, EnvelopeCode, OpensBy, Verb, WhoseEnvelope};
use crate::room::book::{Book, Person};
use crate::room::draws::Proof;
use crate::room::ids::Viewer;
use crate::room::state::{Context, rights};
use crate::room::steps::Change;
use crate::text;

pub fn open(whose: &WhoseEnvelope, who: &Viewer, cx: &Context) -> Result<Change, Fault> {
    let sealed = cx.book.secret().ok_or(Fault::NoSecret)?;
    let me = cx.person_at(who.seat).ok_or(Fault::NotMember)?;
    let (owner, code) = owner_and_code(whose, me, &cx.book)?;
    let is_own = owner.id == me.id;
    if !is_own && !cx.inside.seats.is_free(owner.id) && sealed.envelope(owner.id).is_some() {
        return Err(Fault::HasSeat(owner.name().clone()));
    }
    let seat = cx.inside.seats.of(me.id).filter(|_| is_own).map(|seat| seat.code);
    let is_trusted = !is_own || rights::is_trusted(me.id, sealed.id(), cx);
    let proof = Proof { reader: me.name(), seat, code, is_trusted };
    let ask = rights::inviter(sealed.id(), cx).ok_or(Fault::Internal)?;
    let look = sealed
        .look(&owner.badge(), proof, ask, (cx.setup.clock)(), |id| cx.people().name_of(id))?;
    Ok(Change::Look(who.seat, Box::new(look)))
}

pub fn list(who: &Viewer, cx: &Context) -> Result<Event, Fault> {
    let sealed = cx.book.secret().ok_or(Fault::NoSecret)?;
    let invites = cx.book.rules().envelopes == OpensBy::Code
        && who.person.as_ref().is_some_and(|me| rights::may_invite(me.id, sealed.id(), cx));
    let (mut opened, mut waiting, mut invitations) = (Vec::new(), Vec::new(), Vec::new());
    for (person, envelope) in sealed.holders() {
        let name = cx.people().name_of(person).cloned();
        invitations.extend(name.clone().zip(envelope.open_invitation()).filter(|_| invites));
        if envelope.opened.is_some() { &mut opened } else { &mut waiting }.extend(name);
    }
    Ok(Event::Envelopes(Box::new(Envelopes {
        secret: sealed.listing(),
        dealt: sealed.dealt(),
        opened,
        waiting,
        removed: sealed.removed_names(),
        reopened: sealed.reopened(),
        invitations,
    })))
}

fn owner_and_code<'a>(
    whose: &WhoseEnvelope,
    me: &'a Person,
    book: &'a Book,
) -> Result<(&'a Person, Option<EnvelopeCode>), Fault> {
    let named = |typed: &str| book.named(&text::fold(typed));
    let misuse = || BadInput::BadArgument(Verb::Envelope).into();
    match whose {
        WhoseEnvelope::For(typed) => {
            let with_code = || {
                let (name, code) = typed.rsplit_once(' ')?;
                Some((named(name)?, Some(EnvelopeCode::parse(code)?)))
            };
            named(typed)
                .map(|owner| (owner, None))
                .or_else(with_code)
                .ok_or(Fault::UnknownName(typed.clone()))
        }
        WhoseEnvelope::Own(None) => Ok((me, None)),
        WhoseEnvelope::Own(Some(typed)) => match named(typed) {
            Some(owner) if owner.id == me.id => Ok((me, None)),
            // With `for` left out, the host would open their own while someone else looks on.
            Some(_) => Err(misuse()),
            None => Ok((
                me,
                Some(EnvelopeCode::parse(&typed.replace([' ', '-'], "")).ok_or_else(misuse)?),
            )),
        },
    }
}
