//! The host's list: the people who play whether or not they have a seat.

use std::collections::{HashMap, HashSet};

use super::people::People;
use crate::event::Fault;
use crate::game::{Entry, Name, Tickets};
use crate::input::additions::Addition;
use crate::room::ids::PersonId;
use crate::room::outbox::Outbox;
use crate::room::saved::KeptPerson;
use crate::text;

pub struct List<'a> {
    people: &'a mut People,
    capacity: usize,
    free_places: usize,
}

impl<'a> List<'a> {
    pub(super) fn new(people: &'a mut People, capacity: usize, free_places: usize) -> Self {
        Self { people, capacity, free_places }
    }

    /// Gives the people of a table the names that they have here, where those differ: someone has
    /// renamed themselves, or a namesake has come or gone and with them the need for a group in
    /// the name.
    pub fn recognise(&self, entries: &mut [Entry]) {
        let in_table: HashSet<_> = entries.iter().map(|entry| entry.name.key().clone()).collect();
        let roster = self.people.roster();
        let mut others = HashMap::new();
        for member in roster.in_column_order() {
            if member.is_listed && !in_table.contains(member.name().key()) {
                let name = member.listed_as.as_ref().unwrap_or(member.name());
                let as_listed = Entry { name: name.clone(), ..member.entry.clone() };
                others.insert(who(&as_listed), member.name().clone());
            }
        }
        for entry in entries.iter_mut().filter(|entry| roster.named(entry.name.key()).is_none()) {
            if let Some(name) = others.remove(&who(entry)) {
                entry.name = name;
            }
        }
    }

    /// Puts all of them on the list, or none. Their names must differ. A name that is already
    /// here is that person. Gives how many are new.
    pub fn add_all(&mut self, additions: &[Addition], out: &mut Outbox) -> Result<usize, Fault> {
        let (mut newcomers, mut tickets) = (0, self.people.roster().tickets());
        for addition in additions {
            let before =
                self.people.roster().named(addition.name.key()).map(|member| member.entry.tickets);
            match before {
                Some(before) => tickets -= before.count(),
                None => newcomers += 1,
            }
            tickets += addition.tickets.or(before).unwrap_or(Tickets::ONE).count();
        }
        if newcomers > self.free_places {
            return Err(Fault::RoomFull { limit: self.capacity });
        }
        if tickets > Tickets::MOST_IN_A_ROOM.max(self.capacity) {
            return Err(Fault::TooManyTickets { limit: Tickets::MOST_IN_A_ROOM });
        }
        for addition in additions {
            self.add(addition, out);
        }
        Ok(newcomers)
    }

    /// Puts someone on the list as they were stored. No limit applies, so that nobody is lost.
    pub fn restore(&mut self, person: &KeptPerson, out: &mut Outbox) {
        let (tickets, group) = (Some(person.tickets), Some(person.group.as_str().into()));
        let id = self.add(&Addition { name: person.name.clone(), tickets, group }, out);
        self.people.roster_mut().update(id, |member| {
            member.is_absent = person.absent;
            member.listed_as = person.listed_as.clone();
        });
    }

    pub fn keep_only<'n>(&mut self, names: impl Iterator<Item = &'n Name>, out: &mut Outbox) {
        let staying: HashSet<_> = names.map(Name::key).collect();
        let mut others = self.people.roster().in_column_order();
        others.retain(|member| member.is_listed && !staying.contains(member.name().key()));
        let others: Vec<_> =
            others.iter().map(|member| (member.id, member.seat.is_some())).collect();
        for (id, has_seat) in others {
            self.people.roster_mut().update(id, |member| member.is_listed = false);
            if !has_seat {
                self.people.vacate(id, out);
            }
        }
    }

    pub fn mark_absent(&mut self, id: PersonId) {
        self.people.roster_mut().update(id, |member| member.is_absent = true);
    }

    fn add(&mut self, addition: &Addition, out: &mut Outbox) -> PersonId {
        let name = &addition.name;
        let is_new = self.people.roster().named(name.key()).is_none();
        let id = self.people.reserve_column(name);
        self.people.roster_mut().update(id, |member| {
            member.is_listed = true;
            member.entry = addition.applied_to(&member.entry);
        });
        if is_new {
            out.entered(name.clone(), self.people.roster().players());
        } else {
            out.status_changed();
        }
        id
    }
}

/// A person's own name and their group.
fn who(entry: &Entry) -> (String, String) {
    (text::fold(entry.shared_name().unwrap_or(entry.name.as_ref())), text::fold(&entry.group))
}
