//! One thing said to a whole room, of which not everybody gets the same edition.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::announcer::Movement;
use super::drawn::Drawn;
use super::ids::{Moment, SeatId, Viewer};
use crate::event::{Cover, Event, Picture, Reveal};
use crate::input::Format;

#[derive(Debug)]
pub enum Broadcast {
    Everyone(Event),
    /// For neither the speaker nor a screen.
    Chat(SeatId, Event),
    Movement(Movement),
    Ladder {
        drawn: Drawn,
        cover: Cover,
        precedes_results: bool,
    },
    /// The rewards in these columns, which are in order, are no longer covered.
    Uncovered(Drawn, Cover, Vec<usize>),
    /// A summary of the results in these columns, which are in order.
    Summary(Drawn, Arc<Reveal>, Arc<[usize]>),
    /// To each player in these columns, their own result.
    OwnResult(Drawn, Arc<[usize]>),
    /// Only for those who had entered by then.
    MadeAt(Moment, Box<Broadcast>),
}

/// Viewers with equal editions get the same event, so it need only be rendered once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    Common,
    /// These columns of a picture. Unlike the others, it depends on a terminal's width.
    Part(Range<usize>),
    /// For one viewer alone: their column, or how much of a movement they missed.
    Own(usize),
}

impl Broadcast {
    pub fn made_at(self, moment: Moment) -> Self {
        match self {
            Self::MadeAt(..) => self,
            _ => Self::MadeAt(moment, Box::new(self)),
        }
    }

    /// `None` if there is nothing in it for this viewer.
    pub fn edition(&self, viewer: &Viewer, format: Format) -> Option<Edition> {
        match self {
            Self::Everyone(event) if event.has_picture() => Some(Edition::Part(0..0)),
            Self::Everyone(_) => Some(Edition::Common),
            Self::MadeAt(moment, _) if viewer.entered > *moment => None,
            Self::MadeAt(_, broadcast) => broadcast.edition(viewer, format),
            Self::Chat(speaker, _) => {
                (viewer.seat != *speaker && viewer.person.is_some()).then_some(Edition::Common)
            }
            Self::Movement(movement) => match movement.missed_by(viewer.entered)? {
                0 => Some(Edition::Common),
                missed => Some(Edition::Own(missed)),
            },
            Self::Ladder { drawn, .. } => Some(Edition::Part(part_for(drawn, viewer))),
            Self::Uncovered(drawn, _, columns) => {
                let part = part_for(drawn, viewer);
                (!within(columns, &part).is_empty()).then_some(Edition::Part(part))
            }
            // Text tells one's own result in a line apart, so there the summary is the same for all.
            Self::Summary(..) if format == Format::Text => Some(Edition::Common),
            Self::Summary(drawn, reveal, told) => match column_among(told, drawn, viewer) {
                Some(own) if reveal.columns.binary_search(&own).is_err() => Some(Edition::Own(own)),
                _ => Some(Edition::Common),
            },
            Self::OwnResult(drawn, told) => column_among(told, drawn, viewer).map(Edition::Own),
        }
    }

    pub fn event(&self, edition: &Edition) -> Cow<'_, Event> {
        let own = if let Edition::Own(index) = edition { Some(*index) } else { None };
        let event = match self {
            Self::Everyone(event) | Self::Chat(_, event) => return Cow::Borrowed(event),
            Self::MadeAt(_, broadcast) => return broadcast.event(edition),
            Self::Movement(movement) => movement.event(own.unwrap_or(0)),
            Self::Ladder { drawn, cover, precedes_results } => {
                let mut picture = picture(drawn, edition).under(cover);
                picture.precedes_results = *precedes_results;
                Event::Ladder(picture)
            }
            Self::Uncovered(drawn, cover, columns) => {
                let picture = picture(drawn, edition).under(cover);
                let columns = within(columns, &picture.columns).to_vec();
                Event::Uncovered(picture, columns)
            }
            Self::Summary(_, reveal, _) => Event::Results { reveal: Arc::clone(reveal), own },
            Self::OwnResult(drawn, _) => {
                let (draw, column) = (drawn.draw(), own.unwrap_or(0));
                let (name, reward) = (draw.players()[column].clone(), draw.result(column).clone());
                Event::OwnResult { name, reward }
            }
        };
        Cow::Owned(event)
    }

    /// What one viewer gets, in a form that suits either format.
    pub fn event_for(&self, viewer: &Viewer) -> Option<Event> {
        Some(self.event(&self.edition(viewer, Format::Json)?).into_owned())
    }

    pub fn rough_bytes(&self) -> usize {
        rough_bytes(&self.event(&Edition::Common))
    }
}

fn part_for(drawn: &Drawn, viewer: &Viewer) -> Range<usize> {
    Picture::part_for(drawn.draw(), drawn.column_of(viewer))
}

fn picture(drawn: &Drawn, edition: &Edition) -> Picture {
    let columns = match edition {
        Edition::Part(columns) => columns.clone(),
        Edition::Common | Edition::Own(_) => Picture::part_for(drawn.draw(), None),
    };
    Picture::of_part(drawn.draw(), columns)
}

fn within<'a>(sorted: &'a [usize], part: &Range<usize>) -> &'a [usize] {
    let [start, end] = [part.start, part.end].map(|edge| sorted.partition_point(|&it| it < edge));
    &sorted[start..end]
}

/// The viewer's column, if it is one of these.
fn column_among(columns: &[usize], drawn: &Drawn, viewer: &Viewer) -> Option<usize> {
    drawn.column_of(viewer).filter(|column| columns.binary_search(column).is_ok())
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
        Event::Results { reveal, .. } => LINE + RESULT * reveal.columns.len(),
        _ => LINE,
    }
}
