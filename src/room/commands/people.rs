//! The commands that change who is in a room, and in what role.

use std::collections::HashSet;

use crate::event::{Change, Event, Fault, Few, Notice};
use crate::game::Name;
use crate::input::{Role, Whom};
use crate::room::context::Context;
use crate::room::ids::{Person, PersonId, Viewer};
use crate::room::members::Member;

pub fn change_role(who: &Viewer, role: Role, cx: &mut Context) -> Result<(), Fault> {
    let person = who.person.clone().ok_or(Fault::NotMember)?;
    // A guest's own choice goes with their seat, but a host's is remembered, and so is an absence.
    let was_absent = cx.members.roster().get(person.id).is_some_and(|member| member.is_absent);
    if was_absent || cx.is_host(who) {
        cx.storage.note_change(cx.now);
    }
    cx.announce();
    cx.members.set_role(person.id, role);
    announce_roles(vec![person], role, cx);
    Ok(())
}

/// The host marks people absent, or back.
pub fn mark(whom: &Whom, role: Role, cx: &mut Context) -> Result<(), Fault> {
    // A host who watches is not one of the absent, and has a bare `/play` of their own.
    let host = cx.members.host_id();
    let is_meant =
        |member: &Member| member.role() != role && (Some(member.id) != host || member.is_absent);
    let people = resolve(whom, is_meant, cx)?;
    cx.announce();
    for person in &people {
        match role {
            Role::Player => cx.members.set_role(person.id, role),
            Role::Watcher => cx.members.list().mark_absent(person.id),
        }
    }
    cx.storage.note_change(cx.now);
    announce_roles(people, role, cx);
    Ok(())
}

fn announce_roles(people: Vec<Person>, role: Role, cx: &mut Context) {
    let count = cx.members.roster().players();
    if (1..=Few::SHOWN).contains(&people.len()) {
        for Person { id, name } in people {
            let absent = cx.members.roster().get(id).is_some_and(|member| member.is_absent);
            cx.tell_everyone(Event::Role { name, absent, role, count });
        }
    } else {
        cx.tell_everyone(Event::Roles { role, changed: people.len(), count });
    }
    announce_status(cx);
}

fn announce_status(cx: &mut Context) {
    let (count, host) = (cx.members.roster().players(), cx.members.host_name());
    cx.tell_everyone(Event::Roster { change: Change::Status, count, host });
}

pub fn rename(who: &Viewer, name: Name, cx: &mut Context) -> Result<(), Fault> {
    let before = who.person.clone().ok_or(Fault::NotMember)?;
    // What has gathered still goes by the old name, but must not leave if the new one is refused.
    let status_before = cx.members.status();
    let winners = cx.ledger.winners();
    let after = cx.members.rename(before.id, name, |person| winners.contains(&person))?;
    cx.storage.note_change(cx.now);
    cx.out.announce(&status_before);
    cx.out.identify(who.seat, after.clone());
    cx.tell_everyone(Event::Renamed { from: before.name, to: after.name });
    announce_status(cx);
    Ok(())
}

pub fn kick(whom: &Whom, cx: &mut Context) -> Result<(), Fault> {
    let people = resolve(whom, |member| member.seat.is_none(), cx)?;
    if people.iter().any(|person| Some(person.id) == cx.members.host_id()) {
        return Err(Fault::KickSelf);
    }
    if people.is_empty() {
        cx.tell_host(Event::Notice(Notice::NobodyToRemove));
    }
    for person in people {
        cx.members.kick(person.id, &mut cx.out);
    }
    cx.storage.note_change(cx.now);
    cx.announce();
    Ok(())
}

/// Each person once, or else the first name that is nobody's. `all` is those who are `in_all`.
fn resolve(
    whom: &Whom,
    in_all: impl Fn(&Member) -> bool,
    cx: &Context,
) -> Result<Vec<Person>, Fault> {
    let mut members = match whom {
        Whom::All => cx
            .members
            .roster()
            .in_column_order()
            .into_iter()
            .filter(|member| in_all(member))
            .collect(),
        Whom::Named { whole, items } => match cx.members.people().find(whole) {
            Ok(member) => vec![member],
            Err(unknown) if items.is_empty() => return Err(unknown),
            Err(_) => {
                items.iter().map(|item| cx.members.people().find(item)).collect::<Result<_, _>>()?
            }
        },
    };
    let mut seen = HashSet::new();
    members.retain(|member| seen.insert(member.id));
    Ok(members.into_iter().map(Member::person).collect())
}

pub fn hand_over(typed: &str, cx: &mut Context) -> Result<(), Fault> {
    let member = cx.members.people().find(typed)?;
    if member.connection().is_none() {
        return Err(Fault::NotConnected(member.name().clone()));
    }
    appoint(member.id, cx)
}

pub fn appoint(successor: PersonId, cx: &mut Context) -> Result<(), Fault> {
    if cx.members.host_id() == Some(successor) {
        return Err(Fault::AlreadyHost);
    }
    cx.members.appoint(Some(successor), &mut cx.out);
    cx.announce();
    Ok(())
}

pub fn lock(locked: bool, cx: &mut Context) {
    cx.members.set_lock(locked);
    cx.tell_everyone(Event::Lock { locked });
}
