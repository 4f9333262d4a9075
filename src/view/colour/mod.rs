//! The view for people: colours, the bell, and reveals that run.
//!
//! Its bytes are not promised. It never moves the cursor, so it works in `nc` and keeps the
//! scrollback, and whatever a colour means is also said by a word or a character.

mod paint;
mod path;
mod results;
#[cfg(test)]
mod tests;

use std::time::Duration;

use paint::{BELL, ERROR, HINT, PLAIN, Painter, STRONG};

use super::catalogue::lines::{Phrase, phrase};
use super::text;
use crate::event::{Event, Prompt};
use crate::game::Name;
use crate::input::Style;

/// Marks in the output, for whoever sends it: a run begins, and here it rests for one [`BEAT_TIME`].
/// They are control characters, which nothing that anyone types can contain.
pub const RUN: u8 = 0x1e;
pub const BEAT: u8 = 0x1f;
pub const BEAT_TIME: Duration = Duration::from_millis(100);

/// The lines for an event, as `me` sees them.
pub fn lines(event: &Event, style: Style, me: Option<&Name>) -> String {
    let painter = Painter::new(style.width, me);
    let plain = || text::lines(event, style);
    let is_me = |name: &Name| me.is_some_and(|me| me.key() == name.key());
    match event {
        // The results that follow these bring their own picture.
        Event::Ladder(picture) if picture.precedes_results => String::new(),
        Event::Uncovered(..) => String::new(),
        Event::Ladder(picture) => path::still(picture, style, &painter),
        Event::Results { reveal, own } => results::lines(reveal, own.as_ref(), style, &painter),
        Event::OwnResult(_) | Event::Envelope(_) => painter.lines(&plain(), paint::OWN),

        Event::Opened(opened) => path::board(opened, style, &painter),
        Event::Rung { gap, board: Some(board), .. } => {
            painter.list(&plain()) + &path::board_around(*gap, board, style)
        }

        Event::Error(_) => painter.lines(&plain(), ERROR),
        Event::Prompt(Prompt::Rung(_) | Prompt::Word) => {
            BELL.to_owned() + &painter.lines(&plain(), STRONG)
        }
        Event::Prompt(_) => painter.lines(&plain(), STRONG),
        Event::Notice(_) | Event::NotListed(_) => painter.notice(&plain()),
        Event::Chat { from, text } => painter.chat(from, text),

        Event::Turn { name, .. } if is_me(name) => BELL.to_owned() + &painter.list(&plain()),
        Event::Bridge { steps, walker: Some(name), .. }
            if steps.last().is_some_and(|it| !it.held) =>
        {
            painter.bridge(&plain())
                + &painter.lines(&phrase(style.lang, Phrase::Fell(name)), STRONG)
        }
        Event::Bridge { .. } => painter.bridge(&plain()),
        Event::BridgeResult { walker: Some(name), .. } if is_me(name) => {
            BELL.to_owned() + &painter.bridge(&plain())
        }
        Event::BridgeResult { .. } => painter.bridge(&plain()),

        // The plain line is promised to scripts, doubled honorific and all.
        Event::Roster { .. } => painter.list(&plain().replace("님 님", "님")),
        Event::RoundStarted { .. }
        | Event::Rung { .. }
        | Event::Members { .. }
        | Event::Envelopes { .. }
        | Event::Winners(_)
        | Event::History(_)
        | Event::BridgeStarted { .. }
        | Event::Turn { .. } => painter.list(&plain()),
        Event::Terms { .. } | Event::Finished { .. } => painter.lines(&plain(), HINT),
        Event::Word { .. } | Event::Forfeited { .. } | Event::Undone { .. } | Event::UpNext(_) => {
            painter.lines(&plain(), STRONG)
        }
        _ => painter.lines(&plain(), PLAIN),
    }
}
