//! `/envelope`.

use crate::event::Fault;
use crate::input::{BadInput, EnvelopeCode, Verb, WhoseEnvelope};
use crate::room::book::{Book, Person};
use crate::room::draws::Proof;
use crate::room::ids::Viewer;
use crate::room::state::Context;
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
    let look = sealed.look(&owner.badge(), Proof { seat, code }, (cx.setup.clock)(), |id| {
        cx.people().name_of(id)
    })?;
    Ok(Change::Look(who.seat, Box::new(look)))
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
