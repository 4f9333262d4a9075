//! The commands that change who is in a room, and in what role.

use crate::event::{Change, Event, Fault};
use crate::input::Role;
use crate::room::context::Context;
use crate::room::ids::{PersonId, Viewer};

pub fn change_role(who: &Viewer, role: Role, cx: &mut Context) -> Result<(), Fault> {
    let person = who.person.clone().ok_or(Fault::NotMember)?;
    cx.announce();
    cx.members.set_role(person.id, role);
    let (count, host) = (cx.members.roster().players(), cx.members.host_name());
    cx.tell_everyone(Event::Role { name: person.name, role, count });
    cx.tell_everyone(Event::Roster { change: Change::Status, count, host });
    Ok(())
}

pub fn kick(typed: &str, cx: &mut Context) -> Result<(), Fault> {
    let id = cx.members.find(typed)?.id;
    if cx.members.host_id() == Some(id) {
        return Err(Fault::KickSelf);
    }
    cx.members.kick(id, &mut cx.out);
    cx.announce();
    Ok(())
}

pub fn hand_over(typed: &str, cx: &mut Context) -> Result<(), Fault> {
    let member = cx.members.find(typed)?;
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
