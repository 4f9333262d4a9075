//! The rules that a host can give a room with `/set` and `/lock`.

use super::{BadInput, Verb};
use crate::text;
use serde::{Deserialize, Serialize};
use strum::EnumString;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Repeat(Repeat),
    Save(bool),
    Chat(bool),
    Title(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Open,
    /// Nobody new gets in. It lasts as long as anyone is inside.
    Closed,
    /// Only the list gets in, and it alone decides who plays. It outlasts any stop.
    List,
}

/// Whether winners play again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Repeat {
    #[strum(serialize = "yes", serialize = "on")]
    Yes,
    /// Not until a reset.
    #[strum(serialize = "no", serialize = "off")]
    No,
    /// Not in the very next draw for a prize.
    #[strum(serialize = "notlast", serialize = "not last", serialize = "not-last")]
    NotLast,
}

impl Rule {
    const TITLE_CHARACTERS: usize = 60;
    const TITLE_BYTES: usize = 600;

    /// Such as `repeat no`.
    pub(super) fn parse(typed: &str) -> Result<Self, BadInput> {
        let misuse = BadInput::BadArgument(Verb::Set);
        let (key, value) = typed
            .split_once(|c: char| c.is_whitespace() || text::narrow(c) == '=')
            .ok_or(misuse.clone())?;
        let words = text::keyword(&value.split_whitespace().collect::<Vec<_>>().join(" "));
        let yes_or_no = match words.as_str() {
            "yes" | "on" => Some(true),
            "no" | "off" => Some(false),
            _ => None,
        };
        let rule = match text::keyword(key).as_str() {
            "repeat" => words.parse().ok().map(Self::Repeat),
            "save" => yes_or_no.map(Self::Save),
            "chat" => yes_or_no.map(Self::Chat),
            "title" if words == "none" => Some(Self::Title(None)),
            "title" if !text::fits(value.trim(), Self::TITLE_CHARACTERS, Self::TITLE_BYTES) => {
                return Err(BadInput::TitleTooLong { limit: Self::TITLE_CHARACTERS });
            }
            "title" if text::is_visible(value) => Some(Self::Title(Some(value.trim().to_owned()))),
            _ => None,
        };
        rule.ok_or(misuse)
    }

    /// The others bear on who plays, or on what is stored, and wait until a round is over.
    pub fn can_change_in_a_round(&self) -> bool {
        match self {
            Self::Chat(_) | Self::Title(_) => true,
            Self::Repeat(_) | Self::Save(_) => false,
        }
    }
}
