//! One thing said to a whole room, of which not everybody gets the same edition.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::SeatId;
use super::announcer::Movement;
use crate::event::{Event, Picture, Reveal};
use crate::game::{Draw, Name};
use crate::input::Format;

/// Someone who hears broadcasts.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub seat: SeatId,
    /// `None` for a screen.
    pub name: Option<Name>,
}

impl Viewer {
    pub(super) fn column_in(&self, draw: &Draw) -> Option<usize> {
        draw.players().column_of(self.name.as_ref()?)
    }
}

#[derive(Debug)]
pub enum Broadcast {
    Everyone(Event),
    /// For neither the speaker nor a screen.
    Chat(SeatId, Event),
    Movement(Movement),
    Ladder(Arc<Draw>),
    /// A summary of the results in these columns, which are in order.
    Summary(Arc<Reveal>, Arc<[usize]>),
    /// To each player in these columns, their own result.
    OwnResult(Arc<Draw>, Arc<[usize]>),
}

/// Viewers with equal editions get the same event, so it need only be rendered once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    Common,
    Part(Range<usize>),
    /// For one viewer alone: their column, or how much of a movement they missed.
    Own(usize),
}

impl Broadcast {
    /// `None` if there is nothing in it for this viewer.
    pub fn edition(&self, viewer: &Viewer, format: Format) -> Option<Edition> {
        let column_among = |draw, told: &[usize]| {
            viewer.column_in(draw).filter(|column| told.binary_search(column).is_ok())
        };
        match self {
            Self::Everyone(_) => Some(Edition::Common),
            Self::Chat(speaker, _) => {
                (viewer.seat != *speaker && viewer.name.is_some()).then_some(Edition::Common)
            }
            Self::Movement(movement) => match movement.missed_by(viewer.seat)? {
                0 => Some(Edition::Common),
                missed => Some(Edition::Own(missed)),
            },
            Self::Ladder(draw) => {
                Some(Edition::Part(Picture::part_for(draw, viewer.column_in(draw))))
            }
            // Text tells one's own result in a line apart, so there the summary is the same for all.
            Self::Summary(..) if format == Format::Text => Some(Edition::Common),
            Self::Summary(reveal, told) => {
                let unnamed = |column: &usize| reveal.columns.binary_search(column).is_err();
                Some(
                    column_among(&reveal.draw, told)
                        .filter(unnamed)
                        .map_or(Edition::Common, Edition::Own),
                )
            }
            Self::OwnResult(draw, told) => column_among(draw, told).map(Edition::Own),
        }
    }

    pub fn event(&self, edition: &Edition) -> Cow<'_, Event> {
        let own = if let Edition::Own(index) = edition { Some(*index) } else { None };
        Cow::Owned(match self {
            Self::Everyone(event) | Self::Chat(_, event) => return Cow::Borrowed(event),
            Self::Movement(movement) => movement.event(own.unwrap_or(0)),
            Self::Ladder(draw) => Event::Ladder(match edition {
                Edition::Part(columns) => Picture::of_part(draw, columns.clone()),
                _ => Picture::of_part(draw, Picture::part_for(draw, None)),
            }),
            Self::Summary(reveal, _) => Event::Results { reveal: Arc::clone(reveal), own },
            Self::OwnResult(draw, _) => {
                let column = own.unwrap_or(0);
                let (name, reward) = (draw.players()[column].clone(), draw.result(column).clone());
                Event::OwnResult { name, reward }
            }
        })
    }

    /// What one viewer gets, in a form that suits either format.
    pub fn event_for(&self, viewer: &Viewer) -> Option<Event> {
        Some(self.event(&self.edition(viewer, Format::Json)?).into_owned())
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
        Event::Ladder(picture) => {
            LINE + CELL * picture.columns.len() * picture.ladder().rows().len()
        }
        Event::Results { reveal, .. } => LINE + RESULT * reveal.columns.len(),
        _ => LINE,
    }
}
