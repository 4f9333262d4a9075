//! Unicode chores that every other layer needs: cleaning, comparing, measuring and decoding text.

mod clean;
mod compare;
mod saved;

use std::borrow::Cow;

pub use clean::{clean, clean_row, printable};
pub use compare::{fold, is_visible, keyword, narrow};
pub use saved::{csv_writer, decode_labelled, decode_list, decode_saved};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// What a reader would count: grapheme clusters.
pub fn characters(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Whether `text` is within a limit in characters and another in bytes.
pub fn fits(text: &str, max_characters: usize, max_bytes: usize) -> bool {
    // Counting clusters is slow, and there are never more of them than code points.
    text.len() <= max_bytes
        && (text.chars().count() <= max_characters || characters(text) <= max_characters)
}

/// The first `count` characters of `text`.
pub fn first_characters(text: &str, count: usize) -> &str {
    text.grapheme_indices(true).nth(count).map_or(text, |(end, _)| &text[..end])
}

/// The width in terminal columns. A Hangul syllable takes two.
pub fn columns(text: &str) -> usize {
    text.width()
}

/// `text` in at most `limit` terminal columns. It ends in `~` if it had to be cut.
pub fn cut(text: &str, limit: usize) -> Cow<'_, str> {
    if columns(text) <= limit {
        return text.into();
    }
    let starts = text.grapheme_indices(true).map(|(at, character)| &text[..at + character.len()]);
    let kept = starts.take_while(|start| columns(start) < limit).last();
    format!("{}~", kept.unwrap_or("")).into()
}

/// As much of the end of `text` as fits in `limit` terminal columns.
pub fn last_columns(text: &str, limit: usize) -> &str {
    let endings = text.grapheme_indices(true).rev().map(|(at, _)| &text[at..]);
    endings.take_while(|ending| columns(ending) <= limit).last().unwrap_or("")
}

pub fn is_hangul_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// Three Hangul syllables, as nearly every Korean full name has.
pub fn is_korean_name(word: &str) -> bool {
    word.chars().count() == 3 && word.chars().all(is_hangul_syllable)
}

/// Whether a spreadsheet would run a cell with this text.
pub fn is_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(|c| matches!(narrow(c), '=' | '+' | '-' | '@'))
}
