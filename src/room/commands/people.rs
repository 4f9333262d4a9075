//! The commands that change who is in a room, and in what role.

use std::collections::HashSet;

use crate::event::{Change, Event, Fault, Few, Notice};
use crate::input::{Role, Whom};
use crate::room::book::{Lock, Person};
use crate::room::context::Context;
use crate::room::ids::{PersonId, Viewer};
use crate::room::seating;

pub fn change_role(who: &Viewer, role: Role, cx: &mut Context) -> Result<(), Fault> {
    let id = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    cx.announce();
    choose_role(id, role, cx);
    announce_roles(&[id], role, cx);
    Ok(())
}

/// The host marks people absent, or back.
pub fn mark(whom: &Whom, role: Role, cx: &mut Context) -> Result<(), Fault> {
    // A host who watches is not one of the absent, and has a bare `/play` of their own.
    let is_meant = |member: &Person| {
        cx.role_of(member) != role && (Some(member.id) != cx.host.id() || member.is_absent)
    };
    let people = resolve(whom, is_meant, cx)?;
    cx.announce();
    for &id in &people {
        match role {
            Role::Player => choose_role(id, role, cx),
            Role::Watcher => cx.book.people_mut().update(id, |person| person.is_absent = true),
        }
    }
    announce_roles(&people, role, cx);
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

pub fn kick(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let people = resolve(whom, |member| !member.has_seat(), cx)?;
    if people.iter().any(|&id| Some(id) == cx.host.id()) {
        return Err(Fault::KickSelf);
    }
    if people.is_empty() {
        cx.notify_host(Notice::NobodyToRemove);
    }
    for id in people {
        cx.book.people_mut().remember(id);
        cx.book.people_mut().update(id, |person| person.listed_as = None);
        seating::dismiss(id, cx);
    }
    cx.announce();
    Ok(())
}

/// Each person once, or else the first name that is nobody's. `all` is those who are `in_all`.
fn resolve(
    whom: &Whom,
    in_all: impl Fn(&Person) -> bool,
    cx: &Context,
) -> Result<Vec<PersonId>, Fault> {
    let people = cx.people();
    let mut members = match whom {
        Whom::All => people.members().into_iter().filter(|member| in_all(member)).collect(),
        Whom::Named { whole, items } => match people.find(whole) {
            Ok(member) => vec![member],
            Err(unknown) if items.is_empty() => return Err(unknown),
            Err(_) => items.iter().map(|item| people.find(item)).collect::<Result<_, _>>()?,
        },
    };
    let mut seen = HashSet::new();
    members.retain(|member| seen.insert(member.id));
    Ok(members.into_iter().map(|member| member.id).collect())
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

pub fn lock(lock: Lock, cx: &mut Context) {
    cx.book.rules_mut().lock = lock;
    if lock == Lock::Open {
        cx.expected_back.clear();
    }
    cx.tell_everyone(Event::Lock { locked: lock != Lock::Open });
}
