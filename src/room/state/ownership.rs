//! Who becomes the owner of a room, and how the room knows them again.

use std::net::IpAddr;

use super::Context;
use crate::event::{Event, Fault};
use crate::game::Name;
use crate::input::{Claim, OwnerCode};
use crate::room::book::Owner;
use crate::room::ids::PersonId;
use crate::room::speech::Broadcast;

/// The host, as the owner that the room would get by being saved now.
pub fn founder(cx: &Context) -> Option<Owner> {
    as_owner(cx.inside.host.id()?, OwnerCode::random(), cx)
}

fn as_owner(id: PersonId, code: OwnerCode, cx: &Context) -> Option<Owner> {
    let seat = cx.inside.seats.of(id)?;
    let home = cx.inside.visitors.home(cx.people().name_of(id)?, seat.address?);
    let home = home.succeeding(cx.book.owner().map(|owner| &owner.home));
    Some(Owner { home, code, seat: Some(seat.code) })
}

/// Checks a key or a code. Gives the code that its bearer is to own the room with, if it is saved.
pub fn prove(claim: Claim, cx: &Context) -> Result<Option<OwnerCode>, Fault> {
    match (claim, cx.book.owner()) {
        (Claim::Key, owner) => Ok(owner.map(|_| OwnerCode::random())),
        (Claim::Code(code), Some(owner)) if code == owner.code => Ok(Some(code)),
        _ if cx.setup.has_host_key && !matches!(claim, Claim::Code(_)) => Err(Fault::WrongKey),
        (Claim::Code(_), _) | (_, Some(_)) => Err(Fault::WrongOwnerCode(cx.setup.name.clone())),
        (_, None) => Err(Fault::NoHostKey),
    }
}

pub fn install(id: PersonId, code: OwnerCode, cx: &mut Context) {
    if let Some(owner) = as_owner(id, code, cx) {
        cx.book.set_owner(Some(owner));
    }
}

/// Tells the owner their code, and everyone else whose room it is, if that is news.
pub fn announce(before: Option<&Owner>, cx: &mut Context) {
    let Some((owner, id)) = cx.book.owner().cloned().zip(cx.seated_owner()) else { return };
    let Some(seat) = cx.inside.seats.of(id).map(|seat| seat.id) else { return };
    let name = owner.home.name;
    if before.is_none_or(|before| before.code != owner.code || before.home.name != name) {
        tracing::info!(room = ?cx.setup.name.as_str(), owner = ?name.as_ref(), "has a new owner or code");
        // Whoever hosted for an earlier owner has nothing from this one.
        cx.inside.turns.retain(|turn| !turn.is_deputy);
        cx.broadcast(Broadcast::AllBut(seat, Event::Owner { name: name.clone(), code: None }));
    }
    cx.out.tell(seat, Event::Owner { name, code: Some(owner.code) });
}

pub fn recognises(name: &Name, address: IpAddr, cx: &Context) -> bool {
    cx.book.owner().is_some_and(|owner| owner.home.recognises(name, address))
}

/// Called when a member has entered or resumed. It may be the owner, or share an address with them.
pub fn note_entry(id: PersonId, cx: &mut Context) {
    let entered = cx.people().name_of(id).cloned().zip(cx.inside.seats.address(id));
    let Some((name, address)) = entered else { return };
    cx.inside.visitors.note_entry(&name, address);
    cx.inside.host.note_entry(&name, address);
    let Some(owner) = cx.book.owner().cloned() else { return };
    if owner.home.recognises(&name, address) {
        install(id, owner.code, cx);
    } else {
        cx.book.set_owner(Some(Owner { home: owner.home.after_entry(&name, address), ..owner }));
    }
}

/// The owner's name and address follow their seat.
pub fn catch_up(cx: &mut Context) {
    let Some((id, before)) = cx.seated_owner().zip(cx.book.owner().cloned()) else { return };
    install(id, before.code, cx);
    if let Some(name) = cx.owner_name().filter(|name| *name != before.home.name)
        && let Some(seat) = cx.inside.seats.of(id).map(|seat| seat.id)
    {
        // To a client, this event without a code means that the room is someone else's.
        cx.broadcast(Broadcast::AllBut(seat, Event::Owner { name, code: None }));
    }
}
