//! The rows of saved rooms. What their JSON holds is the room's own business.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row};

use super::Result;
use crate::text;

/// No server is expected to keep an empty room open, unaware of its deletion, for longer.
const DELETIONS_KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub name: String,
    /// When saving, the revision that the writer last saw, or 0 for a new room.
    pub revision: u64,
    /// What lasts, which can be large. When saving, `None` leaves it as it is.
    pub book: Option<String>,
    /// What changes whenever someone comes or goes.
    pub seats: String,
    pub latest_draw: Option<u64>,
    /// `None` if `/rooms` does not show the room.
    pub players: Option<usize>,
    /// Unix time in milliseconds.
    pub stored_at: i64,
}

/// What is known of a saved room without reading it.
#[derive(Debug, PartialEq, Eq)]
pub struct RoomLabel {
    pub name: String,
    pub players: Option<usize>,
    /// If anyone was inside, when that was stored.
    pub inhabited_at: Option<i64>,
}

pub fn labels(connection: &Connection) -> Result<Vec<RoomLabel>> {
    let mut statement = connection.prepare(
        "SELECT room_key, name, players,
                CASE WHEN json_valid(seats) AND json_array_length(seats, '$.seats') > 0
                     THEN stored_at END
         FROM rooms ORDER BY room_key",
    )?;
    // Another program can put anything in a column, and a damaged room must still be known.
    let label = |row: &Row| {
        Ok(RoomLabel {
            name: row.get(1).or_else(|_| row.get(0)).unwrap_or_default(),
            players: row.get::<_, u32>(2).ok().map(|players| players as usize),
            inhabited_at: row.get(3).ok(),
        })
    };
    Ok(statement.query_map([], label)?.collect::<rusqlite::Result<_>>()?)
}

/// The inner error is that of a row which is there, and cannot be read.
pub fn find(connection: &Connection, name: &str) -> Result<Option<rusqlite::Result<RoomRow>>> {
    let sql = "SELECT name, revision, kept, seats, latest_draw, players, stored_at
               FROM rooms LEFT JOIN room_contents USING (room_key) WHERE room_key = ?";
    Ok(connection.query_row(sql, [text::fold(name)], |row| Ok(read(row))).optional()?)
}

fn read(row: &Row) -> rusqlite::Result<RoomRow> {
    Ok(RoomRow {
        name: row.get("name")?,
        revision: row.get::<_, i64>("revision")?.cast_unsigned(),
        book: Some(row.get("kept")?),
        seats: row.get("seats")?,
        latest_draw: row.get::<_, Option<i64>>("latest_draw")?.map(i64::cast_unsigned),
        players: row.get::<_, Option<u32>>("players")?.map(|players| players as usize),
        stored_at: row.get("stored_at")?,
    })
}

/// Whether another server has changed or deleted the room since this revision.
pub fn is_outdated(connection: &Connection, name: &str, seen: u64) -> Result<bool> {
    let key = text::fold(name);
    Ok(match revision_in("rooms", &key, connection)? {
        Some(stored) => stored > seen,
        None => seen > 0 && revision_in("deleted_rooms", &key, connection)? >= Some(seen),
    })
}

/// Gives the room's revision. `None` if nothing was written, because the file lacks the book that
/// was to be left as it is. A row that is the same and younger than `fresh_for` is not written.
pub fn save(connection: &Connection, room: &RoomRow, fresh_for: Duration) -> Result<Option<u64>> {
    let key = text::fold(&room.name);
    // A lower revision means that the file was put back from a copy.
    let has_book = revision_in("rooms", &key, connection)? == Some(room.revision)
        && connection
            .prepare(
                "SELECT 1 FROM room_contents WHERE room_key = ?1 AND (?2 IS NULL OR kept = ?2)",
            )?
            .exists((&key, &room.book))?;
    let revision = match &room.book {
        _ if has_book => room.revision,
        None => return Ok(None),
        Some(book) => {
            let deleted = revision_in("deleted_rooms", &key, connection)?.unwrap_or(0);
            connection.execute("DELETE FROM deleted_rooms WHERE room_key = ?", [&key])?;
            connection.execute("REPLACE INTO room_contents VALUES (?, ?)", (&key, book))?;
            room.revision.max(deleted).saturating_add(1)
        }
    };
    connection.execute(
        "REPLACE INTO rooms (room_key, name, revision, seats, latest_draw, players, stored_at)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS (
             SELECT 1 FROM rooms WHERE room_key = ?1 AND abs(?7 - stored_at) < ?8
             AND (revision, seats, latest_draw, players) IS (?3, ?4, ?5, ?6))",
        (
            &key,
            &room.name,
            revision.cast_signed(),
            &room.seats,
            room.latest_draw.map(u64::cast_signed),
            room.players.map(|players| players as i64),
            room.stored_at,
            fresh_for.as_millis() as i64,
        ),
    )?;
    Ok(Some(revision))
}

pub fn delete(connection: &Connection, name: &str) -> Result<()> {
    let (key, now) = (text::fold(name), Timestamp::now().as_millisecond());
    let long_ago = now - DELETIONS_KEPT.as_millis() as i64;
    connection.execute("DELETE FROM deleted_rooms WHERE deleted_at < ?", [long_ago])?;
    if let Some(revision) = revision_in("rooms", &key, connection)? {
        let row = (&key, revision.cast_signed(), now);
        connection.execute("REPLACE INTO deleted_rooms VALUES (?, ?, ?)", row)?;
    }
    connection.execute("DELETE FROM rooms WHERE room_key = ?", [&key])?;
    connection.execute("DELETE FROM room_contents WHERE room_key = ?", [&key])?;
    Ok(())
}

fn revision_in(table: &str, key: &str, connection: &Connection) -> Result<Option<u64>> {
    let sql =
        format!("SELECT revision FROM {table} WHERE room_key = ? AND typeof(revision) = 'integer'");
    Ok(connection.query_row(&sql, [key], |row| row.get(0)).optional()?.map(i64::cast_unsigned))
}
