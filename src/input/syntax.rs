//! How strictly an answer is read.

use super::Line;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// Accepts what people really type.
    #[default]
    Lenient,
    /// Only what the original exercises allow.
    Strict,
}

impl Syntax {
    /// Whether `line` is the fixed answer `word`.
    pub fn is_word(self, line: &Line, word: &str) -> bool {
        match self {
            Self::Lenient => text::keyword(&line.text()).eq_ignore_ascii_case(word),
            Self::Strict => line.text() == word,
        }
    }
}
