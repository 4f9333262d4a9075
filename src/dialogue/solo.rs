//! What the solo games have in common.

use crate::config::Rules;
use crate::event::{Event, Fault, Fit, Prompt};
use crate::game::{Players, Secret};
use crate::input::BadInput;
use crate::input::{Line, Syntax, Verb, answer};

const MOST_NAMES: usize = 200;

/// A game for one person, as questions and answers.
pub trait Game: Send {
    /// What is said before the first prompt.
    fn opening(&self) -> Vec<Event> {
        Vec::new()
    }

    /// The question that waits. `None` once the game is over.
    fn prompt(&self) -> Option<Prompt>;

    /// What is said before the next prompt. A refused answer changes nothing.
    fn answer(&mut self, line: &Line, rules: &Rules) -> Result<Vec<Event>, Fault>;
}

/// The command in a line typed during a game, or `None` if the line is an answer.
pub fn command(line: &Line, syntax: Syntax) -> Option<Result<(Verb, Line), Fault>> {
    match (Verb::split(line)?, syntax) {
        (command, Syntax::Lenient) => Some(command.map_err(Fault::from)),
        (Ok(command @ (Verb::Ping | Verb::Format | Verb::Quit, _)), _) => Some(Ok(command)),
        (Ok((verb, _)), _) => Some(Err(Fault::Unavailable(verb))),
        // The exercises let a reward start with a slash.
        (Err(_), _) => None,
    }
}

/// With a seed, every game gets the same one, whatever was played before or beside it.
pub fn secret(rules: &Rules) -> Secret {
    rules.entropy.secret("solo")
}

pub fn players(line: &Line, name_limit: usize, rules: &Rules) -> Result<Players, Fault> {
    let names = answer::names(line, rules.syntax, name_limit)?;
    if names.len() > MOST_NAMES {
        return Err(BadInput::TooManyNames { limit: MOST_NAMES }.into());
    }
    Ok(Players::new(names)?)
}

pub fn fit(rules: &Rules) -> Fit {
    match rules.syntax {
        Syntax::Lenient => Fit::Solo,
        Syntax::Strict => Fit::Classic,
    }
}
