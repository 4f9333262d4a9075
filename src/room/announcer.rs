//! Gathers comings and goings. Announcing each one alone would make filling a room quadratic.

use std::collections::HashSet;
use std::sync::Arc;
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

/// One person's coming or going.
#[derive(Debug)]
pub struct Move {
    pub direction: Direction,
    pub name: Name,
    /// They have left their seat, but their name stays on the list.
    pub stays_listed: bool,
}

/// People who went the same way, for one line.
#[derive(Debug)]
pub struct Movement {
    direction: Direction,
    moves: Vec<(Moment, Move)>,
    name_keys: HashSet<Arc<str>>,
    /// The number of players after the last of them.
    count: usize,
    host: Option<Name>,
}

impl Movement {
    fn new(direction: Direction) -> Self {
        Self { direction, moves: Vec::new(), name_keys: HashSet::new(), count: 0, host: None }
    }

    fn push(&mut self, step: Move, moment: Moment, count: usize) {
        self.name_keys.insert(Arc::clone(step.name.key()));
        self.moves.push((moment, step));
        self.count = count;
    }

    fn forget(&mut self, name: &Name) {
        if self.name_keys.remove(name.key()) {
            self.moves.retain(|(_, step)| step.name.key() != name.key());
        }
    }

    fn has(&self, name: &Name) -> bool {
        self.name_keys.contains(name.key())
    }

    /// How many of these moved before a viewer had entered. `None` if all did.
    pub fn missed_by(&self, entered: Moment) -> Option<usize> {
        let missed = self.moves.partition_point(|(moved, _)| *moved < entered);
        (missed < self.moves.len()).then_some(missed)
    }

    pub fn event(&self, missed: usize) -> Event {
        let moves = self.moves[missed..].iter().map(|(_, step)| step);
        let few = Few::of(moves.clone().map(|step| &step.name), Few::SHOWN);
        let change = match self.direction {
            Direction::In => Change::Joined(few),
            Direction::Out => {
                // A listed name may leave its seat, and then be taken off the list as well.
                let stays = |name: &&Name| {
                    moves
                        .clone()
                        .rfind(|step| step.name == **name)
                        .is_some_and(|it| it.stays_listed)
                };
                Change::Left { staying: few.names.iter().filter(stays).cloned().collect(), few }
            }
        };
        Event::Roster { change, count: self.count, host: self.host.clone() }
    }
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
        let direction = step.direction;
        match &mut self.movements[..] {
            [other, last] if last.direction == direction => {
                self.overlap |= other.has(&step.name);
                last.push(step, moment, count);
            }
            [only] if only.direction == direction => only.push(step, moment, count),
            // The one that grew last goes last, so that its count is the current one.
            [earlier, last] if !self.overlap => {
                self.overlap = last.has(&step.name);
                earlier.push(step, moment, count);
                std::mem::swap(earlier, last);
            }
            // Their order is fixed, so this is told a little early. Only its person's last move
            // matters, which keeps someone who goes in and out from making ever more lines.
            [earlier, last] => {
                let count_then = (earlier.count + count).saturating_sub(last.count);
                let count_then = if earlier.has(&step.name) { earlier.count } else { count_then };
                last.forget(&step.name);
                last.count = count;
                earlier.forget(&step.name);
                earlier.push(step, moment, if last.moves.is_empty() { count } else { count_then });
                if last.moves.is_empty() {
                    self.movements.pop();
                    self.overlap = false;
                }
            }
            all => {
                self.overlap = all.last().is_some_and(|last| last.has(&step.name));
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
                || self.movements.iter().any(|movement| movement.moves.len() >= MOST_GATHERED));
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
        *self = Self { quiet_until: self.quiet_until, ..Self::default() };
        broadcasts
    }
}
