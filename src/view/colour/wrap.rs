//! Breaks a line to fit a width, at the best places that it has.
//!
//! A line is cut into pieces at the first kind of [`Break`]. Only a piece that fits on no row is
//! cut again, at the next kind. A name holds no comma, and a command runs to the end of its
//! clause, so both stay whole without the wording having to mark them.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::columns;
use crate::view::catalogue::command_in;

/// What stands between the parts of a hint. The end of a row takes its place.
pub const BETWEEN_PARTS: &str = " | ";

/// The places where a line can break, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    Part,
    Comma,
    Sentence,
    /// Between words, except after the start of a command.
    OutsideCommands,
    /// Between words, except where they look like one name. Free text starts here.
    Word,
    Space,
    Character,
}

/// The rows of a line. Each but the first starts with `indent` spaces.
pub fn wrap(line: &str, width: usize, indent: usize, best: Break) -> Vec<String> {
    if columns(line) <= width {
        return vec![line.to_owned()];
    }
    let mut pieces = Vec::new();
    cut(line, best, width.saturating_sub(indent), &mut pieces);
    let (mut rows, mut row, mut used) = (Vec::new(), String::new(), 0);
    for piece in pieces {
        if used > indent && used + columns(at_row_end(piece)) > width {
            rows.push(at_row_end(&row).to_owned());
            (row, used) = (" ".repeat(indent), indent);
        }
        row += piece;
        used += columns(piece);
    }
    rows.push(row.trim_end().to_owned());
    rows
}

fn at_row_end(text: &str) -> &str {
    text.strip_suffix(BETWEEN_PARTS).unwrap_or(text).trim_end_matches(' ')
}

/// Each piece keeps the spaces that follow it.
fn cut<'a>(text: &'a str, at: Break, room: usize, pieces: &mut Vec<&'a str>) {
    let Some(next_best) = at.next_best() else {
        return pieces.extend(text.graphemes(true));
    };
    let mut start = 0;
    for end in at.places_in(text).into_iter().chain([text.len()]) {
        let piece = &text[start..end];
        if columns(at_row_end(piece)) <= room {
            pieces.push(piece);
        } else {
            cut(piece, next_best, room, pieces);
        }
        start = end;
    }
}

impl Break {
    fn next_best(self) -> Option<Self> {
        match self {
            Self::Part => Some(Self::Comma),
            Self::Comma => Some(Self::Sentence),
            Self::Sentence => Some(Self::OutsideCommands),
            Self::OutsideCommands => Some(Self::Word),
            Self::Word => Some(Self::Space),
            Self::Space => Some(Self::Character),
            Self::Character => None,
        }
    }

    /// The offsets of the words before which this kind of break may come.
    fn places_in(self, text: &str) -> Vec<usize> {
        let words = words_of(text);
        let first_command = words.iter().position(|(_, word)| command_in(word).is_some());
        let may_break_before = |&index: &usize| {
            let (before, word) = (words[index - 1].1, words[index].1);
            let after = words.get(index + 1).map_or("", |&(_, after)| after);
            let is_argument =
                first_command.is_some_and(|first| index > first) && command_in(word).is_none();
            match self {
                Self::Part => before == BETWEEN_PARTS.trim(),
                Self::Comma => before.ends_with(','),
                Self::Sentence => ends_a_clause(before),
                Self::OutsideCommands => !is_argument && !is_in_a_name(before, word, after),
                Self::Word => command_in(before).is_none() && !is_in_a_name(before, word, after),
                Self::Space | Self::Character => true,
            }
        };
        (1..words.len()).filter(may_break_before).map(|index| words[index].0).collect()
    }
}

/// Each word with its offset.
fn words_of(text: &str) -> Vec<(usize, &str)> {
    let (mut words, mut offset) = (Vec::new(), 0);
    for word in text.split(' ') {
        if !word.is_empty() {
            words.push((offset, word));
        }
        offset += word.len() + 1;
    }
    words
}

fn ends_a_clause(word: &str) -> bool {
    word.ends_with(['.', ':', '?', '!']) && !is_title_or_initial(word)
}

/// Such as `Mrs.` and `J.`.
fn is_title_or_initial(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.ends_with('.') && word.len() <= "Mrs.".len()
}

/// As in `Mary Ann`, and in `개발팀 김민수 님`, whose honorific is a word apart.
fn is_in_a_name(before: &str, word: &str, after: &str) -> bool {
    let are_capitalised = [before, word].iter().all(|it| it.starts_with(char::is_uppercase));
    let is_honorific = word.starts_with('님') || after.starts_with('님');
    (are_capitalised || is_honorific) && !before.ends_with(',') && !ends_a_clause(before)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

    use super::*;
    use crate::testing::seeded;

    fn rows(line: &str, width: usize) -> Vec<String> {
        wrap(line, width, 2, Break::Part)
    }

    #[test]
    fn a_list_wraps_between_names() {
        assert_eq!(
            rows("1팀: 김가람, Mr. Kim, anna van der Berg, 이나래", 22),
            ["1팀: 김가람, Mr. Kim,", "  anna van der Berg,", "  이나래"]
        );
    }

    #[test]
    fn a_sentence_wraps_around_the_names_in_it() {
        assert_eq!(
            rows("The envelope of Mary J. Stone was opened", 24),
            ["The envelope of", "  Mary J. Stone was", "  opened"]
        );
        assert_eq!(
            rows("봉투를 연 사람은 개발팀 김민수 님입니다", 30),
            ["봉투를 연 사람은", "  개발팀 김민수 님입니다"]
        );
    }

    #[test]
    fn a_command_keeps_its_arguments_and_a_code_stays_whole() {
        assert_eq!(
            rows("  여기서 다시 보려면 /envelope for jo kim abc123 | 끝 /quit | /help", 34),
            ["  여기서 다시 보려면", "  /envelope for jo kim abc123", "  끝 /quit | /help"]
        );
        assert_eq!(
            rows("Draw #1 is over. Next seal: 74b9a1265e97d5445fa6264c4f10643c", 40),
            ["Draw #1 is over. Next seal:", "  74b9a1265e97d5445fa6264c4f10643c"]
        );
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn every_row_fits_and_only_spaces_are_lost(
            line in "( |, |\\. |/pick |님|가나|Ab|xxxxxxxxxxxx|🙂){0,60}",
            width in 20..50_usize,
        ) {
            let rows = rows(&line, width);
            prop_assert!(rows.iter().all(|row| columns(row) <= width), "{:?}", rows);
            prop_assert_eq!(rows.concat().replace(' ', ""), line.replace(' ', ""));
        }
    }
}
