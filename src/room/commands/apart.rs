//! `/apart`.

use super::whom;
use crate::event::Fault;
use crate::game::Seating;
use crate::input::{BadInput, Verb, Whom};
use crate::room::book::{Book, People};
use crate::room::steps::Change;
use crate::text;

pub fn add(whom: &Whom, book: &Book) -> Result<Change, Fault> {
    let set = whom::resolve(whom, People::find_with_groups, |_| false, book.people())?;
    if set.len() < 2 {
        return Err(BadInput::BadArgument(Verb::Apart).into());
    }
    let mut sets = book.apart().to_vec();
    sets.retain(|older| !older.iter().all(|person| set.contains(person)));
    if set.len() > Seating::MOST_PLAYERS || sets.len() >= Seating::MOST_APART_SETS {
        return Err(Fault::TooManyForRules);
    }
    sets.push(set);
    Ok(Change::Apart(sets))
}

pub fn remove(whom: &Whom, book: &Book) -> Result<Change, Fault> {
    // A set may have people who have left since.
    let named =
        |typed: &String| book.named(&text::fold(typed)).ok_or(Fault::UnknownName(typed.clone()));
    let people = whom::resolve(
        whom,
        |_, typed| typed.iter().map(named).collect(),
        |_| false,
        book.people(),
    )?;
    if people.is_empty() || !book.keeps_apart(&people) {
        return Err(BadInput::BadArgument(Verb::Apart).into());
    }
    let mut sets = book.apart().to_vec();
    sets.retain(|set| !people.iter().all(|person| set.contains(person)));
    Ok(Change::Apart(sets))
}
