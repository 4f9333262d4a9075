//! The board of an open round, with every gap's number on one screen.

use std::ops::Range;

use super::paint::{HINT, PATH, PLAIN, Painter, paint};
use crate::event::{Event, Opened, Picture};
use crate::input::Style;
use crate::view::catalogue::screen::{Caption, caption};
use crate::view::layout::Layout;
use crate::view::{picture, text};

/// With more rows of rungs than this, the gaps' numbers would scroll away.
const MOST_ROWS: usize = 12;

pub fn opened(opened: &Opened, style: Style, painter: &Painter) -> String {
    let without_board = Event::Opened(Box::new(Opened { board: None, ..opened.clone() }));
    let mut out = painter.list(&text::lines(&without_board, style));
    out.extend(opened.board.iter().map(|it| board(it, style, painter)));
    out
}

/// The whole board follows each rung, since the others' rungs would push it off the screen.
pub fn after_rung(picture: &Picture, may_place: bool, style: Style, painter: &Painter) -> String {
    let mut out = board(picture, style, painter);
    if may_place {
        out += &painter.lines(&caption(style.lang, Caption::HowToPlace), HINT);
    }
    out
}

/// A board that is too wide or too tall becomes strips of two lines: the names, and their gaps.
pub fn board(picture: &Picture, style: Style, painter: &Painter) -> String {
    let Layout { cell, pages } = Layout::of(picture, style.width);
    let is_small = pages.len() == 1 && picture.ladder().rows().len() <= MOST_ROWS;
    let mut out = String::from("\n");
    for columns in pages {
        let mut page = String::new();
        picture::board(picture, columns.clone(), cell, &mut page);
        let (names, rest) = page.split_once('\n').unwrap_or_default();
        out += &painter.with_own_name(names, PLAIN);
        out.push('\n');
        out += &if is_small { rest.to_owned() } else { gaps(picture, columns, cell) };
    }
    out + "\n"
}

/// A gap that has a rung shows it behind its number.
fn gaps(picture: &Picture, columns: Range<usize>, cell: usize) -> String {
    let rows = picture.ladder().rows();
    let mut out = format!("{:>cell$}", "|");
    for gap in columns.start + 1..columns.end {
        if rows.iter().any(|row| row.between(gap - 1..gap + 1) == [true]) {
            out += &paint(&format!("{gap:-^cell$}"), PATH);
        } else {
            out += &format!("{gap:^cell$}");
        }
        out.push('|');
    }
    out + "\n"
}
