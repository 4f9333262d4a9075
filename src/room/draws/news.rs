//! Something said of a draw, of which not everybody gets the same edition.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::Drawn;
use crate::event::{Event, Outcome, Picture, Reveal};
use crate::input::{Format, Style};
use crate::room::ids::Viewer;

/// Viewers with equal editions get the same event, so it need only be rendered once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    Common,
    /// The same for everyone, but it has a picture, which depends on a terminal's width.
    Pictured,
    /// These columns of a picture.
    Part(Range<usize>),
    /// For one viewer alone: their column, or how much of a movement they missed.
    Own(usize),
}

/// Only a [`Shown`](super::Shown) makes these.
#[derive(Debug)]
pub struct News {
    drawn: Drawn,
    item: Item,
}

/// Each list of columns is in order.
#[derive(Debug)]
pub(super) enum Item {
    Same(Event),
    Ladder(Picture),
    /// The rewards in these columns are no longer covered.
    Uncovered(Picture, Vec<usize>),
    /// A summary of the results in these columns.
    Summary(Arc<Reveal>, Arc<[usize]>),
    /// To each player in these columns, their own result.
    OwnResult(Arc<[usize]>),
}

impl Edition {
    /// For an event that everyone gets.
    pub fn of(event: &Event) -> Self {
        if event.has_picture() { Self::Pictured } else { Self::Common }
    }
}

impl News {
    pub(super) fn new(drawn: &Drawn, item: Item) -> Self {
        Self { drawn: drawn.clone(), item }
    }

    /// `None` if there is nothing in it for this viewer.
    pub fn edition(&self, viewer: &Viewer, style: Style) -> Option<Edition> {
        let column = || self.drawn.participants().column_of_viewer(viewer);
        let own_among = |told: &[usize]| column().filter(|own| told.binary_search(own).is_ok());
        match &self.item {
            Item::Same(event) => Some(Edition::of(event)),
            Item::Ladder(picture) => Some(Edition::Part(picture.part_for(column()))),
            Item::Uncovered(picture, columns) => {
                let part = picture.part_for(column());
                (!within(columns, &part).is_empty()).then_some(Edition::Part(part))
            }
            // Text tells one's own result in a line apart, so only a path makes a summary differ.
            Item::Summary(reveal, _)
                if style.format == Format::Text && (!style.color || reveal.is_for_a_crowd()) =>
            {
                Some(Edition::Common)
            }
            Item::Summary(reveal, told) => match own_among(told) {
                Some(own) if !reveal.names(own) => Some(Edition::Own(own)),
                _ => Some(Edition::Common),
            },
            Item::OwnResult(told) => own_among(told).map(Edition::Own),
        }
    }

    /// An edition that is nobody's own holds nobody's result.
    pub fn event(&self, edition: &Edition) -> Cow<'_, Event> {
        let own = match edition {
            Edition::Own(column) => Some(Outcome::of(self.drawn.results(), *column)),
            Edition::Common | Edition::Pictured | Edition::Part(_) => None,
        };
        let part = |picture: &Picture| match edition {
            Edition::Part(columns) => picture.showing(columns.clone()),
            _ => picture.showing(picture.part_for(None)),
        };
        Cow::Owned(match &self.item {
            Item::Same(event) => return Cow::Borrowed(event),
            Item::Ladder(picture) => Event::Ladder(part(picture)),
            Item::Uncovered(picture, columns) => {
                let picture = part(picture);
                let columns = within(columns, &picture.columns).to_vec();
                Event::Uncovered(picture, columns)
            }
            Item::Summary(reveal, _) => Event::Results { reveal: Arc::clone(reveal), own },
            Item::OwnResult(_) => own.map_or(Event::Gap, Event::OwnResult),
        })
    }

    /// What one viewer gets, in a form that suits every view.
    pub fn event_for(&self, viewer: &Viewer) -> Option<Event> {
        let fullest = Style { format: Format::Json, ..Style::default() };
        Some(self.event(&self.edition(viewer, fullest)?).into_owned())
    }
}

fn within<'a>(sorted: &'a [usize], part: &Range<usize>) -> &'a [usize] {
    let start = sorted.partition_point(|&column| column < part.start);
    let end = sorted.partition_point(|&column| column < part.end);
    &sorted[start..end]
}
