//! Everyone whom a room knows. Every change costs about the same however many there are.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::NameIndex;
use crate::event::Fault;
use crate::game::{Entry, Name};
use crate::input::Role;
use crate::room::ids::{Badge, Column, Ids, PersonId};
use crate::text;

/// A **member** is on the host's list, has a seat, or both. Anyone else has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub entry: Entry,
    /// Their name on the list, which stays theirs whatever they call themselves.
    pub listed_as: Option<Name>,
    pub column: Column,
    /// The host has marked them so, which outlasts their seat.
    pub is_absent: bool,
    /// Their own choice, for as long as they have a seat.
    pub chosen_role: Option<Role>,
    /// Something may refer to them, so they are still known after they leave.
    pub is_remembered: bool,
}

impl Person {
    pub fn name(&self) -> &Name {
        &self.entry.name
    }

    pub fn badge(&self) -> Badge {
        Badge { id: self.id, name: self.name().clone() }
    }

    pub fn is_in(&self, groups: &[String]) -> bool {
        let own = text::fold(&self.entry.group);
        groups.iter().any(|group| text::fold(group) == own)
    }

    pub fn is_listed(&self) -> bool {
        self.listed_as.is_some()
    }

    pub fn has_seat(&self) -> bool {
        self.chosen_role.is_some()
    }

    pub fn is_member(&self) -> bool {
        self.is_listed() || self.has_seat()
    }

    /// A member who neither is absent nor has chosen to watch.
    pub fn is_willing(&self) -> bool {
        self.is_member() && !self.is_absent && self.chosen_role != Some(Role::Watcher)
    }

    /// Their name on the list, if they go by another.
    pub fn other_name(&self) -> Option<&Name> {
        self.listed_as.as_ref().filter(|&listed| listed != self.name())
    }

    /// As the list has them.
    pub fn listed_entry(&self) -> Option<Entry> {
        Some(Entry { name: self.listed_as.clone()?, ..self.entry.clone() })
    }

    /// Whether a name of theirs or their group has this folded text in it.
    pub fn has_text(&self, text: &str) -> bool {
        self.names().any(|name| name.key().contains(text))
            || text::fold(&self.entry.group).contains(text)
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        [self.name()].into_iter().chain(self.other_name())
    }

    /// The name that they share with a namesake, if the list told them apart by their group.
    fn shared_name(&self) -> Option<String> {
        Some(text::fold(self.listed_entry()?.shared_name()?))
    }
}

/// Of the members.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub members: usize,
    pub willing: usize,
    pub listed: usize,
    /// Listed, and not marked absent.
    pub present_listed: usize,
    pub absent: usize,
    pub tickets: usize,
}

impl Totals {
    /// Adds a person's share to each total, or takes it away.
    fn count(&mut self, person: &Person, combine: fn(usize, usize) -> usize) {
        if person.is_member() {
            self.members = combine(self.members, 1);
            self.willing = combine(self.willing, person.is_willing().into());
            self.listed = combine(self.listed, person.is_listed().into());
            self.present_listed =
                combine(self.present_listed, (person.is_listed() && !person.is_absent).into());
            self.absent = combine(self.absent, person.is_absent.into());
            self.tickets = combine(self.tickets, person.entry.tickets.count());
        }
    }
}

/// The people, and indexes of them that only `insert` and `remove` maintain.
#[derive(Clone, Debug, Default)]
pub struct People {
    by_id: BTreeMap<PersonId, Box<Person>>,
    /// By the key of each of their names.
    by_name: HashMap<Arc<str>, PersonId>,
    namesakes: BTreeSet<(String, PersonId)>,
    totals: Totals,
    ids: Ids,
    changes: u64,
    /// Built when a name is first looked for, and again after the list has changed.
    index: OnceLock<Arc<NameIndex>>,
}

impl People {
    /// Whoever has this name. If nobody has, it is a new person, who is no member yet.
    pub fn named_or_new(&mut self, name: &Name) -> PersonId {
        if let Some(known) = self.named(name.key()) {
            return known.id;
        }
        let (id, column) = (self.ids.person(), self.ids.column());
        self.insert(Box::new(Person {
            id,
            entry: Entry::plain(name.clone()),
            listed_as: None,
            column,
            is_absent: false,
            chosen_role: None,
            is_remembered: false,
        }));
        id
    }

    /// As [`People::named_or_new`], for someone who is about to be a member. Unless they are one
    /// already, they get the next column, and the name as it is spelled now.
    pub fn enrol(&mut self, name: &Name) -> PersonId {
        let has_left = self.named(name.key()).is_some_and(|known| !known.is_member());
        let id = self.named_or_new(name);
        if has_left {
            let column = self.ids.column();
            self.update(id, |person| {
                person.entry.name = name.clone();
                person.column = column;
                person.is_remembered = true;
            });
        }
        id
    }

    /// A new name must be nobody else's. Someone who stops being a member keeps only their name,
    /// and is forgotten unless something may refer to them. Gives whether anything changed.
    pub fn update(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) -> bool {
        let Some(mut person) = self.remove(id) else { return false };
        let before = Person::clone(&person);
        change(&mut person);
        if !person.is_member() {
            person.entry = Entry::plain(person.name().clone());
            person.is_absent = false;
        }
        let has_changed = *person != before;
        self.changes += u64::from(has_changed);
        if person.listed_as != before.listed_as {
            self.index.take();
        }
        if person.is_member() || person.is_remembered {
            self.insert(person);
        }
        has_changed
    }

    pub fn unused_id(&mut self) -> PersonId {
        self.ids.person()
    }

    pub fn move_to_last_column(&mut self, id: PersonId) {
        let column = self.ids.column();
        self.update(id, |person| person.column = column);
    }

    pub fn remember(&mut self, id: PersonId) {
        if let Some(person) = self.by_id.get_mut(&id) {
            person.is_remembered = true;
        }
    }

    /// From now on, every member is remembered on leaving.
    pub fn remember_all(&mut self) {
        self.by_id.values_mut().for_each(|person| person.is_remembered = true);
    }

    /// Of those who have left, only those who are needed stay known.
    pub fn forget_unless(&mut self, is_needed: impl Fn(PersonId) -> bool) {
        let gone = self.by_id.values().filter(|person| !person.is_member());
        let unneeded: Vec<_> = gone.map(|person| person.id).filter(|&id| !is_needed(id)).collect();
        for id in unneeded {
            self.remove(id);
        }
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.by_id.get(&id).map(AsRef::as_ref)
    }

    pub fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.get(id).map(Person::name)
    }

    /// `key` is the [key](Name::key) of either of their names. They may have left.
    pub fn named(&self, key: &str) -> Option<&Person> {
        self.get(*self.by_name.get(key)?)
    }

    pub fn member_named(&self, key: &str) -> Option<&Person> {
        self.named(key).filter(|person| person.is_member())
    }

    /// The member whose name was typed, in any letter case.
    pub fn find(&self, typed: &str) -> Result<&Person, Fault> {
        self.member_named(&text::fold(typed)).ok_or_else(|| Fault::UnknownName(typed.into()))
    }

    /// The members who are meant by these names and groups. A person's name beats a group's.
    pub fn find_with_groups(&self, typed: &[String]) -> Result<Vec<&Person>, Fault> {
        let groups = LazyCell::new(|| {
            let mut groups: HashMap<String, Vec<&Person>> = HashMap::new();
            for member in self.members().into_iter().filter(|it| !it.entry.group.is_empty()) {
                groups.entry(text::fold(&member.entry.group)).or_default().push(member);
            }
            groups
        });
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        for typed in typed.iter().filter(|typed| seen.insert(text::fold(typed))) {
            match self.find(typed) {
                Ok(member) => found.push(member),
                Err(unknown) => found.extend(groups.get(&text::fold(typed)).ok_or(unknown)?),
            }
        }
        Ok(found)
    }

    /// Those whom the list told apart by their group, and who share this name.
    pub fn namesakes_of(&self, name: &Name) -> impl Iterator<Item = &Person> {
        let key = name.key().to_string();
        let from_there = self.namesakes.range((key.clone(), PersonId::LOWEST)..);
        from_there.take_while(move |(shared, _)| *shared == key).filter_map(|&(_, id)| self.get(id))
    }

    /// In column order.
    pub fn members(&self) -> Vec<&Person> {
        let everyone = self.by_id.values().map(AsRef::as_ref);
        let mut members: Vec<&Person> = everyone.filter(|person| person.is_member()).collect();
        members.sort_by_key(|member| member.column);
        members
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Rises with every change.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Of the listed names. `None` if there are none, which spares everyone who enters a search.
    pub fn index(&self) -> Option<&NameIndex> {
        let index = self.index.get_or_init(|| {
            let listed =
                self.members().into_iter().filter_map(|it| Some((it.id, it.listed_as.as_ref()?)));
            Arc::new(NameIndex::new(listed))
        });
        index.everyone().next().is_some().then_some(index)
    }

    fn insert(&mut self, person: Box<Person>) {
        for name in person.names() {
            self.by_name.insert(Arc::clone(name.key()), person.id);
        }
        self.namesakes.extend(person.shared_name().map(|shared| (shared, person.id)));
        self.totals.count(&person, |total, share| total + share);
        self.by_id.insert(person.id, person);
    }

    fn remove(&mut self, id: PersonId) -> Option<Box<Person>> {
        let person = self.by_id.remove(&id)?;
        for name in person.names() {
            self.by_name.remove(name.key());
        }
        if let Some(shared) = person.shared_name() {
            self.namesakes.remove(&(shared, id));
        }
        self.totals.count(&person, |total, share| total - share);
        Some(person)
    }
}
