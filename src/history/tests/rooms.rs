use std::collections::{HashMap, HashSet};
use std::fs;
use std::time::Duration;

use super::*;
use crate::game::{Dice, Secret};

const FRESH_FOR: Duration = Duration::from_millis(100);

fn room(name: &str, revision: u64, book: Option<&str>) -> RoomRow {
    let (name, book, seats) = (name.into(), book.map(Into::into), "[]".into());
    RoomRow { name, revision, book, seats, latest_draw: Some(7), players: None, stored_at: 1 }
}

fn save(history: &mut History, room: &RoomRow) -> Option<u64> {
    history.write(|transaction| transaction.save_room(room, FRESH_FOR)).unwrap()
}

fn is_outdated(history: &mut History, revision: u64) -> bool {
    history.write(|transaction| transaction.is_outdated("a", revision)).unwrap()
}

#[test]
fn a_room_comes_back_as_it_was_saved_and_its_seats_change_alone() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    assert_eq!(save(&mut history, &room("Class", 0, Some("list"))), Some(1));
    let seats = r#"{"seats":[1]}"#.into();
    let seated = RoomRow { seats, stored_at: 2, players: Some(3), ..room("Class", 1, None) };
    assert_eq!(save(&mut history, &seated), Some(1));

    let whole = RoomRow { book: Some("list".into()), ..seated };
    assert_eq!(history.room("CLASS").unwrap(), Some(Ok(whole)));
    let label = RoomLabel { name: "Class".into(), players: Some(3), inhabited_at: Some(2) };
    assert_eq!(History::open(&path).unwrap().rooms().unwrap(), [label]);
    assert_eq!(history.room("other").unwrap(), None);
}

#[test]
fn a_change_that_changes_nothing_writes_nothing() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    save(&mut history, &room("a", 0, Some("list")));
    let before = fs::read(&path).unwrap();
    assert_eq!(
        save(&mut history, &RoomRow { stored_at: 99, ..room("a", 1, Some("list")) }),
        Some(1)
    );
    assert!(fs::read(&path).unwrap() == before);
    save(&mut history, &RoomRow { stored_at: 101, ..room("a", 1, None) });
    assert_eq!(history.room("a").unwrap().unwrap().unwrap().stored_at, 101);
}

#[test]
fn a_server_that_missed_a_change_or_a_deletion_finds_out() {
    let mut history = History::in_memory().unwrap();
    save(&mut history, &room("a", 0, Some("first")));
    assert_eq!([0, 1].map(|seen| is_outdated(&mut history, seen)), [true, false]);
    history.write(|transaction| transaction.delete_room("a")).unwrap();
    assert_eq!([0, 1].map(|seen| is_outdated(&mut history, seen)), [false, true]);
    assert_eq!(save(&mut history, &room("a", 0, Some("anew"))), Some(2));
    assert!(is_outdated(&mut history, 1));
}

#[test]
fn seats_are_not_saved_beside_a_list_that_is_gone_or_older() {
    let mut history = History::in_memory().unwrap();
    assert_eq!(save(&mut history, &room("a", 4, None)), None);
    assert_eq!(save(&mut history, &room("a", 4, Some("list"))), Some(5));
    assert_eq!(save(&mut history, &room("a", 6, None)), None);
}

#[test]
fn a_draw_and_its_room_are_stored_together_or_not_at_all() {
    let mut history = History::in_memory().unwrap();
    let failed: Result<()> = history.write(|transaction| {
        transaction.add_draw(&mut record("a"), false)?;
        transaction.save_room(&room("a", 0, Some("a win")), FRESH_FOR)?;
        Err(HistoryError::Busy)
    });
    assert!(failed.is_err() && history.rooms().unwrap().is_empty());
    assert_eq!(store(&mut history, "a").unwrap(), 1);
}

#[test]
fn an_unreadable_room_is_still_known_and_hides_no_other() {
    for damage in [
        "UPDATE rooms SET revision = 'junk' WHERE name = 'b'",
        "UPDATE room_contents SET kept = x'ff' WHERE room_key = 'b'",
        "DELETE FROM room_contents WHERE room_key = 'b'",
    ] {
        let mut history = History::in_memory().unwrap();
        for name in ["a", "b", "c"] {
            save(&mut history, &room(name, 0, Some("list")));
        }
        history.connection.execute_batch(damage).unwrap();
        assert_eq!(history.rooms().unwrap().len(), 3);
        let is_whole = |name| history.room(name).unwrap().unwrap().is_ok();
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
                return transaction.delete_room(&name);
            }
            serial += 1;
            listed.insert(name.clone(), format!("{serial:04}"));
            let people = format!("<person {serial:04}>").repeat([3, 10, 30, 100, 450][below(5)]);
            let saved = room(&name, serial, Some(&people));
            transaction.save_room(&RoomRow { seats: people, ..saved }, FRESH_FOR).map(drop)
        };
        history.write(|transaction| (0..50).try_for_each(|_| change_a_room(transaction))).unwrap();

        let file = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let found = file.split("<person ").filter_map(|rest| rest.get(..5)?.strip_suffix('>'));
        let found: HashSet<_> = found.filter(|serial| serial.parse::<u64>().is_ok()).collect();
        assert_eq!(found, listed.values().map(String::as_str).collect());
    }
}
