//! Ladders that fit the screen, with one path lit.

use std::iter::repeat_n;
use std::ops::Range;

use super::paint::{DIM, PATH, PLAIN, Painter, paint};
use super::{BEAT, RUN};
use crate::event::{BIG_ROOM, Event, Fit, Picture};
use crate::input::Style;
use crate::text::columns;
use crate::view::catalogue::lines::{Phrase, phrase};
use crate::view::catalogue::screen::{Caption, caption};
use crate::view::layout::Layout;
use crate::view::{picture, text};

/// However many rows there are, they share this many beats. The last few lead up to the reward.
const ROW_BEATS: usize = 16;
const LAST_BEATS: usize = 4;

/// In a narrower cell, names and rewards would be only stumps.
const NARROWEST_LABELLED: usize = 4;

/// A ladder all at once.
pub fn still(picture: &Picture, style: Style, painter: &Painter) -> String {
    draw(picture, style, painter, false)
}

/// The traced path row by row.
pub fn running(picture: &Picture, style: Style, painter: &Painter) -> String {
    draw(picture, style, painter, true)
}

fn draw(whole: &Picture, style: Style, painter: &Painter, runs: bool) -> String {
    let Some((part, cell)) = fitted(whole, style, painter) else {
        return text::lines(&Event::Ladder(whole.clone()), style);
    };
    let mut plain = String::new();
    picture::ladder(&part, part.columns.clone(), cell, &mut plain);
    let lines: Vec<&str> = plain.lines().collect();
    let height = part.ladder().rows().len();
    let labels = |line: &str| {
        if cell < NARROWEST_LABELLED {
            String::new()
        } else {
            painter.with_own_name(line, PLAIN) + "\n"
        }
    };

    let mut out = heading(whole, &part, style, painter);
    if runs {
        out.push(RUN.into());
    }
    out += &labels(lines[0]);
    for (row, line) in lines[1..=height].iter().enumerate() {
        if runs {
            let beats = (row + 1) * ROW_BEATS / height - row * ROW_BEATS / height;
            out.extend(repeat_n(char::from(BEAT), beats));
        }
        out += &lit(line);
    }
    if runs {
        out.extend(repeat_n(char::from(BEAT), LAST_BEATS));
    }
    out.extend(lines.get(height + 1).map(|line| labels(line)));
    out
}

fn heading(whole: &Picture, part: &Picture, style: Style, painter: &Painter) -> String {
    let title = match part.traced {
        Some(column) => Phrase::PathOf(part.names(column..column + 1)[0]),
        None if part.bottom(0..0).is_none() => Phrase::Shape,
        None => Phrase::Ladder,
    };
    let title = phrase(style.lang, title);
    if part.columns.len() == part.total() || part.fit != Fit::Room {
        return format!("\n{}", painter.list(&title));
    }
    let is_big = whole.total() > BIG_ROOM;
    let pages = if is_big { whole.big_pages() } else { Layout::of(whole, style.width).pages.len() };
    let window = caption(style.lang, Caption::Window(part, pages));
    if columns(&title) + columns(&window) < painter.width() {
        format!("\n{} {}\n", painter.with_own_name(&title, PLAIN), paint(&window, DIM))
    } else {
        format!("\n{}{}", painter.list(&title), painter.lines(&window, DIM))
    }
}

/// The columns to show, and the width of a cell. `None` where plain pages serve better.
fn fitted(whole: &Picture, style: Style, painter: &Painter) -> Option<(Picture, usize)> {
    let Layout { cell, pages } = Layout::of(whole, style.width);
    if pages.len() == 1 {
        return Some((whole.clone(), cell));
    }
    if whole.page.is_some() || (whole.traced.is_none() && whole.fit != Fit::Room) {
        return None;
    }
    let own_column = || {
        let names = whole.names(whole.columns.clone());
        let me = painter.me()?.as_ref();
        Some(whole.columns.start + names.iter().position(|name| *name == me)?)
    };
    let visited = match whole.traced.or_else(own_column) {
        Some(start) => whole.columns_visited(start),
        None => pages[0].clone(),
    };
    let room = painter.width().saturating_add(1);
    let cell = cell.min((room / visited.len()).checked_sub(1).filter(|&cell| cell > 0)?);
    Some((whole.showing(widened(visited, room / (cell + 1), &whole.columns)), cell))
}

/// `length` columns with `inner` about in their middle.
fn widened(inner: Range<usize>, length: usize, bounds: &Range<usize>) -> Range<usize> {
    let length = length.min(bounds.len());
    let start = inner.start.saturating_sub(length.saturating_sub(inner.len()) / 2);
    let start = start.clamp(bounds.start, bounds.end - length);
    start..start + length
}

/// A row's `#` and `=` are one stretch.
fn lit(row: &str) -> String {
    match (row.find('#'), row.rfind('#')) {
        (Some(first), Some(last)) => {
            format!("{}{}{}\n", &row[..first], paint(&row[first..=last], PATH), &row[last + 1..])
        }
        _ => format!("{row}\n"),
    }
}
