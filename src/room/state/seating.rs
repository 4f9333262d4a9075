//! Taking, holding, moving and ending seats. Only here does a person gain or lose one.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::admission::{Admission, Entrant};
use super::{Context, ownership};
use crate::event::{Fault, Parting};
use crate::game::Name;
use crate::input::{CodeDigest, Role};
use crate::room::ids::{PersonId, SeatId, Viewer};
use crate::room::inside::{Claim, Hold, Seat};

pub fn seat_screen(cx: &mut Context) -> Viewer {
    let seat = cx.inside.seats.new_id();
    cx.inside.screens.insert(seat);
    Viewer { seat, entered: cx.out.next_moment(), person: None }
}

pub fn seat_member(
    admission: Admission,
    name: &Name,
    entrant: &Entrant,
    cx: &mut Context,
) -> Viewer {
    let id = match admission {
        Admission::Place(id) => id,
        Admission::Guest => cx.book.admit(name),
    };
    let was_held = keep_claim(id, cx);
    let was_watching = cx.book.is_saved() && cx.inside.host.was_watching(name);
    let (seat, code) = (cx.inside.seats.new_id(), entrant.code.digest());
    let role = if was_watching { Role::Watcher } else { Role::Player };
    sit(id, Seat { id: seat, code, address: Some(entrant.address), away: None }, role, cx);
    if let Some(name) = cx.book.people().name_of(id) {
        cx.inside.expected_back.remove(name.key());
    }
    ownership::note_entry(id, cx);

    if was_held {
        cx.out.status_changed();
        distrust_the_taker(id, cx);
    } else if let Some(name) = cx.people().name_of(id).filter(|_| cx.inside.listeners() > 1) {
        cx.out.entered(name.clone(), cx.book.players());
    }
    if !cx.is_guarded() && cx.inside.host.id().is_none() {
        cx.inside.host.appoint(Some(id));
    }
    viewer(id, seat, cx)
}

/// Holds a seat that was taken before a restart. Its name or its code gets it back.
pub fn restore(id: PersonId, code: CodeDigest, role: Role, cx: &mut Context) {
    let away = Some((cx.now, Hold::new(())));
    sit(id, Seat { id: cx.inside.seats.new_id(), code, address: None, away }, role, cx);
}

/// Gives a seat to a new connection, even in a locked room.
pub fn resume(code: CodeDigest, address: IpAddr, cx: &mut Context) -> Result<Viewer, Fault> {
    if let Some(claim) = cx.inside.seats.take_claim(&code) {
        honour(claim, code, cx);
    }
    let id = cx.inside.seats.with_code(&code).ok_or(Fault::WrongCode)?;
    let seat = cx.inside.seats.of(id).ok_or(Fault::WrongCode)?.id;
    if cx.inside.seats.connection(id).is_none() {
        cx.out.status_changed();
    }
    cx.inside.seats.update(id, |seat| {
        seat.address = Some(address);
        seat.away = None;
    });
    ownership::note_entry(id, cx);
    Ok(viewer(id, seat, cx))
}

/// With a hold, the connection was lost and its owner may be back.
pub fn depart(seat: SeatId, hold: Option<Hold>, cx: &mut Context) {
    cx.inside.screens.remove(seat);
    let Some(id) = cx.inside.seats.connected_to(seat) else { return };
    match hold.filter(|_| !cx.setup.limits.seat.is_zero()) {
        Some(hold) => {
            cx.inside.seats.update(id, |seat| seat.away = Some((cx.now, hold)));
            cx.out.status_changed();
        }
        None => vacate(id, cx),
    }
}

/// Closes their connection, if they have one, and tells the room that they have left.
pub fn dismiss(id: PersonId, why: Parting, cx: &mut Context) {
    if let Some(seat) = cx.inside.seats.connection(id) {
        cx.out.dismiss(seat, why);
    }
    vacate(id, cx);
}

/// The place that the seat leaves goes by its listed name again.
pub fn move_seat(from: PersonId, to: PersonId, cx: &mut Context) {
    let Some(seat) = cx.inside.seats.remove(from) else { return };
    keep_claim(to, cx);
    let mut role = None;
    cx.book.edit_person(from, |person| {
        role = person.chosen_role.take();
        person.entry = person.listed_entry().unwrap_or(person.entry.clone());
    });
    distrust_the_taker(to, cx);
    cx.inside.host.follow_seat(from, to);
    sit(to, seat, role.unwrap_or(Role::Player), cx);
}

pub fn deadline(cx: &Context) -> Option<Instant> {
    let expiry = cx.inside.seats.longest_held().map(|(since, _)| since + cx.setup.limits.seat);
    let end_of_claims = cx.inside.restart.as_ref().map(|restart| restart.until);
    [expiry, end_of_claims, cx.inside.host.deadline(&cx.inside.seats)].into_iter().flatten().min()
}

/// Frees the seats that were held too long, and finds a host.
pub fn catch_up(is_idle: bool, cx: &mut Context) {
    while let Some((since, id)) = cx.inside.seats.longest_held()
        && cx.now >= since + cx.setup.limits.seat
    {
        expect_back(id, cx);
        vacate(id, cx);
    }

    if cx.inside.restart.take_if(|restart| cx.now >= restart.until).is_some() {
        cx.inside.seats.retain_claims(|_| false);
    }

    let host_before = cx.inside.host.id();
    cx.inside.host.catch_up(&cx.inside.seats, cx.is_guarded(), is_idle, cx.now);
    if cx.inside.host.id() != host_before {
        cx.out.host_changed();
    }
    cx.inside.catch_up_turns();
    if let Some(host) = cx.inside.host.id().and_then(|id| cx.book.people().get(id))
        && let Some(address) = cx.inside.seats.address(host.id)
    {
        // The list remembers an absence by itself.
        let is_listed_as_absent = host.is_listed() && host.is_absent;
        let home = cx.inside.visitors.home(host.name(), address);
        cx.inside.host.remember(home, !host.is_willing() && !is_listed_as_absent);
    }
}

/// Lets their name through the lock, if there is one.
pub fn expect_back(id: PersonId, cx: &mut Context) {
    if let Some(name) = cx.book.people().name_of(id).filter(|_| cx.book.rules().is_locked()) {
        cx.inside.expected_back.insert(Arc::clone(name.key()));
    }
}

/// A seat that is held for them keeps its role.
fn sit(id: PersonId, seat: Seat, role: Role, cx: &mut Context) {
    cx.inside.seats.insert(id, seat);
    cx.inside.has_had_guests |= cx.inside.seats.count() > 1;
    let chosen = cx.people().get(id).and_then(|person| person.chosen_role);
    cx.book.set_chosen_role(id, chosen.or(Some(role)));
}

/// A name on the list stays, and plays.
fn vacate(id: PersonId, cx: &mut Context) {
    let Some(person) = cx.people().get(id) else { return };
    let (name, is_listed) = (person.name().clone(), person.is_listed());
    if let Some(address) = cx.inside.seats.remove(id).and_then(|seat| seat.address) {
        cx.inside.visitors.note_leaving(&name, address);
    }
    cx.book.set_chosen_role(id, None);
    cx.out.left(name, is_listed, cx.book.players());
}

/// Called before someone takes this place by its name. Gives whether a seat was held there.
fn keep_claim(id: PersonId, cx: &mut Context) -> bool {
    let Some((seat, name)) = cx.inside.seats.of(id).zip(cx.book.people().name_of(id)) else {
        return false;
    };
    let was_host = [cx.inside.host.id(), cx.inside.host.owed()].contains(&Some(id));
    // A seat that has been used since the restart is given only to someone who has proved it theirs.
    if seat.address.is_none() {
        cx.inside.seats.add_claim(seat.code, Claim { person: id, name: name.clone(), was_host });
    }
    true
}

/// A seat's code beats its name: this holds the seat for its code again, as it was at the restart.
fn honour(Claim { person, name, was_host }: Claim, code: CodeDigest, cx: &mut Context) {
    let known = cx.people().get(person).or_else(|| cx.people().named(name.key()));
    let id = match known.map(|it| (it.id, it.is_member(), it.name().clone())) {
        Some((id, true, _)) => id,
        Some((_, false, present_name)) => cx.book.admit(&present_name),
        None => cx.book.admit(&name),
    };
    if let Some(taker) = cx.inside.seats.connection(id) {
        cx.out.dismiss(taker, Parting::Replaced);
    }
    let was_member = cx.people().get(id).is_some_and(|it| it.is_member());
    restore(id, code, Role::Player, cx);
    if let Some(present_name) = cx.people().name_of(id).filter(|_| !was_member) {
        cx.out.entered(present_name.clone(), cx.book.players());
    }
    if cx.people().named(name.key()).is_none_or(|holder| holder.id == id) {
        cx.rename(id, &name);
    }
    if was_host {
        cx.inside.host.set_owed(Some(id));
    }
}

/// A guarded role does not come with a seat that was taken by its name alone.
fn distrust_the_taker(id: PersonId, cx: &mut Context) {
    if !cx.is_guarded() || is_returning_host(id, cx) {
        return;
    }
    cx.inside.host.set_owed(cx.inside.host.owed().filter(|&owed| owed != id));
    if cx.inside.host.id() == Some(id) {
        cx.appoint(None);
    }
}

/// Whether the room has been waiting for whoever just entered as this person to host it.
pub fn is_returning_host(id: PersonId, cx: &Context) -> bool {
    let entered = cx.people().name_of(id).zip(cx.inside.seats.address(id));
    let last_host = cx.inside.host.last().zip(entered);
    let is_last_host =
        last_host.is_some_and(|(last, (name, address))| last.recognises(name, address));
    let is_unhosted_owner =
        cx.seated_owner() == Some(id) && cx.inside.host.id().is_none_or(|host| host == id);
    cx.is_guarded() && (is_last_host || is_unhosted_owner)
}

fn viewer(id: PersonId, seat: SeatId, cx: &mut Context) -> Viewer {
    let person = cx.people().get(id).map(|person| person.badge());
    Viewer { seat, entered: cx.out.next_moment(), person }
}
