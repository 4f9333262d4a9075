//! Draws and saved rooms, stored in SQLite before anybody sees them. All calls here block.

mod draws;
mod error;
mod file;
mod hiding;
mod rooms;
mod schema;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::{Path, PathBuf};

pub use draws::{DrawRow, Draws, StoredDraw, UnreadableDraw};
pub use error::HistoryError;
use error::Result;
use file::Access;
use hiding::HiddenDraws;
pub use hiding::Hiding;
pub use rooms::{Saved, StoredRoom};
use rusqlite::Connection;
pub use transaction::Transaction;

use crate::record::Record;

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

    /// The finished draws of one room, or of all.
    pub fn draws(&self, room: Option<&str>) -> Draws<'_> {
        Draws::new(&self.connection, &self.hidden_draws, room)
    }

    /// One of a room's draws. `None` if it is hidden or gone, or cannot be read, which is logged.
    pub fn record(&self, id: u64, room: &str) -> Result<Option<Record>> {
        let row = self.draws(Some(room)).find(id)?;
        Ok(row.and_then(DrawRow::read_or_report).map(|stored| stored.record))
    }
}
