//! Who and when, as a room tells them apart.

use crate::game::Name;

/// A person, through renames and reconnections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(u64);

/// Where a connection's private answers go. A higher one was taken later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(u64);

/// A place in the order of the ladder's columns. There may be gaps between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(u64);

/// A point in the order of a room's events, which tells who was there to see one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u64);

/// Hands out ids, each higher than all before it.
#[derive(Clone, Debug, Default)]
pub struct Ids(u64);

impl Ids {
    pub fn person(&mut self) -> PersonId {
        PersonId(self.next())
    }

    pub fn seat(&mut self) -> SeatId {
        SeatId(self.next())
    }

    pub fn column(&mut self) -> Column {
        Column(self.next())
    }

    fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

impl PersonId {
    pub const LOWEST: Self = Self(0);
}

impl Moment {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A person with their present name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub id: PersonId,
    pub name: Name,
}

/// Someone who hears broadcasts.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub seat: SeatId,
    pub entered: Moment,
    /// `None` for a screen.
    pub person: Option<Badge>,
}

impl Viewer {
    pub fn name(&self) -> Option<&Name> {
        self.person.as_ref().map(|person| &person.name)
    }
}
