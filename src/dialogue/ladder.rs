//! The solo ladder's questions.

use std::sync::Arc;

use super::solo::{self, Game};
use crate::config::Rules;
use crate::event::{Cause, Event, Fault, Fit, Form, Notice, Picture, Prompt, Reveal};
use crate::game::{CoinFlip, Draw, Fair, Lineup, Players, Strategy};
use crate::input::{Line, RewardList, Syntax, answer};

pub enum LadderDialogue {
    /// With the most characters that one may have.
    Names(usize),
    Rewards(Players),
    Height(Lineup),
    Query(Box<Draw>),
    Over,
}

impl Game for LadderDialogue {
    fn prompt(&self) -> Option<Prompt> {
        match self {
            Self::Names(_) => Some(Prompt::Names),
            Self::Rewards(_) => Some(Prompt::Rewards),
            Self::Height(_) => Some(Prompt::Height),
            Self::Query(_) => Some(Prompt::Query),
            Self::Over => None,
        }
    }

    fn answer(&mut self, line: &Line, rules: &Rules) -> Result<Vec<Event>, Fault> {
        let mut events = Vec::new();
        match self {
            Self::Names(limit) => *self = Self::Rewards(solo::players(line, *limit, rules)?),
            Self::Rewards(players) => {
                *self =
                    Self::Height(RewardList::parse(line, rules.syntax)?.line_up(players.clone())?);
            }
            Self::Height(lineup) => {
                let height = answer::height(line)?;
                let is_fair = rules.syntax == Syntax::Lenient && rules.rungs.is_none();
                let strategy: &dyn Strategy = match &rules.rungs {
                    Some(pattern) => pattern,
                    None if is_fair => &Fair,
                    None => &CoinFlip,
                };
                let draw =
                    Box::new(Draw::new(lineup.clone(), height, &solo::secret(rules), strategy));
                events.push(Event::Ladder(Picture::of_draw(&draw, solo::fit(rules))));
                if is_fair && !height.can_route(draw.players().len()) {
                    events.push(Event::Notice(Notice::RewardsMoved));
                }
                *self = Self::Query(draw);
            }
            Self::Query(draw) if rules.syntax.is_word(line, "all") => {
                let everyone = results(draw, &Vec::from_iter(0..draw.players().len()), Form::Lines);
                *self = Self::Over;
                return Ok(vec![everyone]);
            }
            Self::Query(draw) => {
                let name = line.text();
                let column = draw.players().find(&name).ok_or(Fault::UnknownQuery(name.into()))?;
                events.push(results(draw, &[column], Form::Bare));
            }
            Self::Over => return Ok(events),
        }
        events.push(Event::Gap);
        Ok(events)
    }
}

fn results(draw: &Draw, columns: &[usize], form: Form) -> Event {
    let cause = if form == Form::Bare { Cause::Host } else { Cause::Replay };
    let mut reveal = Reveal::lines(draw, Picture::of_draw(draw, Fit::Solo), columns, cause);
    reveal.form = form;
    Event::Results { reveal: Arc::new(reveal), own: None }
}
