//! The one step that `/undo` would take back.

use super::book::{Ledger, Person, Prizes, Set};
use super::commands::{ring, rules};
use super::context::Context;
use super::ids::PersonId;
use crate::event::Undone;
use crate::game::Name;
use crate::input::{Repeat, Rule};

/// Each holds what was there before the step, and nothing that may have changed since.
#[derive(Debug)]
pub enum Undo {
    Draw(u64),
    Edit(Before),
}

#[derive(Debug)]
pub enum Before {
    Removal {
        people: Vec<Person>,
        from_ring: Vec<PersonId>,
    },
    /// Someone may be in it more than once, and then it is the first that counts.
    Addition(Vec<Person>),
    Reset(Ledger),
    Apart(Vec<Set>),
    /// Setting the prizes may also have turned `repeat yes` into `no`.
    Prizes {
        prizes: Prizes,
        had_repeats: bool,
    },
}

impl Undo {
    /// Whether it would give this person back a win, which needs them to be known still.
    pub fn has_win_of(&self, person: PersonId) -> bool {
        matches!(self, Self::Edit(Before::Reset(ledger)) if ledger.has_won(person))
    }
}

impl Before {
    pub fn restore(self, cx: &mut Context) -> Undone {
        match self {
            Self::Removal { people, from_ring } => {
                people.iter().for_each(|person| bring_back(person, cx));
                ring::put_back(&from_ring, cx);
                Undone::Removal
            }
            Self::Addition(people) => {
                people.iter().rev().for_each(|person| take_out(person, cx));
                Undone::Addition
            }
            Self::Reset(ledger) => {
                *cx.book.ledger_mut() = ledger;
                Undone::Reset
            }
            Self::Apart(sets) => {
                cx.book.pairings_mut().apart = sets;
                Undone::Rule
            }
            Self::Prizes { prizes, had_repeats } => {
                *cx.book.prizes_mut() = prizes;
                if had_repeats && cx.book.rules().repeat == Repeat::No {
                    rules::set(Rule::Repeat(Repeat::Yes), cx);
                }
                Undone::Rule
            }
        }
    }

    /// Those who must still be known if it is restored.
    pub fn people(&self) -> Vec<PersonId> {
        match self {
            Self::Removal { people, .. } | Self::Addition(people) => {
                people.iter().map(|it| it.id).collect()
            }
            Self::Reset(ledger) => ledger.people().collect(),
            Self::Apart(sets) => sets.concat(),
            Self::Prizes { .. } => Vec::new(),
        }
    }
}

/// A guest has nothing but their seat to be a member by, so they are only let back in.
fn bring_back(before: &Person, cx: &mut Context) {
    let Some(listed_as) = &before.listed_as else {
        return super::seating::expect_back(before.id, cx);
    };
    take_name_back(listed_as, before.id, cx);
    let is_taken = cx.people().named(before.name().key()).is_some_and(|it| it.id != before.id);
    let name = if is_taken { listed_as } else { before.name() }.clone();
    let known = cx.people().get(before.id).map(|it| (it.id, it.is_member()));
    let (id, was_member) = known.unwrap_or_else(|| (cx.book.people_mut().enrol(listed_as), false));

    cx.book.people_mut().update(id, |person| {
        if !was_member {
            person.entry.name = name.clone();
        }
        person.entry.tickets = before.entry.tickets;
        person.entry.group = before.entry.group.clone();
        person.listed_as = Some(listed_as.clone());
        person.column = before.column;
        person.is_absent = before.is_absent;
    });
    if !was_member {
        cx.out.entered(name, cx.book.players());
    }
    super::seating::expect_back(id, cx);
}

/// The list belongs to the host, so whoever has taken this name since must go by another.
fn take_name_back(name: &Name, owner: PersonId, cx: &mut Context) {
    let Some(taker) = cx.people().named(name.key()).filter(|it| it.id != owner) else { return };
    let is_taken = |name: &Name| cx.people().named(name.key()).is_some();
    let instead = match taker.other_name() {
        Some(listed_as) => listed_as.clone(),
        None => name.free_variant(Name::LONGEST, is_taken),
    };
    cx.rename(taker.id, &instead);
}

fn take_out(before: &Person, cx: &mut Context) {
    let Some(name) =
        cx.people().get(before.id).filter(|it| it.is_member()).map(|it| it.name().clone())
    else {
        return;
    };
    cx.book.people_mut().update(before.id, |person| {
        person.entry.tickets = before.entry.tickets;
        person.entry.group = before.entry.group.clone();
        person.listed_as = before.listed_as.clone();
    });
    if cx.people().get(before.id).is_none_or(|it| !it.is_member()) {
        cx.out.left(name, false, cx.book.players());
    }
}
