//! `/apart`.

use super::whom;
use crate::event::Fault;
use crate::game::Seating;
use crate::input::{BadInput, Verb, Whom};
use crate::room::book::{Book, People};
use crate::room::steps::Change;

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
