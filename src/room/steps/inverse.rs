//! What takes a step back.

use crate::input::{Lock, Role, Rule};
use crate::room::book::{Person, Prizes, Set};
use crate::room::ids::PersonId;
use crate::room::store::Amendment;

#[derive(Clone, Debug)]
pub enum Inverse {
    Restore(Box<Reversal>),
    /// The history has to change first.
    Amend(Amendment),
}

/// Each part of the room that a step changed, as it was. Restoring them gives another of these, so
/// one type serves `/undo` and `/redo`. It holds nothing that a guest may change meanwhile.
#[derive(Clone, Debug, Default)]
pub struct Reversal {
    /// People's places on the list. They are restored in this order, so the last of a person counts.
    pub places: Vec<Person>,
    pub removal: Option<Removal>,
    pub parts: Vec<Part>,
    pub rule: Option<Rule>,
    pub lock: Option<Lock>,
    pub prizes: Option<Prizes>,
    pub apart: Option<Vec<Set>>,
}

/// What a removal does besides taking names off the list.
#[derive(Clone, Debug)]
pub struct Removal {
    pub people: Vec<PersonId>,
    /// Those of them who have an envelope in the sealed ring.
    pub from_ring: Vec<PersonId>,
    /// Whether they are to be out, or else let back in.
    pub is_in_force: bool,
}

/// Whether someone takes part.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub person: PersonId,
    pub is_absent: bool,
    pub chosen_role: Option<Role>,
}

impl Part {
    pub fn of(person: &Person) -> Self {
        Self { person: person.id, is_absent: person.is_absent, chosen_role: person.chosen_role }
    }
}

impl From<Reversal> for Inverse {
    fn from(reversal: Reversal) -> Self {
        Self::Restore(Box::new(reversal))
    }
}

impl Inverse {
    /// Those who must still be known if it is carried out.
    pub fn people(&self) -> Vec<PersonId> {
        match self {
            Self::Restore(reversal) => {
                let removed = reversal.removal.iter().flat_map(|it| &it.people);
                let in_sets = reversal.apart.iter().flatten().flatten();
                reversal
                    .places
                    .iter()
                    .map(|it| it.id)
                    .chain(removed.chain(in_sets).copied())
                    .collect()
            }
            Self::Amend(Amendment::Reinstate(_, results) | Amendment::Unreset(_, results)) => {
                results.people().collect()
            }
            Self::Amend(_) => Vec::new(),
        }
    }

    /// Whether it would give this person back a win.
    pub fn has_win_of(&self, person: PersonId) -> bool {
        match self {
            Self::Amend(Amendment::Reinstate(_, results) | Amendment::Unreset(_, results)) => {
                results.ledger.has_won(person)
            }
            Self::Amend(_) | Self::Restore(_) => false,
        }
    }

    pub fn puts_back_into_a_ring(&self) -> bool {
        let Self::Restore(reversal) = self else { return false };
        reversal.removal.as_ref().is_some_and(|it| !it.is_in_force && !it.from_ring.is_empty())
    }
}
