//! Gathers comings and goings. Announcing each one alone would make filling a room quadratic.

use std::time::{Duration, Instant};

use super::movement::{Move, Movement};
use crate::event::{BIG_ROOM, Change, Event, Hosting, Notice};
use crate::room::ids::{Moment, SeatId};

const SHORTEST_WINDOW: Duration = Duration::from_millis(250);
const LONGEST_WINDOW: Duration = Duration::from_secs(1);

/// More than this many are announced without waiting for the window.
const MOST_GATHERED: usize = 20_000;

/// What an announcement says of the room as a whole.
pub struct Status {
    pub players: usize,
    /// Members, listed names and screens.
    pub size: usize,
    pub host: Option<(SeatId, Hosting)>,
    /// What a new host is advised to do first.
    pub host_hint: Notice,
}

#[derive(Debug, Default)]
pub struct Announcer {
    /// At most one for each direction, in an order that gives the true roster when it is replayed.
    movements: Vec<Movement>,
    /// Somebody is in both movements, so they must keep their order.
    overlap: bool,
    new_host: bool,
    status_changed: bool,
    quiet_until: Option<Instant>,
}

impl Announcer {
    /// `count` is the number of players after the move.
    pub fn moved(&mut self, step: Move, moment: Moment, count: usize) {
        let (direction, name) = (step.direction, step.name.clone());
        match &mut self.movements[..] {
            [only] if only.direction() == direction => only.push(step, moment, count),
            [other, last] if last.direction() == direction => {
                self.overlap |= other.has(&name);
                last.push(step, moment, count);
            }
            // The one that grew last goes last, so that its count is the current one.
            [earlier, last] if !self.overlap => {
                self.overlap = last.has(&name);
                earlier.push(step, moment, count);
                std::mem::swap(earlier, last);
            }
            [earlier, last] => {
                tell_early(step, moment, count, earlier, last);
                if last.len() == 0 {
                    self.movements.pop();
                    self.overlap = false;
                }
            }
            none_or_one => {
                self.overlap = none_or_one.last().is_some_and(|last| last.has(&name));
                let mut movement = Movement::new(direction);
                movement.push(step, moment, count);
                self.movements.push(movement);
            }
        }
    }

    pub fn host_changed(&mut self) {
        self.new_host = true;
    }

    pub fn status_changed(&mut self) {
        self.status_changed = true;
    }

    pub fn has_new_host(&self) -> bool {
        self.new_host
    }

    pub fn is_empty(&self) -> bool {
        self.movements.is_empty() && !self.new_host && !self.status_changed
    }

    pub fn due(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| !self.is_empty())
    }

    /// Whether to announce now. If so, what follows closely will be gathered.
    pub fn take_turn(&mut self, now: Instant, room_size: usize) -> bool {
        let is_turn = !self.is_empty()
            && (self.quiet_until.is_none_or(|until| now >= until)
                // Only when a crowd leaves does the host change too often to announce at once.
                || self.new_host && room_size <= BIG_ROOM
                || self.movements.iter().any(|movement| movement.len() >= MOST_GATHERED));
        if is_turn {
            let window = Duration::from_millis(room_size as u64);
            self.quiet_until = Some(now + window.clamp(SHORTEST_WINDOW, LONGEST_WINDOW));
        }
        is_turn
    }

    /// The movements, and the line that follows them if the host or a status changed.
    pub fn drain(&mut self, status: &Status) -> (Vec<Movement>, Option<Event>) {
        let host = status.host.as_ref().map(|(_, host)| host.clone());
        let movements = self.movements.drain(..).map(|it| it.hosted_by(host.clone())).collect();
        let change = if self.new_host && host.is_some() { Change::Host } else { Change::Status };
        let line = Event::Roster { change, count: status.players, host };
        let has_line = self.new_host || self.status_changed;
        *self = Self { quiet_until: self.quiet_until, ..Self::default() };
        (movements, has_line.then_some(line))
    }
}

/// Adds a move to the earlier of two movements whose order is fixed. Only its person's last move
/// matters, which keeps someone who goes in and out from making ever more lines.
fn tell_early(
    step: Move,
    moment: Moment,
    count: usize,
    earlier: &mut Movement,
    last: &mut Movement,
) {
    let was_counted = earlier.has(&step.name);
    earlier.forget(&step.name);
    last.forget(&step.name);
    let count_then = if last.len() == 0 {
        count
    } else if was_counted {
        earlier.count()
    } else {
        (earlier.count() + count).saturating_sub(last.count())
    };
    earlier.push(step, moment, count_then);
    last.set_count(count);
}
