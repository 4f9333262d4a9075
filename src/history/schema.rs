//! The tables, as the list of steps that lead to them.

use rusqlite::{Connection, TransactionBehavior};

use super::{HistoryError, Result, schema2, schema3};

pub const APPLICATION_ID: u32 = u32::from_be_bytes(*b"SDRI");

/// A file's schema version is how many of these it has had. Add to the end, and never edit one.
const MIGRATIONS: [&str; 4] = [
    "CREATE TABLE draws (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        room_key TEXT NOT NULL, -- the room's name, case-folded
        receipt  TEXT NOT NULL  -- JSON, as /receipt prints it
    );
    CREATE INDEX draws_by_room ON draws (room_key, id);",
    "CREATE TABLE rooms (
        room_key    TEXT PRIMARY KEY NOT NULL,
        name        TEXT NOT NULL,
        revision    INTEGER NOT NULL, -- rises with each change to its row in room_contents
        seats       TEXT NOT NULL,    -- JSON: who is inside, which changes often
        latest_draw INTEGER,
        stored_at   INTEGER NOT NULL  -- Unix time in milliseconds
    );
    CREATE TABLE room_contents (
        room_key TEXT PRIMARY KEY NOT NULL,
        kept     TEXT NOT NULL -- JSON: the list, the rules and the ledger
    );",
    "ALTER TABLE rooms ADD COLUMN players INTEGER; -- as /rooms counts them; NULL hides the room
     CREATE TABLE deleted_rooms (                  -- so that another server does not write one back
         room_key   TEXT PRIMARY KEY NOT NULL,
         revision   INTEGER NOT NULL,
         deleted_at INTEGER NOT NULL               -- Unix time in milliseconds
     );",
    "DROP TABLE deleted_rooms;
     ALTER TABLE draws ADD COLUMN revealed_after INTEGER; -- for a secret draw, the highest id by then
     ALTER TABLE draws ADD COLUMN revealed_at TEXT;
     ALTER TABLE draws ADD COLUMN winner_ids TEXT;        -- JSON: a hash for each winner who has an id
     CREATE INDEX draws_as_shown ON draws (room_key, coalesce(revealed_after, id), revealed_after);
     CREATE TABLE resets (
         room_key   TEXT PRIMARY KEY NOT NULL,
         after_draw INTEGER NOT NULL -- the room's last draw before its latest /reset
     );
     CREATE TABLE last_write (token INTEGER NOT NULL);    -- tells whether a commit happened",
];

pub const LATEST: u32 = MIGRATIONS.len() as u32;

/// 0 for a file that has no tables yet.
pub fn version(connection: &Connection) -> Result<u32> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

/// Takes every step that is missing in one transaction, so a kill leaves all of them or none.
pub fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read under the lock, since another server may have been quicker.
    let found = version(&transaction)?;
    for migration in MIGRATIONS.get(found as usize..).ok_or(HistoryError::Newer(found))? {
        transaction.execute_batch(migration)?;
    }
    if found == 2 {
        schema2::convert_rooms(&transaction)?;
    }
    if matches!(found, 2 | 3) {
        schema3::give_owners(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", LATEST)?;
    Ok(transaction.commit()?)
}

pub fn bytes_in_use(connection: &Connection) -> Result<i64> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    Ok((pragma("page_count")? - pragma("freelist_count")?) * pragma("page_size")?)
}
