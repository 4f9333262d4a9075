//! What is noted of draws after they were made.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension};

use super::Result;

/// `None` if the room has no such draw.
pub fn is_void(connection: &Connection, id: u64, room_key: &str) -> Result<Option<bool>> {
    let sql = "SELECT receipt ->> 'void' IS 1 FROM draws WHERE id = ? AND room_key = ? AND json_valid(receipt)";
    Ok(connection.query_row(sql, (id.cast_signed(), room_key), |row| row.get(0)).optional()?)
}

/// A receipt that stands again is as it was, byte for byte.
pub fn set_void(connection: &Connection, id: u64, is_void: bool) -> Result<()> {
    let receipt = if is_void {
        "json_set(receipt, '$.void', json('true'))"
    } else {
        "json_remove(receipt, '$.void')"
    };
    let sql = format!("UPDATE draws SET receipt = {receipt} WHERE id = ? AND json_valid(receipt)");
    connection.execute(&sql, [id.cast_signed()])?;
    Ok(())
}

/// These draws, the standing redraws that replaced their wins, and theirs. The ids are in order.
pub fn with_redraws(connection: &Connection, draws: &[u64], room_key: &str) -> Result<Vec<u64>> {
    let mut all: BTreeSet<u64> = draws.iter().copied().collect();
    let mut later = connection.prepare(
        "SELECT id, receipt ->> '$.replaces.id' FROM draws
         WHERE room_key = ? AND id > ? AND json_valid(receipt) AND receipt ->> 'void' IS NOT 1
         ORDER BY id",
    )?;
    let first = all.first().map_or(i64::MAX, |id| id.cast_signed());
    let mut rows = later.query((room_key, first))?;
    while let Some(row) = rows.next()? {
        if row.get(1).is_ok_and(|replaced: i64| all.contains(&replaced.cast_unsigned())) {
            all.insert(row.get::<_, i64>(0)?.cast_unsigned());
        }
    }
    Ok(all.into_iter().collect())
}

/// Gives the mark that the room had. 0 is none.
pub fn set_reset(connection: &Connection, room_key: &str, after_draw: u64) -> Result<u64> {
    let sql = "DELETE FROM resets WHERE room_key = ? RETURNING CAST(after_draw AS INTEGER)";
    let before = connection.query_row(sql, [room_key], |row| row.get(0)).optional()?;
    if after_draw > 0 {
        connection
            .execute("INSERT INTO resets VALUES (?, ?)", (room_key, after_draw.cast_signed()))?;
    }
    Ok(before.map_or(0, i64::cast_unsigned))
}
