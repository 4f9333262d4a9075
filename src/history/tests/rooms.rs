use std::collections::{HashMap, HashSet};
use std::fs;
use std::time::Duration;

use super::*;
use crate::game::{Dice, Secret};

const FRESH_FOR: Duration = Duration::from_millis(100);

fn room(name: &str, book: Option<&str>) -> RoomRow {
    let (name, book, seats) = (name.into(), book.map(Into::into), "[]".into());
    RoomRow { name, book, seats, latest_draw: Some(7), players: None, stored_at: 1 }
}

/// `None` if the room is no longer this tenure's.
fn save(history: &mut History, tenure: &mut Tenure, room: &RoomRow) -> Option<bool> {
    let saved = history.write(|transaction| {
        let holds = transaction.holds(tenure)?;
        holds.then(|| transaction.save_room(tenure, room, FRESH_FOR)).transpose()
    });
    tenure.confirm();
    saved.unwrap()
}

fn open(history: &mut History, name: &str) -> (Tenure, rusqlite::Result<RoomRow>) {
    let Opened::Row(tenure, row) = history.open_room(name).unwrap() else { panic!("no row") };
    (tenure, row)
}

#[test]
fn a_room_comes_back_as_it_was_saved_and_its_seats_change_alone() {
    let (_folder, path) = new_file();
    let (mut history, mut tenure) = (History::open(&path).unwrap(), Tenure::new("Class"));
    assert_eq!(save(&mut history, &mut tenure, &room("Class", None)), Some(false));
    assert_eq!(save(&mut history, &mut tenure, &room("Class", Some("list"))), Some(true));
    let seats = r#"{"seats":[1]}"#.into();
    let seated = RoomRow { seats, stored_at: 2, players: Some(3), ..room("Class", None) };
    assert_eq!(save(&mut history, &mut tenure, &seated), Some(true));

    drop(tenure);
    assert_eq!(open(&mut history, "CLASS").1, Ok(RoomRow { book: Some("list".into()), ..seated }));
    let label = RoomLabel { name: "Class".into(), players: Some(3), inhabited_at: Some(2) };
    assert_eq!(History::open(&path).unwrap().rooms().unwrap(), [label]);
    assert!(matches!(history.open_room("other"), Ok(Opened::Nothing(_))));
}

#[test]
fn a_change_that_changes_nothing_writes_nothing() {
    let (_folder, path) = new_file();
    let (mut history, mut tenure) = (History::open(&path).unwrap(), Tenure::new("a"));
    save(&mut history, &mut tenure, &room("a", Some("list")));
    let before = fs::read(&path).unwrap();
    save(&mut history, &mut tenure, &RoomRow { stored_at: 99, ..room("a", Some("list")) });
    assert!(fs::read(&path).unwrap() == before);
    save(&mut history, &mut tenure, &RoomRow { stored_at: 101, ..room("a", None) });
    drop(tenure);
    assert_eq!(open(&mut history, "a").1.unwrap().stored_at, 101);
}

#[test]
fn a_room_is_open_in_one_server_at_a_time() {
    let (_folder, path) = new_file();
    let [mut first, mut second] = [(); 2].map(|()| History::open(&path).unwrap());
    let mut ours = Tenure::new("a");
    save(&mut first, &mut ours, &room("a", Some("ours")));
    assert!(matches!(second.open_room("a"), Ok(Opened::InUse)));
    assert_eq!(save(&mut second, &mut Tenure::new("a"), &room("a", Some("theirs"))), None);

    ours.release();
    let (mut theirs, _) = open(&mut second, "a");
    assert_eq!(first.renew(&mut ours).unwrap(), Renewal::InUse);
    theirs.release();
    assert_eq!(first.renew(&mut ours).unwrap(), Renewal::Unchanged);
    ours.release();
    save(&mut second, &mut theirs, &room("a", Some("theirs")));
    theirs.release();
    assert_eq!(first.renew(&mut ours).unwrap(), Renewal::Changed);
}

/// A history in memory takes no locks, as on a drive that refuses them.
#[test]
fn without_locks_a_server_that_missed_a_change_or_a_deletion_cannot_write() {
    for deletes in [false, true] {
        let (mut history, mut ours) = (History::in_memory().unwrap(), Tenure::new("a"));
        save(&mut history, &mut ours, &room("a", Some("ours")));
        let (mut theirs, _) = open(&mut history, "a");
        if deletes {
            history.write(|transaction| transaction.delete_room(&mut theirs)).unwrap();
        } else {
            assert_eq!(save(&mut history, &mut theirs, &room("a", Some("theirs"))), Some(true));
        }
        assert_eq!(save(&mut history, &mut ours, &room("a", Some("ours"))), None);
    }
}

#[test]
#[cfg(unix)]
fn a_room_is_written_back_into_a_file_that_has_lost_it() {
    let (_folder, path) = new_file();
    let (mut history, mut tenure) = (History::open(&path).unwrap(), Tenure::new("a"));
    save(&mut history, &mut tenure, &room("a", Some("list")));
    fs::remove_file(&path).unwrap();
    assert_eq!(save(&mut history, &mut tenure, &room("a", None)), Some(false));
    assert_eq!(save(&mut history, &mut tenure, &room("a", Some("list"))), Some(true));
}

#[test]
fn a_draw_and_its_room_are_stored_together_or_not_at_all() {
    let mut history = History::in_memory().unwrap();
    let failed: Result<()> = history.write(|transaction| {
        transaction.add_draw(&mut record("a"), false)?;
        transaction.save_room(&mut Tenure::new("a"), &room("a", Some("a win")), FRESH_FOR)?;
        Err(HistoryError::Busy)
    });
    assert!(failed.is_err() && history.rooms().unwrap().is_empty());
    assert_eq!(store(&mut history, "a").unwrap(), 1);
}

#[test]
fn an_unreadable_room_is_still_known_and_hides_no_other() {
    for damage in [
        "UPDATE rooms SET stored_at = 'junk' WHERE name = 'b'",
        "UPDATE room_contents SET kept = x'ff' WHERE room_key = 'b'",
        "DELETE FROM room_contents WHERE room_key = 'b'",
    ] {
        let mut history = History::in_memory().unwrap();
        for name in ["a", "b", "c"] {
            save(&mut history, &mut Tenure::new(name), &room(name, Some("list")));
        }
        history.connection.execute_batch(damage).unwrap();
        assert_eq!(history.rooms().unwrap().len(), 3);
        let is_whole = |name| open(&mut history, name).1.is_ok();
        assert_eq!(["a", "b", "c"].map(is_whole), [true, false, true], "{damage}");
    }
}

#[test]
fn names_that_were_replaced_or_deleted_leave_the_file() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    let mut dice = Dice::new(&Secret::from_bytes([0; 16]));
    let mut below = |limit: usize| (0..12).fold(0, |n, _| 2 * n + usize::from(dice.flip())) % limit;
    let (mut listed, mut serial) = (HashMap::new(), 0);
    for _ in 0..20 {
        // Many rooms of changing sizes, so that SQLite moves rows from page to page.
        let mut change_a_room = |transaction: &mut Transaction| {
            let name = below(60).to_string();
            if below(5) == 0 {
                listed.remove(&name);
                return transaction.delete_room(&mut Tenure::new(&name));
            }
            serial += 1;
            listed.insert(name.clone(), format!("{serial:04}"));
            let people = format!("<person {serial:04}>").repeat([3, 10, 30, 100, 450][below(5)]);
            let saved = room(&name, Some(&people));
            transaction
                .save_room(&mut Tenure::new(&name), &RoomRow { seats: people, ..saved }, FRESH_FOR)
                .map(drop)
        };
        history.write(|transaction| (0..50).try_for_each(|_| change_a_room(transaction))).unwrap();

        let file = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let found = file.split("<person ").filter_map(|rest| rest.get(..5)?.strip_suffix('>'));
        let found: HashSet<_> = found.filter(|serial| serial.parse::<u64>().is_ok()).collect();
        assert_eq!(found, listed.values().map(String::as_str).collect());
    }
}
