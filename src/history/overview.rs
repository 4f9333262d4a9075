//! What whoever looks after a server is told of its saved rooms.

use rusqlite::{Connection, OptionalExtension, Row};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Result;
use crate::input::OwnerCode;

pub struct RoomOverview {
    pub name: String,
    pub draws: usize,
    /// Unix time in milliseconds.
    pub stored_at: Option<i64>,
    /// `None` if the room's book cannot be read.
    pub book: Option<Glance>,
}

/// The little that is read of a stored book here, in any schema.
#[derive(Deserialize)]
pub struct Glance {
    /// A room has none until its file has been migrated to schema 4.
    pub owner: Option<Owner>,
    people: Vec<IgnoredAny>,
    secret: Option<IgnoredAny>,
    /// Schema 2 has its wins in a ledger.
    ledger: Option<Ledger>,
    wins: Option<Vec<Win>>,
}

#[derive(Deserialize)]
pub struct Owner {
    pub name: String,
    pub code: OwnerCode,
}

#[derive(Deserialize)]
struct Ledger {
    wins: Vec<Win>,
}

#[derive(Deserialize)]
struct Win {
    draw: u64,
}

impl Glance {
    /// The list, and the guests whom the room remembers.
    pub fn people(&self) -> usize {
        self.people.len()
    }

    pub fn has_secret(&self) -> bool {
        self.secret.is_some()
    }

    /// The draw of each win that the room counts, and of each that such a win replaced.
    pub(super) fn draws_with_wins(&self) -> Option<Vec<u64>> {
        let wins = self.wins.as_ref().or(self.ledger.as_ref().map(|ledger| &ledger.wins))?;
        Some(wins.iter().map(|win| win.draw).collect())
    }
}

/// Each room is read by itself, so that a server never waits for more than one.
pub fn all(connection: &Connection) -> Result<Vec<RoomOverview>> {
    if !connection.table_exists(None, "rooms")? {
        return Ok(Vec::new());
    }
    let mut keys = connection.prepare("SELECT room_key FROM rooms ORDER BY room_key")?;
    let keys: Vec<Option<String>> =
        keys.query_map([], |row| Ok(row.get(0).ok()))?.collect::<rusqlite::Result<_>>()?;
    keys.iter().flatten().filter_map(|key| find(connection, key).transpose()).collect()
}

/// `None` if the room is not saved.
pub fn find(connection: &Connection, key: &str) -> Result<Option<RoomOverview>> {
    if !connection.table_exists(None, "rooms")? {
        return Ok(None);
    }
    let sql =
        "SELECT name, stored_at, kept, (SELECT count(*) FROM draws WHERE room_key = ?1) AS draws
               FROM rooms LEFT JOIN room_contents USING (room_key) WHERE room_key = ?1";
    // Another program can put anything in a column, and a damaged room must still be known.
    let read = |row: &Row| {
        let book = row.get_ref("kept")?.as_bytes().unwrap_or_default();
        Ok(RoomOverview {
            name: row.get("name").unwrap_or_else(|_| key.to_owned()),
            draws: row.get::<_, u32>("draws")? as usize,
            stored_at: row.get("stored_at").ok(),
            book: serde_json::from_slice(book).ok(),
        })
    };
    Ok(connection.query_row(sql, [key], read).optional()?)
}
