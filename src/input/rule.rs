//! The rules that a host can give a room with `/set` and `/lock`.

use super::{Action, BadInput, Verb};
use crate::text;
use serde::{Deserialize, Serialize};
use strum::EnumString;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Repeat(Repeat),
    Envelopes(OpensBy),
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

/// What opens a sealed envelope, besides the seat that its player had at the draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OpensBy {
    /// Its invitation.
    #[default]
    Code,
    Name,
}

impl Rule {
    const TITLE_CHARACTERS: usize = 60;
    const TITLE_BYTES: usize = 600;

    /// What follows `/set`, such as `repeat no`.
    pub(super) fn parse(typed: &str) -> Result<Action, BadInput> {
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
            "save" => return yes_or_no.map(Action::Save).ok_or(misuse),
            "envelopes" | "envelope" => words.parse().ok().map(Self::Envelopes),
            "chat" => yes_or_no.map(Self::Chat),
            "title" if words == "none" => Some(Self::Title(None)),
            "title" if !text::fits(value.trim(), Self::TITLE_CHARACTERS, Self::TITLE_BYTES) => {
                return Err(BadInput::TitleTooLong { limit: Self::TITLE_CHARACTERS });
            }
            "title" if text::is_visible(value) => Some(Self::Title(Some(value.trim().to_owned()))),
            _ => None,
        };
        rule.map(Action::Set).ok_or(misuse)
    }

    /// One that bears on who plays waits until a round is over.
    pub fn can_change_in_a_round(&self) -> bool {
        match self {
            Self::Chat(_) | Self::Title(_) | Self::Envelopes(_) => true,
            Self::Repeat(_) => false,
        }
    }
}
