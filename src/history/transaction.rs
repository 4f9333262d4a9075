//! One write to the history, of which all is stored or nothing.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::hiding::{HiddenDraws, Hiding};
use super::{Result, RoomRow, rooms, schema};
use crate::record::Record;
use crate::text;

/// Without a file, older draws are forgotten past this size, but never the latest hundred.
const MEMORY_BYTES: i64 = 8 << 20;
const ALWAYS_KEPT: i64 = 100;

pub struct Transaction<'a> {
    sql: rusqlite::Transaction<'a>,
    hidden_draws: &'a mut HiddenDraws,
    last_id: i64,
    has_altered: bool,
}

impl<'a> Transaction<'a> {
    /// Its draws get higher ids than `after`, and than any in the file.
    pub(super) fn begin(
        connection: &'a mut Connection,
        hidden_draws: &'a mut HiddenDraws,
        after: i64,
    ) -> Result<Self> {
        let sql = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Self { last_id: last_id(&sql)?.max(after), sql, hidden_draws, has_altered: false })
    }

    pub fn add_draw(&mut self, record: &mut Record, hidden: bool) -> Result<(u64, Option<Hiding>)> {
        let (id, json) = self.number_draw(record)?;
        Ok((id, self.insert_draw(id, &record.room, &json, hidden)?))
    }

    /// Gives the record its time, and an id that no other draw will get, and gives it as JSON.
    pub fn number_draw(&mut self, record: &mut Record) -> Result<(u64, String)> {
        self.last_id = self.last_id.saturating_add(1);
        record.id = self.last_id.unsigned_abs();
        record.time = Timestamp::now().strftime("%FT%TZ").to_string();
        Ok((record.id, serde_json::to_string(record).map_err(std::io::Error::from)?))
    }

    /// If it is to be hidden, no reader sees it until its [`Hiding`] is lifted.
    pub fn insert_draw(
        &mut self,
        id: u64,
        room: &str,
        json: &str,
        hidden: bool,
    ) -> Result<Option<Hiding>> {
        self.sql.execute(
            "INSERT INTO draws (id, room_key, receipt) VALUES (?, ?, ?)",
            (id.cast_signed(), text::fold(room), json),
        )?;
        self.has_altered |= id.cast_signed() < self.last_id;
        Ok(if hidden { Some(self.hidden_draws.hide(id)?) } else { None })
    }

    /// Marks one of a room's draws as void. Gives whether it was not void yet, or `None` if the room
    /// has no such draw that may be shown.
    pub fn void_draw(&mut self, id: u64, room: &str) -> Result<Option<bool>> {
        let draw = (id.cast_signed(), text::fold(room));
        let sql = "SELECT receipt ->> 'void' IS NOT 1 FROM draws WHERE id = ? AND room_key = ? AND json_valid(receipt)";
        let stands = self.sql.query_row(sql, draw.clone(), |row| row.get(0)).optional()?;
        let stands = stands.filter(|_| !self.hidden_draws.is_hidden(id));
        if stands == Some(true) {
            let sql = "UPDATE draws SET receipt = json_set(receipt, '$.void', json('true')) WHERE id = ? AND room_key = ?";
            self.sql.execute(sql, draw)?;
            self.has_altered = true;
        }
        Ok(stands)
    }

    /// Whether it has changed a draw that was already there, or put one among those.
    pub(super) fn has_altered(&self) -> bool {
        self.has_altered
    }

    /// Whether another server has changed or deleted the room since this revision.
    pub fn is_outdated(&self, name: &str, revision: u64) -> Result<bool> {
        rooms::is_outdated(&self.sql, name, revision)
    }

    /// Gives the room's revision, or `None` if the file lacks the book that was to be left as it is.
    pub fn save_room(&mut self, room: &RoomRow, fresh_for: Duration) -> Result<Option<u64>> {
        rooms::save(&self.sql, room, fresh_for)
    }

    pub fn delete_room(&mut self, name: &str) -> Result<()> {
        rooms::delete(&self.sql, name)
    }

    pub(super) fn bound_memory(&mut self) -> Result<()> {
        if schema::bytes_in_use(&self.sql)? > MEMORY_BYTES {
            self.sql.execute("DELETE FROM draws WHERE id <= ?", [self.last_id - ALWAYS_KEPT])?;
        }
        Ok(())
    }

    /// Gives the highest id so far.
    pub(super) fn commit(self) -> Result<i64> {
        // A secret draw has an id and no row yet, so SQLite has not counted it.
        if last_id(&self.sql)? < self.last_id {
            self.sql.execute("DELETE FROM sqlite_sequence WHERE name = 'draws'", [])?;
            self.sql.execute("INSERT INTO sqlite_sequence VALUES ('draws', ?)", [self.last_id])?;
        }
        self.sql.commit()?;
        Ok(self.last_id)
    }
}

/// The highest id that the file has ever held, even if that draw was deleted.
pub fn last_id(connection: &Connection) -> Result<i64> {
    let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'draws'";
    Ok(connection.query_row(sql, [], |row| row.get(0)).optional()?.unwrap_or(0))
}
