//! What someone gives to `/claim`.

use super::OwnerCode;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The server's host key, which has been checked.
    Key,
    /// It has the form of a room's code, and only the room can check it.
    Code(OwnerCode),
    /// Neither of those.
    Wrong,
    /// Nothing, as from an owner whom the room knows.
    Bare,
    /// `new`, for another code.
    NewCode,
}

impl Claim {
    /// For anything but the host key.
    pub fn read(typed: &str) -> Self {
        match text::keyword(typed).as_str() {
            "" => Self::Bare,
            "new" => Self::NewCode,
            word => OwnerCode::parse(&word.replace([' ', '-'], ""))
                .filter(OwnerCode::could_be_given_out)
                .map_or(Self::Wrong, Self::Code),
        }
    }
}
