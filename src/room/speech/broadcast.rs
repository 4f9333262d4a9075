//! One thing said to a whole room, of which not everybody gets the same edition.

use std::borrow::Cow;

use super::movement::Movement;
use crate::event::Event;
use crate::input::Style;
use crate::room::draws::{Edition, News};
use crate::room::ids::{Moment, SeatId, Viewer};

#[derive(Debug)]
pub enum Broadcast {
    Everyone(Event),
    AllBut(SeatId, Event),
    /// For neither the speaker nor a screen.
    Chat(SeatId, Event),
    Movement(Movement),
    Draw(News),
    /// Only for those who had entered by then.
    MadeAt(Moment, Box<Broadcast>),
}

impl Broadcast {
    pub fn made_at(self, moment: Moment) -> Self {
        match self {
            Self::MadeAt(..) => self,
            _ => Self::MadeAt(moment, Box::new(self)),
        }
    }

    /// `None` if there is nothing in it for this viewer.
    pub fn edition(&self, viewer: &Viewer, style: Style) -> Option<Edition> {
        match self {
            Self::Everyone(event) => Some(Edition::of(event)),
            Self::AllBut(seat, event) => (viewer.seat != *seat).then(|| Edition::of(event)),
            Self::MadeAt(moment, _) if viewer.entered > *moment => None,
            Self::MadeAt(_, broadcast) => broadcast.edition(viewer, style),
            Self::Chat(speaker, _) => {
                (viewer.seat != *speaker && viewer.person.is_some()).then_some(Edition::Common)
            }
            Self::Movement(movement) => match movement.missed_by(viewer.entered)? {
                0 => Some(Edition::Common),
                missed => Some(Edition::Own(missed)),
            },
            Self::Draw(news) => news.edition(viewer, style),
        }
    }

    pub fn event(&self, edition: &Edition) -> Cow<'_, Event> {
        match self {
            Self::Everyone(event) | Self::AllBut(_, event) | Self::Chat(_, event) => {
                Cow::Borrowed(event)
            }
            Self::MadeAt(_, broadcast) => broadcast.event(edition),
            Self::Movement(movement) => {
                let missed = if let Edition::Own(missed) = edition { *missed } else { 0 };
                Cow::Owned(movement.event(missed))
            }
            Self::Draw(news) => news.event(edition),
        }
    }

    pub fn rough_bytes(&self) -> usize {
        rough_bytes(&self.event(&Edition::Common))
    }
}

/// About the bytes that an event takes as text. It is the same for every view, so that all
/// members fall behind alike.
pub fn rough_bytes(event: &Event) -> usize {
    const LINE: usize = 64;
    const CELL: usize = 6;
    const RESULT: usize = 24;
    match event {
        Event::Chat { from, text } => from.as_ref().len() + text.len() + "<> \n".len(),
        Event::Ladder(picture) | Event::Uncovered(picture, _) => {
            LINE + CELL * picture.columns.len() * picture.ladder().rows().len()
        }
        Event::Results { reveal, .. } => LINE + RESULT * reveal.outcomes.len(),
        _ => LINE,
    }
}
