//! Gathers comings and goings. Announcing each one alone would make filling a room quadratic.

use std::mem::take;
use std::time::{Duration, Instant};

use super::{Broadcast, SeatId};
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

/// People who went the same way, for one line.
#[derive(Debug)]
pub struct Movement {
    direction: Direction,
    /// Each name with a seat id: only those whose ids are lower were there to see it.
    people: Vec<(SeatId, Name)>,
    /// The number of players after the last of them.
    count: usize,
    host: Option<Name>,
}

impl Movement {
    /// How many of these moved before `seat` had entered. `None` if all did.
    pub fn missed_by(&self, seat: SeatId) -> Option<usize> {
        let missed = self.people.partition_point(|&(witnesses_below, _)| witnesses_below <= seat);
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
    pub fn moved(
        &mut self,
        direction: Direction,
        name: Name,
        witnesses_below: SeatId,
        count: usize,
    ) {
        let earlier = self.movements.iter().position(|other| other.direction == direction);
        let mut people =
            earlier.map(|index| self.movements.remove(index).people).unwrap_or_default();
        people.push((witnesses_below, name));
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

    pub fn drain(&mut self, count: usize, host: Option<Name>) -> Vec<Broadcast> {
        let change = match (take(&mut self.new_host), take(&mut self.status_changed)) {
            (true, _) if host.is_some() => Some(Change::Host),
            (false, false) => None,
            _ => Some(Change::Status),
        };
        let with_host = |movement| Broadcast::Movement(Movement { host: host.clone(), ..movement });
        let roster =
            |change| Broadcast::Everyone(Event::Roster { change, count, host: host.clone() });
        self.movements.drain(..).map(with_host).chain(change.map(roster)).collect()
    }
}
