//! What someone is told on coming into a room.

use std::net::IpAddr;

use super::activity::Activity;
use super::book::reports;
use super::bulletin::Bulletin;
use super::draws::Sealed;
use super::ids::{Badge, PersonId, SeatId, Viewer};
use super::state::admission::{self, Admission, Entrant};
use super::state::{Context, ownership, places, reminders, seating};
use crate::event::{Event, Fault, Hosting, Notice, Welcome};
use crate::input::{ResumeCode, Role};

pub fn enter(
    entrant: &Entrant,
    activity: &dyn Activity,
    bulletin: &Bulletin,
    cx: &mut Context,
) -> Result<Viewer, Fault> {
    let owners_code = entrant.claim.map(|claim| ownership::prove(claim, cx)).transpose()?.flatten();
    let Some(name) = &entrant.name else {
        admission::decide_for_screen(entrant, cx)?;
        let viewer = seating::seat_screen(cx);
        welcome(&viewer, cx.inside.screens.code(), cx.hosting(), bulletin, cx);
        tell_of_restart(&viewer, cx);
        replay(&viewer, activity, cx);
        reminders::greet(viewer.seat, cx);
        return Ok(viewer);
    };
    let admission = admission::decide(name, entrant, cx)?;
    let returns = matches!(admission, Admission::Place(id) if cx.inside.seats.of(id).is_some());
    let viewer = seating::seat_member(admission, name, entrant, cx);
    let me = viewer.person.clone().ok_or(Fault::NotMember)?;

    let owner_before = cx.book.owner().cloned();
    if let Some(code) = owners_code {
        ownership::install(me.id, code, cx);
    }
    let has_claim = entrant.claim.is_some() || seating::is_returning_host(me.id, cx);
    let takes_over = has_claim && !cx.is_host(&viewer);
    let host = if takes_over {
        Some(Hosting { name: me.name.clone(), is_standing_in: false })
    } else {
        cx.hosting()
    };
    welcome(&viewer, entrant.code, host, bulletin, cx);
    if owners_code.is_some() {
        ownership::announce(owner_before.as_ref(), cx);
    }
    if !takes_over {
        hint(&viewer, cx);
        hint_at_claim(&me, viewer.seat, cx);
    }
    if returns {
        tell_of_restart(&viewer, cx);
    }
    tell_their_place(me.id, &viewer, activity, cx);
    if takes_over {
        cx.appoint(Some(me.id));
        cx.inside.host.set_owed(None);
        reminders::warn_of_unlisted_players(cx);
    }
    reminders::greet(viewer.seat, cx);
    Ok(viewer)
}

pub fn resume(
    code: ResumeCode,
    address: IpAddr,
    activity: &dyn Activity,
    bulletin: &Bulletin,
    cx: &mut Context,
) -> Result<Viewer, Fault> {
    let returns =
        cx.inside.seats.with_code(&code.digest()).is_none_or(|id| cx.inside.seats.is_free(id));
    let viewer = seating::resume(code.digest(), address, cx)?;
    // A room with no host is about to get this one, unless it waits for another.
    let successor = viewer.person.as_ref().filter(|_| !cx.is_guarded());
    let successor = successor
        .map(|me| Hosting { name: me.name.clone(), is_standing_in: !cx.has_rights(me.id) });
    let host = cx.hosting().or(successor);
    welcome(&viewer, code, host, bulletin, cx);
    if returns {
        tell_of_restart(&viewer, cx);
    }
    reminders::repeat_not_listed(viewer.seat, cx);
    // A phone may have been deaf long before its connection was seen to drop.
    replay(&viewer, activity, cx);
    reminders::greet(viewer.seat, cx);
    Ok(viewer)
}

fn welcome(
    viewer: &Viewer,
    code: ResumeCode,
    host: Option<Hosting>,
    bulletin: &Bulletin,
    cx: &mut Context,
) {
    let welcome = Welcome {
        room: cx.setup.name.clone(),
        name: viewer.name().cloned(),
        code,
        role: cx.person_at(viewer.seat).map_or(Role::Watcher, |person| cx.book.role_of(person)),
        host,
        owner: cx.owner_name(),
        owns: viewer.person.as_ref().is_some_and(|me| cx.seated_owner() == Some(me.id)),
        count: cx.book.players(),
        commitment: cx.past.secrets.commitment(),
        lock: cx.book.rules().lock,
        seeded: cx.past.secrets.is_seeded(),
        last: cx.past.last.clone(),
        secret: cx.book.secret().map(Sealed::listing),
    };
    cx.out.tell(viewer.seat, Event::Welcome(Box::new(welcome)));
    if cx.past.secrets.is_seeded() {
        cx.out.notify(viewer.seat, Notice::Predictable);
    }
    if cx.book.is_saved() || !cx.book.rules().are_the_defaults() {
        cx.out.tell(viewer.seat, reports::rules(&cx.book));
    }
    if cx.book.is_saved() {
        let (totals, is_durable) = (cx.people().totals(), cx.setup.is_durable);
        let (listed, absent, wins) =
            (totals.listed, totals.absent, cx.book.ledger().standing().count());
        cx.out.notify(viewer.seat, Notice::SavedRoom { listed, absent, wins, is_durable });
    }
    if let Some(up_next) = bulletin.up_next(&cx.book) {
        cx.out.tell(viewer.seat, up_next);
    }
    if cx.progress.is_damaged() {
        cx.out.notify(viewer.seat, Notice::RoomDamaged);
    }
}

fn tell_of_restart(viewer: &Viewer, cx: &mut Context) {
    if let Some(restart) = cx.inside.restart {
        cx.out.notify(viewer.seat, Notice::RestartHint { round_lost: restart.round_lost });
    }
}

fn hint(viewer: &Viewer, cx: &mut Context) {
    let hint = match cx.host_name() {
        Some(host) if !cx.is_host(viewer) => Notice::GuestHint { host },
        Some(_) => cx.host_hint(),
        None => Notice::NoHostHint,
    };
    cx.out.notify(viewer.seat, hint);
}

/// For an owner who finds another host, or whom the room has not known.
fn hint_at_claim(me: &Badge, seat: SeatId, cx: &mut Context) {
    let hint = if cx.seated_owner() == Some(me.id) {
        cx.host_name().filter(|_| cx.host_seat() != Some(seat)).map(Notice::ClaimHint)
    } else {
        cx.owner_name().filter(|owner| owner.key() == me.name.key()).map(Notice::OwnersNameHint)
    };
    hint.into_iter().for_each(|hint| cx.out.notify(seat, hint));
}

/// Their place on the list, and in the round that is under way.
fn tell_their_place(id: PersonId, viewer: &Viewer, activity: &dyn Activity, cx: &mut Context) {
    let Some(me) = cx.people().get(id).cloned() else { return };
    if me.is_listed() {
        let (name, is_routine) = (me.name().clone(), cx.book.is_saved());
        cx.out.notify(viewer.seat, Notice::TookYourColumn { name: name.clone(), is_routine });
        if !cx.is_host(viewer) {
            cx.notify_host(Notice::TookAddedColumn { name, is_routine });
        }
        let namesakes = places::namesakes(me.name(), cx);
        if !namesakes.is_empty() {
            cx.out.notify(viewer.seat, Notice::NamesakeHint(namesakes));
        }
    }
    reminders::warn_if_not_listed(&me, viewer.seat, cx);
    if cx.book.rules().list_decides() && !cx.book.plays(&me) {
        cx.out.notify(viewer.seat, Notice::OnlyTheListPlays);
    } else if me.is_absent {
        cx.out.notify(viewer.seat, Notice::MarkedAbsent);
    }
    for event in activity.recap(viewer, cx).unwrap_or_default() {
        cx.out.tell(viewer.seat, event);
    }
    let is_late = activity.participants().is_some_and(|it| it.column_of(id).is_none());
    if is_late && cx.book.plays(&me) {
        cx.out.notify(viewer.seat, Notice::PlaysNext);
    }
}

/// Shows the round so far, or else the last one.
fn replay(viewer: &Viewer, activity: &dyn Activity, cx: &mut Context) {
    let last_draw = || {
        let shown = cx.past.recent.latest()?;
        let mut events = shown.recap(viewer);
        events.extend(shown.ending(cx.past.secrets.commitment()));
        Some(events)
    };
    for event in activity.recap(viewer, cx).or_else(last_draw).unwrap_or_default() {
        cx.out.tell(viewer.seat, event);
    }
}
