//! The rows of saved rooms. What their JSON holds is the room's own business.

use rusqlite::{Connection, OptionalExtension, Row};

use super::Result;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub name: String,
    /// When saving, the revision that the writer last saw, or 0 for a new room.
    pub revision: u64,
    /// What lasts, which can be large. When saving, `None` leaves it as it is.
    pub kept: Option<String>,
    /// What changes whenever someone comes or goes.
    pub seats: String,
    pub latest_draw: Option<u64>,
    /// Unix time in milliseconds.
    pub stored_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// The room now has this revision.
    At(u64),
    /// Nothing was written, because another server has saved a later revision.
    Outdated,
    /// Nothing was written, because the file lacks the `kept` that was to be left as it is.
    Missing,
}

const SELECT: &str = "SELECT name, revision, kept, seats, latest_draw, stored_at
    FROM rooms LEFT JOIN room_contents USING (room_key)";

pub fn all(connection: &Connection) -> Result<Vec<StoredRoom>> {
    let mut statement = connection.prepare(&format!("{SELECT} ORDER BY room_key"))?;
    let rows = statement.query_map([], |row| Ok(read_or_report(row)))?;
    Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
}

pub fn one(connection: &Connection, name: &str) -> Result<Option<StoredRoom>> {
    let sql = format!("{SELECT} WHERE room_key = ?");
    let row = connection.query_row(&sql, [text::fold(name)], |row| Ok(read_or_report(row)));
    Ok(row.optional()?.flatten())
}

fn read_or_report(row: &Row) -> Option<StoredRoom> {
    let report = |error: &rusqlite::Error| {
        let room = row.get::<_, String>("name").unwrap_or_default();
        tracing::warn!(?room, %error, "skipped a saved room that cannot be read");
    };
    read(row).inspect_err(report).ok()
}

fn read(row: &Row) -> rusqlite::Result<StoredRoom> {
    Ok(StoredRoom {
        name: row.get("name")?,
        revision: row.get::<_, i64>("revision")?.cast_unsigned(),
        kept: Some(row.get("kept")?),
        seats: row.get("seats")?,
        latest_draw: row.get::<_, Option<i64>>("latest_draw")?.map(i64::cast_unsigned),
        stored_at: row.get("stored_at")?,
    })
}

pub fn save(connection: &Connection, room: &StoredRoom) -> Result<Saved> {
    let key = text::fold(&room.name);
    let revision = match (stored_revision(connection, &key)?, &room.kept) {
        (Some(stored), _) if stored > room.revision => return Ok(Saved::Outdated),
        (_, Some(kept)) => {
            connection.execute("REPLACE INTO room_contents VALUES (?, ?)", (&key, kept))?;
            room.revision.saturating_add(1)
        }
        (Some(stored), None) if stored == room.revision => stored,
        // A lower revision means that the file was put back from a copy.
        (_, None) => return Ok(Saved::Missing),
    };
    let latest_draw = room.latest_draw.map(u64::cast_signed);
    connection.execute(
        "REPLACE INTO rooms (room_key, name, revision, seats, latest_draw, stored_at)
            VALUES (?, ?, ?, ?, ?, ?)",
        (&key, &room.name, revision.cast_signed(), &room.seats, latest_draw, room.stored_at),
    )?;
    Ok(Saved::At(revision))
}

/// `None` also if the room cannot be read: nobody can have loaded it, so it may be replaced.
fn stored_revision(connection: &Connection, key: &str) -> Result<Option<u64>> {
    let sql = "SELECT revision FROM rooms JOIN room_contents USING (room_key) WHERE room_key = ?
        AND typeof(name) = 'text' AND typeof(seats) = 'text' AND typeof(kept) = 'text'
        AND typeof(revision) = 'integer' AND typeof(stored_at) = 'integer'
        AND typeof(latest_draw) IN ('integer', 'null')";
    Ok(connection.query_row(sql, [key], |row| row.get(0)).optional()?.map(i64::cast_unsigned))
}

pub fn delete(connection: &Connection, name: &str) -> Result<()> {
    let key = text::fold(name);
    connection.execute("DELETE FROM rooms WHERE room_key = ?", [&key])?;
    connection.execute("DELETE FROM room_contents WHERE room_key = ?", [&key])?;
    Ok(())
}
