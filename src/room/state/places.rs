//! The people, and the free places on the list, that a typed name leads to.

use std::collections::HashSet;

use super::Context;
use crate::event::{Fault, Few};
use crate::game::Name;
use crate::room::book::{Book, NameIndex, Person};
use crate::room::draws::Sealed;
use crate::room::ids::PersonId;

const MOST_OFFERED: usize = 5;

/// The name that stays theirs whatever they call themselves: on the list, or else on their envelope.
pub fn lasting_name<'a>(person: &'a Person, book: &'a Book) -> &'a Name {
    let on_envelope = || {
        let name = book.secret()?.name_on_envelope(person.id)?;
        book.named(name.key()).is_some_and(|owner| owner.id == person.id).then_some(name)
    };
    person.listed_as.as_ref().or_else(on_envelope).unwrap_or(person.name())
}

/// Whoever has this name or, if nobody has, the one free place whose name differs from it only in
/// spaces, brackets and width.
pub fn owner_of<'a>(name: &Name, cx: &'a Context) -> Option<&'a Person> {
    cx.book.named(name.key()).or_else(|| {
        let mut same = cx.people().index()?.same(name);
        same.retain(|&id| cx.inside.seats.is_free(id));
        if let [only] = same[..] { cx.people().get(only) } else { None }
    })
}

/// The names of the free places that someone who is not on the list may have meant.
pub fn near(name: &Name, cx: &Context) -> Vec<Name> {
    /// A whole hall may enter at once.
    const MOST_WINS_SEARCHED: usize = 200;
    let wins = cx.book.ledger().standing().rev().take(MOST_WINS_SEARCHED);
    let won_under_it = wins.filter(|win| win.won_as.key() == name.key()).map(|win| win.winner);
    let alike = cx.people().index().into_iter().flat_map(|index| index.near(name));
    free_among(won_under_it.chain(alike), cx)
}

/// The names that are near this one, and then every free one if there are few. `None` if no place
/// is free.
pub fn to_choose_from(name: &Name, cx: &Context) -> Option<Vec<Name>> {
    let free = cx.people().index()?.everyone().filter(|&id| cx.inside.seats.is_free(id));
    let free = free.filter_map(|id| cx.people().get(id)?.listed_as.clone());
    let mut free: Vec<Name> = free.take(Few::SHOWN + 1).collect();
    free.first()?;
    let mut names = near(name, cx);
    if free.len() <= Few::SHOWN {
        free.retain(|it| !names.contains(it));
        names.extend(free);
    }
    Some(names)
}

/// The names of the free places of others who have the same name.
pub fn namesakes(name: &Name, cx: &Context) -> Vec<Name> {
    let numbered = cx.people().index().into_iter().flat_map(|index| index.numbered(name));
    free_among(cx.people().namesakes_of(name).map(|it| it.id).chain(numbered), cx)
}

/// Adds to the refusal of a name the people who may have been meant.
pub fn with_suggestions(fault: Fault, cx: &Context) -> Fault {
    let Fault::UnknownName(typed) = &fault else { return fault };
    let Ok(name) = Name::within(typed, Name::LONGEST) else { return fault };
    let holders = cx.book.secret().into_iter().flat_map(Sealed::holders);
    let holders = holders.filter_map(|(id, _)| cx.people().get(id));
    let people = cx.people().members().into_iter().chain(holders);
    let index = NameIndex::new(people.map(|it| (it.id, it.name())));
    let near = distinct(index.near(&name).filter_map(|id| cx.people().name_of(id)));
    if near.is_empty() { fault } else { Fault::MistypedName(typed.clone(), near) }
}

fn free_among(candidates: impl Iterator<Item = PersonId>, cx: &Context) -> Vec<Name> {
    let free = candidates.filter(|&id| cx.inside.seats.is_free(id));
    distinct(free.filter_map(|id| cx.people().get(id)?.listed_as.as_ref()))
}

fn distinct<'a>(names: impl Iterator<Item = &'a Name>) -> Vec<Name> {
    let mut seen = HashSet::new();
    names.filter(|name| seen.insert(name.key())).take(MOST_OFFERED).cloned().collect()
}
