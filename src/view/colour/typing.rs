//! Puts output above the line that the reader is typing, so that the line stays whole.
//!
//! `nc` and telnet keep a line to themselves until Enter, so the server cannot draw it again.
//! It can only move it down, by inserting rows. That needs no height, and keeps the scrollback.

use super::paint::BELL;
use super::{BEAT, RUN};

/// Scrolls if the cursor is on the last row, saves its place, and inserts a row there.
const OPEN_A_ROW: &str = "\x1bD\x1b[A\x1b7\x1b[L\r";

/// Goes to the saved place and one row down, where the typed line now is.
const RETURN: &str = "\x1b8\x1b[B";

/// A terminal is sent this before its first line in colour.
///
/// In a terminal that is narrower than the reader's width, a line runs over into the typed line's
/// row. On the last row its line feed then scrolls it out of the way. Anywhere else, the next line
/// would be written over it.
pub const TO_THE_LAST_ROW: &[u8] = b"\x1b[999B";

pub fn above_typed_line(lines: &str) -> String {
    let is_mark = |c: char| c == char::from(RUN) || c == char::from(BEAT) || BELL.contains(c);
    let mut out = String::with_capacity(2 * lines.len());
    for line in lines.split_inclusive('\n') {
        // The cursor has to be in its place during a pause.
        let text = line.trim_start_matches(is_mark);
        out += &line[..line.len() - text.len()];
        if !text.is_empty() {
            out.extend([OPEN_A_ROW, text, RETURN]);
        }
    }
    out
}
