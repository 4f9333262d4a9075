//! Results, in the forms in which they are told. A hidden result is not among them.

use std::collections::HashSet;

use super::{BIG_ROOM, Picture};
use crate::game::{Draw, Name, Reward, spells_blank, winners_by_reward};
use crate::record::Kind;

/// In a big room, a reward that more people won is given without their names.
const MOST_NAMES: usize = 20;
const MOST_LINES: usize = 50;

/// A path of one's own, sent row by row, costs many times what a plain result does.
const MOST_WITH_OWN_PATHS: usize = 1000;

/// Some results of a draw.
#[derive(Debug, PartialEq, Eq)]
pub struct Reveal {
    /// The number of the draw. A solo game has none.
    pub id: Option<u64>,
    /// The whole ladder, as far as it has been uncovered.
    pub picture: Picture,
    /// The players who are named, in column order.
    pub outcomes: Vec<Outcome>,
    pub form: Form,
    pub cause: Cause,
    pub kind: Kind,
    /// In a replay, the players of the reveal that the room is at.
    pub latest: Vec<Name>,
    /// The column of whoever got the first of these rewards, preferring a prize to a blank.
    pub best: Option<usize>,
    blanks: HashSet<String>,
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub column: usize,
    pub name: Name,
    pub reward: Reward,
}

impl Outcome {
    pub fn of(draw: &Draw, column: usize) -> Self {
        Self { column, name: draw.players()[column].clone(), reward: draw.result(column).clone() }
    }
}

/// Why results are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The host gave a name or `all`, or made a whole draw with one line.
    Host,
    /// The host gave a reward.
    Reward,
    /// Players revealed themselves.
    Own,
    /// Someone asked for them, or came in late.
    Replay,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Form {
    /// Only the reward, for a solo player who has just typed the name.
    Bare,
    /// A line for each player.
    Lines,
    /// A line for each reward.
    Summary(Summary),
}

impl Reveal {
    /// A line for each of these columns, which are in order.
    pub fn lines(draw: &Draw, picture: Picture, columns: &[usize], cause: Cause) -> Self {
        Self::new(draw, picture, columns, columns, cause)
    }

    /// Blanks come first, so that the winners end up nearest the bottom of a terminal.
    pub fn summary(draw: &Draw, picture: Picture, columns: &[usize], cause: Cause) -> Self {
        let results = columns.iter().map(|&column| (column, draw.result(column)));
        let mut winners = winners_by_reward(draw.rewards(), results);
        // Scripts rely on this order, in which only a reward that is spelled as a blank moves up.
        winners.sort_by_key(|(reward, _)| !spells_blank(reward.as_ref()));
        let (summary, named) = Summary::new(winners, draw.players());
        Self { form: Form::Summary(summary), ..Self::new(draw, picture, columns, &named, cause) }
    }

    fn new(draw: &Draw, picture: Picture, told: &[usize], named: &[usize], cause: Cause) -> Self {
        Self {
            id: None,
            picture,
            outcomes: named.iter().map(|&column| Outcome::of(draw, column)).collect(),
            form: Form::Lines,
            cause,
            kind: Kind::Prize,
            latest: Vec::new(),
            best: best_of(draw, told),
            blanks: blanks_in(draw, told),
        }
    }

    pub fn names(&self, column: usize) -> bool {
        self.outcomes.binary_search_by_key(&column, |outcome| outcome.column).is_ok()
    }

    /// Whether the players are too many for each to watch their own path run.
    pub fn is_for_a_crowd(&self) -> bool {
        self.picture.total() > MOST_WITH_OWN_PATHS
    }

    pub fn is_blank(&self, reward: &str) -> bool {
        self.blanks.contains(reward)
    }
}

fn best_of(draw: &Draw, columns: &[usize]) -> Option<usize> {
    let first_prize = draw.rewards().iter().find(|reward| !reward.is_blank());
    let rank = |&column: &usize| {
        let reward = draw.result(column);
        (Some(reward) != first_prize, reward.is_blank())
    };
    columns.iter().copied().min_by_key(rank)
}

fn blanks_in(draw: &Draw, columns: &[usize]) -> HashSet<String> {
    let results = columns.iter().map(|&column| draw.result(column));
    let labels: HashSet<&str> = results.filter(|it| it.is_blank()).map(AsRef::as_ref).collect();
    labels.into_iter().map(String::from).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub groups: Vec<Group>,
    /// How many rewards have no line.
    pub omitted: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Group {
    pub reward: String,
    pub count: usize,
    /// Empty if there are too many to name.
    pub names: Vec<String>,
}

impl Summary {
    /// Whether anyone who drew more than a blank goes unnamed.
    pub fn leaves_names_out(&self, is_blank: impl Fn(&str) -> bool) -> bool {
        self.omitted > 0
            || self.groups.iter().any(|group| group.names.is_empty() && !is_blank(&group.reward))
    }

    /// Shortens the list if the room is big. Also gives the columns that it names, in order.
    pub(super) fn new(
        winners: Vec<(&impl AsRef<str>, Vec<usize>)>,
        players: &[impl AsRef<str>],
    ) -> (Self, Vec<usize>) {
        let (most_lines, most_names) =
            if players.len() > BIG_ROOM { (MOST_LINES, MOST_NAMES) } else { (BIG_ROOM, BIG_ROOM) };
        let omitted = winners.len().saturating_sub(most_lines);
        let mut named = Vec::new();
        let mut groups = Vec::new();
        for (reward, columns) in winners.into_iter().take(most_lines) {
            let count = columns.len();
            let shown = if count <= most_names { columns } else { Vec::new() };
            let names = shown.iter().map(|&column| players[column].as_ref().to_owned()).collect();
            groups.push(Group { reward: reward.as_ref().to_owned(), count, names });
            named.extend(shown);
        }
        named.sort_unstable();
        (Self { groups, omitted }, named)
    }
}
