//! Turns a book into what is stored, and back.

use std::collections::HashMap;

use super::format::{
    StoredBook, StoredGrouping, StoredId, StoredListing, StoredLock, StoredPerson, StoredRules,
    StoredSeries, StoredWin,
};
use crate::game::{Entry, Reward};
use crate::input::Lock;
use crate::room::book::{
    Book, Grouping, Ledger, Pairings, People, Person, Prizes, Rules, Series, Set, Win,
};
use crate::room::draws::WinId;
use crate::room::ids::PersonId;
use crate::text;

/// Gives each person a stored id when they are first mentioned, so that equal books are stored
/// alike and nobody is stored without need.
struct Numbering<'a> {
    people: &'a People,
    ids: HashMap<PersonId, StoredId>,
    stored: Vec<StoredPerson>,
}

/// Who each stored id is in this room.
struct Lookup(Vec<PersonId>);

/// `latest_players` are those of the room's latest draw.
pub fn write_book(book: &Book, latest_players: &[PersonId]) -> StoredBook {
    let mut numbering =
        Numbering { people: book.people(), ids: HashMap::new(), stored: Vec::new() };
    for listed in book.people().members().into_iter().filter(|member| member.is_listed()) {
        numbering.id(listed.id);
    }
    let (ledger, rules, pairings) = (book.ledger(), book.rules(), book.pairings());
    let lock = match rules.lock {
        Lock::Open => StoredLock::Open,
        Lock::Closed => StoredLock::Closed,
        Lock::List => StoredLock::List,
    };
    StoredBook {
        rules: StoredRules {
            repeat: rules.repeat,
            lock,
            chat_off: !rules.chat,
            title: rules.title.clone(),
        },
        wins: ledger.wins().iter().filter_map(|win| numbering.win(win)).collect(),
        dropped: ledger.dropped(),
        series: (ledger.series().iter())
            .map(|it| StoredSeries { draw: it.draw, players: numbering.all(&it.players) })
            .collect(),
        without_winner: ledger.without_winner().to_vec(),
        prizes: book.prizes().lines().iter().map(|(it, count)| (it.to_string(), *count)).collect(),
        apart: numbering.sets(&pairings.apart),
        teams: numbering.groupings(&pairings.teams),
        rings: numbering.groupings(&pairings.rings),
        latest_players: latest_players.iter().map(|&id| numbering.id(id)).collect(),
        people: numbering.stored,
    }
}

/// Makes a book what was stored. Whoever has a seat keeps it. Gives the players of the latest
/// draw, or `None` if the stored book refers to someone whom it does not have.
pub fn read_book(stored: &StoredBook, book: &mut Book) -> Option<Vec<Option<PersonId>>> {
    let people = book.people_mut();
    people.remember_all();
    for id in people.members().iter().map(|member| member.id).collect::<Vec<_>>() {
        people.update(id, |person| person.listed_as = None);
    }
    let lookup = Lookup(stored.people.iter().map(|person| read_person(person, people)).collect());

    let lock = match stored.rules.lock {
        StoredLock::Open => Lock::Open,
        StoredLock::Closed => Lock::Closed,
        StoredLock::List => Lock::List,
    };
    let title = stored.rules.title.as_deref().map(text::printable);
    *book.rules_mut() = Rules {
        repeat: stored.rules.repeat,
        save: true,
        lock,
        chat: !stored.rules.chat_off,
        title,
    };

    let wins = stored.wins.iter().map(|win| lookup.win(win)).collect::<Option<_>>()?;
    let series =
        |it: &StoredSeries| Some(Series { draw: it.draw, players: lookup.all(&it.players)? });
    let series = stored.series.iter().map(series).collect::<Option<_>>()?;
    *book.ledger_mut() = Ledger::new(wins, stored.dropped, series, stored.without_winner.clone());

    let prize = |(reward, count): &(String, usize)| {
        Some((Reward::in_room(&text::printable(reward)).ok()?, *count))
    };
    *book.prizes_mut() = Prizes::new(stored.prizes.iter().map(prize).collect::<Option<_>>()?);

    *book.pairings_mut() = Pairings {
        apart: lookup.sets(&stored.apart)?,
        teams: lookup.groupings(&stored.teams)?,
        rings: lookup.groupings(&stored.rings)?,
    };

    Some(stored.latest_players.iter().map(|&id| lookup.person(id?)).collect())
}

fn read_person(stored: &StoredPerson, people: &mut People) -> PersonId {
    let listed_as = stored.listing.as_ref().and_then(|it| it.listed_as.as_ref());
    let listed_as = listed_as.unwrap_or(&stored.name);
    let id = people.enrol(listed_as);
    people.remember(id);
    if let Some(listing) = &stored.listing {
        let may_rename = people.named(stored.name.key()).is_none();
        people.update(id, |person| {
            let name = if may_rename && !person.has_seat() { &stored.name } else { person.name() };
            let group = text::printable(&listing.group).into();
            person.entry = Entry { name: name.clone(), tickets: listing.tickets, group };
            person.listed_as = Some(listed_as.clone());
            person.is_absent = listing.absent;
        });
    }
    id
}

fn write_person(person: &Person) -> StoredPerson {
    let listing = StoredListing {
        listed_as: person.other_name().cloned(),
        group: person.entry.group.to_string(),
        tickets: person.entry.tickets,
        absent: person.is_absent,
    };
    StoredPerson { name: person.name().clone(), listing: person.is_listed().then_some(listing) }
}

impl Numbering<'_> {
    /// `None` for someone who has been forgotten.
    fn id(&mut self, person: PersonId) -> Option<StoredId> {
        if !self.ids.contains_key(&person) {
            self.stored.push(write_person(self.people.get(person)?));
            self.ids.insert(person, self.stored.len() - 1);
        }
        self.ids.get(&person).copied()
    }

    fn all(&mut self, people: &[PersonId]) -> Vec<StoredId> {
        people.iter().filter_map(|&person| self.id(person)).collect()
    }

    fn sets(&mut self, sets: &[Set]) -> Vec<Vec<StoredId>> {
        sets.iter().map(|set| self.all(set)).collect()
    }

    fn groupings(&mut self, groupings: &[Grouping]) -> Vec<StoredGrouping> {
        groupings
            .iter()
            .map(|it| StoredGrouping { draw: it.draw, sets: self.sets(&it.sets) })
            .collect()
    }

    fn win(&mut self, win: &Win) -> Option<StoredWin> {
        Some(StoredWin {
            draw: win.draw,
            winner: self.id(win.winner)?,
            reward: win.reward.clone(),
            won_as: win.won_as.clone(),
            forfeited: win.forfeited,
            first_draw: win.first_draw,
            rule: win.rule,
            replaces: win.replaces.and_then(|it| Some((it.draw, self.id(it.winner)?))),
        })
    }
}

impl Lookup {
    fn person(&self, id: StoredId) -> Option<PersonId> {
        self.0.get(id).copied()
    }

    fn all(&self, ids: &[StoredId]) -> Option<Vec<PersonId>> {
        ids.iter().map(|&id| self.person(id)).collect()
    }

    fn sets(&self, sets: &[Vec<StoredId>]) -> Option<Vec<Set>> {
        sets.iter().map(|set| self.all(set)).collect()
    }

    fn groupings(&self, stored: &[StoredGrouping]) -> Option<Vec<Grouping>> {
        stored
            .iter()
            .map(|it| Some(Grouping { draw: it.draw, sets: self.sets(&it.sets)? }))
            .collect()
    }

    fn win(&self, win: &StoredWin) -> Option<Win> {
        Some(Win {
            draw: win.draw,
            winner: self.person(win.winner)?,
            reward: text::printable(&win.reward),
            won_as: win.won_as.clone(),
            forfeited: win.forfeited,
            first_draw: win.first_draw,
            rule: win.rule,
            replaces: win
                .replaces
                .and_then(|(draw, id)| Some(WinId { draw, winner: self.person(id)? })),
        })
    }
}
