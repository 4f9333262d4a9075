//! What a room keeps people told of: the next prize, what the host could take back, and what
//! `--list` has added.
//!
//! These are worked out after everything that happens, so nothing that changes them has to know.

use super::activity::Activity;
use super::book::Book;
use super::commands::undo;
use super::ids::SeatId;
use super::state::Context;
use crate::event::{Direction, Event, Few, Notice, PrizeListing, Situation};
use crate::game::Name;

#[derive(Debug, Default)]
pub struct Bulletin {
    up_next: Option<PrizeListing>,
    /// The version of the book for which `up_next` is right.
    version: Option<u64>,
    offer: Option<Offer>,
    /// The first host is told of it, and it is then dropped.
    list_merge: Option<ListMerge>,
}

/// How `--list` differed from the lobby's saved list, which it was merged with.
#[derive(Clone, Debug)]
pub struct ListMerge {
    pub not_in_file: Vec<Name>,
    /// New to the list, or back on it after the host had removed them.
    pub added: Vec<Name>,
}

/// What a host was last told that they could take back.
#[derive(Debug)]
struct Offer {
    seat: SeatId,
    /// All that it depends on: the changes of the slot, book and turns, and whether a round is on.
    basis: ([u64; 3], bool),
    event: Event,
}

impl Bulletin {
    pub fn new(list_merge: Option<ListMerge>) -> Self {
        Self { list_merge, ..Self::default() }
    }

    pub fn list_merge(&self) -> Option<&ListMerge> {
        self.list_merge.as_ref()
    }

    pub fn tell_host_of_merge(&mut self, cx: &mut Context) {
        let is_host_here =
            cx.inside.host.id().is_some_and(|host| cx.inside.seats.connection(host).is_some());
        if let Some(merge) = self.list_merge.take_if(|_| is_host_here)
            && !merge.added.is_empty()
        {
            cx.notify_host(Notice::AddedFromFileHint(Few::of(merge.added.iter(), Few::SHOWN)));
        }
    }

    /// For someone who enters. `None` unless the room has a prize list.
    pub fn up_next(&self, book: &Book) -> Option<Event> {
        (!book.prizes().lines().is_empty()).then(|| Event::UpNext(self.up_next.clone()))
    }

    /// Whoever is at this seat has a new connection, which has been told nothing.
    pub fn forget(&mut self, seat: SeatId) {
        self.offer.take_if(|offer| offer.seat == seat);
    }

    pub fn update_prize(&mut self, activity: &dyn Activity, cx: &mut Context) {
        // A draw's wins count only once it has been revealed.
        if self.version != Some(cx.book.version()) && activity.shown().is_none() {
            self.version = Some(cx.book.version());
            let prize = cx.book.prizes().up_next(cx.book.ledger());
            if prize != self.up_next {
                self.up_next = prize.clone();
                cx.tell_everyone(Event::UpNext(prize));
            }
        }
    }

    pub fn update_offer(&mut self, activity: &dyn Activity, cx: &mut Context) {
        // The host's next line waits as long as the room does.
        if activity.situation() == Situation::Waiting {
            return;
        }
        let is_possible = activity.give_way().is_ok();
        let Some(seat) = cx.host_seat() else { return self.offer = None };
        let basis =
            ([cx.undo.changes(), cx.book.version(), cx.inside.turns.changes()], is_possible);
        let told = self.offer.as_ref().filter(|offer| offer.seat == seat);
        if told.is_some_and(|told| told.basis == basis) {
            return;
        }
        let step =
            |command| Some(undo::offer(command, cx).ok().filter(|_| is_possible)?.name.clone());
        let own_draws = cx.inside.turn().filter(|_| cx.is_standing_in()).map(|it| it.draws.clone());
        let event =
            Event::Undoable { undo: step(Direction::Undo), redo: step(Direction::Redo), own_draws };
        if told.is_none_or(|told| told.event != event) {
            cx.out.tell(seat, event.clone());
        }
        self.offer = Some(Offer { seat, basis, event });
    }
}
