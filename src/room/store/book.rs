//! Turns a book into what is stored, and back.

use super::format::{
    StoredBook, StoredGrouping, StoredLock, StoredOwner, StoredPerson, StoredRules, StoredSeries,
    StoredWin,
};
use super::numbering::{Lookup, Numbering};
use super::secret::{read_secret, write_secret};
use crate::game::{Entry, Name, Prize, Reward};
use crate::input::Lock;
use crate::record::Record;
use crate::room::book::{
    Book, Grouping, Home, Ledger, Owner, Pairings, People, Prizes, Results, Rules, Series, Win,
};
use crate::room::draws::{Drawn, WinId};
use crate::room::ids::PersonId;
use crate::text;

/// `latest_players` are those of the room's latest draw. `None` if the room is not saved.
pub fn write_book(book: &Book, latest_players: &[PersonId]) -> Option<StoredBook> {
    let Owner { home: Home { name, address, is_shared }, code, seat } = book.owner()?.clone();
    let mut numbering = Numbering::new(book.people());
    for listed in book.people().members().into_iter().filter(|member| member.is_listed()) {
        numbering.id(listed.id);
    }
    let (ledger, rules, pairings) = (book.ledger(), book.rules(), &book.results().pairings);
    let lock = match rules.lock {
        Lock::Open => StoredLock::Open,
        Lock::Closed => StoredLock::Closed,
        Lock::List => StoredLock::List,
    };
    let prizes = book.prizes().lines();
    let with_groups = prizes.iter().enumerate().filter(|(_, prize)| !prize.groups.is_empty());
    Some(StoredBook {
        owner: StoredOwner { name, code, address, shared: is_shared, seat },
        rules: StoredRules {
            repeat: rules.repeat,
            lock,
            chat_off: !rules.chat,
            title: rules.title.clone(),
            envelopes: rules.envelopes,
        },
        wins: ledger.wins().iter().filter_map(|win| write_win(win, &mut numbering)).collect(),
        dropped: ledger.dropped(),
        series: (ledger.series().iter())
            .map(|it| StoredSeries { draw: it.draw, players: numbering.all(&it.players) })
            .collect(),
        without_winner: ledger.without_winner().to_vec(),
        prizes: prizes.iter().map(|it| (it.reward.to_string(), it.count)).collect(),
        prize_groups: with_groups.map(|(place, it)| (place, it.groups.clone())).collect(),
        apart: numbering.sets(book.apart()),
        teams: write_groupings(&pairings.teams, &mut numbering),
        rings: write_groupings(&pairings.rings, &mut numbering),
        secret: book.secret().map(|sealed| write_secret(sealed, &mut numbering)),
        habits: book.habits().clone(),
        latest_players: latest_players.iter().map(|&id| numbering.id(id)).collect(),
        people: numbering.into_people(),
    })
}

/// Gives the book, and its latest draw if that can be restored. `None` if the stored book refers to
/// someone whom it does not have.
pub fn read_book(stored: &StoredBook, latest: Option<&Record>) -> Option<(Book, Option<Drawn>)> {
    let mut people = People::default();
    let lookup =
        Lookup(stored.people.iter().map(|person| read_person(person, &mut people)).collect());

    let lock = match stored.rules.lock {
        StoredLock::Open => Lock::Open,
        StoredLock::Closed => Lock::Closed,
        StoredLock::List => Lock::List,
    };
    let title = stored.rules.title.as_deref().map(text::printable);
    let rules = Rules {
        repeat: stored.rules.repeat,
        envelopes: stored.rules.envelopes,
        lock,
        chat: !stored.rules.chat_off,
        title,
    };

    let prizes = read_prizes(stored)?;
    let secret = match &stored.secret {
        Some(secret) => Some(read_secret(secret, &lookup)?),
        None => None,
    };
    let (apart, results) = (lookup.sets(&stored.apart)?, read_results(stored, &lookup)?);
    let latest = latest.and_then(|record| read_latest(record, stored, &lookup, &mut people));
    let StoredOwner { name, code, address, shared, seat } = stored.owner.clone();
    let owner = Owner { home: Home { name, address, is_shared: shared }, code, seat };
    Some((
        Book::new(owner, people, rules, prizes, apart, results, secret)
            .with_habits(stored.habits.clone()),
        latest,
    ))
}

fn read_prizes(stored: &StoredBook) -> Option<Prizes> {
    let prize = |(reward, count): &(String, usize)| {
        Some(Prize::for_everyone(Reward::in_room(&text::printable(reward)).ok()?, *count))
    };
    let mut prizes: Vec<Prize> = stored.prizes.iter().map(prize).collect::<Option<_>>()?;
    for (place, groups) in &stored.prize_groups {
        prizes.get_mut(*place)?.groups = groups.iter().map(|it| text::printable(it)).collect();
    }
    Some(Prizes::new(prizes))
}

fn read_results(stored: &StoredBook, lookup: &Lookup) -> Option<Results> {
    let wins = stored.wins.iter().map(|win| read_win(win, lookup)).collect::<Option<_>>()?;
    let series =
        |it: &StoredSeries| Some(Series { draw: it.draw, players: lookup.all(&it.players)? });
    let series = stored.series.iter().map(series).collect::<Option<_>>()?;
    Some(Results {
        ledger: Ledger::new(wins, stored.dropped, series, stored.without_winner.clone()),
        pairings: Pairings {
            teams: read_groupings(&stored.teams, lookup)?,
            rings: read_groupings(&stored.rings, lookup)?,
        },
    })
}

fn read_latest(
    record: &Record,
    stored: &StoredBook,
    lookup: &Lookup,
    people: &mut People,
) -> Option<Drawn> {
    let mut players = Vec::new();
    for (column, name) in record.names.iter().enumerate() {
        let id = match stored.latest_players.get(column) {
            // Someone who was forgotten gets a new id, since another may have their name by now.
            Some(id) => id.and_then(|id| lookup.person(id)).unwrap_or_else(|| people.unused_id()),
            // Schema 2 stored only the names.
            None => people.named_or_new(&Name::within(name, Name::LONGEST).ok()?),
        };
        people.remember(id);
        players.push(id);
    }
    Some(Drawn::restore(record, players)?.as_given_in(record))
}

fn read_person(stored: &StoredPerson, people: &mut People) -> PersonId {
    let listed_as = stored.listing.as_ref().and_then(|it| it.listed_as.as_ref());
    let listed_as = listed_as.unwrap_or(&stored.name);
    let id = people.enrol(listed_as);
    people.remember(id);
    if let Some(listing) = &stored.listing {
        let may_rename = people.named(stored.name.key()).is_none();
        people.update(id, |person| {
            let name = if may_rename { &stored.name } else { person.name() };
            let group = text::printable(&listing.group).into();
            person.entry =
                Entry { name: name.clone(), tickets: listing.tickets, group, id: listing.id };
            person.listed_as = Some(listed_as.clone());
            person.is_absent = listing.absent;
        });
    }
    id
}

fn write_win(win: &Win, numbering: &mut Numbering) -> Option<StoredWin> {
    Some(StoredWin {
        draw: win.draw,
        winner: numbering.id(win.winner)?,
        reward: win.reward.clone(),
        won_as: win.won_as.clone(),
        forfeited: win.forfeited,
        first_draw: win.first_draw,
        rule: win.rule,
        replaces: win.replaces.and_then(|it| Some((it.draw, numbering.id(it.winner)?))),
        share: win.is_a_share,
    })
}

fn read_win(win: &StoredWin, lookup: &Lookup) -> Option<Win> {
    let replaced = |(draw, id)| Some(WinId { draw, winner: lookup.person(id)? });
    Some(Win {
        draw: win.draw,
        winner: lookup.person(win.winner)?,
        reward: text::printable(&win.reward),
        won_as: win.won_as.clone(),
        forfeited: win.forfeited,
        first_draw: win.first_draw,
        rule: win.rule,
        replaces: win.replaces.and_then(replaced),
        is_a_share: win.share,
    })
}

fn write_groupings(groupings: &[Grouping], numbering: &mut Numbering) -> Vec<StoredGrouping> {
    groupings
        .iter()
        .map(|it| StoredGrouping { draw: it.draw, sets: numbering.sets(&it.sets), new: it.is_new })
        .collect()
}

fn read_groupings(stored: &[StoredGrouping], lookup: &Lookup) -> Option<Vec<Grouping>> {
    stored
        .iter()
        .map(|it| Some(Grouping { draw: it.draw, sets: lookup.sets(&it.sets)?, is_new: it.new }))
        .collect()
}
