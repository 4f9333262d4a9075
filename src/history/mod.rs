//! Draws and saved rooms, stored in SQLite before anybody sees them. All calls here block.

mod error;
mod file;
mod hiding;
mod rooms;
mod schema;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::{Path, PathBuf};

pub use error::HistoryError;
use error::Result;
use file::Access;
use hiding::HiddenDraws;
pub use hiding::Hiding;
pub use rooms::{Saved, StoredRoom};
use rusqlite::{Connection, Params};
pub use transaction::Transaction;

use crate::record::Record;
use crate::text;

/// A page of an export ends at whichever comes first.
const PAGE_DRAWS: usize = 200;
const PAGE_BYTES: usize = 1 << 20;

pub struct History {
    connection: Connection,
    /// `None` if draws are kept in memory only.
    path: Option<PathBuf>,
    hidden_draws: HiddenDraws,
}

impl History {
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        schema::migrate(&mut connection)?;
        Ok(Self { connection, path: None, hidden_draws: HiddenDraws::default() })
    }

    /// Opens a history for a server, and creates or migrates it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Store)
    }

    /// Opens a history to read it. Nothing is created or migrated.
    pub fn open_existing(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Read)
    }

    fn with_access(path: &Path, access: Access) -> Result<Self> {
        let connection = file::connect(path, access)?;
        // Every server must derive the same marker files, by whatever link it came.
        let path = path.canonicalize()?;
        Ok(Self { connection, hidden_draws: HiddenDraws::beside(&path), path: Some(path) })
    }

    pub fn is_on_disk(&self) -> bool {
        self.path.is_some()
    }

    /// Stores all that `work` does durably, or none of it.
    pub fn write<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        let written = self.transact(work);
        // A handle can outlive its file, as when a backup is put back. The next draw gets a new one.
        if let (Err(_), Some(path)) = (&written, &self.path)
            && let Ok(connection) = file::connect(path, Access::Reconnect)
        {
            self.connection = connection;
        }
        written
    }

    fn transact<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        let is_on_disk = self.is_on_disk();
        let mut transaction = Transaction::begin(&mut self.connection, &mut self.hidden_draws)?;
        let outcome = work(&mut transaction)?;
        if !is_on_disk {
            transaction.bound_memory()?;
        }
        transaction.commit()?;
        Ok(outcome)
    }

    /// Every saved room. One that cannot be read is logged and left out.
    pub fn rooms(&self) -> Result<Vec<StoredRoom>> {
        rooms::all(&self.connection)
    }

    pub fn room(&self, name: &str) -> Result<Option<StoredRoom>> {
        rooms::one(&self.connection, name)
    }

    /// Whether this server or another is still revealing that draw.
    pub fn is_hidden(&self, id: u64) -> bool {
        self.hidden_draws.is_hidden(id)
    }

    /// A room's last draws, newest first.
    pub fn latest(&self, room: &str, count: usize) -> Result<Vec<Record>> {
        let sql = "SELECT id, receipt FROM draws WHERE room_key = ? ORDER BY id DESC";
        self.select(sql, [text::fold(room)], count, usize::MAX)
    }

    /// One draw, if it is of that room.
    pub fn find(&self, id: u64, room: Option<&str>) -> Result<Option<Record>> {
        let sql =
            "SELECT id, receipt FROM draws WHERE id = ?1 AND room_key = coalesce(?2, room_key)";
        let id = i64::try_from(id).unwrap_or(-1);
        Ok(self.select(sql, (id, room.map(text::fold)), 1, usize::MAX)?.pop())
    }

    /// The next few draws after an id, oldest first. Each call holds the file only while it runs,
    /// so an export into a paused pager never blocks a draw.
    pub fn page(&self, after: u64, room: Option<&str>) -> Result<Vec<Record>> {
        let sql = match room {
            Some(_) => "SELECT id, receipt FROM draws WHERE id > ?1 AND room_key = ?2 ORDER BY id",
            None => "SELECT id, receipt FROM draws WHERE id > ?1 AND ?2 IS NULL ORDER BY id",
        };
        let after = i64::try_from(after).unwrap_or(i64::MAX);
        self.select(sql, (after, room.map(text::fold)), PAGE_DRAWS, PAGE_BYTES)
    }

    /// Every reader comes through here, so none can see a draw that is still being revealed.
    fn select(
        &self,
        sql: &str,
        params: impl Params,
        most: usize,
        most_bytes: usize,
    ) -> Result<Vec<Record>> {
        let mut statement = self.connection.prepare(sql)?;
        let mut rows = statement.query(params)?;
        let (mut receipts, mut bytes) = (Vec::new(), 0);
        while receipts.len() < most
            && bytes < most_bytes
            && let Some(row) = rows.next()?
        {
            let (id, json): (i64, String) = (row.get(0)?, row.get(1)?);
            let id = id.unsigned_abs();
            if !self.is_hidden(id) {
                let damaged = |_| HistoryError::Damaged(format!("draw {id} cannot be read"));
                receipts.push(Record { id, ..Record::from_json(&json).map_err(damaged)? });
                bytes += json.len();
            }
        }
        Ok(receipts)
    }
}
