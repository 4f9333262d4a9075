//! Notices what there is to store, and makes a job of it.

use std::time::Duration;

use super::activity::Activity;
use super::context::Context;
use super::ids::PersonId;
use super::job::{Job, RowJob, Save};
use super::storage::GATHERING;
use super::stored::write_seats;

/// A room with people inside is stored this many times in `seat_seconds` even if nothing happens,
/// because after a crash that is all that tells when it stopped.
const REFRESHES: u32 = 10;

/// Differs after any change to who is inside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Inside {
    changes: (u64, u64),
    hosts: [Option<PersonId>; 2],
    screens: usize,
    in_round: bool,
}

pub fn inside(activity: &Activity, cx: &Context) -> Inside {
    Inside {
        changes: (cx.seats.changes(), cx.people().changes()),
        hosts: [cx.host.id(), cx.host.owed()],
        screens: cx.screens.len(),
        in_round: activity.current().is_lost_by_a_stop(),
    }
}

/// Called after everything that happens.
pub fn watch(before: Inside, activity: &Activity, cx: &mut Context) {
    let is_gathering = activity.current().gathers_changes();
    cx.storage.watch(&cx.book, is_gathering, cx.now);
    let after = inside(activity, cx);
    if cx.book.rules().save && after != before {
        // Other servers wait for a deserted room to be stored.
        let can_wait = after.in_round == before.in_round && !cx.is_deserted();
        let delay = if can_wait { GATHERING } else { Duration::ZERO };
        cx.storage.store_by(cx.now + delay);
    }
}

pub fn next_job(activity: &Activity, cx: &mut Context) -> Option<Job> {
    let (parts, errand) = cx.storage.begin(&cx.book, cx.now)?;
    if parts.saves && !cx.seats.is_empty() && !cx.limits.seat.is_zero() {
        cx.storage.store_by(cx.now + refresh_time(cx));
    }
    let row = if parts.saves {
        RowJob::Save(Box::new(save(parts.is_first, parts.has_book, activity, cx)))
    } else if parts.deletes {
        RowJob::Delete
    } else {
        RowJob::Leave
    };
    Some(Job { room: cx.name.clone(), errand, row })
}

pub fn save(is_first: bool, has_book: bool, activity: &Activity, cx: &Context) -> Save {
    let mut book = has_book.then(|| cx.book.clone());
    // A draw that is being revealed stands, even if the server dies before its end.
    if let (Some(book), Some(shown)) = (&mut book, activity.current().shown()) {
        book.record(shown.drawn());
    }

    Save {
        is_first,
        book,
        latest: activity.latest_draw(cx).ok().map(|shown| shown.drawn().clone()),
        seats: write_seats(activity.current().is_lost_by_a_stop(), cx),
        players: (!cx.book.rules().list_decides()).then(|| cx.people().totals().present_listed),
        fresh_for: refresh_time(cx) / 2,
    }
}

fn refresh_time(cx: &Context) -> Duration {
    (cx.limits.seat / REFRESHES).max(GATHERING)
}
