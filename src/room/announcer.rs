//! Gathers comings and goings. Announcing each one alone would make filling a room quadratic.

use std::time::{Duration, Instant};

use super::broadcast::Broadcast;
use super::ids::{Moment, SeatId};
use crate::event::{BIG_ROOM, Change, Event, Few};
use crate::game::Name;

const SHORTEST_WINDOW: Duration = Duration::from_millis(250);
const LONGEST_WINDOW: Duration = Duration::from_secs(1);

/// More than this many are announced without waiting for the window.
const MOST_GATHERED: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
}

/// What an announcement says of the room as a whole.
pub struct Status {
    pub players: usize,
    /// Members, listed names and screens.
    pub size: usize,
    pub host: Option<(SeatId, Name)>,
}

/// People who went the same way, for one line.
#[derive(Debug)]
pub struct Movement {
    direction: Direction,
    people: Vec<(Moment, Name)>,
    /// The number of players after the last of them.
    count: usize,
    host: Option<Name>,
}

impl Movement {
    /// How many of these moved before a viewer had entered. `None` if all did.
    pub fn missed_by(&self, entered: Moment) -> Option<usize> {
        let missed = self.people.partition_point(|&(moved, _)| moved < entered);
        (missed < self.people.len()).then_some(missed)
    }

    pub fn event(&self, missed: usize) -> Event {
        let few = Few::of(self.people[missed..].iter().map(|(_, name)| name), Few::SHOWN);
        let change = match self.direction {
            Direction::In => Change::Joined(few),
            Direction::Out => Change::Left(few),
        };
        Event::Roster { change, count: self.count, host: self.host.clone() }
    }
}

#[derive(Debug, Default)]
pub struct Announcer {
    /// At most one for each direction. The latest to grow is last, so the last count is current.
    movements: Vec<Movement>,
    new_host: bool,
    status_changed: bool,
    quiet_until: Option<Instant>,
}

impl Announcer {
    pub fn moved(&mut self, direction: Direction, name: Name, moment: Moment, count: usize) {
        let earlier = self.movements.iter().position(|other| other.direction == direction);
        let mut people =
            earlier.map(|index| self.movements.remove(index).people).unwrap_or_default();
        people.push((moment, name));
        self.movements.push(Movement { direction, people, count, host: None });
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
                || self.movements.iter().any(|movement| movement.people.len() >= MOST_GATHERED));
        if is_turn {
            let window = Duration::from_millis(room_size as u64);
            self.quiet_until = Some(now + window.clamp(SHORTEST_WINDOW, LONGEST_WINDOW));
        }
        is_turn
    }

    pub fn drain(&mut self, status: &Status) -> Vec<Broadcast> {
        let host = status.host.as_ref().map(|(_, name)| name.clone());
        let mut broadcasts = Vec::new();
        for movement in self.movements.drain(..) {
            broadcasts.push(Broadcast::Movement(Movement { host: host.clone(), ..movement }));
        }
        if self.new_host || self.status_changed {
            let change =
                if self.new_host && host.is_some() { Change::Host } else { Change::Status };
            broadcasts.push(Broadcast::Everyone(Event::Roster {
                change,
                count: status.players,
                host,
            }));
        }
        self.new_host = false;
        self.status_changed = false;
        broadcasts
    }
}
