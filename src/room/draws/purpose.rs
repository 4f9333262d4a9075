//! What a draw is for.

use crate::record::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Prizes, which begin a new series.
    Prizes,
    /// The next prizes of the series.
    Next,
    /// The prize of the win at this index, which is thereby forfeited.
    Redraw(usize),
    Order,
    Teams,
}

impl Purpose {
    pub fn kind(self) -> Kind {
        match self {
            Self::Prizes | Self::Next | Self::Redraw(_) => Kind::Prize,
            Self::Order => Kind::Order,
            Self::Teams => Kind::Teams,
        }
    }

    pub fn gives_wins(self) -> bool {
        self.kind() == Kind::Prize
    }
}
