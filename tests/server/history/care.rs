//! What the tests of looking after a history share.

use rusqlite::Connection;

use super::*;

/// A released history, as yet unmigrated.
pub fn released(schema: u32) -> Home {
    let home = Home::new();
    fs::copy(fixture(&format!("history-format-{schema}.db")), home.path("draws.db")).unwrap();
    home
}

pub fn edit(home: &Home, sql: &str) {
    Connection::open(home.path("draws.db")).unwrap().execute_batch(sql).unwrap();
}
