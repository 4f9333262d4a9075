//! Draws and saved rooms, stored in SQLite before anybody sees them. All calls here block.

mod draws;
mod error;
mod file;
mod hiding;
mod place;
mod rooms;
mod schema;
mod schema2;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::Path;

pub use draws::{DrawRow, Draws, StoredDraw};
pub use error::HistoryError;
use error::Result;
use file::Access;
use hiding::HiddenDraws;
pub use hiding::Hiding;
use place::Place;
pub use rooms::{RoomLabel, RoomRow};
use rusqlite::Connection;
pub use transaction::Transaction;

use crate::record::Record;

pub struct History {
    connection: Connection,
    /// `None` if draws are kept in memory only.
    place: Option<Place>,
    hidden_draws: HiddenDraws,
    /// The highest id of this run, which outlasts a file that is deleted or put back from a copy.
    last_id: i64,
    /// How often this server has changed a stored draw, or opened the file anew.
    alterations: u64,
}

/// While this stays the same, no stored draw has been altered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edition {
    alterations: u64,
    /// SQLite changes it whenever another program writes.
    data_version: i64,
}

impl History {
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        schema::migrate(&mut connection)?;
        Ok(Self {
            connection,
            place: None,
            hidden_draws: HiddenDraws::default(),
            last_id: 0,
            alterations: 0,
        })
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
        let last_id = transaction::last_id(&connection)?;
        let place = Place::of(path)?;
        let hidden_draws = HiddenDraws::beside(place.path());
        Ok(Self { connection, place: Some(place), hidden_draws, last_id, alterations: 0 })
    }

    pub fn is_on_disk(&self) -> bool {
        self.place.is_some()
    }

    /// Stores all that `work` does durably, or none of it.
    pub fn write<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        if let Some(place) = &self.place
            && let Some(loss) = place.loss()
        {
            let path = place.path();
            tracing::warn!(
                ?path,
                "the history was {loss} while the server ran; storing goes on at its path"
            );
            self.reconnect()?;
        }
        let written = self.transact(work);
        // The fault may lie in this handle, so the next write gets a new one if it can.
        if written.is_err() {
            let _ = self.reconnect();
        }
        written
    }

    fn reconnect(&mut self) -> Result<()> {
        if let Some(place) = &mut self.place {
            self.connection = place.reconnect()?;
            self.alterations += 1;
        }
        Ok(())
    }

    fn transact<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        let is_on_disk = self.is_on_disk();
        let mut transaction =
            Transaction::begin(&mut self.connection, &mut self.hidden_draws, self.last_id)?;
        let outcome = work(&mut transaction)?;
        if !is_on_disk {
            transaction.bound_memory()?;
        }
        self.alterations += u64::from(transaction.has_altered());
        self.last_id = transaction.commit()?;
        Ok(outcome)
    }

    pub fn rooms(&self) -> Result<Vec<RoomLabel>> {
        rooms::labels(&self.connection)
    }

    /// The inner error is that of a row which is there, and cannot be read.
    pub fn room(&self, name: &str) -> Result<Option<rusqlite::Result<RoomRow>>> {
        rooms::find(&self.connection, name)
    }

    /// Whether this server or another is still revealing that draw.
    pub fn is_hidden(&self, id: u64) -> bool {
        self.hidden_draws.is_hidden(id)
    }

    pub fn edition(&self) -> Result<Edition> {
        let data_version =
            self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(Edition { alterations: self.alterations, data_version })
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
