//! All that leaves a room, in order.

use std::time::Instant;

use super::announcer::{Announcer, Status};
use super::broadcast::Broadcast;
use super::movement::{Direction, Move};
use crate::event::{Event, Fault, Notice, Parting};
use crate::game::Name;
use crate::room::ids::{Badge, Moment, SeatId};

/// What a room wants done.
#[derive(Debug)]
pub enum Effect {
    Tell(SeatId, Event),
    Broadcast(Broadcast),
    /// Whoever is in this seat has a new name, and may be another person.
    Identify(SeatId, Badge),
    /// Close this seat's connection.
    Dismiss(SeatId, Parting),
}

#[derive(Debug, Default)]
pub struct Outbox {
    /// Each with the latest moment when it was made.
    effects: Vec<(Moment, Effect)>,
    announcer: Announcer,
    moment: Moment,
}

impl Outbox {
    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..).map(|(_, effect)| effect)
    }

    /// Readies effects that have had to wait: whoever entered meanwhile was not there for the
    /// broadcasts made before that.
    pub fn hide_from_newcomers(&mut self) {
        let late = |(made, effect)| match effect {
            Effect::Broadcast(broadcast) => (made, Effect::Broadcast(broadcast.made_at(made))),
            other => (made, other),
        };
        self.effects = std::mem::take(&mut self.effects).into_iter().map(late).collect();
    }

    /// Puts `warning` ahead of all that waits, in place of the confirmations among it.
    pub fn take_back_confirmations(&mut self, warning: Event) {
        self.effects.retain(|(_, effect)| {
            !matches!(effect, Effect::Tell(_, Event::Added { .. } | Event::Imported(_)))
        });
        let made = self.effects.first().map_or(self.moment, |(made, _)| *made);
        self.effects.insert(0, (made, Effect::Broadcast(Broadcast::Everyone(warning))));
    }

    /// Puts `refusal` in place of each letter that waits, and drops what was said of its opening.
    pub fn take_back_letters(&mut self, refusal: &Fault) {
        self.effects.retain_mut(|(_, effect)| {
            let (Effect::Tell(_, event) | Effect::Broadcast(Broadcast::Everyone(event))) = effect
            else {
                return true;
            };
            if matches!(event, Event::Envelope(_)) {
                *event = Event::Error(refusal.clone());
            }
            !matches!(
                event,
                Event::Notice(
                    Notice::EnvelopeHanded(_)
                        | Notice::SecondEnvelope(..)
                        | Notice::EnvelopesHint { .. }
                )
            )
        });
    }

    /// A moment after all that has happened so far.
    pub fn next_moment(&mut self) -> Moment {
        self.moment = self.moment.next();
        self.moment
    }

    pub fn tell(&mut self, seat: SeatId, event: Event) {
        self.push(Effect::Tell(seat, event));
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
        self.effects.insert(position, (self.moment, Effect::Tell(seat, event)));
    }

    /// The announcements that have gathered go first.
    pub fn broadcast(&mut self, broadcast: Broadcast, status: &Status) {
        self.announce(status);
        self.push(Effect::Broadcast(broadcast));
    }

    pub fn identify(&mut self, seat: SeatId, person: Badge) {
        self.push(Effect::Identify(seat, person));
    }

    pub fn dismiss(&mut self, seat: SeatId, why: Parting) {
        self.push(Effect::Dismiss(seat, why));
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
        let (movements, status_line) = self.announcer.drain(status);
        let movements = movements.into_iter().map(Broadcast::Movement);
        for broadcast in movements.chain(status_line.map(Broadcast::Everyone)) {
            self.push(Effect::Broadcast(broadcast));
        }
        if has_new_host && let Some((seat, _)) = status.host {
            self.notify(seat, status.host_hint.clone());
        }
    }

    fn push(&mut self, effect: Effect) {
        self.effects.push((self.moment, effect));
    }
}
