//! `/name` in a room. It can change what someone is called or where they sit, and never who has
//! what.

use super::people::announce_status;
use super::reminders;
use crate::event::{Event, Fault, Notice};
use crate::game::Name;
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::ids::{PersonId, Viewer};
use crate::room::{admission, arrival, places, seating};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renaming {
    /// They stay who they are. A listed name stays theirs too.
    Relabel,
    /// Their seat moves to this person, as if they had entered under that name.
    Move(PersonId),
}

pub fn decide(me: &Person, name: &Name, cx: &Context) -> Result<Renaming, Fault> {
    let renaming = decide_freely(me, name, cx)?;
    let keeps_to_the_list = match renaming {
        Renaming::Move(other) => cx.people().get(other).is_some_and(Person::is_listed),
        Renaming::Relabel => me.listed_as.as_ref() == Some(name) || cx.host.id() == Some(me.id),
    };
    if cx.book.rules().list_decides() && !keeps_to_the_list {
        return Err(Fault::ListDecides);
    }
    Ok(renaming)
}

fn decide_freely(me: &Person, name: &Name, cx: &Context) -> Result<Renaming, Fault> {
    let Some(other) = places::owner_of(name, cx).filter(|other| other.id != me.id) else {
        return Ok(Renaming::Relabel);
    };
    if other.is_listed() && cx.seats.is_free(other.id) {
        return Ok(Renaming::Move(other.id));
    }
    if !other.is_member() {
        let has_nothing_to_lose = !me.is_listed() && !cx.book.has_stake(me.id);
        let is_wanted = cx.book.has_stake(other.id)
            || cx.undo.as_ref().is_some_and(|it| it.has_win_of(other.id));
        if has_nothing_to_lose && (is_wanted || !me.is_remembered) {
            return Ok(Renaming::Move(other.id));
        }
        if !is_wanted {
            return Ok(Renaming::Relabel);
        }
        let is_taken = |it: &Name| cx.people().named(it.key()).is_some();
        let free = name.free_variant(cx.limits.name_characters, is_taken);
        return Err(Fault::NameHasStake { name: name.clone(), free });
    }
    Err(admission::taken(name, cx.limits.name_characters, cx))
}

pub fn rename(who: &Viewer, name: &Name, cx: &mut Context) -> Result<(), Fault> {
    let me = cx.person_at(who.seat).ok_or(Fault::NotMember)?.clone();
    let renaming = decide(&me, name, cx)?;
    // What has gathered still goes by the old name.
    cx.announce();
    match renaming {
        Renaming::Relabel => relabel(me.id, name, cx),
        Renaming::Move(other) => {
            if cx.people().get(other).is_some_and(|it| !it.is_member()) {
                places::enrol(name, cx);
            }
            seating::move_seat(me.id, other, cx);
        }
    }
    let after = cx.person_at(who.seat).ok_or(Fault::NotMember)?.clone();
    cx.out.identify(who.seat, after.badge());
    cx.tell_everyone(Event::Renamed { from: me.name().clone(), to: after.name().clone() });
    if after.id != me.id && !me.is_listed() && cx.book.ledger().has_won(me.id) {
        cx.notify_everyone(Notice::WinStaysHint(me.name().clone(), after.name().clone()));
    }
    if let Some(place) = me.listed_as.filter(|_| after.id != me.id) {
        // Whoever replays the roster has just taken this place's name off it.
        cx.out.left(place, true, cx.book.players());
    }
    announce_status(cx);
    arrival::warn_if_not_listed(&after, who.seat, cx);
    if after.id != me.id {
        reminders::greet(who, cx);
    }
    let (name, lasting) = (after.name().clone(), places::lasting_name(&after, cx).clone());
    if name != lasting && !cx.is_host(who) {
        let hint =
            if after.is_listed() { Notice::OtherNameHint } else { Notice::OtherEnvelopeHint };
        cx.notify_host(hint(name, lasting));
    }
    Ok(())
}

fn relabel(id: PersonId, name: &Name, cx: &mut Context) {
    if let Some(gone) = cx.people().named(name.key()).map(|it| it.id).filter(|&gone| gone != id) {
        cx.book.people_mut().forget(gone);
    }
    cx.book.people_mut().update(id, |person| person.entry.name = name.clone());
}
