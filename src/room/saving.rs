//! Notices what there is to store, and makes a job of it.

use std::sync::Arc;
use std::time::Duration;

use super::activity::Activity;
use super::ids::PersonId;
use super::state::{Context, restoring};
use super::store::{GATHERING, Job, Played, RowJob, Save};

/// A room with people inside is stored this many times in `seat_seconds` even if nothing happens,
/// because after a crash that is all that tells when it stopped.
const REFRESHES: u32 = 10;

/// Differs after any change to what a saved room stores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint {
    version: u64,
    changes: [u64; 3],
    hosts: [Option<PersonId>; 2],
    screens: usize,
    in_round: bool,
}

impl Fingerprint {
    pub fn of(activity: &dyn Activity, cx: &Context) -> Self {
        Self {
            version: cx.book.version(),
            changes: [cx.inside.seats.changes(), cx.people().changes(), cx.inside.turns.changes()],
            hosts: [cx.inside.host.id(), cx.inside.host.owed()],
            screens: cx.inside.screens.len(),
            in_round: activity.is_lost_by_a_stop(),
        }
    }
}

/// Called after everything that happens. The room waits for a new book, but not for who is inside.
pub fn watch(before: Fingerprint, activity: &dyn Activity, cx: &mut Context) {
    let after = Fingerprint::of(activity, cx);
    if after.version != before.version {
        cx.progress.await_book(&cx.book, cx.now);
    }
    if cx.book.is_saved() && after != before {
        // Other servers wait for a deserted room to be stored.
        let can_wait = after.in_round == before.in_round && !cx.inside.is_deserted();
        cx.progress.store_by(cx.now + if can_wait { GATHERING } else { Duration::ZERO });
    }
}

pub fn next_job(activity: &dyn Activity, cx: &mut Context) -> Option<Job> {
    let (attempt, errand) = cx.progress.begin(&cx.book, cx.now)?;
    if cx.book.is_saved() && !cx.inside.seats.is_empty() && !cx.setup.limits.seat.is_zero() {
        cx.progress.store_by(cx.now + refresh_time(cx));
    }
    let row = if attempt.saves {
        RowJob::Save(Box::new(save(attempt.is_first, attempt.has_book, activity, cx)))
    } else if attempt.deletes {
        RowJob::Delete
    } else {
        RowJob::Leave
    };
    Some(Job { room: cx.setup.name.clone(), errand, row })
}

pub fn save(is_first: bool, has_book: bool, activity: &dyn Activity, cx: &Context) -> Save {
    let mut book = has_book.then(|| cx.book.clone());
    // A draw that is being revealed stands, even if the server dies before its end.
    book.iter_mut().for_each(|book| book.publish());
    let recent = cx.past.recent.all().chain(activity.shown().map(|shown| (shown, false)));
    let recent = recent.map(|(shown, is_void)| Played {
        id: shown.id(),
        participants: Arc::clone(shown.participants()),
        is_void,
    });
    Save {
        is_first,
        book,
        recent: recent.collect(),
        seats: restoring::write_seats(activity.is_lost_by_a_stop(), cx),
        players: (!cx.book.rules().list_decides()).then(|| cx.people().totals().present_listed),
        fresh_for: refresh_time(cx) / 2,
    }
}

fn refresh_time(cx: &Context) -> Duration {
    (cx.setup.limits.seat / REFRESHES).max(GATHERING)
}
