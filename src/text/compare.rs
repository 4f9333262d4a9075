//! Decides when two texts are the same to a reader.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// A key that is equal for texts that differ only in letter case or in invisible characters.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let seen: String = text
        .chars()
        .filter(|&c| !is_ignorable(c))
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .collect();
    caseless::default_case_fold_str(seen.trim()).nfc().collect()
}

/// Whether anything of `text` shows on a screen.
pub fn is_visible(text: &str) -> bool {
    text.chars().any(|c| !c.is_whitespace() && !is_ignorable(c) && c.width().unwrap_or(0) > 0)
}

/// The ASCII character for a full-width form, which a Korean keyboard types in its wide mode.
pub fn narrow(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// A command or a fixed answer, whatever its case and width.
pub fn keyword(text: &str) -> String {
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// Unicode's default-ignorable code points, and the blank Braille cell.
fn is_ignorable(c: char) -> bool {
    matches!(
        c as u32,
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_fold_together() {
        for (one, other) in
            [("Bob", "bOB"), ("ΟΔΟΣ", "οδος"), ("jk", "jk\u{200d}\u{3164}"), ("a b", "a\u{a0}b")]
        {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("김민수"), fold("김민수2"));
    }

    #[test]
    fn fillers_and_lone_marks_are_not_visible() {
        for blank in ["", " ", "\u{3164}", "\u{ffa0}\u{200d}", "\u{2800}", "\u{301}"] {
            assert!(!is_visible(blank), "{blank:?}");
        }
        assert!(is_visible("ㅋ") && is_visible("🙂"));
    }
}
