//! The view for people, made for a screen of 80 by 24: colours, the bell, and reveals that run.
//!
//! Its bytes are not promised. It works in `nc` and keeps the scrollback, and whatever a colour
//! means is also said by a word or a character.

mod board;
mod concerned;
mod hints;
mod lists;
mod paint;
mod path;
mod results;
#[cfg(test)]
mod tests;
mod typing;
mod wrap;

use std::time::Duration;

pub use concerned::Concerned;
pub use hints::Verbs;
use paint::{BELL, ERROR, OWN, PLAIN, Painter, STRONG};
pub use typing::{TO_THE_LAST_ROW, above_typed_line};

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

/// The rows of a list that fit on a screen, with a heading, a hint and the line being typed.
const SCREENFUL: usize = 20;

/// The lines for an event, as `me` sees them after having used these commands.
///
/// Whatever depends on the reader must be foreseen by [`Concerned`].
pub fn lines(event: &Event, style: Style, me: Option<&Name>, used: Verbs) -> String {
    let painter = Painter::new(style.width, me);
    let plain = || text::lines(event, style);
    let bell_for = |name: &Name| if painter.is_me(name) { BELL } else { "" }.to_owned();
    match event {
        // The results that follow these bring their own picture.
        Event::Ladder(picture) if picture.precedes_results => String::new(),
        Event::Uncovered(..) => String::new(),
        Event::Ladder(picture) => path::still(picture, style, &painter),
        Event::Results { reveal, own } => results::lines(reveal, own.as_ref(), style, &painter),
        Event::OwnResult(_) | Event::Envelope(_) => painter.lines(plain().trim_start(), OWN),

        Event::Opened(opened) => board::opened(opened, style, &painter),
        Event::Board(picture) => board::board(picture, style, &painter),
        Event::Rung { name, placed, of, board: Some(picture), .. } => {
            let may_place = placed < of && !painter.is_me(name);
            painter.list(&plain()) + &board::after_rung(picture, may_place, style, &painter)
        }

        Event::Welcome(welcome) => painter.with_code(&plain(), &welcome.commitment.shown(), PLAIN),
        Event::Terms { terms, .. } => painter.with_code(&plain(), &terms.shown(), STRONG),
        Event::Finished { next_commitment, .. } | Event::Sealed { next_commitment, .. } => {
            painter.with_code(plain().trim_start(), &next_commitment.shown(), PLAIN)
        }

        Event::Error(_) => painter.lines(&plain(), ERROR),
        Event::Prompt(Prompt::Rung(_) | Prompt::Word) => {
            BELL.to_owned() + &painter.lines(&plain(), STRONG)
        }
        Event::Prompt(_) => painter.lines(&plain(), STRONG),
        Event::Notice(notice) => painter.notice(&hints::still_useful(notice, &plain(), used)),
        Event::NotListed(_) | Event::Owner { .. } => painter.notice(&plain()),
        Event::Chat { from, text } => painter.chat(from, text),

        Event::Turn { name, .. } => bell_for(name) + &painter.list(&plain()),
        Event::Bridge { steps, walker: Some(name), .. }
            if steps.last().is_some_and(|it| !it.held) =>
        {
            painter.bridge(&plain())
                + &painter.lines(&phrase(style.lang, Phrase::Fell(name)), STRONG)
        }
        Event::BridgeResult { walker: Some(name), .. } => {
            bell_for(name) + &painter.bridge(&plain())
        }
        Event::Bridge { .. } | Event::BridgeResult { .. } => painter.bridge(&plain()),

        Event::Members { members, host, is_whole: false, .. } => {
            lists::members(&plain(), members, host.as_ref(), style.lang, &painter)
        }
        Event::Winners(winners) if !winners.is_whole => {
            lists::winners(&plain(), style.lang, &painter)
        }
        // The plain line is promised to scripts, doubled honorific and all.
        Event::Roster { .. } => painter.list(&plain().replace("님 님", "님")),
        Event::RoundStarted { .. }
        | Event::Rung { .. }
        | Event::Members { .. }
        | Event::Envelopes(_)
        | Event::Winners(_)
        | Event::History(_)
        | Event::BridgeStarted { .. } => painter.list(&plain()),
        Event::Word { .. }
        | Event::Forfeited { .. }
        | Event::Reversed { .. }
        | Event::UpNext(_) => painter.lines(&plain(), STRONG),
        // A receipt is copied into a file, where a line break would spoil it.
        Event::Receipt(_) => plain(),
        _ => painter.lines(&plain(), PLAIN),
    }
}
