//! Turns a room into what is stored, and back.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::draws::Drawn;
use super::draws::Participants;
use super::draws::Purpose;
use super::draws::Shown;
use super::ledger::Ledger;
use super::outbox::Outbox;
use super::saved::{Kept, KeptPerson, KeptSeat, Presence, SavedRoom};
use super::storage::{Job, Save};
use crate::game::Name;
use crate::input::Role;
use crate::record::{Kind, Record};

/// A room with people inside is stored this many times in `seat_seconds` even if nothing happens,
/// because after a crash that is all that tells when it stopped.
const REFRESHES: u32 = 10;

pub fn next_job(under_way: Option<&Shown>, cx: &mut Context) -> Option<Job> {
    let (parts, draw) = cx.storage.begin(cx.now)?;
    let save = cx.storage.is_saved().then(|| Save {
        revision: cx.storage.revision(),
        kept: parts.kept.then(|| kept(under_way, cx)),
        presence: presence(cx),
        latest_draw: under_way.or(cx.recent.latest()).map(|shown| shown.drawn().id()),
    });
    let seat_time = cx.members.limits().seat;
    if cx.members.roster().has_seats() && !seat_time.is_zero() {
        cx.storage.refresh_by(cx.now + (seat_time / REFRESHES).max(Duration::from_millis(500)));
    }
    Some(Job { room: cx.name.clone(), draw, save, delete: parts.delete })
}

pub fn kept(under_way: Option<&Shown>, cx: &Context) -> Kept {
    let listed = cx.members.roster().in_column_order().into_iter().filter(|it| it.is_listed);
    let people = listed.map(|member| KeptPerson {
        name: member.name().clone(),
        group: member.entry.group.to_string(),
        tickets: member.entry.tickets,
        absent: member.is_absent,
        listed_as: member.listed_as.clone(),
    });
    let mut ledger = cx.ledger.clone();
    // A draw that is being revealed stands, even if the server dies before its end.
    if let Some(shown) = under_way {
        ledger.record(shown.drawn(), shown.drawn().participants().people());
    }
    Kept {
        people: people.collect(),
        ledger: ledger.map(|id| cx.members.people().name_of(id).cloned()),
    }
}

pub fn presence(cx: &Context) -> Presence {
    let (mut seats, mut after) = (Vec::new(), 0);
    for member in cx.members.roster().in_column_order() {
        if let Some(seat) = &member.seat {
            let role = if member.is_listed { seat.role } else { member.role() };
            seats.push(KeptSeat {
                name: member.name().clone(),
                code: seat.code,
                watching: role == Role::Watcher,
                hosting: cx.members.host_id() == Some(member.id),
                after,
            });
        }
        if member.is_listed {
            after += 1;
        }
    }
    Presence {
        locked: cx.members.is_locked(),
        seats,
        screen_codes: cx.members.screens().accepted().to_vec(),
        hosts: cx.members.hosts().clone(),
    }
}

/// Fills a new room. After a short stop the evening goes on, and after a long one only the list,
/// the rules and the ledger are left.
pub fn restore(saved: SavedRoom, cx: &mut Context) {
    let SavedRoom { revision, kept, mut presence, latest_draw, age, .. } = saved;
    let goes_on = age < cx.members.limits().seat;
    if !goes_on {
        presence = Presence { hosts: presence.hosts, ..Presence::default() };
    }
    // There is nobody to tell yet.
    let nowhere = &mut Outbox::default();
    let mut seats = presence.seats.iter().peekable();
    for (position, person) in kept.people.iter().enumerate() {
        while let Some(seat) = seats.next_if(|seat| seat.after <= position) {
            cx.members.people_mut().reserve_column(&seat.name);
        }
        cx.members.list().restore(person, nowhere);
    }
    cx.members.restore_presence(presence, cx.now);
    continue_from(kept.ledger, revision, cx);
    if !goes_on {
        cx.ledger.end_series();
    } else if let Some(shown) = latest_draw.and_then(|record| finished_draw(&record, cx)) {
        cx.recent.push(shown);
    }
}

/// Takes over the list, the rules and the ledger that another server has stored.
pub fn adopt(saved: SavedRoom, cx: &mut Context) {
    let Kept { people, ledger } = saved.kept;
    cx.members.list().keep_only(people.iter().map(|person| &person.name), &mut cx.out);
    for person in &people {
        cx.members.list().restore(person, &mut cx.out);
    }
    continue_from(ledger, saved.revision, cx);
}

/// The list must be in place, so that the ledger's names find their people.
fn continue_from(ledger: Ledger<Name>, revision: u64, cx: &mut Context) {
    cx.members.set_saved(true);
    cx.ledger = ledger.map(|name| Some(cx.members.people_mut().remember(name)));
    cx.storage.adopt(revision);
}

fn finished_draw(record: &Record, cx: &mut Context) -> Option<Shown> {
    let draw = Arc::new(record.to_draw()?);
    let people =
        draw.players().iter().map(|name| cx.members.people_mut().remember(name.clone())).collect();
    let purpose = match record.kind() {
        Kind::Prize => Purpose::Prizes,
        Kind::Teams => Purpose::Teams,
        Kind::Order | Kind::Ring | Kind::Secret => Purpose::Order,
    };
    let participants = Participants::of_people(purpose, draw.players().clone(), people);
    Some(Shown::over(Drawn::new(record.id, draw, Arc::new(participants), record.secret()?)))
}
