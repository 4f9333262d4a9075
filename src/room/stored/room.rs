//! Fills a room from what the history has of it, and writes down its seats.

use std::time::Duration;

use super::book::read_book;
use super::format::{StoredBook, StoredHosts, StoredSeat, StoredSeats};
use crate::event::Last;
use crate::game::Name;
use crate::input::{Lock, Role};
use crate::record::Record;
use crate::room::context::{Context, Restart};
use crate::room::draws::{Drawn, Shown};
use crate::room::ids::PersonId;
use crate::room::seating;
use crate::room::seats::Host;

/// What the history has under a room's name.
#[derive(Debug)]
pub enum Found {
    Nothing,
    /// A row that cannot be read.
    Damaged,
    Room(Box<SavedRoom>),
}

#[derive(Debug)]
pub struct SavedRoom {
    pub book: StoredBook,
    pub seats: StoredSeats,
    pub latest_draw: Option<Record>,
    /// How long ago it was stored.
    pub age: Duration,
}

pub fn write_seats(in_round: bool, cx: &Context) -> StoredSeats {
    let (mut seats, mut after) = (Vec::new(), 0);
    for member in cx.people().members() {
        if let Some(seat) = cx.seats.of(member.id) {
            // A guest's absence goes with their seat.
            let is_absent_guest = member.is_absent && !member.is_listed();
            seats.push(StoredSeat {
                name: member.name().clone(),
                code: seat.code,
                watching: member.chosen_role == Some(Role::Watcher) || is_absent_guest,
                hosting: cx.host.id() == Some(member.id),
                owed: cx.host.owed() == Some(member.id),
                after,
            });
        }
        after += usize::from(member.is_listed());
    }
    let hosts =
        StoredHosts { last: cx.host.last().cloned(), watching: cx.host.watching().to_vec() };
    StoredSeats { seats, screen_codes: cx.screens.accepted().to_vec(), in_round, hosts }
}

/// Fills a new room. After a short stop the evening goes on, and after a long one only the book is
/// left. A room that was merely closed for being empty has had no stop.
pub fn restore(found: Found, follows_a_stop: bool, cx: &mut Context) {
    let Some((saved, latest_players)) = take_over(found, cx) else { return };
    let SavedRoom {
        seats: StoredSeats { seats, screen_codes, in_round, hosts },
        latest_draw,
        age,
        ..
    } = *saved;
    cx.host = Host::after(hosts.last, hosts.watching);

    let keeps_seats = age < cx.limits.seat;
    if keeps_seats {
        restore_seats(&seats, cx);
        let restart = Restart { until: cx.now + cx.limits.seat, round_lost: in_round };
        cx.restart = (!seats.is_empty()).then_some(restart);
    } else if cx.book.rules().lock == Lock::Closed {
        cx.book.rules_mut().lock = Lock::Open;
    }
    if keeps_seats || !follows_a_stop || cx.book.rules().is_locked() {
        cx.screens.also_accept(screen_codes);
    }
    if follows_a_stop && !keeps_seats {
        cx.book.ledger_mut().end_series();
    } else if let Some(drawn) = latest_draw.and_then(|it| restore_draw(&it, &latest_players, cx)) {
        cx.last = Some(Last::Draw { id: drawn.id(), void: false });
        cx.recent.push(Shown::over(drawn));
    }
    let latest = cx.recent.latest().map(|shown| shown.drawn().id());
    if let Some(id) = cx.book.secret_id().filter(|&id| Some(id) > latest) {
        cx.last = Some(Last::Sealed { id });
    }
}

/// Gives the saved room and the players of its latest draw. If there is none, the book stays.
fn take_over(found: Found, cx: &mut Context) -> Option<(Box<SavedRoom>, Vec<Option<PersonId>>)> {
    let Found::Room(saved) = found else {
        cx.storage.start_anew(matches!(found, Found::Damaged));
        return None;
    };
    let mut book = cx.book.clone();
    let Some(latest_players) = read_book(&saved.book, &mut book) else {
        return take_over(Found::Damaged, cx);
    };
    if let Some(sealed) = book.secret() {
        cx.secrets.shun(sealed.commitment());
    }
    cx.book = book;
    cx.storage.has_row();
    Some((saved, latest_players))
}

fn restore_seats(seats: &[StoredSeat], cx: &mut Context) {
    // The list's columns have even ranks, and each guest's lies between two of them.
    let listed = cx.people().members().into_iter().map(|member| member.id);
    let mut ranks: Vec<(usize, PersonId)> = (2..).step_by(2).zip(listed).collect();
    for seat in seats {
        let is_guest = cx.people().member_named(seat.name.key()).is_none();
        let id = cx.book.people_mut().enrol(&seat.name);
        if is_guest {
            ranks.push((seat.after.saturating_mul(2).saturating_add(1), id));
        }
        seating::restore(
            id,
            seat.code,
            if seat.watching { Role::Watcher } else { Role::Player },
            cx,
        );
        if seat.hosting {
            cx.host.appoint(Some(id));
        }
        if seat.owed {
            cx.host.set_owed(Some(id));
        }
    }
    ranks.sort_by_key(|&(rank, _)| rank);
    for (_, id) in ranks {
        cx.book.people_mut().move_to_last_column(id);
    }
}

fn restore_draw(record: &Record, players: &[Option<PersonId>], cx: &mut Context) -> Option<Drawn> {
    let mut people = Vec::new();
    for (column, name) in record.names.iter().enumerate() {
        let id = match players.get(column) {
            Some(&Some(known)) => known,
            // They were forgotten, and someone else may have their name by now.
            Some(None) => cx.book.people_mut().unused_id(),
            // Schema 2 stored only the names.
            None => cx.book.people_mut().named_or_new(&Name::within(name, Name::LONGEST).ok()?),
        };
        cx.book.people_mut().remember(id);
        people.push(id);
    }
    Drawn::restore(record, people)
}
