//! All that a room would be sorry to lose: its people, list, rules, wins and secret draw.
//!
//! Every way to change the book raises its version, and [`Room::step`](super::Room) has a new
//! version stored. So no command has to remember to save. Who is connected is not in here: see
//! [`Seats`](super::seats::Seats).

mod ledger;
mod pairings;
mod people;
mod prizes;
mod rules;

use std::collections::HashSet;

pub use ledger::{Ledger, Series, Win, wins_in};
pub use pairings::{Grouping, Pairings, Set};
pub use people::{People, Person};
pub use prizes::Prizes;
pub use rules::Rules;

use super::draws::{Drawn, Purpose, Sealed, Unsealed};
use super::ids::PersonId;
use crate::game::Shape;
use crate::record::Kind;

#[derive(Clone, Debug, Default)]
pub struct Book {
    people: People,
    rules: Rules,
    ledger: Ledger,
    prizes: Prizes,
    pairings: Pairings,
    secret: Option<Sealed>,
    /// The people count their own changes, since a guest's coming and going is none.
    changes: u64,
    draws: u64,
}

impl Book {
    pub fn version(&self) -> u64 {
        self.changes + self.people.lasting_changes()
    }

    /// Unlike the version, this also differs after a draw.
    pub fn edition(&self) -> u64 {
        self.version() + self.draws
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn people_mut(&mut self) -> &mut People {
        &mut self.people
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        self.changes += 1;
        &mut self.rules
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn ledger_mut(&mut self) -> &mut Ledger {
        self.changes += 1;
        &mut self.ledger
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub fn prizes_mut(&mut self) -> &mut Prizes {
        self.changes += 1;
        &mut self.prizes
    }

    pub fn pairings(&self) -> &Pairings {
        &self.pairings
    }

    pub fn pairings_mut(&mut self) -> &mut Pairings {
        self.changes += 1;
        &mut self.pairings
    }

    pub fn secret(&self) -> Option<&Sealed> {
        self.secret.as_ref()
    }

    pub fn secret_id(&self) -> Option<u64> {
        self.secret().map(Sealed::id)
    }

    pub fn secret_mut(&mut self) -> &mut Option<Sealed> {
        self.changes += 1;
        &mut self.secret
    }

    pub fn edit_secret(&mut self, edit: impl FnOnce(&mut Sealed)) {
        if let Some(sealed) = self.secret_mut() {
            edit(sealed);
        }
    }

    /// The version stays, as for [`Book::record`].
    pub fn seal(&mut self, sealed: Sealed) {
        self.secret = Some(sealed);
    }

    /// The version stays, as for [`Book::record`].
    pub fn unseal(&mut self) -> Option<Unsealed> {
        let unsealed = self.secret.take()?.open();
        if unsealed.drawn.purpose() == Purpose::Ring {
            self.pairings.record(Shape::Ring, unsealed.drawn.id(), unsealed.pairs.clone());
        }
        Some(unsealed)
    }

    /// The version stays, because the draw was stored together with a book that has it.
    pub fn record(&mut self, drawn: &Drawn) {
        self.draws += 1;
        self.ledger.record(drawn, self.rules.repeat);
        if drawn.purpose().kind() == Kind::Teams {
            self.pairings.record(Shape::Teams, drawn.id(), drawn.teams());
        }
    }

    /// It is as if these draws had not happened. Their ids are in order.
    pub fn void(&mut self, draws: &[u64]) {
        self.ledger_mut().void(draws);
        self.pairings.void(draws);
        self.secret.take_if(|sealed| draws.contains(&sealed.listing().id));
    }

    /// Whether this person is in the next draw, unless the repeat rule keeps them out.
    pub fn plays(&self, person: &Person) -> bool {
        if self.rules.list_decides() {
            person.is_listed() && !person.is_absent
        } else {
            person.is_willing()
        }
    }

    pub fn players(&self) -> usize {
        let totals = self.people.totals();
        if self.rules.list_decides() { totals.present_listed } else { totals.willing }
    }

    /// Everyone whom the book refers to, apart from its list.
    pub fn mentioned(&self) -> HashSet<PersonId> {
        let in_secret = self.secret.iter().flat_map(|sealed| sealed.participants().people());
        self.ledger.people().chain(self.pairings.people()).chain(in_secret.copied()).collect()
    }

    /// Whether the book holds something of this person's that nobody else may come by.
    pub fn has_stake(&self, person: PersonId) -> bool {
        self.ledger.has_won(person)
            || self.secret().is_some_and(|sealed| sealed.participants().column_of(person).is_some())
            || self.pairings.people().any(|it| it == person)
    }
}

fn push_bounded<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
