//! Rewrites the saved rooms of schema 2, in which a win found its owner by name, for schema 3.
//!
//! It writes plain JSON and not today's types, so that it stays the same when they grow.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Result, rooms};
use crate::record::Replaces;
use crate::text;

#[derive(Deserialize)]
struct OldBook {
    people: Vec<OldPerson>,
    ledger: OldLedger,
}

#[derive(Deserialize)]
struct OldPerson {
    name: String,
    group: String,
    tickets: usize,
    absent: bool,
    listed_as: Option<String>,
}

#[derive(Deserialize)]
struct OldLedger {
    repeat: String,
    wins: Vec<OldWin>,
    dropped: usize,
    last_winners: Vec<String>,
    series: Vec<String>,
}

#[derive(Deserialize)]
struct OldWin {
    draw: u64,
    winner: String,
    reward: String,
    forfeited: bool,
    drawn_as: String,
}

/// The people of the new book, whose ids are their places in it.
#[derive(Default)]
struct Numbering {
    ids: HashMap<String, usize>,
    people: Vec<Value>,
}

/// A row that cannot be read stays as it is.
pub fn convert_rooms(connection: &Connection) -> Result<()> {
    rooms::keys_with_books(connection)?.iter().try_for_each(|key| convert_room(key, connection))
}

fn convert_room(key: &str, connection: &Connection) -> Result<()> {
    let [book, seats] = rooms::book_and_seats(connection, key)?;
    let Ok(old) = serde_json::from_str::<OldBook>(&book) else { return Ok(()) };
    let was_locked = serde_json::from_str::<Value>(&seats).is_ok_and(|it| it["locked"] == true);

    let mut replaced = HashMap::new();
    for wins in old.ledger.wins.chunk_by(|one, other| one.draw == other.draw) {
        replaced.extend(replaced_by(wins[0].draw, connection)?.map(|it| (wins[0].draw, it)));
    }
    let book = new_book(&old, was_locked, &replaced).to_string();
    connection.execute("UPDATE room_contents SET kept = ? WHERE room_key = ?", (book, key))?;
    let players = old.people.iter().filter(|person| !person.absent).count() as i64;
    connection.execute("UPDATE rooms SET players = ? WHERE room_key = ?", (players, key))?;
    Ok(())
}

/// Only the receipt of a redraw says which win it replaced.
fn replaced_by(draw: u64, connection: &Connection) -> Result<Option<Replaces>> {
    let sql = "SELECT receipt ->> 'replaces' FROM draws WHERE id = ? AND json_valid(receipt)";
    let json =
        connection.query_row(sql, [draw.cast_signed()], |row| Ok(row.get::<_, String>(0).ok()));
    Ok(json.optional()?.flatten().and_then(|json| serde_json::from_str(&json).ok()))
}

fn new_book(old: &OldBook, was_locked: bool, replaced: &HashMap<u64, Replaces>) -> Value {
    let OldBook { people, ledger } = old;
    let mut numbering = Numbering::default();
    for person in people {
        numbering.id(&person.name);
    }
    let wins = new_wins(ledger, replaced, &mut numbering);
    let series: Vec<usize> = ledger.series.iter().map(|name| numbering.id(name)).collect();
    // Last, because a listed name did not stay its owner's, so anyone else may have it by now.
    for person in people {
        numbering.list(person);
    }

    // The old series and last winners had every win so far taken into account.
    let last_draw = ledger.wins.last().map_or(0, |win| win.draw);
    let nobody_won_last = ledger.last_winners.is_empty() && last_draw > 0;
    json!({
        "people": numbering.people,
        "rules": {"repeat": ledger.repeat, "lock": if was_locked { "closed" } else { "open" }},
        "wins": wins,
        "dropped": ledger.dropped,
        "series": [{"draw": last_draw.saturating_add(1), "players": series}],
        "without_winner": Vec::from_iter(nobody_won_last.then_some(last_draw.saturating_add(1))),
        "latest_players": [],
    })
}

fn new_wins(
    ledger: &OldLedger,
    replaced: &HashMap<u64, Replaces>,
    numbering: &mut Numbering,
) -> Vec<Value> {
    // The winner and the first draw of each win so far, by its draw and the name in that draw.
    let mut earlier: HashMap<(u64, &str), (usize, u64)> = HashMap::new();
    let mut wins = Vec::new();
    for win in &ledger.wins {
        let winner = numbering.id(&win.winner);
        let lost =
            replaced.get(&win.draw).and_then(|it| Some((it.id, *earlier.get(&(it.id, &it.name))?)));
        let first_draw = lost.map_or(win.draw, |(_, (_, first_draw))| first_draw);
        earlier.insert((win.draw, &win.drawn_as), (winner, first_draw));
        wins.push(json!({
            "draw": win.draw,
            "winner": winner,
            "reward": win.reward,
            "won_as": win.drawn_as,
            "forfeited": win.forfeited,
            "first_draw": first_draw,
            // The rule of its own time was not stored.
            "rule": ledger.repeat,
            "replaces": lost.map(|(draw, (loser, _))| (draw, loser)),
        }));
    }
    wins
}

impl Numbering {
    fn id(&mut self, name: &str) -> usize {
        *self.ids.entry(text::fold(name)).or_insert_with(|| {
            self.people.push(json!({"name": name}));
            self.people.len() - 1
        })
    }

    fn list(&mut self, OldPerson { name, group, tickets, absent, listed_as }: &OldPerson) {
        let id = self.id(name);
        let listed_as =
            listed_as.as_ref().filter(|it| *self.ids.entry(text::fold(it)).or_insert(id) == id);
        self.people[id]["listing"] =
            json!({"listed_as": listed_as, "group": group, "tickets": tickets, "absent": absent});
    }
}
