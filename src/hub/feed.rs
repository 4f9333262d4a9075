//! A room's broadcasts, as one shared log in which each member has a cursor.
//!
//! Appending costs the same for any number of members, and a member who fell behind gets all that
//! is pending in one write. A private answer carries the position at which it belongs, so each
//! member sees everything in one order. An entry is freed when the last cursor has passed it.

use std::collections::{HashMap, VecDeque};
use std::task::Waker;

use slab::Slab;

use super::renders::Renders;
use crate::event::Event;
use crate::room::{Badge, Broadcast, SeatId, Viewer, rough_bytes};
use crate::view::View;

/// A subscription. It stays valid until it is given to [`Feed::unsubscribe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReaderId(usize);

pub struct Feed {
    entries: VecDeque<Entry>,
    /// The position of `entries[0]`.
    first: u64,
    /// The rough size of every entry so far, freed or not.
    total_bytes: u64,
    cursors_at_end: usize,
    most_bytes: u64,
    readers: Slab<Reader>,
    /// Only the readers who have not been dismissed.
    by_seat: HashMap<SeatId, ReaderId>,
    has_grown: bool,
}

struct Entry {
    broadcast: Broadcast,
    renders: Renders,
    bytes_before: u64,
    cursors_here: usize,
}

struct Reader {
    viewer: Viewer,
    cursor: u64,
    /// Private events, each with the position before which it goes.
    mail: VecDeque<(u64, Event)>,
    /// The last of the mail is the last thing that this reader will get.
    dismissed: bool,
    waker: Option<Waker>,
}

impl Feed {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            entries: VecDeque::new(),
            first: 0,
            total_bytes: 0,
            cursors_at_end: 0,
            most_bytes: most_bytes as u64,
            readers: Slab::new(),
            by_seat: HashMap::new(),
            has_grown: false,
        }
    }

    pub fn subscribe(&mut self, viewer: Viewer) -> ReaderId {
        let (seat, cursor) = (viewer.seat, self.end());
        let reader =
            Reader { viewer, cursor, mail: VecDeque::new(), dismissed: false, waker: None };
        let id = ReaderId(self.readers.insert(reader));
        self.by_seat.insert(seat, id);
        self.cursors_at_end += 1;
        id
    }

    /// Gives the reader's seat, unless they had been dismissed from it.
    pub fn unsubscribe(&mut self, id: ReaderId) -> Option<SeatId> {
        let seat = self.seat_of(id);
        self.move_cursor(id, self.end());
        self.cursors_at_end -= 1;
        self.readers.remove(id.0);
        self.by_seat.remove(&seat?);
        seat
    }

    pub fn seat_of(&self, id: ReaderId) -> Option<SeatId> {
        let reader = &self.readers[id.0];
        (!reader.dismissed).then_some(reader.viewer.seat)
    }

    pub fn identify(&mut self, seat: SeatId, person: Badge) {
        if let Some(id) = self.by_seat.get(&seat) {
            self.readers[id.0].viewer.person = Some(person);
        }
    }

    /// Wakes nobody: see [`Feed::take_wakers`].
    pub fn append(&mut self, broadcast: Broadcast) {
        let bytes_before = self.total_bytes;
        self.total_bytes += broadcast.rough_bytes() as u64;
        let cursors_here = std::mem::take(&mut self.cursors_at_end);
        self.entries.push_back(Entry {
            broadcast,
            renders: Renders::default(),
            bytes_before,
            cursors_here,
        });
        self.has_grown = true;
        self.trim();
    }

    /// Does nothing if nobody is connected to the seat.
    pub fn tell(&mut self, seat: SeatId, event: Event) {
        let position = self.end();
        if let Some(id) = self.by_seat.get(&seat) {
            let reader = &mut self.readers[id.0];
            reader.mail.push_back((position, event));
            if let Some(waker) = reader.waker.take() {
                waker.wake();
            }
        }
    }

    /// The reader gets what was said so far, then `last_words`, and then has to go.
    pub fn dismiss(&mut self, seat: SeatId, last_words: Event) {
        self.tell(seat, last_words);
        if let Some(id) = self.by_seat.remove(&seat) {
            self.readers[id.0].dismissed = true;
        }
    }

    pub fn dismiss_all(&mut self, last_words: &Event) {
        let seats: Vec<_> = self.by_seat.keys().copied().collect();
        for seat in seats {
            self.dismiss(seat, last_words.clone());
        }
    }

    /// Renders what a reader has not had, until `out` holds `enough` bytes.
    /// Returns whether there may be more, now or later.
    pub fn read(&mut self, id: ReaderId, view: View, out: &mut Vec<u8>, enough: usize) -> bool {
        let pending = self.bytes_from(self.readers[id.0].cursor);
        let reader = &mut self.readers[id.0];
        let mut cursor = reader.cursor;
        out.reserve((pending as usize).min(enough));
        while out.len() < enough {
            if let Some((position, event)) = reader.mail.front()
                && *position == cursor
            {
                view.render_for(reader.viewer.name(), event, out);
                reader.mail.pop_front();
            } else if reader.dismissed && reader.mail.is_empty() {
                break;
            } else if let Some(entry) = self.entries.get_mut((cursor - self.first) as usize) {
                if let Some(edition) = entry.broadcast.edition(&reader.viewer, view.style) {
                    let reading = (view, reader.viewer.name());
                    entry.renders.append(&entry.broadcast, &edition, reading, out);
                }
                cursor += 1;
            } else {
                break;
            }
        }
        if reader.mail.is_empty() {
            // An idle member should hold no buffer.
            reader.mail = VecDeque::new();
        }
        let goes_on = !reader.dismissed || !reader.mail.is_empty();
        self.move_cursor(id, cursor);
        goes_on
    }

    pub fn has_news(&self, id: ReaderId) -> bool {
        let reader = &self.readers[id.0];
        reader.cursor < self.end() || !reader.mail.is_empty() || reader.dismissed
    }

    /// Whether more waits for this reader than the limit allows. One entry alone never does.
    pub fn is_overrun(&self, id: ReaderId) -> bool {
        let reader = &self.readers[id.0];
        let mail: usize = reader.mail.iter().map(|(_, event)| rough_bytes(event)).sum();
        let waiting = self.end() - reader.cursor + reader.mail.len() as u64;
        waiting > 1 && self.bytes_from(reader.cursor) + mail as u64 > self.most_bytes
    }

    /// Whether the feed holds more than its limit. That passes as soon as the members' tasks have
    /// run, since each then either takes its share or, if blocked, finds itself overrun.
    pub fn is_congested(&self) -> bool {
        self.entries.len() > 1 && self.bytes_from(self.first) > self.most_bytes
    }

    pub fn wake_later(&mut self, id: ReaderId, waker: &Waker) {
        self.readers[id.0].waker.get_or_insert_with(|| waker.clone()).clone_from(waker);
    }

    /// Whether anything was appended since [`Feed::start_waking`].
    pub fn has_grown(&self) -> bool {
        self.has_grown
    }

    /// The number of places that [`Feed::take_wakers`] has to visit, if anything is new.
    pub fn start_waking(&mut self) -> usize {
        let last = self.readers.iter().next_back().map_or(0, |(place, _)| place + 1);
        if std::mem::take(&mut self.has_grown) { last } else { 0 }
    }

    /// The wakers of the readers in these places who are waiting and have something to read.
    pub fn take_wakers(&mut self, places: impl Iterator<Item = usize>) -> Vec<Waker> {
        let end = self.end();
        let take = |place| self.readers.get_mut(place).filter(|it| it.cursor < end)?.waker.take();
        places.filter_map(take).collect()
    }

    fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    fn bytes_from(&self, position: u64) -> u64 {
        let entry = self.entries.get((position - self.first) as usize);
        entry.map_or(0, |entry| self.total_bytes - entry.bytes_before)
    }

    fn move_cursor(&mut self, id: ReaderId, to: u64) {
        let from = std::mem::replace(&mut self.readers[id.0].cursor, to);
        *self.cursors_at(from) -= 1;
        *self.cursors_at(to) += 1;
        self.trim();
    }

    fn cursors_at(&mut self, position: u64) -> &mut usize {
        let entry = self.entries.get_mut((position - self.first) as usize);
        entry.map_or(&mut self.cursors_at_end, |entry| &mut entry.cursors_here)
    }

    fn trim(&mut self) {
        while self.entries.front().is_some_and(|entry| entry.cursors_here == 0) {
            self.entries.pop_front();
            self.first += 1;
        }
    }
}
