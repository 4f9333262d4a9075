//! Every draw, stored in SQLite before anybody sees it. All calls here block.

mod file;
mod hiding;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use file::Access;
use hiding::HiddenDraws;
pub use hiding::Hiding;
use rusqlite::{Connection, OptionalExtension, Params, TransactionBehavior};

use crate::record::Record;
use crate::text;

/// Without a file, older draws are forgotten past this size, but never the latest hundred.
const MEMORY_BYTES: i64 = 8 << 20;
const ALWAYS_KEPT: i64 = 100;

/// A page of an export ends at whichever comes first.
const PAGE_DRAWS: usize = 200;
const PAGE_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("it is not a sadari history")]
    Foreign,
    #[error("it has schema {0}, which needs a newer sadari")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}

type Result<T> = std::result::Result<T, HistoryError>;

pub struct History {
    connection: Connection,
    /// `None` if draws are kept in memory only.
    path: Option<PathBuf>,
    hidden_draws: HiddenDraws,
}

/// A draw on its way in.
pub struct Deposit {
    pub receipt: Record,
    /// Keep it from every reader until its [`Hiding`] is lifted.
    pub hidden: bool,
}

impl History {
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        file::create_schema(&mut connection)?;
        Ok(Self { connection, path: None, hidden_draws: HiddenDraws::default() })
    }

    /// Opens a history for a server, and creates it if there is none.
    pub fn open(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Store)
    }

    /// Opens a history to read it. Nothing is created.
    pub fn open_existing(path: &Path) -> Result<Self> {
        Self::with_access(path, Access::Read)
    }

    fn with_access(path: &Path, access: Access) -> Result<Self> {
        let connection = file::connect(path, access)?;
        // Every server must derive the same marker files, by whatever link it came.
        let path = path.canonicalize()?;
        Ok(Self { connection, hidden_draws: HiddenDraws::beside(&path), path: Some(path) })
    }

    /// Stores all of the draws durably, or none. Gives each one's id.
    pub fn store(&mut self, deposits: &mut [Deposit]) -> Result<Vec<(u64, Option<Hiding>)>> {
        let stored = self.insert(deposits);
        // A handle can outlive its file, as when a backup is put back. The next draw gets a new one.
        if let (Err(_), Some(path)) = (&stored, &self.path)
            && let Ok(connection) = file::connect(path, Access::Reconnect)
        {
            self.connection = connection;
        }
        stored
    }

    fn insert(&mut self, deposits: &mut [Deposit]) -> Result<Vec<(u64, Option<Hiding>)>> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let latest = "SELECT seq FROM sqlite_sequence WHERE name = 'draws'";
        let mut id: i64 =
            transaction.query_row(latest, [], |row| row.get(0)).optional()?.unwrap_or(0);
        let mut stored = Vec::new();
        for Deposit { receipt, hidden } in deposits {
            id = id.saturating_add(1);
            receipt.id = id.unsigned_abs();
            let json = serde_json::to_string(receipt).map_err(std::io::Error::from)?;
            let insert = "INSERT INTO draws (id, room_key, receipt) VALUES (?, ?, ?)";
            transaction.execute(insert, (id, text::fold(&receipt.room), json))?;
            stored.push((
                receipt.id,
                hidden.then(|| self.hidden_draws.hide(receipt.id)).transpose()?,
            ));
        }
        if self.path.is_none() && bytes_in_use(&transaction)? > MEMORY_BYTES {
            transaction.execute("DELETE FROM draws WHERE id <= ?", [id - ALWAYS_KEPT])?;
        }
        transaction.commit()?;
        Ok(stored)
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
            if !self.hidden_draws.is_hidden(id) {
                let damaged = |_| HistoryError::Damaged(format!("draw {id} cannot be read"));
                receipts.push(Record { id, ..Record::from_json(&json).map_err(damaged)? });
                bytes += json.len();
            }
        }
        Ok(receipts)
    }
}

fn bytes_in_use(connection: &Connection) -> Result<i64> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    Ok((pragma("page_count")? - pragma("freelist_count")?) * pragma("page_size")?)
}
