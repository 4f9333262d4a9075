//! Draws ladders and bridges in plain ASCII.

use std::borrow::Cow;
use std::iter::repeat_n;
use std::ops::Range;

use super::shorten::shorten;
use crate::event::{Fit, Picture};
use crate::game::{Row, Side, Step};
use crate::text;

const COVERED: &str = "?";

/// The given columns of a ladder, between its names and its rewards.
pub fn ladder(picture: &Picture, columns: Range<usize>, cell: usize, out: &mut String) {
    let (name_style, reward_style): (Label, Label) = match picture.fit {
        Fit::Classic => (classic_name, classic_reward),
        Fit::Room | Fit::Solo => (right_aligned, right_aligned),
    };
    labels(&names_for(picture, columns.clone(), cell), cell, name_style, out);
    let mut walker = picture.traced;
    for row in picture.ladder().rows() {
        let step = walker.map(|from| [from, row.cross(from)]);
        rungs(row, columns.clone(), cell, step, out);
        walker = step.map(|[_, to]| to);
    }
    if let Some(bottom) = picture.bottom(columns) {
        let bottom: Vec<&str> = bottom.into_iter().map(|it| it.unwrap_or(COVERED)).collect();
        labels(&bottom, cell, reward_style, out);
    }
}

/// Pillars with a number in each gap, which lead down to covered rewards.
pub fn board(picture: &Picture, columns: Range<usize>, cell: usize, out: &mut String) {
    labels(&names_for(picture, columns.clone(), cell), cell, right_aligned, out);
    *out += &format!("{:>cell$}", "|");
    for gap in columns.start + 1..columns.end {
        *out += &format!("{gap:^cell$}|");
    }
    out.push('\n');
    for row in picture.ladder().rows().iter().filter(|row| !row.is_bare()) {
        rungs(row, columns.clone(), cell, None, out);
    }
    for mark in [":", COVERED] {
        labels(&vec![mark; columns.len()], cell, right_aligned, out);
    }
}

/// They are shortened together with those of the other pages, so that no two look alike.
fn names_for(picture: &Picture, columns: Range<usize>, cell: usize) -> Vec<Cow<'_, str>> {
    let names = picture.names(picture.columns.clone());
    let labels = match picture.fit {
        Fit::Classic => names.into_iter().map(Cow::from).collect(),
        Fit::Room | Fit::Solo => shorten(&names, cell),
    };
    labels.into_iter().skip(columns.start - picture.columns.start).take(columns.len()).collect()
}

/// `step` is where a traced player enters and leaves this row.
fn rungs(
    row: &Row,
    columns: Range<usize>,
    cell: usize,
    step: Option<[usize; 2]>,
    out: &mut String,
) {
    let is_walked = |column: usize| step.is_some_and(|step| step.contains(&column));
    let pillar = |column| if is_walked(column) { '#' } else { '|' };
    out.extend(repeat_n(' ', cell - 1));
    out.push(pillar(columns.start));
    for (&rung, right) in row.between(columns.clone()).iter().zip(columns.start + 1..) {
        let filling = match (rung, is_walked(right)) {
            (false, _) => "          ",
            (true, false) => "----------",
            (true, true) => "==========",
        };
        out.push_str(&filling[..cell]);
        out.push(pillar(right));
    }
    out.push('\n');
}

type Label = fn(&str, usize, &mut String);

fn labels(labels: &[impl AsRef<str>], cell: usize, style: Label, out: &mut String) {
    for label in labels {
        style(label.as_ref(), cell, out);
        out.push(' ');
    }
    out.truncate(out.trim_end_matches(' ').len());
    out.push('\n');
}

/// Ends on its pillar, and is cut with a `~` if it is too wide.
fn right_aligned(label: &str, cell: usize, out: &mut String) {
    let label = text::cut(label, cell);
    out.extend(repeat_n(' ', cell.saturating_sub(text::columns(&label))));
    out.push_str(&label);
}

fn classic_name(name: &str, cell: usize, out: &mut String) {
    if text::columns(name) < cell {
        right_aligned(name, cell - 1, out);
        out.push(' ');
    } else {
        out.push_str(name);
    }
}

fn classic_reward(reward: &str, cell: usize, out: &mut String) {
    out.push_str(reward);
    out.extend(repeat_n(' ', cell.saturating_sub(text::columns(reward))));
}

/// One side of a bridge: `O` where it held, `X` where it broke, and a space where it was not tried.
pub fn bridge_cells(steps: &[Step], side: Side) -> Vec<&'static str> {
    let mark = |step: &Step| match (step.side == side, step.held) {
        (false, _) => " ",
        (true, true) => "O",
        (true, false) => "X",
    };
    steps.iter().map(mark).collect()
}

pub fn bridge(steps: &[Step]) -> String {
    let [up, down] = [Side::Up, Side::Down].map(|side| bridge_cells(steps, side).join(" | "));
    format!("[ {up} ]\n[ {down} ]")
}
