mod commits;
mod owners;
mod rooms;

use std::fs;
use std::path::PathBuf;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::record::tests::plain_plan;

fn new_file() -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.db");
    (folder, path)
}

fn record(room: &str) -> Record {
    Record { room: room.into(), ..plain_plan().draw().unwrap().1 }
}

fn add(history: &mut History, mut record: Record, hidden: bool) -> Result<(u64, Option<Hiding>)> {
    history.write(|transaction| transaction.add_draw(&mut record, hidden))
}

fn store(history: &mut History, room: &str) -> Result<u64> {
    Ok(add(history, record(room), false)?.0)
}

fn store_many(history: &mut History, count: usize) -> Result<()> {
    let mut record = record("a");
    history.write(|it| (0..count).try_for_each(|_| it.add_draw(&mut record, false).map(drop)))
}

fn ids(rows: Result<Vec<DrawRow>>) -> Vec<u64> {
    rows.unwrap().into_iter().map(|row| row.read().unwrap().record.id).collect()
}

#[test]
fn a_room_sees_only_its_own_draws() {
    let mut history = History::in_memory().unwrap();
    for room in ["Lobby", "other", "lobby", "lobby"] {
        store(&mut history, room).unwrap();
    }
    assert_eq!(history.draws(Some("LOBBY")).latest_ids(2).unwrap(), [4, 3]);
    assert_eq!(ids(history.draws(Some("lobby")).page(1)), [3, 4]);
    assert_eq!(ids(history.draws(None).page(0)), [1, 2, 3, 4]);
    assert_eq!(history.record(2, "lobby").unwrap(), None);
    assert_eq!(history.record(2, "other").unwrap().unwrap().room, "other");
    assert!(history.draws(None).find(u64::MAX).unwrap().is_none());
}

#[test]
fn memory_is_bounded_but_keeps_the_latest_hundred() {
    let mut history = History::in_memory().unwrap();
    for _ in 0..150 {
        add(&mut history, Record { host: "x".repeat(100_000), ..record("a") }, false).unwrap();
    }
    assert_eq!(
        history.draws(Some("a")).latest_ids(1000).unwrap(),
        Vec::from_iter((51..=150).rev())
    );
}

#[test]
fn an_id_is_never_reused() {
    let (_folder, path) = new_file();
    store(&mut History::open(&path).unwrap(), "a").unwrap();
    Connection::open(&path).unwrap().execute("DELETE FROM draws", []).unwrap();
    assert_eq!(store(&mut History::open(&path).unwrap(), "a").unwrap(), 2);
}

#[test]
fn a_staged_draw_is_hidden_from_every_reader_until_its_server_lets_go() {
    let (folder, path) = new_file();
    let (mut server, mut memory) = (History::open(&path).unwrap(), History::in_memory().unwrap());
    let hidden_draws = [&mut server, &mut memory]
        .map(|it| [true, false].map(|hidden| add(it, record("a"), hidden)));
    let readers = [server, memory, History::open_existing(&path).unwrap()];
    for reader in &readers {
        assert!(reader.draws(None).find(1).unwrap().is_none());
        assert_eq!(
            (reader.draws(Some("a")).latest_ids(10).unwrap(), ids(reader.draws(None).page(0))),
            (vec![2], vec![2])
        );
    }
    // Dropped and not lifted, as when the server is killed.
    drop(hidden_draws);
    readers.iter().for_each(|reader| assert_eq!(ids(reader.draws(None).page(0)), [1, 2]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_full_or_locked_database_stores_nothing_and_recovers() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    history.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let full = store_many(&mut history, 50).unwrap_err();
    assert!(full.to_string().contains("full") && !full.is_busy());

    let other = Connection::open(&path).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    history.connection.busy_timeout(std::time::Duration::ZERO).unwrap();
    assert!(store(&mut history, "a").unwrap_err().is_busy());
    other.execute_batch("ROLLBACK").unwrap();
    assert_eq!(store(&mut history, "a").unwrap(), 1);
}

#[test]
#[cfg(unix)]
fn a_file_that_was_put_back_from_a_copy_is_picked_up() {
    let folder = tempdir().unwrap();
    let (path, copy) = (folder.path().join("history.db"), folder.path().join("copy.db"));
    let mut history = History::open(&path).unwrap();
    store(&mut history, "a").unwrap();
    fs::copy(&path, &copy).unwrap();
    fs::rename(&copy, &path).unwrap();
    assert_eq!(store(&mut history, "a").unwrap(), 2);
    assert_eq!(ids(History::open_existing(&path).unwrap().draws(None).page(0)), [1, 2]);
}

#[test]
fn a_file_that_is_not_a_sound_history_is_refused_and_left_as_it_was() {
    let (folder, path) = new_file();
    let made = |sql: &str, is_ours: bool| {
        fs::write(&path, "").unwrap();
        if is_ours {
            store_many(&mut History::open(&path).unwrap(), 30).unwrap();
        }
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let sound = made("", true);
    let mut scribbled = sound.clone();
    scribbled[sound.len() - 4096..].fill(0xee);
    for (bytes, cause) in [
        (b"a shopping list".to_vec(), "not a sadari history"),
        (made("PRAGMA journal_mode = WAL; CREATE TABLE draws (x)", false), "not a sadari history"),
        (made("PRAGMA user_version = 5", true), "newer sadari"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (scribbled, "damaged"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let error = History::open(&path).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(History::open_existing(&path).and_then(|it| it.draws(None).page(0)).is_err());
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_new_file_and_all_beside_it_are_only_their_users() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    let _hidden = add(&mut history, record("a"), true).unwrap();
    let beside = history.write(|transaction| {
        transaction.holds(&mut Tenure::new("a"))?;
        transaction.add_draw(&mut record("a"), false)?;
        let mode = |entry: fs::DirEntry| entry.metadata().unwrap().permissions().mode();
        Ok(fs::read_dir(&folder)?.flatten().map(mode).map(|mode| mode & 0o077).collect::<Vec<_>>())
    });
    // The file, its journal, the marker of a reveal, and the folder of the rooms' locks.
    assert_eq!(beside.unwrap(), [0; 4]);
}

#[test]
fn a_secret_draw_is_as_new_as_its_reveal() {
    let mut history = History::in_memory().unwrap();
    let mut secret = record("a");
    history.write(|transaction| Ok(transaction.number_draw(&mut secret))).unwrap();
    store(&mut history, "a").unwrap();
    history.write(|transaction| transaction.unseal_draw(&secret, false)).unwrap();
    store(&mut history, "a").unwrap();
    assert_eq!(history.draws(Some("a")).latest_ids(9).unwrap(), [3, 1, 2]);
}

#[test]
fn a_void_reaches_the_whole_chain_of_redraws_and_no_other() {
    let mut history = History::in_memory().unwrap();
    for replaced in [None, None, Some(1), Some(2), Some(3)] {
        let replaces = replaced.map(|id| crate::record::Replaces { id, name: "x".into() });
        add(&mut history, Record { replaces, ..record("a") }, false).unwrap();
    }
    let chains = history.write(|it| Ok([it.with_redraws(&[1], "a")?, it.with_redraws(&[3], "a")?]));
    assert_eq!(chains.unwrap(), [vec![1, 3, 5], vec![3, 5]]);
}
