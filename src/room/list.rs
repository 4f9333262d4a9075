//! The host's list: the people who play whether or not they have a seat.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::book::{People, Person};
use super::context::Context;
use super::ids::{Badge, PersonId};
use crate::event::{Fault, Notice};
use crate::game::{Entry, Name, Tickets};
use crate::input::additions::Addition;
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
pub fn unlisted_players(cx: &Context) -> Vec<Name> {
    let guests = cx.people().members().into_iter().filter(|it| !it.is_listed() && it.is_willing());
    guests.map(|guest| guest.name().clone()).collect()
}

/// How many of these were no members.
pub fn newcomers(before: &[Person]) -> usize {
    before.iter().filter(|it| !it.is_member()).count()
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

/// Puts all of them on the list, or none. A name that is already here is that person. Gives them
/// as they were before.
pub fn add_all(additions: &[Addition], cx: &mut Context) -> Result<Vec<Person>, Fault> {
    let borrowed = borrowed_names(additions, cx.people());
    let (mut newcomers, mut tickets) = (0, cx.people().totals().tickets);
    for addition in additions {
        let key = addition.name.key();
        let member = cx.people().member_named(key).filter(|_| !borrowed.contains_key(key));
        let before = member.map(|it| it.entry.tickets);
        match before {
            Some(before) => tickets = tickets.saturating_sub(before.count()),
            None => newcomers += 1,
        }
        tickets += addition.tickets.or(before).unwrap_or(Tickets::ONE).count();
    }
    let capacity = cx.limits.room_members;
    if newcomers > capacity.saturating_sub(cx.size()) {
        return Err(Fault::RoomFull { limit: capacity });
    }
    if tickets > Tickets::MOST_IN_A_ROOM.max(capacity) {
        return Err(Fault::TooManyTickets { limit: Tickets::MOST_IN_A_ROOM });
    }
    for Badge { id, name: listed_as } in borrowed.into_values() {
        if let Some(name) = cx.people().name_of(id).filter(|_| cx.seats.of(id).is_none()) {
            cx.notify_host(Notice::NameReclaimedHint(name.clone(), listed_as.clone()));
        }
        cx.rename(id, &listed_as);
    }
    Ok(additions.iter().filter_map(|addition| add(addition, cx)).collect())
}

fn add(addition: &Addition, cx: &mut Context) -> Option<Person> {
    let is_new = cx.people().member_named(addition.name.key()).is_none();
    let id = cx.book.people_mut().enrol(&addition.name);
    let before = cx.people().get(id).cloned();
    cx.book.people_mut().update(id, |person| {
        person.entry = addition.applied_to(&person.entry);
        person.listed_as.get_or_insert(person.entry.name.clone());
    });
    if is_new {
        cx.out.entered(addition.name.clone(), cx.book.players());
    } else {
        cx.out.status_changed();
    }
    before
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
