//! `sadari history --output copy.db`.

use super::care::{contents, kill_when, large, released};
use super::*;

#[test]
fn a_backup_of_any_schema_is_whole_and_private_and_replaces_an_older_one() {
    for schema in 1..=4 {
        let home = released(schema.min(3));
        let _server = (schema == 4).then(|| home.new_day(""));
        fs::write(home.path("사본.DB"), "older").unwrap();
        let ran = list(&home, "--output 사본.DB");
        assert!(ran.code == 0 && ran.err.contains("secret draws and owners' codes"), "{}", ran.err);
        assert_eq!(contents(&home, "사본.DB"), contents(&home, "draws.db"));
        assert_eq!(home.run("history --history 사본.DB", "").out, home.history(""));
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            assert_eq!(fs::metadata(home.path("사본.DB")).unwrap().mode() & 0o777, 0o600);
        }
    }
}

#[test]
fn any_name_that_promises_a_backup_gets_one() {
    let home = released(3);
    for name in ["copy.bak", "copy.sqlite", "backup"] {
        assert_eq!(list(&home, &format!("--output {name}")).code, 0);
        assert_eq!(contents(&home, name), contents(&home, "draws.db"));
    }
}

#[test]
fn a_backup_that_is_refused_leaves_every_file_as_it_was() {
    let home = released(3);
    let before = fs::read(home.path("draws.db")).unwrap();
    fs::create_dir(home.path("folder.db")).unwrap();
    fs::write(home.path("busy.db-journal"), "").unwrap();
    for (arguments, cause) in [
        ("--output ./draws.db", "the history itself"),
        ("--output folder.db", "not a plain file"),
        ("--output busy.db", "in use"),
        ("--output missing/copy.db", "cannot copy"),
        ("--output copy.db --room lobby", "whole history"),
        ("--output copy.db --winners", "whole history"),
        ("--format db", "--output"),
    ] {
        let ran = list(&home, arguments);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 3);
    assert!(fs::read(home.path("draws.db")).unwrap() == before);
}

#[test]
fn kill_9_during_a_backup_leaves_the_history_whole_and_the_older_backup_or_the_new() {
    let home = large();
    let whole = contents(&home, "draws.db");
    for written in [0, 1, 100_000, 400_000] {
        fs::create_dir(home.path(&format!("{written}"))).unwrap();
        let copy = format!("{written}/copy.db");
        fs::write(home.path(&copy), "older").unwrap();
        kill_when(&home, &format!("history --output {copy}"), || {
            let mut files = fs::read_dir(home.path(&format!("{written}"))).unwrap().flatten();
            files.any(|file| {
                file.file_name() != "copy.db" && file.metadata().is_ok_and(|it| it.len() >= written)
            })
        });
        assert!(contents(&home, "draws.db") == whole);
        assert!(fs::read(home.path(&copy)).unwrap() == b"older" || contents(&home, &copy) == whole);
    }
}
