//! Fills a room from what the history has of it, and writes down its seats.

use super::{Context, seating};
use crate::event::{Cancellation, Last};
use crate::input::{Lock, Role};
use crate::room::book::Home;
use crate::room::draws::Shown;
use crate::room::ids::PersonId;
use crate::room::inside::{Host, Restart, Turn};
use crate::room::store::format::{StoredHosts, StoredSeat, StoredSeats, StoredTurn};
use crate::room::store::{Found, Progress, SavedRoom, read_book};

pub fn write_seats(in_round: bool, cx: &Context) -> StoredSeats {
    let (mut seats, mut after) = (Vec::new(), 0);
    for member in cx.people().members() {
        if let Some(seat) = cx.inside.seats.of(member.id) {
            // A guest's absence goes with their seat.
            let is_absent_guest = member.is_absent && !member.is_listed();
            seats.push(StoredSeat {
                name: member.name().clone(),
                code: seat.code,
                watching: member.chosen_role == Some(Role::Watcher) || is_absent_guest,
                hosting: cx.inside.host.id() == Some(member.id),
                owed: cx.inside.host.owed() == Some(member.id),
                after,
            });
        }
        after += usize::from(member.is_listed());
    }
    let last = cx.inside.host.last();
    let hosts = StoredHosts {
        last: last.and_then(|it| Some((it.name.clone(), it.address?))),
        last_is_shared: last.is_some_and(|it| it.is_shared),
        watching: cx.inside.host.watching().to_vec(),
    };
    let turn =
        |it: &Turn| StoredTurn { seat: it.seat, deputy: it.is_deputy, draws: it.draws.clone() };
    let turns = cx.inside.turns.all().iter().map(turn).collect();
    StoredSeats {
        seats,
        screen_codes: cx.inside.screens.accepted().to_vec(),
        in_round,
        turns,
        hosts,
    }
}

/// Fills a new room. After a short stop the evening goes on, and after a long one only the book is
/// left. A room that was merely closed for being empty has had no stop.
pub fn restore(found: Found, follows_a_stop: bool, cx: &mut Context) {
    let SavedRoom { book, seats, latest_draw, age } = match found {
        Found::Room(saved) => *saved,
        Found::Damaged => return cx.progress = Progress::of_a_damaged_room(),
        Found::Nothing => return,
    };
    let Some((book, latest_draw)) = read_book(&book, latest_draw.as_ref()) else {
        return restore(Found::Damaged, follows_a_stop, cx);
    };
    if let Some(sealed) = book.secret() {
        cx.past.secrets.shun(sealed.commitment());
    }
    cx.book = book;
    cx.progress = Progress::of_a_saved_room();
    let StoredSeats { seats, screen_codes, in_round, turns, hosts } = seats;
    let home =
        |(name, address)| Home { name, address: Some(address), is_shared: hosts.last_is_shared };
    cx.inside.host = Host::after(hosts.last.map(home), hosts.watching);

    let keeps_seats = age < cx.setup.limits.seat;
    if keeps_seats {
        restore_seats(&seats, cx);
        turns.into_iter().for_each(|it| cx.inside.turns.begin(it.seat, it.deputy, it.draws));
        let restart = Restart { until: cx.now + cx.setup.limits.seat, round_lost: in_round };
        cx.inside.restart = (!seats.is_empty()).then_some(restart);
    } else if cx.book.rules().lock == Lock::Closed {
        cx.book.set_lock(Lock::Open);
    }
    if keeps_seats || !follows_a_stop || cx.book.rules().is_locked() {
        cx.inside.screens.also_accept(screen_codes);
    }
    if follows_a_stop && !keeps_seats {
        cx.book.end_series();
    } else if let Some(drawn) = latest_draw {
        cx.past.last = Some(Last::Draw { id: drawn.id(), void: false });
        cx.past.recent.push(Shown::over(drawn));
    }
    let latest = cx.past.recent.latest().map(Shown::id);
    if let Some(id) = cx.book.secret_id().filter(|&id| Some(id) > latest) {
        cx.past.last = Some(Last::Sealed { id });
    }
    if cx.inside.restart.is_some_and(|restart| restart.round_lost) {
        cx.past.last = Some(Last::Cancelled { reason: Cancellation::Shutdown.into() });
    }
}

fn restore_seats(seats: &[StoredSeat], cx: &mut Context) {
    // The list's columns have even ranks, and each guest's lies between two of them.
    let listed = cx.people().members().into_iter().map(|member| member.id);
    let mut ranks: Vec<(usize, PersonId)> = (2..).step_by(2).zip(listed).collect();
    for seat in seats {
        let is_guest = cx.people().member_named(seat.name.key()).is_none();
        let id = cx.book.admit(&seat.name);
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
            cx.inside.host.appoint(Some(id));
        }
        if seat.owed {
            cx.inside.host.set_owed(Some(id));
        }
    }
    ranks.sort_by_key(|&(rank, _)| rank);
    cx.book.arrange(ranks.into_iter().map(|(_, id)| id));
}
