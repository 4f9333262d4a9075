//! Turns what a terminal sent into the text that the person meant, and makes it safe to show.

use std::iter::Peekable;
use std::str::Chars;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_segmentation::UnicodeSegmentation;

const ESCAPE: char = '\x1b';

/// How far back an erase looks for the start of a character. It keeps a line of flags and
/// backspaces linear, and is twice the longest name.
const ERASE_WINDOW_BYTES: usize = 256;

/// Applies backspaces, removes everything that could act on a terminal, trims, and normalises to
/// NFC. Tabs stay, because they separate the cells of a pasted row.
pub fn clean(raw: &str) -> String {
    clean_row(raw).trim().to_owned()
}

/// As [`clean`], but the tabs at either end stay too, because they are a row's empty cells.
pub fn clean_row(raw: &str) -> String {
    if raw.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return raw.trim().to_owned();
    }
    let mut kept = String::with_capacity(raw.len());
    let mut rest = raw.chars().peekable();
    while let Some(next) = rest.next() {
        match next {
            '\x08' | '\x7f' => erase_character(&mut kept),
            ESCAPE => skip_escape(&mut rest),
            '\u{9b}' => skip_control_sequence(&mut rest),
            '\u{90}' | '\u{98}' | '\u{9d}'..='\u{9f}' => skip_control_string(&mut rest),
            '\t' => kept.push(next),
            _ if is_removed(next) => {}
            _ => kept.push(next),
        }
    }
    let kept = kept.trim_matches(|c: char| c.is_whitespace() && c != '\t');
    match is_nfc_quick(kept.chars()) {
        IsNormalized::Yes => kept.to_owned(),
        _ => kept.nfc().collect(),
    }
}

/// Text from a file, with whatever could act on a terminal made visible instead of dropped.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_removed(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

fn is_removed(c: char) -> bool {
    let line_separator = matches!(c, '\u{2028}' | '\u{2029}');
    let zero_width_space = matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    let direction = matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    c.is_control() || line_separator || zero_width_space || direction
}

fn erase_character(text: &mut String) {
    let nearest = text.len().saturating_sub(ERASE_WINDOW_BYTES);
    let start = (nearest..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let last = text[start..].graphemes(true).next_back().map_or(0, str::len);
    text.truncate(text.len() - last);
}

/// Skips what follows ESC, by the grammar of ECMA-48.
fn skip_escape(rest: &mut Peekable<Chars>) {
    match rest.next_if(|c| matches!(c, ' '..='~')) {
        // `O` starts the arrow and function keys of a terminal in application mode.
        Some('[' | 'O') => skip_control_sequence(rest),
        Some(']' | 'P' | 'X' | '^' | '_') => skip_control_string(rest),
        Some(' '..='/') => skip_through_final(rest, '/'),
        _ => {}
    }
}

fn skip_control_sequence(rest: &mut Peekable<Chars>) {
    skip_through_final(rest, '?');
}

fn skip_through_final(rest: &mut Peekable<Chars>, last_parameter: char) {
    while rest.next_if(|c| (' '..=last_parameter).contains(c)).is_some() {}
    rest.next_if(char::is_ascii_graphic);
}

/// Skips a window title or the like. Its terminator `ESC \` is then skipped as any other escape.
fn skip_control_string(rest: &mut Peekable<Chars>) {
    while rest.next_if(|&c| !matches!(c, '\x07' | '\u{9c}' | ESCAPE)).is_some() {}
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn typed_text_becomes_what_was_meant() {
        for (raw, meant) in [
            ("김철숙\x08수", "김철수"),
            ("한글\x7f", "한"),
            ("a👨‍👩‍👧\x7f", "a"),
            ("\x7f\x08", ""),
            ("\u{1112}\u{1161}\u{11ab}", "한"),
            ("\u{feff}\u{3000} po\u{200b}bi\u{a0}", "pobi"),
            ("a\tb", "a\tb"),
            ("\x1b[A\x1b[Dup\x1bOB", "up"),
            ("\x1b[2Ja\x1b[1;31mb\u{9b}0m", "ab"),
            ("\x1b]0;title\x07a\x1b]0;제목\x1b\\b", "ab"),
            ("\x1b(Ba\x1bcb\x1b한", "ab한"),
            ("a\r\n\0\u{85}\u{2028}\u{2029}\u{202e}\u{2066}b", "ab"),
        ] {
            assert_eq!(clean(raw), meant, "{raw:?}");
        }
    }

    #[test]
    fn stored_text_cannot_act_on_a_terminal() {
        assert_eq!(printable("a\x1b[2J\n한"), "a\u{fffd}[2J\u{fffd}한");
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn cleaning_leaves_nothing_to_clean(raw in "(?s)(.|[\x00-\x1f\x7f-\u{a0}\\[\\]O0;]){0,40}") {
            let once = clean(&raw);
            prop_assert!(!once.chars().any(|c| c != '\t' && is_removed(c)));
            prop_assert_eq!(clean(&once), once);
        }
    }
}
