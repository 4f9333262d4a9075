//! A history of the first release becomes one of today.

use std::time::Instant;

use rusqlite::Connection;

use super::*;
use crate::harness::PATIENCE;

/// The schema's version, and how many tables go with it.
fn schema(home: &Home) -> (i64, i64) {
    let sql = "SELECT user_version, (SELECT count(*) FROM sqlite_schema WHERE type = 'table'
        AND name NOT LIKE 'sqlite%') FROM pragma_user_version, pragma_integrity_check
        WHERE integrity_check = 'ok'";
    let file = Connection::open(home.path("draws.db")).unwrap();
    file.query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap()
}

fn everything(home: &Home) -> [String; 4] {
    ["", "2", "--format json", "--winners --format csv"].map(|arguments| {
        let ran = list(home, arguments);
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.out
    })
}

#[test]
fn it_opens_whole_before_and_after_and_only_a_server_migrates_it() {
    let home = edited("");
    let before = everything(&home);
    let released = fs::read(fixture("history-format-1.db")).unwrap();
    assert_eq!(fs::read(home.path("draws.db")).unwrap(), released);

    drop(home.serve(STORING));
    assert_eq!(schema(&home), (4, 5));
    assert_eq!(everything(&home), before);
}

#[test]
fn kill_9_during_the_migration_leaves_it_whole_in_one_schema_or_the_other() {
    let whole = list(&edited(""), "--format json").out;
    for round in 0..18 {
        let home = edited("");
        let size = |name| fs::metadata(home.path(name)).map_or(0, |file| file.len());
        let old_size = size("draws.db");
        // A reader keeps the server from committing, so that some kills surely come before that.
        let reader = Connection::open(home.path("draws.db")).unwrap();
        let is_held_up = round % 3 == 0;
        if is_held_up {
            reader.execute_batch("BEGIN; SELECT count(*) FROM draws").unwrap();
        }

        let mut command = home.sadari(&format!("{STORING} --bind 127.0.0.1 --port 0"));
        let mut server = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let started = Instant::now();
        // The journal is written first. The file itself grows in the middle of the commit.
        let waits_for_growth = round % 3 == 1;
        while size("draws.db") == old_size && (waits_for_growth || size("draws.db-journal") == 0) {
            assert!(started.elapsed() < PATIENCE, "the migration never began");
            thread::yield_now();
        }
        server.kill().unwrap();
        server.wait().unwrap();
        drop(reader);

        assert_eq!(list(&home, "--format json").out, whole);
        let found = schema(&home);
        assert!(found == (1, 1) || (found == (4, 5) && !is_held_up), "{found:?}");
        assert!(home.serve(STORING).script("a\n/pick 1\n").contains("추첨 #3 끝."));
        assert_eq!(schema(&home), (4, 5));
    }
}

#[test]
fn a_schema_2_room_keeps_its_renamed_people_and_its_forfeits() {
    let home = Home::new();
    fs::copy(fixture("history-format-2.db"), home.path("draws.db")).unwrap();
    let rename = r#"UPDATE room_contents SET kept = replace(replace(kept,
        '"name":"Ben"', '"listed_as":"Ben","name":"Benny"'), '"winner":"Ben"', '"winner":"Benny"')"#;
    Connection::open(home.path("draws.db")).unwrap().execute_batch(rename).unwrap();

    let server = home.serve("--history draws.db --lang en");
    assert_eq!(schema(&home), (4, 5));
    let told = server.script("/join party\nBen\n/mine\n/winners\n");
    for text in ["Your results\n#4 Mug\n", "#1 TV: Abigail Stone (forfeited)\n", "#4 Mug: Benny"] {
        assert!(told.contains(text), "{told}");
    }
}
