//! Ladders with their headings and pages, and the board of an open round.

use std::ops::Range;

use super::join;
use crate::event::{Opened, Picture};
use crate::input::Style;
use crate::view::catalogue::lines::{Phrase, phrase};
use crate::view::layout::Layout;
use crate::view::picture;

pub fn ladder(picture: &Picture, style: Style) -> String {
    let is_shape = picture.bottom(0..0).is_none();
    let heading = phrase(style.lang, if is_shape { Phrase::Shape } else { Phrase::Ladder });
    let mut out = format!("\n{heading}\n");
    if picture.columns.len() < picture.total() {
        out += &phrase(style.lang, Phrase::Part(picture, picture.big_pages()));
        out.push('\n');
    }
    out + &pages(picture, style, picture::ladder)
}

pub fn opened(opened: &Opened, style: Style) -> String {
    let say = |words: Phrase| phrase(style.lang, words);
    let rewards = join(&opened.rewards, ", ", |(reward, count)| match count {
        1 => reward.to_string(),
        _ => say(Phrase::Copies(reward.as_ref(), *count)),
    });
    let mut out = say(Phrase::Rewards(&rewards)) + "\n";
    if !opened.tickets.is_empty() {
        let holder =
            |(name, tickets): &(_, _)| format!("{name} ({})", say(Phrase::Tickets(*tickets)));
        out += &join(&opened.tickets, ", ", holder);
        out.push('\n');
    }
    out.extend(opened.board.iter().map(|pillars| board(pillars, style)));
    out
}

pub fn board(picture: &Picture, style: Style) -> String {
    pages(picture, style, picture::board) + "\n"
}

/// Each page after a blank line, and under its number if there are several.
fn pages(
    picture: &Picture,
    style: Style,
    draw: fn(&Picture, Range<usize>, usize, &mut String),
) -> String {
    let Layout { cell, pages } = Layout::of(picture, style.width);
    let (count, mut out) = (pages.len(), String::new());
    for (index, columns) in pages.into_iter().enumerate() {
        if picture.page.is_some_and(|wanted| wanted != index) {
            continue;
        }
        out.push('\n');
        if count > 1 {
            out += &format!("[{}/{count}]\n", index + 1);
        }
        draw(picture, columns, cell, &mut out);
    }
    out
}
