//! The bridge game's questions.

use super::solo::{self, Game};
use crate::config::Rules;
use crate::event::{Event, Fault, Notice, Prompt};
use crate::game::{Bridge, BridgeGame, Dice, Progress};
use crate::input::{Line, answer};

pub enum BridgeDialogue {
    Length,
    Playing(BridgeGame),
    Over,
}

impl Game for BridgeDialogue {
    fn opening(&self) -> Vec<Event> {
        vec![Event::Notice(Notice::BridgeStarts), Event::Gap]
    }

    fn prompt(&self) -> Option<Prompt> {
        match self {
            Self::Length => Some(Prompt::Length),
            Self::Playing(game) if game.progress() == Progress::Fell => Some(Prompt::Retry),
            Self::Playing(_) => Some(Prompt::Move),
            Self::Over => None,
        }
    }

    fn answer(&mut self, line: &Line, rules: &Rules) -> Result<Vec<Event>, Fault> {
        let mut events = Vec::new();
        match self {
            Self::Length => {
                let length = answer::bridge_length(line)?;
                let mut dice = Dice::new(&solo::secret(rules));
                let bridge = Bridge::new(length, rules.bridge.as_ref(), &mut dice);
                *self = Self::Playing(BridgeGame::new(bridge));
                events.push(Event::Gap);
            }
            Self::Playing(game) if game.progress() == Progress::Fell => {
                if answer::wants_retry(line, rules.syntax)? {
                    game.retry();
                } else {
                    events.push(result(game));
                    *self = Self::Over;
                }
            }
            Self::Playing(game) => {
                game.step(answer::side(line, rules.syntax)?);
                events.extend([
                    Event::Bridge { steps: game.steps().to_vec(), walker: None, seconds: None },
                    Event::Gap,
                ]);
                if game.progress() == Progress::Crossed {
                    events.push(result(game));
                    *self = Self::Over;
                }
            }
            Self::Over => {}
        }
        Ok(events)
    }
}

fn result(game: &BridgeGame) -> Event {
    Event::BridgeResult {
        steps: game.steps().to_vec(),
        success: game.progress() == Progress::Crossed,
        attempts: game.attempts(),
        walker: None,
    }
}
