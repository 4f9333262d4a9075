use std::collections::{HashMap, HashSet};
use std::fs;

use super::*;
use crate::game::{Dice, Secret};

fn room(name: &str, revision: u64, kept: Option<&str>) -> StoredRoom {
    let (name, kept) = (name.into(), kept.map(Into::into));
    StoredRoom { name, revision, kept, seats: "[]".into(), latest_draw: Some(7), stored_at: 1 }
}

fn save(history: &mut History, room: &StoredRoom) -> Saved {
    history.write(|transaction| transaction.save_room(room)).unwrap()
}

#[test]
fn a_room_comes_back_as_it_was_saved_and_its_seats_change_alone() {
    let (_folder, path) = new_file();
    let mut history = History::open(&path).unwrap();
    assert_eq!(save(&mut history, &room("Class", 0, Some("list"))), Saved::At(1));
    let seated = StoredRoom { seats: "[1]".into(), stored_at: 2, ..room("Class", 1, None) };
    assert_eq!(save(&mut history, &seated), Saved::At(1));

    let whole = StoredRoom { kept: Some("list".into()), ..seated };
    assert_eq!(history.room("CLASS").unwrap().as_ref(), Some(&whole));
    assert_eq!(History::open(&path).unwrap().rooms().unwrap(), [whole]);
    assert_eq!(history.room("other").unwrap(), None);
}

#[test]
fn a_server_that_missed_a_change_overwrites_nothing() {
    let (_folder, path) = new_file();
    let [mut first, mut second] = [(); 2].map(|()| History::open(&path).unwrap());
    assert_eq!(save(&mut first, &room("a", 0, Some("first"))), Saved::At(1));
    assert_eq!(save(&mut second, &room("a", 0, Some("second"))), Saved::Outdated);
    assert_eq!(save(&mut second, &room("a", 0, None)), Saved::Outdated);
    assert_eq!(second.rooms().unwrap(), [room("a", 1, Some("first"))]);
}

#[test]
fn seats_are_not_saved_beside_a_list_that_is_gone_or_older() {
    let mut history = History::in_memory().unwrap();
    assert_eq!(save(&mut history, &room("a", 4, None)), Saved::Missing);
    assert_eq!(save(&mut history, &room("a", 4, Some("list"))), Saved::At(5));
    assert_eq!(save(&mut history, &room("a", 6, None)), Saved::Missing);
}

#[test]
fn a_draw_and_its_room_are_stored_together_or_not_at_all() {
    let mut history = History::in_memory().unwrap();
    let failed: Result<()> = history.write(|transaction| {
        transaction.add_draw(&mut record("a"), false)?;
        transaction.save_room(&room("a", 0, Some("a win")))?;
        Err(HistoryError::Busy)
    });
    assert!(failed.is_err() && history.rooms().unwrap().is_empty());
    assert_eq!(store(&mut history, "a").unwrap(), 1);
}

#[test]
fn an_unreadable_room_hides_no_other_and_can_be_saved_anew() {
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
        assert_eq!(history.rooms().unwrap(), ["a", "c"].map(|name| room(name, 1, Some("list"))));
        assert_eq!(save(&mut history, &room("b", 0, Some("new"))), Saved::At(1), "{damage}");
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
            transaction.save_room(&StoredRoom { seats: people, ..saved }).map(drop)
        };
        history.write(|transaction| (0..50).try_for_each(|_| change_a_room(transaction))).unwrap();

        let file = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let found = file.split("<person ").filter_map(|rest| rest.get(..5)?.strip_suffix('>'));
        let found: HashSet<_> = found.filter(|serial| serial.parse::<u64>().is_ok()).collect();
        assert_eq!(found, listed.values().map(String::as_str).collect());
    }
}
