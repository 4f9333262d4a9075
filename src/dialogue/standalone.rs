//! One solo game with no server around it.

use super::games;
use super::solo::{self, Game};
use crate::config::{Rules, Start};
use crate::event::{Audience, Event, Fault, Help, Notice};
use crate::game::Name;
use crate::input::{Command, Input, Line, Style};

pub struct Standalone {
    game: Box<dyn Game>,
    rules: Rules,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Over,
}

impl Standalone {
    /// The game and its first words. `None` if `start` is not a solo game.
    pub fn open(start: Start, rules: Rules, style: Style) -> Option<(Self, Vec<Event>)> {
        let game = games::open(start, Name::SHORT)?;
        let mut events = game.opening();
        events.extend(game.prompt().map(Event::Prompt));
        Some((Self { game, rules, style }, events))
    }

    pub fn handle(&mut self, input: Input) -> (Vec<Event>, State) {
        let outcome = match input {
            Input::Line(line) => self.line(&line),
            Input::Bad(bad) => Err(bad.into()),
            Input::Interrupt => return (vec![Event::Notice(Notice::HowToLeave)], State::Waiting),
        };
        let mut events = match outcome {
            Ok(Some(events)) => events,
            Ok(None) => return (Vec::new(), State::Over),
            Err(fault) => vec![Event::Error(fault)],
        };
        let prompt = self.game.prompt();
        events.extend(prompt.map(Event::Prompt));
        (events, prompt.map_or(State::Over, |_| State::Waiting))
    }

    /// `None` if the player quits.
    fn line(&mut self, line: &Line) -> Result<Option<Vec<Event>>, Fault> {
        let Some((verb, argument)) = solo::command(line, self.rules.syntax).transpose()? else {
            return self.game.answer(line, &self.rules).map(Some);
        };
        if !Audience::Standalone.knows(verb) {
            return Err(Fault::Unavailable(verb));
        }
        let event = match verb.parse(argument)? {
            Command::Quit => return Ok(None),
            Command::Set(setting) => {
                self.style.apply(setting);
                Event::Notice(Notice::Changed(setting))
            }
            Command::Help(about) => Event::Help(Help { audience: Audience::Standalone, about }),
            _ => return Err(Fault::Unavailable(verb)),
        };
        Ok(Some(vec![event]))
    }
}
