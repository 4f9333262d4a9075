//! Gives an owner to each saved room of schema 3, for schema 4.
//!
//! It writes plain JSON and not today's types, so that it stays the same when they grow.

use std::net::IpAddr;

use rusqlite::{Connection, OptionalExtension};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Result, rooms};
use crate::game::Name;
use crate::input::OwnerCode;

/// Nobody is known by this name, so only the code claims such a room.
const UNKNOWN: &str = "?";

/// A row that cannot be read stays as it is.
pub fn give_owners(connection: &Connection) -> Result<()> {
    rooms::keys_with_books(connection)?.iter().try_for_each(|key| give_owner(key, connection))
}

fn give_owner(key: &str, connection: &Connection) -> Result<()> {
    let [book, seats] = rooms::book_and_seats(connection, key)?;
    let mut book: Value = serde_json::from_str(&book).unwrap_or_default();
    if !(book["people"].is_array() && book["rules"].is_object() && book["wins"].is_array()) {
        return Ok(());
    }
    let seats: Value = serde_json::from_str(&seats).unwrap_or_default();
    let last_host = <(Name, IpAddr)>::deserialize(&seats["hosts"]["last"]).ok();

    let name = match (book["secret"]["receipt"].as_str().and_then(host_of), &last_host) {
        (Some(sealer), _) => Some(sealer),
        (None, Some((name, _))) => Some(name.clone()),
        (None, None) => latest_receipt(key, connection)?.as_deref().and_then(host_of),
    };
    let is_owner = |(host, _): &(Name, IpAddr)| name.as_ref().map(Name::key) == Some(host.key());
    book["owner"] = json!({
        "address": last_host.filter(is_owner).map(|(_, address)| address),
        "name": name.map_or_else(|| UNKNOWN.to_owned(), |name| name.to_string()),
        "code": OwnerCode::random(),
        "shared": false,
    });
    let sql = "UPDATE room_contents SET kept = ? WHERE room_key = ?";
    connection.execute(sql, (book.to_string(), key))?;
    Ok(())
}

/// `None` unless it is a valid name, since a book with any other could not be opened.
fn host_of(receipt: &str) -> Option<Name> {
    Name::deserialize(&serde_json::from_str::<Value>(receipt).ok()?["host"]).ok()
}

fn latest_receipt(key: &str, connection: &Connection) -> Result<Option<String>> {
    let sql = "SELECT receipt FROM draws WHERE room_key = ? ORDER BY id DESC LIMIT 1";
    Ok(connection.query_row(sql, [key], |row| Ok(row.get(0).ok())).optional()?.flatten())
}
