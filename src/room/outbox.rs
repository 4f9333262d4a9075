//! All that leaves a room, in order.

use std::time::Instant;

use super::announcer::{Announcer, Direction, Move, Status};
use super::broadcast::Broadcast;
use super::ids::{Moment, Person, SeatId};
use crate::event::{Event, Notice};
use crate::game::Name;
use crate::record::Plan;

/// What a room wants done.
#[derive(Debug)]
pub enum Effect {
    Tell(SeatId, Event),
    Broadcast(Broadcast),
    /// Whoever is in this seat has a new name, and may be another person.
    Identify(SeatId, Person),
    /// Close the connection of someone who was kicked.
    Dismiss(SeatId),
    /// Draw and store this, then call [`Room::stored`](super::Room::stored).
    Store(Box<Plan>),
}

#[derive(Debug, Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    announcer: Announcer,
    moment: Moment,
}

impl Outbox {
    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }

    /// A moment after all that has happened so far.
    pub fn next_moment(&mut self) -> Moment {
        self.moment = self.moment.next();
        self.moment
    }

    pub fn tell(&mut self, seat: SeatId, event: Event) {
        self.effects.push(Effect::Tell(seat, event));
    }

    pub fn notify(&mut self, seat: SeatId, notice: Notice) {
        self.tell(seat, Event::Notice(notice));
    }

    /// A place in the order of effects, for [`Outbox::tell_at`].
    pub fn position(&self) -> usize {
        self.effects.len()
    }

    /// Tells something ahead of all that was said since `position`.
    pub fn tell_at(&mut self, position: usize, seat: SeatId, event: Event) {
        self.effects.insert(position, Effect::Tell(seat, event));
    }

    /// The announcements that have gathered go first.
    pub fn broadcast(&mut self, broadcast: Broadcast, status: &Status) {
        self.announce(status);
        self.effects.push(Effect::Broadcast(broadcast));
    }

    pub fn identify(&mut self, seat: SeatId, person: Person) {
        self.effects.push(Effect::Identify(seat, person));
    }

    pub fn dismiss(&mut self, seat: SeatId) {
        self.effects.push(Effect::Dismiss(seat));
    }

    pub fn store(&mut self, plan: Plan) {
        self.effects.push(Effect::Store(Box::new(plan)));
    }

    /// `count` is the number of players after it.
    pub fn entered(&mut self, name: Name, count: usize) {
        let (step, moment) =
            (Move { direction: Direction::In, name, stays_listed: false }, self.next_moment());
        self.announcer.moved(step, moment, count);
    }

    pub fn left(&mut self, name: Name, stays_listed: bool, count: usize) {
        let (step, moment) =
            (Move { direction: Direction::Out, name, stays_listed }, self.next_moment());
        self.announcer.moved(step, moment, count);
    }

    pub fn host_changed(&mut self) {
        self.announcer.host_changed();
    }

    pub fn status_changed(&mut self) {
        self.announcer.status_changed();
    }

    /// When the announcements that have gathered are due.
    pub fn deadline(&self) -> Option<Instant> {
        self.announcer.due()
    }

    pub fn announce_if_due(&mut self, status: &Status, now: Instant) {
        if self.announcer.take_turn(now, status.size) {
            self.announce(status);
        }
    }

    /// Sends the announcements that have gathered.
    pub fn announce(&mut self, status: &Status) {
        if self.announcer.is_empty() {
            return;
        }
        let has_new_host = self.announcer.has_new_host();
        let broadcasts = self.announcer.drain(status);
        self.effects.extend(broadcasts.into_iter().map(Effect::Broadcast));
        if has_new_host && let Some((seat, _)) = status.host {
            self.notify(seat, Notice::HostHint);
        }
    }
}
