//! The shape game's questions: only a picture, with no rewards.

use super::solo::{self, Game};
use crate::config::Rules;
use crate::event::{Event, Fault, Picture, Prompt};
use crate::game::{CoinFlip, Dice, Name, Players};
use crate::input::{Line, answer};

pub enum ShapeDialogue {
    Names,
    Height(Players),
    Over,
}

impl Game for ShapeDialogue {
    fn prompt(&self) -> Option<Prompt> {
        match self {
            Self::Names => Some(Prompt::Names),
            Self::Height(_) => Some(Prompt::Height),
            Self::Over => None,
        }
    }

    fn answer(&mut self, line: &Line, rules: &Rules) -> Result<Vec<Event>, Fault> {
        let (next, event) = match self {
            Self::Names => (Self::Height(solo::players(line, Name::SHORT, rules)?), Event::Gap),
            Self::Height(players) => {
                let (pillars, height) = (players.len(), answer::height(line)?);
                let ladder = match &rules.rungs {
                    Some(pattern) => pattern.ladder(pillars, height),
                    None => CoinFlip::ladder(pillars, height, &mut Dice::new(&solo::secret(rules))),
                };
                let picture = Picture::of_shape(players, ladder, solo::fit(rules));
                (Self::Over, Event::Ladder(picture))
            }
            Self::Over => return Ok(Vec::new()),
        };
        *self = next;
        Ok(vec![event])
    }
}
