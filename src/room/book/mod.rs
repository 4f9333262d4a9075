//! All that a room would be sorry to lose: its owner, people, list, rules, wins and secret draw.
//!
//! Each method that changes what is stored raises the version, and a new version is stored before
//! anyone hears of it. A guest's coming and going is not stored, so it raises nothing.

mod done;
mod ledger;
pub mod list;
mod name_index;
mod owner;
mod pairings;
mod people;
mod prizes;
pub mod reports;
mod rules;

use std::collections::HashSet;
use std::mem;

pub use done::{Done, Imprint};
pub use ledger::{Ledger, Series, Win};
pub use name_index::NameIndex;
pub use owner::{Home, Owner};
pub use pairings::{Grouping, Pairings, Set};
pub use people::{People, Person};
pub use prizes::Prizes;
pub use rules::Rules;

use super::draws::{Drawn, Envelope, Purpose, Sealed};
use super::ids::PersonId;
use crate::event::Habits;
use crate::game::{Name, Prize, Reward, Shape};
use crate::input::{Lock, Role, Rule};
use crate::record::Kind;
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Book {
    /// A room is saved if, and only if, it has one.
    owner: Option<Owner>,
    people: People,
    rules: Rules,
    prizes: Prizes,
    apart: Vec<Set>,
    results: Results,
    secret: Option<Sealed>,
    habits: Habits,
    /// A stored draw that is still being revealed. It joins the results when it is published.
    unpublished: Option<Drawn>,
    version: u64,
}

/// What the draws so far have left behind.
#[derive(Clone, Debug, Default)]
pub struct Results {
    pub ledger: Ledger,
    pub pairings: Pairings,
}

impl Book {
    pub fn new(
        owner: Owner,
        people: People,
        rules: Rules,
        prizes: Prizes,
        apart: Vec<Set>,
        results: Results,
        secret: Option<Sealed>,
    ) -> Self {
        Self {
            owner: Some(owner),
            people,
            rules,
            prizes,
            apart,
            results,
            secret,
            ..Self::default()
        }
    }

    pub fn with_habits(self, habits: Habits) -> Self {
        Self { habits, ..self }
    }

    pub fn habits(&self) -> &Habits {
        &self.habits
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// For a host's step that changed only guests' seats, which are stored along with the book.
    pub fn raise_version(&mut self) {
        self.version += 1;
    }

    pub fn is_saved(&self) -> bool {
        self.owner.is_some()
    }

    pub fn owner(&self) -> Option<&Owner> {
        self.owner.as_ref()
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub fn apart(&self) -> &[Set] {
        &self.apart
    }

    /// Whether one set has all of these people.
    pub fn keeps_apart(&self, people: &[PersonId]) -> bool {
        self.apart.iter().any(|set| people.iter().all(|person| set.contains(person)))
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn ledger(&self) -> &Ledger {
        &self.results.ledger
    }

    pub fn secret(&self) -> Option<&Sealed> {
        self.secret.as_ref()
    }

    pub fn secret_id(&self) -> Option<u64> {
        self.secret().map(Sealed::id)
    }

    /// Whoever has the name with this key. The one on a sealed envelope leads to its owner,
    /// whatever they have been called since.
    pub fn named(&self, key: &str) -> Option<&Person> {
        self.people.named(key).or_else(|| self.people.get(self.secret()?.drawn_as(key)?))
    }

    pub fn member_named(&self, key: &str) -> Option<&Person> {
        self.named(key).filter(|person| person.is_member())
    }

    /// Whether this person is in the next draw, unless the repeat rule keeps them out.
    pub fn plays(&self, person: &Person) -> bool {
        if self.rules.list_decides() {
            person.is_listed() && !person.is_absent
        } else {
            person.is_willing()
        }
    }

    pub fn role_of(&self, person: &Person) -> Role {
        if self.plays(person) { Role::Player } else { Role::Watcher }
    }

    pub fn players(&self) -> usize {
        let totals = self.people.totals();
        if self.rules.list_decides() { totals.present_listed } else { totals.willing }
    }

    /// Each of these prizes that is for a group which nobody has, with the first such group.
    pub fn lacking_groups(&self, prizes: &[Prize]) -> Vec<(Reward, String)> {
        let members = self.people.members();
        let as_written: HashSet<&str> = members.iter().map(|it| &*it.entry.group).collect();
        let groups: HashSet<String> = as_written.into_iter().map(text::fold).collect();
        let lacking = |prize: &Prize| {
            let group = prize.groups.iter().find(|group| !groups.contains(&text::fold(group)))?;
            Some((prize.reward.clone(), group.clone()))
        };
        prizes.iter().filter_map(lacking).collect()
    }

    /// Whether the book holds something of this person's that nobody else may come by.
    pub fn has_stake(&self, person: PersonId) -> bool {
        self.ledger().has_won(person)
            || self.secret().is_some_and(|sealed| sealed.participants().column_of(person).is_some())
            || self.results.pairings.people().any(|it| it == person)
            || self.apart.iter().any(|set| set.contains(&person))
    }

    // Who is here. None of this is stored.

    /// Whoever is about to be a member under this name. One who comes in by the name on their
    /// envelope keeps their present one.
    pub fn admit(&mut self, name: &Name) -> PersonId {
        let known = self.named(name.key()).map(Person::name);
        let name = known.filter(|it| it.key() != name.key()).unwrap_or(name).clone();
        let is_respelled =
            self.people.named(name.key()).is_some_and(|it| !it.is_member() && *it.name() != name);
        self.version += u64::from(is_respelled);
        self.people.enrol(&name)
    }

    /// `None` ends their seat.
    pub fn set_chosen_role(&mut self, id: PersonId, role: Option<Role>) {
        self.people.update(id, |person| person.chosen_role = role);
    }

    /// Gives these members their columns in this order, which must keep that of the list.
    pub fn arrange(&mut self, members: impl Iterator<Item = PersonId>) {
        members.for_each(|id| self.people.move_to_last_column(id));
    }

    /// They stay known after they leave.
    pub fn remember(&mut self, id: PersonId) {
        self.people.remember(id);
    }

    pub fn remember_all(&mut self) {
        self.people.remember_all();
    }

    /// Forgets those who have left, unless the book or something else still refers to them.
    pub fn forget_unless(&mut self, is_needed_elsewhere: impl Fn(PersonId) -> bool) {
        let in_secret = self.secret.iter().flat_map(|sealed| sealed.participants().people());
        let in_sets = self.apart.iter().flatten().chain(in_secret).copied();
        let mentioned: HashSet<_> = self.results.people().chain(in_sets).collect();
        self.people.forget_unless(|id| mentioned.contains(&id) || is_needed_elsewhere(id));
    }

    // Changes. Each gives what was there before, if it can be put back.

    /// A new name must be nobody else's.
    pub fn edit_person(&mut self, id: PersonId, edit: impl FnOnce(&mut Person)) {
        self.version += u64::from(self.people.update(id, edit));
    }

    pub fn set_owner(&mut self, owner: Option<Owner>) {
        self.version += u64::from(self.owner != owner);
        self.owner = owner;
    }

    pub fn set_rule(&mut self, rule: Rule) -> Rule {
        let before = self.rules.set(rule.clone());
        self.version += u64::from(before != rule);
        before
    }

    pub fn set_lock(&mut self, lock: Lock) -> Lock {
        self.version += u64::from(self.rules.lock != lock);
        mem::replace(&mut self.rules.lock, lock)
    }

    pub fn set_prizes(&mut self, prizes: Prizes) -> Prizes {
        self.version += u64::from(self.prizes != prizes);
        mem::replace(&mut self.prizes, prizes)
    }

    pub fn set_apart(&mut self, sets: Vec<Set>) -> Vec<Set> {
        self.version += u64::from(self.apart != sets);
        sets.iter().flatten().for_each(|&person| self.people.remember(person));
        mem::replace(&mut self.apart, sets)
    }

    pub fn set_envelope(&mut self, person: PersonId, envelope: Envelope) {
        if let Some(sealed) =
            self.secret.as_mut().filter(|it| it.envelope(person) != Some(&envelope))
        {
            sealed.set_envelope(person, envelope);
            self.version += 1;
        }
    }

    /// Takes people out of the sealed ring, or puts them back.
    pub fn set_removed(&mut self, people: &[PersonId], are_removed: bool) {
        if let Some(sealed) = &mut self.secret {
            sealed.set_removed(people, are_removed);
            self.version += 1;
        }
    }

    pub fn end_series(&mut self) {
        self.results.ledger.end_series();
        self.version += 1;
    }

    /// Takes in what the history has done. The writer does this to the copy that it stores in the
    /// same transaction, and the room to its own book once that has been committed.
    pub fn settle(&mut self, done: &Done) {
        self.version += 1;
        match done {
            Done::Drawn { drawn, imprint } => {
                self.take_imprint(imprint);
                self.unpublished = Some(drawn.clone());
            }
            Done::Sealed { sealed, imprint } => {
                self.take_imprint(imprint);
                self.secret = Some(sealed.clone());
            }
            Done::Unsealed(unsealed) => {
                self.secret = None;
                self.unpublished = Some(unsealed.drawn.clone());
            }
            Done::Voided(draws) => {
                self.results.ledger.void(draws);
                self.results.pairings.void(draws);
                self.secret.take_if(|sealed| draws.contains(&sealed.id()));
            }
            Done::Reset { .. } => self.results.ledger.reset(),
            Done::Reinstated(_, results) | Done::Unreset(results) => self.results = results.clone(),
        }
    }

    fn take_imprint(&mut self, imprint: &Imprint) {
        self.owner = self.owner.take().or(imprint.founder.clone());
        self.habits.update(&imprint.habits);
    }

    /// Adds the draw that was being revealed to the results. Nothing else gives anyone a win.
    /// A book is always stored as if this had been done, so the version stays.
    pub fn publish(&mut self) {
        let Some(drawn) = self.unpublished.take() else { return };
        let Results { ledger, pairings } = &mut self.results;
        ledger.record(&drawn, self.rules.repeat);
        let grouping = |sets| Grouping {
            draw: drawn.id(),
            sets,
            is_new: drawn.purpose() == Purpose::NewTeams,
        };
        if drawn.purpose().kind() == Kind::Teams {
            pairings.record(Shape::Teams, grouping(drawn.teams()));
        } else if drawn.purpose() == Purpose::Ring {
            pairings.record(Shape::Ring, grouping(drawn.pairs()));
        }
    }
}

impl Results {
    /// Everyone whom they refer to.
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.ledger.people().chain(self.pairings.people())
    }
}

fn push_bounded<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
