//! Tells the few readers whom an event concerns from the many who can share one rendering of it.

use super::Verbs;
use crate::event::Event;
use crate::game::Name;
use crate::input::Style;
use crate::text::fold;
use crate::view::text;

/// It may take in readers who would see nothing different, but it leaves out none who would see
/// their own result, turn or hints.
pub struct Concerned {
    /// Holds the key of every name in the event.
    folded_text: String,
    hinted: Verbs,
}

impl Concerned {
    pub fn by(event: &Event, style: Style) -> Self {
        let picture = match event {
            Event::Ladder(picture) | Event::Board(picture) => Some(picture),
            Event::Rung { board, .. } => board.as_ref(),
            Event::Opened(opened) => opened.board.as_ref(),
            _ => None,
        };
        let plain = text::lines(event, style);
        // A picture's labels may be cut short.
        let names = picture.map(|it| it.names(it.columns.clone()).join(",")).unwrap_or_default();
        let hinted = match event {
            Event::Notice(_) => Verbs::in_text(&plain),
            _ => Verbs::default(),
        };
        Self { folded_text: fold(&(plain + &names)), hinted }
    }

    /// Whether it takes in the reader who has this name, and has used these commands.
    pub fn includes(&self, name: Option<&Name>, used: Verbs) -> bool {
        self.hinted.overlaps(used) || name.is_some_and(|it| self.folded_text.contains(&**it.key()))
    }
}
