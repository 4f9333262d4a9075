//! Results, in the forms in which they are told.

use std::collections::HashSet;
use std::sync::Arc;

use super::{BIG_ROOM, Cover};
use crate::game::{Draw, spells_blank, winners_by_reward};
use crate::record::Kind;

/// In a big room, a reward that more people won is given without their names.
const MOST_NAMES: usize = 20;
const MOST_LINES: usize = 50;

/// Some results of a draw.
#[derive(Debug, PartialEq, Eq)]
pub struct Reveal {
    pub draw: Arc<Draw>,
    /// The players who are named, in column order.
    pub columns: Vec<usize>,
    pub form: Form,
    pub cause: Cause,
    pub kind: Kind,
    pub cover: Cover,
    /// In a replay, the columns of the reveal that the room is at.
    pub latest: Vec<usize>,
    blanks: HashSet<String>,
}

/// Why results are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The draw was made and revealed by one line.
    OneLine,
    /// The host gave a name, or `all`.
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
    pub fn new(draw: &Arc<Draw>, columns: Vec<usize>, form: Form) -> Self {
        let blanks = blanks_in(draw, &columns);
        let (cause, kind) = (Cause::Replay, Kind::Prize);
        Self {
            draw: Arc::clone(draw),
            columns,
            form,
            cause,
            kind,
            cover: Cover::default(),
            latest: Vec::new(),
            blanks,
        }
    }

    /// Whether this player's result is among these, even if a summary does not name them.
    pub fn tells(&self, column: usize) -> bool {
        let reward = self.draw.result(column).as_ref();
        match (&self.form, self.cause) {
            (Form::Summary(_), Cause::OneLine | Cause::Host) => true,
            (Form::Summary(summary), Cause::Reward) => {
                summary.groups.iter().any(|group| group.reward == reward)
            }
            _ => self.columns.binary_search(&column).is_ok(),
        }
    }

    pub fn is_blank(&self, reward: &str) -> bool {
        self.blanks.contains(reward)
    }

    /// Blanks come first, so that the winners end up nearest the bottom of a terminal.
    pub fn summary(draw: &Arc<Draw>, columns: &[usize]) -> Self {
        let results = columns.iter().map(|&column| (column, draw.result(column)));
        let mut winners = winners_by_reward(draw.rewards(), results);
        winners.sort_by_key(|(reward, _)| !spells_blank(reward.as_ref()));
        let (summary, named) = Summary::new(winners, draw.players());
        Self { blanks: blanks_in(draw, columns), ..Self::new(draw, named, Form::Summary(summary)) }
    }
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
