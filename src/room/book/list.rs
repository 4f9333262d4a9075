//! The host's list: the people who play whether or not they have a seat.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::{Book, People, Person};
use crate::event::Fault;
use crate::game::{Entry, IdHash, Name, Seating, Tickets};
use crate::input::additions::Addition;
use crate::room::ids::{Badge, PersonId};
use crate::text;

/// Gives the people of a table the names that the list has for them. Namesakes are named by their
/// order and their groups, so their names change when a sheet is sorted, or one comes or goes.
pub fn recognise(entries: &mut [Entry], people: &People) {
    let by_id: HashMap<_, _> = people
        .members()
        .into_iter()
        .filter_map(|it| Some((it.entry.id?, it.listed_as.as_ref()?)))
        .collect();
    let is_known = |entry: &Entry| entry.id.is_some_and(|id| by_id.contains_key(&id));
    if entries.iter().any(is_known) {
        recognise_by_id(entries, &by_id, people);
    }

    let in_table = members_in(entries, people);
    let others = people.members().into_iter().filter(|member| !in_table.contains(&member.id));
    let mut others: HashMap<_, _> = others
        .filter_map(Person::listed_entry)
        .map(|entry| (own_name_and_group(&entry), entry))
        .collect();
    for entry in entries.iter_mut().filter(|entry| people.member_named(entry.name.key()).is_none())
    {
        let other = others.remove(&own_name_and_group(entry));
        if let Some(other) = other.filter(|other| other.id.is_none() || entry.id.is_none()) {
            entry.name = other.name;
        }
    }
}

/// The table has the list's kind of id, so another id under the same name is another person.
fn recognise_by_id(entries: &mut [Entry], by_id: &HashMap<IdHash, &Name>, people: &People) {
    let known_as = |entry: &Entry| by_id.get(&entry.id?).copied();
    let claimed: HashSet<_> = entries.iter().filter_map(known_as).map(Name::key).collect();
    let mut taken: HashSet<_> = entries.iter().map(|entry| Arc::clone(entry.name.key())).collect();
    for entry in entries {
        let has_another_id = |holder: &Person| entry.id.is_some() && holder.entry.id.is_some();
        let is_anothers = claimed.contains(entry.name.key())
            || people.member_named(entry.name.key()).is_some_and(has_another_id);
        if let Some(name) = known_as(entry) {
            entry.name = name.clone();
        } else if is_anothers {
            let is_taken =
                |name: &Name| taken.contains(name.key()) || people.named(name.key()).is_some();
            let stem = entry.name.as_ref().trim_end_matches(|c: char| c.is_ascii_digit());
            entry.name = Name::within(stem, Name::LONGEST)
                .unwrap_or(entry.name.clone())
                .free_variant(Name::LONGEST, is_taken);
            taken.insert(Arc::clone(entry.name.key()));
        }
    }
}

/// Whether the room can keep these sets apart too, which are of places in `additions`.
pub fn ensure_sets_fit(
    additions: &[Addition],
    sets: &[Vec<usize>],
    book: &Book,
) -> Result<(), Fault> {
    let is_new = |set: &&Vec<usize>| {
        let people: Option<Vec<_>> =
            set.iter().map(|&place| Some(book.named(additions[place].name.key())?.id)).collect();
        people.is_none_or(|people| !book.keeps_apart(&people))
    };
    let are_too_many =
        book.apart().len() + sets.iter().filter(is_new).count() > Seating::MOST_APART_SETS;
    if are_too_many || sets.iter().any(|set| set.len() > Seating::MOST_PLAYERS) {
        return Err(Fault::TooManyForRules);
    }
    Ok(())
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
