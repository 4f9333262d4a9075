//! The commands that change who is in a room, and in what role.

use super::whom::resolve;
use crate::event::{Change, Event, Fault, Few, Notice};
use crate::input::{Role, Whom};
use crate::room::book::{People, Person};
use crate::room::context::Context;
use crate::room::ids::{PersonId, Viewer};
use crate::room::undo::Undo;

pub fn change_role(who: &Viewer, role: Role, cx: &mut Context) -> Result<(), Fault> {
    let id = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    if cx.book.rules().list_decides() {
        if !cx.is_host(who) {
            return Err(Fault::ListDecides);
        }
        // Under the list, even the host is only present or absent.
        return set_roles(&[id], role, cx);
    }
    cx.announce();
    choose_role(id, role, cx);
    announce_roles(&[id], role, cx);
    Ok(())
}

/// The host marks people absent, or back.
pub fn mark(whom: &Whom, role: Role, cx: &mut Context) -> Result<(), Fault> {
    // A host who watches is not one of the absent, and has a bare `/play` of their own.
    let is_meant = |member: &Person| {
        let can_play = member.is_listed() || !cx.book.rules().list_decides();
        can_play
            && cx.role_of(member) != role
            && (Some(member.id) != cx.host.id() || member.is_absent)
    };
    let people = resolve(whom, People::find_with_groups, is_meant, cx.people())?;
    set_roles(&people, role, cx)?;
    // It is the step that looks most like one which `/undo` takes back, and a void is for good.
    if let Some(Undo::Draw(id)) = cx.undo
        && cx.book.ledger().wins().last().is_some_and(|win| win.draw == id)
    {
        cx.notify_host(Notice::MarkedHint(role, id));
    }
    Ok(())
}

fn set_roles(people: &[PersonId], role: Role, cx: &mut Context) -> Result<(), Fault> {
    let is_guest = |&id: &PersonId| cx.people().get(id).is_some_and(|it| !it.is_listed());
    if cx.book.rules().list_decides() && role == Role::Player && people.iter().any(is_guest) {
        return Err(Fault::ListDecides);
    }
    cx.announce();
    for &id in people {
        match role {
            Role::Player => choose_role(id, role, cx),
            Role::Watcher => cx.book.people_mut().update(id, |person| person.is_absent = true),
        }
    }
    announce_roles(people, role, cx);
    Ok(())
}

fn choose_role(id: PersonId, role: Role, cx: &mut Context) {
    cx.book.people_mut().update(id, |person| {
        person.is_absent &= role == Role::Watcher;
        person.chosen_role = person.chosen_role.and(Some(role));
        cx.host.forget_watching(person.name());
    });
}

fn announce_roles(people: &[PersonId], role: Role, cx: &mut Context) {
    let count = cx.book.players();
    if (1..=Few::SHOWN).contains(&people.len()) {
        for &id in people {
            let Some(person) = cx.people().get(id) else { continue };
            let (name, absent) = (person.name().clone(), person.is_absent);
            cx.tell_everyone(Event::Role { name, absent, role, count });
        }
    } else {
        cx.tell_everyone(Event::Roles { role, changed: people.len(), count });
    }
    announce_status(cx);
}

pub fn announce_status(cx: &mut Context) {
    let (count, host) = (cx.book.players(), cx.host_name());
    cx.tell_everyone(Event::Roster { change: Change::Status, count, host });
}

pub fn hand_over(typed: &str, cx: &mut Context) -> Result<(), Fault> {
    let member = cx.people().find(typed)?;
    if cx.seats.connection(member.id).is_none() {
        return Err(Fault::NotConnected(member.name().clone()));
    }
    appoint(member.id, cx)
}

/// With the host key, which also beats the claim of a host who is away.
pub fn claim(who: &Viewer, cx: &mut Context) -> Result<(), Fault> {
    appoint(who.person.as_ref().ok_or(Fault::NotMember)?.id, cx)?;
    cx.host.set_owed(None);
    Ok(())
}

fn appoint(successor: PersonId, cx: &mut Context) -> Result<(), Fault> {
    if cx.host.id() == Some(successor) {
        return Err(Fault::AlreadyHost);
    }
    cx.appoint(Some(successor));
    cx.announce();
    Ok(())
}
