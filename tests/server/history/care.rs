//! What the tests of looking after a history share.

use rusqlite::Connection;

use super::*;
use crate::harness::PATIENCE;

/// A released history, as yet unmigrated.
pub fn released(schema: u32) -> Home {
    let home = Home::new();
    fs::copy(fixture(&format!("history-format-{schema}.db")), home.path("draws.db")).unwrap();
    home
}

pub fn edit(home: &Home, sql: &str) {
    Connection::open(home.path("draws.db")).unwrap().execute_batch(sql).unwrap();
}

/// The version and every row of a history that passes SQLite's own check.
pub fn contents(home: &Home, name: &str) -> Vec<String> {
    let file = Connection::open(home.path(name)).unwrap();
    let rows = |sql: &str| -> Vec<String> {
        let mut statement = file.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    assert_eq!(rows("PRAGMA integrity_check"), ["ok"]);
    let mut all = rows("SELECT 'schema ' || user_version FROM pragma_user_version");
    for table in rows("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name") {
        let cells =
            rows(&format!("SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"));
        all.extend(rows(&format!(
            "SELECT concat_ws(' ', '{table}', {}) FROM {table}",
            cells.join(",")
        )));
    }
    all
}

/// The frozen room of schema 3, with so many draws in it and in another that a kill can land midway.
pub fn large() -> Home {
    let home = released(3);
    edit(
        &home,
        "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1500)
         INSERT INTO draws (room_key, receipt)
         SELECT iif(n % 2, 'lobby', 'other'), receipt FROM counter, draws WHERE id = 4",
    );
    home
}

/// Runs a subcommand and kills it at that moment, unless it has ended by then.
pub fn kill_when(home: &Home, arguments: &str, mut is_the_moment: impl FnMut() -> bool) {
    let mut command = home.sadari(&format!("{arguments} --history draws.db"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let started = std::time::Instant::now();
    while !is_the_moment() && child.try_wait().unwrap().is_none() {
        assert!(started.elapsed() < PATIENCE, "the moment never came");
        thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
}
