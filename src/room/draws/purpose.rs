//! What a draw is for.

use crate::record::Kind;
use crate::room::ids::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Prizes, which begin a new series.
    Prizes,
    /// The next prizes of the series.
    Next,
    /// The prize of this win, which is thereby forfeited.
    Redraw(WinId),
    Order,
    Teams,
    /// Teams that avoid earlier teammates.
    NewTeams,
    /// A gift exchange.
    Ring,
    /// Rewards that are dealt in secret.
    Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinId {
    pub draw: u64,
    pub winner: PersonId,
}

impl Purpose {
    /// For a stored draw, whose wins are already in the book.
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Prize => Self::Prizes,
            Kind::Teams => Self::Teams,
            Kind::Order => Self::Order,
            Kind::Ring => Self::Ring,
            Kind::Secret => Self::Secret,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Prizes | Self::Next | Self::Redraw(_) => Kind::Prize,
            Self::Order => Kind::Order,
            Self::Teams | Self::NewTeams => Kind::Teams,
            Self::Ring => Kind::Ring,
            Self::Secret => Kind::Secret,
        }
    }

    pub fn is_secret(self) -> bool {
        matches!(self, Self::Ring | Self::Secret)
    }

    /// Such a draw is of no use unless the room remembers it.
    pub fn saves_the_room(self) -> bool {
        self.is_secret() || self == Self::NewTeams
    }

    pub fn gives_wins(self) -> bool {
        self.kind() == Kind::Prize
    }
}
