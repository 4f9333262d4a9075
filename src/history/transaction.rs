//! One write to the history, of which all is stored or nothing.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::hiding::{HiddenDraws, Hiding};
use super::place::Place;
use super::tenure::NO_ROW;
use super::{Result, Retraction, RoomRow, Tenure, marks, rooms, schema};
use crate::game::{Entropy, IdHash};
use crate::record::Record;
use crate::text;

/// Without a file, older draws are forgotten past this size, but never the latest hundred.
const MEMORY_BYTES: i64 = 8 << 20;
const ALWAYS_KEPT: i64 = 100;

pub struct Transaction<'a> {
    sql: rusqlite::Transaction<'a>,
    place: Option<&'a Place>,
    hidden_draws: &'a mut HiddenDraws,
    last_id: i64,
    has_altered: bool,
    /// What would take back each change to the draws so far.
    retractions: Vec<Retraction>,
    changes_before: u64,
}

/// A transaction that lacks only its commit.
pub(super) struct Finished<'a> {
    pub sql: rusqlite::Transaction<'a>,
    pub summary: Summary,
}

pub(super) struct Summary {
    /// The highest id so far.
    pub last_id: i64,
    /// Whether it changes a draw that was already there, or puts one among those.
    pub has_altered: bool,
    pub retractions: Vec<Retraction>,
    /// The file's token before it and after it, which tell whether it happened.
    pub tokens: [i64; 2],
}

impl<'a> Transaction<'a> {
    /// Its draws get higher ids than `after`, and than any in the file.
    pub(super) fn begin(
        connection: &'a mut Connection,
        place: Option<&'a Place>,
        hidden_draws: &'a mut HiddenDraws,
        after: i64,
    ) -> Result<Self> {
        let sql = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Self {
            last_id: last_id(&sql)?.max(after),
            changes_before: sql.total_changes(),
            sql,
            place,
            hidden_draws,
            has_altered: false,
            retractions: Vec::new(),
        })
    }

    pub fn add_draw(&mut self, record: &mut Record, hidden: bool) -> Result<(u64, Option<Hiding>)> {
        let id = self.number_draw(record);
        Ok((id, self.insert_draw(record, hidden)?))
    }

    /// Notes the id of each winner of a draw who has one, by their name in it.
    pub fn set_winner_ids(&mut self, draw: u64, ids: &BTreeMap<String, IdHash>) -> Result<()> {
        if !ids.is_empty() {
            let json = serde_json::to_string(ids).map_err(std::io::Error::from)?;
            self.sql.execute(
                "UPDATE draws SET winner_ids = ? WHERE id = ?",
                (json, draw.cast_signed()),
            )?;
        }
        Ok(())
    }

    /// Gives the record its time, and an id that no other draw will get.
    pub fn number_draw(&mut self, record: &mut Record) -> u64 {
        self.last_id = self.last_id.saturating_add(1);
        record.id = self.last_id.unsigned_abs();
        record.time = now();
        record.id
    }

    /// Adds a draw that has been a secret since it was numbered.
    pub fn unseal_draw(&mut self, record: &Record, hidden: bool) -> Result<Option<Hiding>> {
        let hiding = self.insert_draw(record, hidden)?;
        self.sql.execute(
            "UPDATE draws SET revealed_after = ?, revealed_at = ? WHERE id = ?",
            (self.last_id, now(), record.id.cast_signed()),
        )?;
        self.has_altered = true;
        Ok(hiding)
    }

    /// If it is to be hidden, no reader sees it until its [`Hiding`] is lifted.
    fn insert_draw(&mut self, record: &Record, hidden: bool) -> Result<Option<Hiding>> {
        let (id, json) = (record.id, serde_json::to_string(record).map_err(std::io::Error::from)?);
        self.sql.execute(
            "INSERT INTO draws (id, room_key, receipt) VALUES (?, ?, ?)",
            (id.cast_signed(), text::fold(&record.room), json),
        )?;
        self.retractions.push(Retraction::Draw { id, commitment: record.commitment.clone() });
        Ok(if hidden { Some(self.hidden_draws.hide(id)?) } else { None })
    }

    /// `None` if the room has no such draw that may be shown.
    pub fn is_void(&self, id: u64, room: &str) -> Result<Option<bool>> {
        let found = marks::is_void(&self.sql, id, &text::fold(room))?;
        Ok(found.filter(|_| !self.hidden_draws.is_hidden(id)))
    }

    /// These draws, the standing redraws that replaced their wins, and theirs. The ids are in order.
    pub fn with_redraws(&self, draws: &[u64], room: &str) -> Result<Vec<u64>> {
        marks::with_redraws(&self.sql, draws, &text::fold(room))
    }

    /// Marks one of a room's draws as void, or as standing again.
    pub fn set_void(&mut self, id: u64, room: &str, is_void: bool) -> Result<()> {
        if self.is_void(id, room)? == Some(!is_void) {
            marks::set_void(&self.sql, id, is_void)?;
            self.retractions.push(Retraction::Void { id, was_void: !is_void });
            self.has_altered = true;
        }
        Ok(())
    }

    /// The highest id among a room's draws, or 0.
    pub fn latest_draw(&self, room: &str) -> Result<u64> {
        let sql = "SELECT coalesce(max(id), 0) FROM draws WHERE room_key = ?";
        Ok(self.sql.query_row(sql, [text::fold(room)], |row| row.get(0).map(i64::cast_unsigned))?)
    }

    /// Notes which draw was a room's last before its latest reset, and gives the earlier note. 0 is none.
    pub fn mark_reset(&mut self, room: &str, after_draw: u64) -> Result<u64> {
        let room_key = text::fold(room);
        let before = marks::set_reset(&self.sql, &room_key, after_draw)?;
        self.retractions.push(Retraction::Reset { room_key, after_draw: before });
        Ok(before)
    }

    /// What would take back each change to the draws so far, oldest first.
    pub fn retractions(&self) -> &[Retraction] {
        &self.retractions
    }

    /// Whether the room is still this server's to write. It must be asked before the room is.
    pub fn holds(&self, tenure: &mut Tenure) -> Result<bool> {
        let is_locked = tenure.lock(self.path());
        let stored = rooms::revision(&self.sql, tenure.key())?;
        Ok(is_locked && tenure.is_current(stored, self.place.map_or(0, Place::losses)))
    }

    /// Gives false if nothing was written, because the file lacks the book that was to be left as it is.
    pub fn save_room(
        &mut self,
        tenure: &mut Tenure,
        room: &RoomRow,
        fresh_for: Duration,
    ) -> Result<bool> {
        let is_saved = rooms::save(&self.sql, tenure.signature(), room, fresh_for)?;
        if is_saved {
            tenure.expect(tenure.signature());
        }
        Ok(is_saved)
    }

    pub fn delete_room(&mut self, tenure: &mut Tenure) -> Result<()> {
        rooms::delete(&self.sql, tenure.key())?;
        tenure.expect(NO_ROW);
        if let Some(history) = self.path() {
            tenure.remove_lock_file(history);
        }
        Ok(())
    }

    pub(super) fn retract(&mut self, retraction: &Retraction) -> Result<()> {
        self.has_altered = true;
        retraction.carry_out(&self.sql)
    }

    pub(super) fn finish(self) -> Result<Finished<'a>> {
        let Self { sql, last_id, has_altered, retractions, .. } = self;
        if self.place.is_none() && schema::bytes_in_use(&sql)? > MEMORY_BYTES {
            sql.execute("DELETE FROM draws WHERE id <= ?", [last_id - ALWAYS_KEPT])?;
        }
        // A secret draw has an id and no row yet, so SQLite has not counted it.
        if self::last_id(&sql)? < last_id {
            sql.execute("DELETE FROM sqlite_sequence WHERE name = 'draws'", [])?;
            sql.execute("INSERT INTO sqlite_sequence VALUES ('draws', ?)", [last_id])?;
        }
        let mut tokens = [token(&sql)?; 2];
        if sql.total_changes() != self.changes_before {
            tokens[1] = i64::from_le_bytes(Entropy::system_bytes());
            sql.execute("REPLACE INTO last_write (rowid, token) VALUES (1, ?)", [tokens[1]])?;
        }
        Ok(Finished { sql, summary: Summary { last_id, has_altered, retractions, tokens } })
    }

    fn path(&self) -> Option<&'a Path> {
        self.place.map(Place::path)
    }
}

/// The highest id that the file has ever held, even if that draw was deleted.
pub fn last_id(connection: &Connection) -> Result<i64> {
    let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'draws'";
    Ok(connection.query_row(sql, [], |row| row.get(0)).optional()?.unwrap_or(0))
}

/// What the latest transaction that changed the file left there.
pub fn token(connection: &Connection) -> Result<i64> {
    let sql = "SELECT token FROM last_write WHERE typeof(token) = 'integer'";
    Ok(connection.query_row(sql, [], |row| row.get(0)).optional()?.unwrap_or(0))
}

fn now() -> String {
    Timestamp::now().strftime("%FT%TZ").to_string()
}
