//! One line of input.

use std::borrow::Cow;

use super::BadInput;
use crate::text;

/// What a door hands to a conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(Line),
    /// Something that could not be read as a line.
    Bad(BadInput),
    /// Ctrl-C.
    Interrupt,
}

/// Text that is safe to show to anyone. The only way to make one cleans it, so no door can forget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(String);

impl Line {
    pub fn new(raw: &str) -> Self {
        Self(text::clean_row(raw))
    }

    /// The text, with a space for each tab.
    pub fn text(&self) -> Cow<'_, str> {
        let text = self.with_tabs();
        if text.contains('\t') { text.replace('\t', " ").into() } else { text.into() }
    }

    /// The text for a list, where tabs separate.
    pub(super) fn with_tabs(&self) -> &str {
        self.0.trim()
    }

    /// The text as a row of a table, where even a tab at either end stands for a cell.
    pub fn row(&self) -> String {
        self.0.clone()
    }

    /// Whether it has a tab between two texts, as a row from a spreadsheet has.
    pub fn has_cells(&self) -> bool {
        self.with_tabs().contains('\t')
    }

    pub fn is_empty(&self) -> bool {
        self.with_tabs().is_empty()
    }

    /// If the line starts with a slash: the word after it, and the rest.
    pub(super) fn split_command(&self) -> Option<(&str, Line)> {
        let command = self.with_tabs().strip_prefix(|c| text::narrow(c) == '/')?;
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        Some((word, Self(rest.trim_start().to_owned())))
    }
}
