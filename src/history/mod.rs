//! Draws and saved rooms, stored in SQLite before anybody sees them. All calls here block.

mod backup;
mod draws;
mod error;
mod file;
mod forgetting;
mod hiding;
mod marks;
mod overview;
mod place;
mod private;
mod retraction;
mod rooms;
mod schema;
mod schema2;
mod schema3;
mod tenure;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::Path;

pub use draws::{DrawRow, Draws, StoredDraw};
pub use error::HistoryError;
use error::Result;
use file::Access;
pub use forgetting::Deletion;
use forgetting::Forgetting;
use hiding::HiddenDraws;
pub use hiding::Hiding;
use jiff::Timestamp;
pub use overview::RoomOverview;
use place::Place;
pub use retraction::Retraction;
pub use rooms::{RoomLabel, RoomRow};
use rusqlite::{Connection, TransactionBehavior};
pub use tenure::Tenure;
use transaction::Finished;
pub use transaction::Transaction;

use crate::record::Record;

/// However long a disk fails, no more than this waits to be taken back.
const MOST_DOUBTS: usize = 100_000;

/// A way to commit. Tests put in ones that fail, before or after the commit has happened.
type Commit = fn(rusqlite::Transaction) -> rusqlite::Result<()>;

pub struct History {
    connection: Connection,
    /// `None` if draws are kept in memory only.
    place: Option<Place>,
    hidden_draws: HiddenDraws,
    /// The highest id of this run, which outlasts a file that is deleted or put back from a copy.
    last_id: i64,
    /// How often this server has changed a stored draw, or opened the file anew.
    alterations: u64,
    /// What may have been written although a room was told that it was not, oldest first.
    doubts: Vec<Retraction>,
}

/// While this stays the same, no stored draw has been altered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Generation {
    alterations: u64,
    /// SQLite changes it whenever another program writes.
    data_version: i64,
}

/// What a server gets when it asks for a room.
pub enum Opened {
    InUse,
    Nothing(Tenure),
    /// The error is that of a row which is there, and cannot be read.
    Row(Tenure, rusqlite::Result<RoomRow>),
}

/// What has become of a room while this server had let go of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renewal {
    InUse,
    Changed,
    Unchanged,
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
            doubts: Vec::new(),
        })
    }

    /// Opens a history for a server, and creates or migrates it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Store)
    }

    /// Opens a history for the command line. Nothing is created or migrated.
    pub fn open_existing(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Read)
    }

    fn with_access(path: &Path, access: Access) -> Result<Self> {
        let connection = file::connect(path, access)?;
        let last_id = transaction::last_id(&connection)?;
        let place = Place::of(path)?;
        let hidden_draws = HiddenDraws::beside(place.path());
        Ok(Self {
            connection,
            place: Some(place),
            hidden_draws,
            last_id,
            alterations: 0,
            doubts: Vec::new(),
        })
    }

    pub fn is_on_disk(&self) -> bool {
        self.place.is_some()
    }

    /// Stores all that `work` does durably, or none of it.
    pub fn write<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        self.write_with(|transaction| transaction.commit(), work)
    }

    fn write_with<T>(
        &mut self,
        commit: Commit,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        self.notice_any_loss()?;
        let written = self.transact(commit, work);
        // The fault may lie in this handle, so the next write gets a new one if it can.
        if written.is_err() {
            let _ = self.reconnect();
        }
        written
    }

    /// Has the next write take these back first.
    pub fn retract(&mut self, retractions: Vec<Retraction>) {
        self.doubts.extend(retractions);
        self.doubts.drain(..self.doubts.len().saturating_sub(MOST_DOUBTS));
    }

    /// Whether a write is needed, even if there is nothing else to store.
    pub fn has_doubts(&self) -> bool {
        !self.doubts.is_empty()
    }

    fn notice_any_loss(&mut self) -> Result<()> {
        let Some((place, loss)) = self.place.as_ref().and_then(|it| Some((it, it.loss()?))) else {
            return Ok(());
        };
        let path = place.path();
        tracing::warn!(
            ?path,
            "the history was {loss} while the server ran; storing goes on at its path, also of the saved rooms that are open"
        );
        self.reconnect()
    }

    fn reconnect(&mut self) -> Result<()> {
        if let Some(place) = &mut self.place {
            self.connection = place.reconnect()?;
            self.alterations += 1;
        }
        Ok(())
    }

    fn transact<T>(
        &mut self,
        commit: Commit,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        let (place, hidden_draws) = (self.place.as_ref(), &mut self.hidden_draws);
        let mut transaction =
            Transaction::begin(&mut self.connection, place, hidden_draws, self.last_id)?;
        self.doubts.iter().rev().try_for_each(|doubt| transaction.retract(doubt))?;
        let outcome = work(&mut transaction)?;
        let Finished { sql, summary } = transaction.finish()?;
        self.alterations += u64::from(summary.has_altered);

        // A commit can report an error and still have happened. The file's token tells.
        if let Err(error) = commit(sql) {
            let _ = self.reconnect();
            let [before, after] = summary.tokens;
            match transaction::token(&self.connection) {
                Ok(token) if token == before => return Err(error.into()),
                Ok(token) if token == after => {
                    tracing::warn!(%error, "a write happened despite an error")
                }
                _ => {
                    self.last_id = summary.last_id;
                    self.retract(summary.retractions);
                    return Err(error.into());
                }
            }
        }
        self.last_id = summary.last_id;
        self.doubts.clear();
        Ok(outcome)
    }

    pub fn rooms(&self) -> Result<Vec<RoomLabel>> {
        rooms::labels(&self.connection)
    }

    /// Reads a saved room, and keeps other servers from it for as long as its tenure is held.
    pub fn open_room(&mut self, name: &str) -> Result<Opened> {
        let mut tenure = Tenure::new(name);
        self.notice_any_loss()?;
        if !rooms::exists(&self.connection, tenure.key())? {
            return Ok(Opened::Nothing(tenure));
        }
        if !tenure.lock(self.place.as_ref().map(Place::path)) {
            return Ok(Opened::InUse);
        }
        // The revision and the row are read together, in case the drive has no locks.
        let reading = self.connection.transaction()?;
        tenure.begin_at(
            rooms::revision(&reading, tenure.key())?,
            self.place.as_ref().map_or(0, Place::losses),
        );
        Ok(match rooms::find(&reading, name)? {
            Some(row) => Opened::Row(tenure, row),
            None => Opened::Nothing(tenure),
        })
    }

    /// Takes up a tenure again that was released.
    pub fn renew(&mut self, tenure: &mut Tenure) -> Result<Renewal> {
        self.notice_any_loss()?;
        if !tenure.lock(self.place.as_ref().map(Place::path)) {
            return Ok(Renewal::InUse);
        }
        let stored = rooms::revision(&self.connection, tenure.key())?;
        if tenure.is_current(stored, self.place.as_ref().map_or(0, Place::losses)) {
            return Ok(Renewal::Unchanged);
        }
        tenure.release();
        Ok(Renewal::Changed)
    }

    pub fn overview(&self) -> Result<Vec<RoomOverview>> {
        overview::all(&self.connection)
    }

    /// What there is to delete of a room: everything, or only draws from before a time. `None` if
    /// the file has nothing of that room.
    pub fn deletion(
        &mut self,
        room: &str,
        before: Option<Timestamp>,
    ) -> forgetting::Result<Option<Deletion>> {
        self.forgetting(room, TransactionBehavior::Deferred)?.deletion(before)
    }

    /// Deletes all of it or nothing. SQLite goes on counting from the highest id that it has seen.
    pub fn forget(&mut self, deletion: &Deletion) -> forgetting::Result<()> {
        self.forgetting(&deletion.room, TransactionBehavior::Immediate)?.carry_out(deletion)
    }

    fn forgetting(&mut self, room: &str, lock: TransactionBehavior) -> Result<Forgetting<'_>> {
        let sql = self.connection.transaction_with_behavior(lock)?;
        Ok(Forgetting::new(room, sql, self.place.as_ref().map(Place::path), &self.hidden_draws))
    }

    /// Writes the file anew. A deleted row is overwritten at once, but SQLite may have left older
    /// copies of it wherever it moved rows about.
    pub fn compact(&self) -> Result<()> {
        Ok(self.connection.execute_batch("VACUUM")?)
    }

    pub fn back_up(&self, target: &Path) -> Result<()> {
        backup::write(&self.connection, target)
    }

    pub fn generation(&self) -> Result<Generation> {
        let data_version =
            self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(Generation { alterations: self.alterations, data_version })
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
