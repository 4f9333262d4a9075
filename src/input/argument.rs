//! What follows a command's word, and the ways of reading it.

use std::str::FromStr;

use super::{BadInput, Line, RoomName, Syntax, Verb, Whom, list, number};
use crate::text;

pub struct Argument {
    verb: Verb,
    line: Line,
}

type Read<T> = Result<T, BadInput>;

impl Argument {
    pub fn new(verb: Verb, line: Line) -> Self {
        Self { verb, line }
    }

    /// The error that shows how the command is used.
    pub fn misuse(&self) -> BadInput {
        BadInput::BadArgument(self.verb)
    }

    /// `meaning`, as long as nothing follows the word.
    pub fn none<T>(&self, meaning: impl Into<T>) -> Read<T> {
        if self.line.is_empty() { Ok(meaning.into()) } else { Err(self.misuse()) }
    }

    /// `None` if nothing follows the word.
    pub fn optional<T>(&self, read: fn(&Self) -> Read<T>) -> Read<Option<T>> {
        if self.line.is_empty() { Ok(None) } else { read(self).map(Some) }
    }

    /// Whether it is just this word, in any case or width.
    pub fn is(&self, word: &str) -> bool {
        Syntax::Lenient.is_word(&self.line, word)
    }

    pub fn line(&self) -> Read<Line> {
        if self.line.is_empty() { Err(self.misuse()) } else { Ok(self.line.clone()) }
    }

    pub fn text(&self) -> Read<String> {
        Ok(self.line()?.text().into_owned())
    }

    pub fn number(&self) -> Read<usize> {
        // People copy the `#` of `추첨 #7` along with the number.
        number(self.text()?.trim_start_matches('#')).ok_or(self.misuse())
    }

    /// One of a few fixed words, in any case or width.
    pub fn word<T: FromStr>(&self) -> Read<T> {
        text::keyword(&self.text()?).parse().map_err(|_| self.misuse())
    }

    pub fn whom(&self) -> Read<Whom> {
        if self.is("all") {
            return Ok(Whom::All);
        }
        // What is no list may still be a name, such as one with a lone quote.
        let items = list::split_names(&self.line, Syntax::Lenient).unwrap_or_default();
        Ok(Whom::Named {
            whole: self.text()?,
            items: items.into_iter().map(|item| item.text).collect(),
        })
    }

    pub fn room(&self) -> Read<RoomName> {
        RoomName::new(&self.text()?)
    }
}
