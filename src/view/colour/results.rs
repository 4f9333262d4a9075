//! Results, after the path that leads to one of them.

use std::collections::HashMap;

use anstyle::Style as Colour;

use super::paint::{BELL, OWN, PLAIN, Painter, STRONG, WIN};
use super::{SCREENFUL, path};
use crate::event::{Cause, Form, Group, Outcome, Reveal};
use crate::input::{Lang, Style};
use crate::record::Kind;
use crate::text::columns;
use crate::view::catalogue::lines::{Phrase, phrase};
use crate::view::catalogue::screen::{Caption, caption};
use crate::view::text::{result_line, summary_line};

/// More results than this are gathered by reward, or stand side by side.
const MOST_LINES: usize = 8;

/// More losers than this are only counted.
const MOST_NAMED_LOSERS: usize = 12;

/// The lines of teams or rewards leave this many rows for the heading and for what follows them.
const ROWS_AROUND: usize = 3;

/// Up to this width, the labels of teams are padded so that their names line up.
const WIDEST_PADDED: usize = 16;

/// The later rows of a line start this far in, which is further than any mark.
const INDENT: usize = 4;

type Item = (String, Colour);

/// `own` is the reader's result, if the reveal does not name it.
pub fn lines(reveal: &Reveal, own: Option<&Outcome>, style: Style, painter: &Painter) -> String {
    let own = own.or_else(|| reveal.outcomes.iter().find(|it| painter.is_me(&it.name)));
    let is_gathered = reveal.cause == Cause::Own && matches!(reveal.form, Form::Summary(_));
    let is_news = reveal.cause != Cause::Replay && !is_gathered;

    let mut out = String::new();
    if is_news && let Some(column) = own.map(|own| own.column).or(reveal.best) {
        let draw = if reveal.is_for_a_crowd() { path::still } else { path::running };
        out += &draw(&reveal.picture.tracing(column), style, painter);
    }
    if is_news && own.is_some_and(|own| is_win(reveal, own.reward.as_ref())) {
        out += BELL;
    }
    out + &Table { reveal, own, lang: style.lang, painter }.lines()
}

fn is_win(reveal: &Reveal, reward: &str) -> bool {
    reveal.kind == Kind::Prize && !reveal.is_blank(reward)
}

/// The results of a reveal, as one reader sees them.
struct Table<'a> {
    reveal: &'a Reveal,
    own: Option<&'a Outcome>,
    lang: Lang,
    painter: &'a Painter<'a>,
}

impl Table<'_> {
    fn lines(&self) -> String {
        let Self { reveal, lang, painter, .. } = *self;
        let heading = match reveal.kind {
            Kind::Ring => caption(lang, Caption::WhoGivesToWhom),
            _ => phrase(lang, Phrase::Results),
        };
        let is_long = reveal.outcomes.len() > MOST_LINES;
        let mut out = painter.lines(&format!("\n{heading}"), STRONG);
        out += &match (reveal.kind, &reveal.form) {
            (_, Form::Lines) if reveal.outcomes.is_empty() => {
                painter.lines(&phrase(lang, Phrase::NothingRevealed), PLAIN)
            }
            (Kind::Order, _) => self.order(),
            (Kind::Ring, _) => self.ring(),
            (_, Form::Summary(summary)) => self.by_reward(&summary.groups),
            (Kind::Teams, _) => self.by_reward(&self.gathered()),
            // `/results` is where every loser can be looked up.
            _ if is_long && reveal.cause != Cause::Replay => {
                self.by_reward(&self.gathered()) + &self.own_line()
            }
            _ => self.by_player(),
        };
        if let Form::Summary(summary) = &reveal.form
            && summary.omitted > 0
        {
            out += &painter.lines(&phrase(lang, Phrase::MoreRewards(summary.omitted)), PLAIN);
        }
        out
    }

    fn order(&self) -> String {
        let mut outcomes: Vec<_> = self.reveal.outcomes.iter().collect();
        outcomes.sort_by_key(|it| number_in(it.reward.as_ref()));
        let digits = outcomes.len().to_string().len();
        let item = |it: &&Outcome| {
            let place = number_in(it.reward.as_ref());
            marked(&format!("{place:>digits$}. {}", it.name), self.is_own(it))
        };
        self.arranged(&outcomes.iter().map(item).collect::<Vec<_>>(), MOST_LINES)
    }

    fn ring(&self) -> String {
        let item = |it: &Outcome| marked(&format!("{} -> {}", it.name, it.reward), self.is_own(it));
        self.arranged(&self.reveal.outcomes.iter().map(item).collect::<Vec<_>>(), MOST_LINES)
    }

    fn by_player(&self) -> String {
        let item =
            |it: &Outcome| (result_line(&it.name, &it.reward), self.colour(it.reward.as_ref()));
        self.arranged(&self.reveal.outcomes.iter().map(item).collect::<Vec<_>>(), MOST_LINES)
    }

    fn by_reward(&self, groups: &[Group]) -> String {
        let widest = groups.iter().map(|group| columns(&group.reward)).max().unwrap_or(0);
        let item = |group: &Group| match self.reveal.kind {
            Kind::Teams => self.team(group, widest.min(WIDEST_PADDED)),
            _ => self.reward(group),
        };
        self.arranged(&groups.iter().map(item).collect::<Vec<_>>(), SCREENFUL - ROWS_AROUND)
    }

    fn team(&self, group: &Group, label_width: usize) -> Item {
        let is_own = self.own.is_some_and(|own| own.reward.as_ref() == group.reward);
        if group.names.is_empty() {
            return marked(&summary_line(group, self.lang), is_own);
        }
        let padding = " ".repeat(label_width.saturating_sub(columns(&group.reward)));
        marked(&format!("{}: {padding}{}", group.reward, group.names.join(", ")), is_own)
    }

    fn reward(&self, group: &Group) -> Item {
        let line = match &group.names[..] {
            [name] => format!("{}: {name}", group.reward),
            names if names.len() > MOST_NAMED_LOSERS && self.reveal.is_blank(&group.reward) => {
                summary_line(&Group { names: Vec::new(), ..group.clone() }, self.lang)
            }
            _ => summary_line(group, self.lang),
        };
        (line, self.colour(&group.reward))
    }

    /// A summary is followed by an event for this, and other forms are not.
    fn own_line(&self) -> String {
        let line = |own: &Outcome| self.painter.lines(&result_line(&own.name, &own.reward), OWN);
        self.own.map(line).unwrap_or_default()
    }

    /// The named players by reward. Blanks come first, as in a summary, and teams by their numbers.
    fn gathered(&self) -> Vec<Group> {
        let (mut groups, mut places) = (Vec::new(), HashMap::new());
        for Outcome { name, reward, .. } in &self.reveal.outcomes {
            let place = *places.entry(reward.as_ref()).or_insert_with(|| {
                groups.push(Group { reward: reward.to_string(), count: 0, names: Vec::new() });
                groups.len() - 1
            });
            groups[place].count += 1;
            groups[place].names.push(name.to_string());
        }
        match self.reveal.kind {
            Kind::Teams => groups.sort_by_key(|group| number_in(&group.reward)),
            _ => groups.sort_by_key(|group| !self.reveal.is_blank(&group.reward)),
        }
        groups
    }

    /// One under another, or side by side if they are more than `most_lines`.
    fn arranged(&self, items: &[Item], most_lines: usize) -> String {
        if items.len() > most_lines {
            return self.painter.grid(items);
        }
        items.iter().map(|(line, colour)| self.painter.item(line, INDENT, *colour)).collect()
    }

    fn is_own(&self, outcome: &Outcome) -> bool {
        self.own.is_some_and(|own| own.column == outcome.column)
    }

    fn colour(&self, reward: &str) -> Colour {
        if is_win(self.reveal, reward) { WIN } else { PLAIN }
    }
}

fn marked(line: &str, is_own: bool) -> Item {
    if is_own { (format!("> {line}"), STRONG) } else { (format!("  {line}"), PLAIN) }
}

/// The number of `3번` or `team 3`, and 0 if there is none.
fn number_in(reward: &str) -> usize {
    reward.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0)
}
