//! Results, after the path that leads to one of them.

use anstyle::Style as Colour;

use super::paint::{BELL, PLAIN, Painter, STRONG, WIN};
use super::path;
use crate::event::{Cause, Form, Group, Outcome, Reveal, Summary};
use crate::input::Style;
use crate::record::Kind;
use crate::view::catalogue::lines::{Phrase, phrase};
use crate::view::text::{result_line, summary_line};

/// More results than this stand side by side, and more losers than this go unnamed.
const MOST_LINES: usize = 8;

/// `own` is the reader's result, if the reveal does not name it.
pub fn lines(reveal: &Reveal, own: Option<&Outcome>, style: Style, painter: &Painter) -> String {
    let is_mine = |it: &&Outcome| painter.me().is_some_and(|me| me.key() == it.name.key());
    let own = own.or_else(|| reveal.outcomes.iter().find(is_mine));
    let is_gathered = reveal.cause == Cause::Own && matches!(reveal.form, Form::Summary(_));
    let is_news = reveal.cause != Cause::Replay && !is_gathered;

    let mut out = String::new();
    if is_news && let Some(column) = own.map(|own| own.column).or(reveal.best) {
        out += &path::running(&reveal.picture.tracing(column), style, painter);
    }
    // After `all`, whoever has lost wants to see who got there instead.
    let has_lost = own.is_some_and(|own| reveal.is_blank(own.reward.as_ref()));
    let winner = reveal.outcomes.iter().find(|it| Some(it.column) == reveal.best);
    if is_news
        && has_lost
        && reveal.form == Form::Lines
        && let Some(winner) = winner.filter(|it| is_win(reveal, it.reward.as_ref()))
    {
        out += &path::running(&reveal.picture.tracing(winner.column), style, painter);
    }
    if is_news && own.is_some_and(|own| is_win(reveal, own.reward.as_ref())) {
        out += BELL;
    }
    out += &painter.lines(&format!("\n{}", phrase(style.lang, Phrase::Results)), STRONG);
    out + &match &reveal.form {
        Form::Summary(summary) => by_reward(summary, reveal, style, painter),
        _ if reveal.outcomes.is_empty() => phrase(style.lang, Phrase::NothingRevealed) + "\n",
        Form::Bare | Form::Lines => by_player(reveal, painter),
    }
}

fn is_win(reveal: &Reveal, reward: &str) -> bool {
    reveal.kind == Kind::Prize && !reveal.is_blank(reward)
}

fn colour(reveal: &Reveal, reward: &str) -> Colour {
    if is_win(reveal, reward) { WIN } else { PLAIN }
}

fn by_player(reveal: &Reveal, painter: &Painter) -> String {
    let item = |Outcome { name, reward, .. }: &Outcome| {
        (result_line(name, reward), colour(reveal, reward.as_ref()))
    };
    side_by_side_if_many(&reveal.outcomes.iter().map(item).collect::<Vec<_>>(), painter)
}

fn by_reward(summary: &Summary, reveal: &Reveal, style: Style, painter: &Painter) -> String {
    let item = |group: &Group| {
        let line = match &group.names[..] {
            [name] if reveal.kind == Kind::Order => format!("{}. {name}", place(&group.reward)),
            [name] => format!("{}: {name}", group.reward),
            names if names.len() > MOST_LINES && reveal.is_blank(&group.reward) => {
                summary_line(&Group { names: Vec::new(), ..group.clone() }, style.lang)
            }
            _ => summary_line(group, style.lang),
        };
        (line, colour(reveal, &group.reward))
    };
    let items: Vec<_> = summary.groups.iter().map(item).collect();
    let mut out = if summary.groups.iter().all(|group| group.count <= 2) {
        side_by_side_if_many(&items, painter)
    } else {
        one_under_another(&items, painter)
    };
    if summary.omitted > 0 {
        out += &(phrase(style.lang, Phrase::MoreRewards(summary.omitted)) + "\n");
    }
    out
}

/// The number of `3번`, two columns wide.
fn place(reward: &str) -> String {
    format!("{:>2}", reward.trim_end_matches(|c: char| !c.is_ascii_digit()))
}

fn side_by_side_if_many(items: &[(String, Colour)], painter: &Painter) -> String {
    let all_fit = items.iter().all(|(item, _)| crate::text::columns(item) <= painter.width());
    if items.len() > MOST_LINES && all_fit {
        painter.grid(items)
    } else {
        one_under_another(items, painter)
    }
}

fn one_under_another(items: &[(String, Colour)], painter: &Painter) -> String {
    items.iter().map(|(line, colour)| painter.list_in(line, *colour)).collect()
}
