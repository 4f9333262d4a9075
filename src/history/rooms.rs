//! The rows of saved rooms. What their JSON holds is the room's own business.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row};

use super::Result;
use super::tenure::NO_ROW;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub name: String,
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
    let sql = "SELECT name, kept, seats, latest_draw, players, stored_at
               FROM rooms LEFT JOIN room_contents USING (room_key) WHERE room_key = ?";
    Ok(connection.query_row(sql, [text::fold(name)], |row| Ok(read(row))).optional()?)
}

fn read(row: &Row) -> rusqlite::Result<RoomRow> {
    Ok(RoomRow {
        name: row.get("name")?,
        book: Some(row.get("kept")?),
        seats: row.get("seats")?,
        latest_draw: row.get::<_, Option<i64>>("latest_draw")?.map(i64::cast_unsigned),
        players: row.get::<_, Option<u32>>("players")?.map(|players| players as usize),
        stored_at: row.get("stored_at")?,
    })
}

/// The rooms that a migration can convert.
pub fn keys_with_books(connection: &Connection) -> Result<Vec<String>> {
    let mut keys = connection.prepare(
        "SELECT room_key FROM rooms JOIN room_contents USING (room_key)
         WHERE typeof(room_key) = 'text' AND typeof(kept) = 'text'",
    )?;
    Ok(keys.query_map([], |row| row.get(0))?.flatten().collect())
}

/// Either is empty if it is not text.
pub fn book_and_seats(connection: &Connection, key: &str) -> Result<[String; 2]> {
    let sql =
        "SELECT kept, seats FROM rooms JOIN room_contents USING (room_key) WHERE room_key = ?";
    Ok(connection
        .query_row(sql, [key], |row| Ok([0, 1].map(|it| row.get(it).unwrap_or_default())))?)
}

pub fn exists(connection: &Connection, key: &str) -> Result<bool> {
    Ok(connection.prepare("SELECT 1 FROM rooms WHERE room_key = ?")?.exists([key])?)
}

/// The signature of whichever server wrote the room last.
pub fn revision(connection: &Connection, key: &str) -> Result<i64> {
    let sql = "SELECT revision FROM rooms WHERE room_key = ? AND typeof(revision) = 'integer'";
    Ok(connection.query_row(sql, [key], |row| row.get(0)).optional()?.unwrap_or(NO_ROW))
}

/// Gives false if nothing was written, because the file lacks the book that was to be left as it
/// is. A row that is the same and younger than `fresh_for` is not written.
pub fn save(
    connection: &Connection,
    signature: i64,
    room: &RoomRow,
    fresh_for: Duration,
) -> Result<bool> {
    let key = text::fold(&room.name);
    let has_book = revision(connection, &key)? == signature
        && connection
            .prepare(
                "SELECT 1 FROM room_contents WHERE room_key = ?1 AND (?2 IS NULL OR kept = ?2)",
            )?
            .exists((&key, &room.book))?;
    if !has_book {
        let Some(book) = &room.book else { return Ok(false) };
        connection.execute("REPLACE INTO room_contents VALUES (?, ?)", (&key, book))?;
    }
    connection.execute(
        "REPLACE INTO rooms (room_key, name, revision, seats, latest_draw, players, stored_at)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS (
             SELECT 1 FROM rooms WHERE room_key = ?1 AND abs(?7 - stored_at) < ?8
             AND (revision, seats, latest_draw, players) IS (?3, ?4, ?5, ?6))",
        (
            &key,
            &room.name,
            signature,
            &room.seats,
            room.latest_draw.map(u64::cast_signed),
            room.players.map(|players| players as i64),
            room.stored_at,
            fresh_for.as_millis() as i64,
        ),
    )?;
    Ok(true)
}

pub fn delete(connection: &Connection, key: &str) -> Result<()> {
    connection.execute("DELETE FROM rooms WHERE room_key = ?", [key])?;
    connection.execute("DELETE FROM room_contents WHERE room_key = ?", [key])?;
    Ok(())
}
