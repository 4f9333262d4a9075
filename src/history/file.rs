//! Opens a history file, having made sure that it is one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::schema::{self, APPLICATION_ID};
use super::{HistoryError, Result, private};

/// How long to wait for another program that holds the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

/// A larger file is checked only where it is read, so that starting never gets slower.
const FULLY_CHECKED_BYTES: i64 = 1 << 20;

const READER_PAGES: u32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Store,
    /// As `Store`, but with no checks, and no waiting for a lock that a draw has just waited for.
    Reconnect,
}

pub fn connect(path: &Path, access: Access) -> Result<Connection> {
    match inspect(path) {
        Err(HistoryError::Io(error))
            if error.kind() == io::ErrorKind::NotFound && access != Access::Read =>
        {
            // SQLite would let everyone read it. Its journal gets the same permissions.
            private::file(path)?;
        }
        other => other?,
    }
    // Even a reader asks for writing, to roll back what a killed server left half written.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // An absolute path, because SQLite gives names such as `:memory:` a meaning of their own.
    let mut connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(if access == Access::Reconnect {
        Duration::ZERO
    } else {
        BUSY_TIMEOUT
    })?;
    // The default rollback journal stays: with WAL, a copy of the file alone can be empty.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
    // Names that were deleted from a saved room must not stay behind in free space.
    connection.pragma_update(None, "secure_delete", true)?;

    let version = schema::version(&connection)?;
    match access {
        Access::Read if version == 0 => {
            connection = Connection::open_in_memory()?;
            schema::migrate(&mut connection)?;
        }
        // An export reads each page once, so a larger cache would only grow with the file.
        Access::Read => connection.pragma_update(None, "cache_size", READER_PAGES)?,
        Access::Store if version > 0 => {
            check_health(&connection)?;
            check_writable(&mut connection)?;
        }
        Access::Store | Access::Reconnect => {}
    }
    if access != Access::Read && version != schema::LATEST {
        schema::migrate(&mut connection)?;
    }
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// Accepts an empty file or a history. It reads the header by hand, because merely opening someone
/// else's database with SQLite can write to it.
fn inspect(path: &Path) -> Result<()> {
    const HEADER_BYTES: usize = 100;
    if !path.metadata()?.is_file() {
        return Err(HistoryError::Foreign);
    }
    let mut header = Vec::new();
    File::open(path)?.take(HEADER_BYTES as u64).read_to_end(&mut header)?;
    let field =
        |offset: usize| header.get(offset..)?.first_chunk().copied().map(u32::from_be_bytes);
    match (field(68), field(60)) {
        _ if header.is_empty() => Ok(()),
        (Some(APPLICATION_ID), Some(version)) if version > schema::LATEST => {
            Err(HistoryError::Newer(version))
        }
        (Some(APPLICATION_ID), Some(1..)) => Ok(()),
        _ => Err(HistoryError::Foreign),
    }
}

fn check_health(connection: &Connection) -> Result<()> {
    connection.prepare("SELECT receipt, room_key FROM draws ORDER BY id DESC")?.exists([])?;
    if schema::bytes_in_use(connection)? > FULLY_CHECKED_BYTES {
        return Ok(());
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    (verdict == "ok").then_some(()).ok_or_else(|| HistoryError::Damaged(verdict.replace('\n', " ")))
}

/// Starts a write and takes it back, so that a read-only file or folder is found now and not at
/// the first draw.
fn check_writable(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.pragma_update(None, "user_version", schema::LATEST)?;
    Ok(transaction.rollback()?)
}
