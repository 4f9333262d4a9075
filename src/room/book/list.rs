//! The host's list: the people who play whether or not they have a seat.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::{Book, People};
use crate::event::Fault;
use crate::game::{Entry, Name, Tickets};
use crate::input::additions::Addition;
use crate::room::ids::{Badge, PersonId};
use crate::text;

/// Gives the people of a table the names that the list has for them, where those differ because a
/// namesake has come or gone, and with them the need for a group in the name.
pub fn recognise(entries: &mut [Entry], people: &People) {
    let in_table = members_in(entries, people);
    let others = people.members().into_iter().filter(|member| !in_table.contains(&member.id));
    let mut others: HashMap<_, _> = others
        .filter_map(|member| member.listed_entry())
        .map(|entry| (own_name_and_group(&entry), entry.name))
        .collect();
    for entry in entries.iter_mut().filter(|entry| people.member_named(entry.name.key()).is_none())
    {
        if let Some(name) = others.remove(&own_name_and_group(entry)) {
            entry.name = name;
        }
    }
}

/// The listed names of those who are on the list, and not in this table.
pub fn not_among(entries: &[Entry], people: &People) -> Vec<Name> {
    let in_table = members_in(entries, people);
    let others = people.members().into_iter().filter(|member| !in_table.contains(&member.id));
    others.filter_map(|member| member.listed_as.clone()).collect()
}

/// Those who have a seat and would play, and are not on the list.
pub fn unlisted_players(people: &People) -> Vec<Name> {
    let guests = people.members().into_iter().filter(|it| !it.is_listed() && it.is_willing());
    guests.map(|guest| guest.name().clone()).collect()
}

/// The listed people whose listed name is among these, and whose present name is too. Two rows are
/// two people, so the present name is somebody else's. By its key.
pub fn borrowed_names(additions: &[Addition], people: &People) -> BTreeMap<Arc<str>, Badge> {
    let keys: HashSet<_> = additions.iter().map(|addition| addition.name.key()).collect();
    let borrowed = |addition: &Addition| {
        let person = people.member_named(addition.name.key())?;
        let listed_as = person.listed_as.as_ref().filter(|it| it.key() != addition.name.key())?;
        let owner = Badge { id: person.id, name: listed_as.clone() };
        keys.contains(listed_as.key()).then(|| (Arc::clone(addition.name.key()), owner))
    };
    additions.iter().filter_map(borrowed).collect()
}

/// Whether all of them fit a room that holds `capacity`, and has `screens`. Gives how many are no
/// members yet.
pub fn count_newcomers(
    additions: &[Addition],
    book: &Book,
    capacity: usize,
    screens: usize,
) -> Result<usize, Fault> {
    let (borrowed, totals) = (borrowed_names(additions, book.people()), book.people().totals());
    let (mut newcomers, mut tickets) = (0, totals.tickets);
    for addition in additions {
        let key = addition.name.key();
        let member = book.member_named(key).filter(|_| !borrowed.contains_key(key));
        let before = member.map(|it| it.entry.tickets);
        match before {
            Some(before) => tickets = tickets.saturating_sub(before.count()),
            None => newcomers += 1,
        }
        tickets += addition.tickets.or(before).unwrap_or(Tickets::ONE).count();
    }
    if newcomers > capacity.saturating_sub(totals.members + screens) {
        return Err(Fault::RoomFull { limit: capacity });
    }
    if tickets > Tickets::MOST_IN_A_ROOM.max(capacity) {
        return Err(Fault::TooManyTickets { limit: Tickets::MOST_IN_A_ROOM });
    }
    Ok(newcomers)
}

fn members_in(entries: &[Entry], people: &People) -> HashSet<PersonId> {
    entries
        .iter()
        .filter_map(|entry| people.member_named(entry.name.key()))
        .map(|it| it.id)
        .collect()
}

fn own_name_and_group(entry: &Entry) -> (String, String) {
    (text::fold(entry.shared_name().unwrap_or(entry.name.as_ref())), text::fold(&entry.group))
}
