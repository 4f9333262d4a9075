//! The name by which people find each other.

use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::BadInput;
use crate::text;

/// 1 to 20 letters of any script, digits, `-` or `_`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomName(Arc<str>);

impl RoomName {
    pub const MAX_CHARACTERS: usize = 20;
    const MAX_BYTES: usize = 256;

    pub fn new(typed: &str) -> Result<Self, BadInput> {
        // Thai and Hindi letters are written with marks, which are not alphabetic themselves.
        let allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "-_".contains(c);
        let valid = text::is_visible(typed)
            && typed.chars().all(allowed)
            && text::fits(typed, Self::MAX_CHARACTERS, Self::MAX_BYTES);
        valid.then(|| Self(typed.into())).ok_or(BadInput::BadRoomName)
    }

    /// Where the menu leads.
    pub fn lobby() -> Self {
        Self("lobby".into())
    }

    pub fn is_lobby(&self) -> bool {
        self.key() == Self::lobby().key()
    }

    /// Equal for names of the same room.
    pub fn key(&self) -> String {
        text::fold(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_name_is_letters_of_any_script() {
        for fine in ["3학년-2반", "Team_A", "ห้อง", "कक्षा", &"a".repeat(20)] {
            assert_eq!(RoomName::new(fine).unwrap().as_str(), fine);
        }
        for bad in ["", "a b", "a/b", "<b>", "🙂", "\u{3164}", &"a".repeat(21)] {
            assert_eq!(RoomName::new(bad), Err(BadInput::BadRoomName), "{bad}");
        }
        assert_eq!(RoomName::new("LOBBY").unwrap().key(), RoomName::lobby().key());
    }
}
