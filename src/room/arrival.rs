//! What someone is told on coming into a room.

use super::activity::Activity;
use super::context::Context;
use super::ids::Viewer;
use super::members::Entrant;
use super::rules;
use crate::event::{Event, Fault, Notice, Welcome};
use crate::game::Name;
use crate::input::{ResumeCode, Role};

pub fn enter(entrant: &Entrant, activity: &Activity, cx: &mut Context) -> Result<Viewer, Fault> {
    let viewer = cx.members.admit(entrant, &mut cx.out)?;
    let Some(person) = &viewer.person else {
        welcome(&viewer, cx.members.screens().code(), cx.members.host_name(), cx);
        replay(&viewer, activity, cx);
        return Ok(viewer);
    };
    let has_claim = entrant.as_host || cx.members.is_returning_host(person.id);
    let takes_over = has_claim && !cx.is_host(&viewer);
    let host = if takes_over { Some(person.name.clone()) } else { cx.members.host_name() };
    welcome(&viewer, entrant.code, host, cx);
    if !takes_over {
        hint(&viewer, cx);
    }
    if cx.members.roster().get(person.id).is_some_and(|member| member.is_listed) {
        cx.out.notify(viewer.seat, Notice::TookYourColumn(person.name.clone()));
        if let Some(host) = cx.members.host_seat().filter(|&host| host != viewer.seat) {
            cx.out.notify(host, Notice::TookAddedColumn(person.name.clone()));
        }
    }
    if cx.members.roster().get(person.id).is_some_and(|member| member.is_absent) {
        cx.out.notify(viewer.seat, Notice::MarkedAbsent);
    }
    for event in activity.current().recap(&viewer, cx).unwrap_or_default() {
        cx.out.tell(viewer.seat, event);
    }
    let participants = activity.current().participants();
    let is_late = participants.is_some_and(|it| it.column_of(person.id).is_none());
    if is_late && cx.members.roster().get(person.id).is_some_and(|member| member.plays()) {
        cx.out.notify(viewer.seat, Notice::PlaysNext);
    }
    if takes_over {
        cx.members.appoint(Some(person.id), &mut cx.out);
    }
    Ok(viewer)
}

pub fn greet_again(viewer: &Viewer, code: ResumeCode, activity: &Activity, cx: &mut Context) {
    // A room with no host is about to get this one, unless it waits for another.
    let successor = viewer.name().filter(|_| !cx.members.waits_for_its_host());
    let host = cx.members.host_name().or(successor.cloned());
    welcome(viewer, code, host, cx);
    // A phone may have been deaf long before its connection was seen to drop.
    replay(viewer, activity, cx);
}

fn welcome(viewer: &Viewer, code: ResumeCode, host: Option<Name>, cx: &mut Context) {
    let roster = cx.members.roster();
    let welcome = Welcome {
        room: cx.name.clone(),
        name: viewer.name().cloned(),
        code,
        role: roster.connected_to(viewer.seat).map_or(Role::Watcher, |member| member.role()),
        host,
        count: roster.players(),
        commitment: cx.secrets.commitment(),
        locked: cx.members.is_locked(),
        seeded: cx.secrets.is_seeded(),
    };
    cx.out.tell(viewer.seat, Event::Welcome(Box::new(welcome)));
    if cx.secrets.is_seeded() {
        cx.out.notify(viewer.seat, Notice::Predictable);
    }
    if !rules::are_the_defaults(cx) {
        cx.out.tell(viewer.seat, rules::current(cx));
    }
    if cx.storage.is_saved() {
        let (roster, is_durable) = (cx.members.roster(), cx.storage.is_durable());
        let (listed, absent, wins) = (roster.listed(), roster.absent(), cx.ledger.wins().len());
        cx.out.notify(viewer.seat, Notice::SavedRoom { listed, absent, wins, is_durable });
    }
}

fn hint(viewer: &Viewer, cx: &mut Context) {
    let hint = match cx.members.host_name() {
        Some(host) if !cx.is_host(viewer) => Notice::GuestHint { host },
        Some(_) => Notice::HostHint,
        None => Notice::NoHostHint,
    };
    cx.out.notify(viewer.seat, hint);
}

/// Shows the round so far, or else the last one.
fn replay(viewer: &Viewer, activity: &Activity, cx: &mut Context) {
    let last_draw = || {
        let shown = cx.recent.latest()?;
        let mut events = shown.recap(viewer);
        events.extend(shown.finished(cx.secrets.commitment()));
        Some(events)
    };
    for event in activity.current().recap(viewer, cx).or_else(last_draw).unwrap_or_default() {
        cx.out.tell(viewer.seat, event);
    }
}
