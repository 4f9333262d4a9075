//! `sadari forget`.

use serde_json::json;

use super::care::{contents, edit, kill_when, large, released};
use super::*;
use crate::program::{Events, column};

fn forget(home: &Home, arguments: &str, answer: &str) -> Ran {
    let mut command = home.sadari(&format!("forget --history draws.db {arguments}"));
    run(command.env("TZ", "KST-9"), answer)
}

#[track_caller]
fn forgets(home: &Home, arguments: &str) -> String {
    let ran = forget(home, &format!("{arguments} --yes"), "");
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.out
}

fn ids(home: &Home) -> Vec<u64> {
    stored(home).iter().map(|receipt| receipt.id).collect()
}

fn file_has(home: &Home, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(home.path("draws.db")).unwrap()).contains(text)
}

#[test]
fn a_room_of_any_schema_leaves_no_name_behind_and_its_ids_are_not_used_again() {
    for (schema, room, name, next_id) in
        [(1, "LOBBY", "=1+1", 3), (2, "party", "Abigail", 5), (3, "lobby", "Benny", 8)]
    {
        let home = released(schema);
        // The first release left what it overwrote in the file's free space.
        edit(
            &home,
            "PRAGMA secure_delete = OFF; CREATE TABLE copy AS SELECT * FROM draws; DROP TABLE copy",
        );
        assert!(file_has(&home, name));
        assert!(!forgets(&home, room).contains(name));
        assert!(!file_has(&home, name) && !file_has(&home, &room.to_lowercase()));
        assert_eq!(contents(&home, "draws.db")[0], format!("schema {schema}"));
        home.new_day("").enter("host").types("/pick 1");
        assert_eq!(ids(&home).last(), Some(&next_id));
    }
}

#[test]
fn other_rooms_stay_and_the_rooms_reset_and_lock_file_go() {
    let home = released(2);
    home.new_day("").enter("Zelda").types("/set save yes|/pick 1");
    edit(&home, "REPLACE INTO resets VALUES ('lobby', 5), ('party', 2)");
    let locks = || fs::read_dir(home.path("draws.db-rooms")).unwrap().count();
    let (mut others, locks_before) = (contents(&home, "draws.db"), locks());
    others.retain(|row| !row.contains("'lobby'"));

    forgets(&home, "lobby");
    assert_eq!((contents(&home, "draws.db"), locks()), (others, locks_before - 1));
    assert!(!file_has(&home, "Zelda"));
}

#[test]
fn it_says_what_would_go_and_takes_only_a_yes() {
    let home = released(3);
    let before = fs::read(home.path("draws.db")).unwrap();
    for answer in ["", "\n", "n\n", "yes please\n"] {
        let ran = forget(&home, "lobby", answer);
        assert_eq!(ran.code, 1);
        assert!(ran.err.contains("6 draws (#1 to #6), the unrevealed secret draw"), "{}", ran.err);
    }
    assert_eq!(forget(&home, "lobbi --yes", "").code, 1);
    assert_eq!(forget(&home, "lobby --yes --before 7", "").code, 2);
    assert!(forgets(&home, "lobby --before 2026-12-26").contains("no draws"));
    assert!(fs::read(home.path("draws.db")).unwrap() == before);
    assert_eq!((forget(&home, "lobby", " Y\r\n").code, ids(&home)), (0, vec![]));
}

#[test]
fn a_draw_that_is_made_while_it_asks_is_not_deleted_unseen() {
    let home = released(1);
    let mut command = home.sadari("forget lobby --history draws.db");
    let mut asking = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    asking.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    home.new_day("").enter("host").types("/pick 1");
    std::io::Write::write_all(asking.stdin.as_mut().unwrap(), b"y\n").unwrap();
    assert_eq!((finish(asking).status.code(), ids(&home)), (Some(2), vec![1, 2, 3]));
}

#[test]
fn a_room_that_is_open_is_refused() {
    for lines in ["/set save yes|/pick 1", "/add b|/start|1,2|5"] {
        let home = Home::new();
        let server = home.new_day("");
        let mut host = server.enter("host");
        host.types(lines);
        for arguments in ["lobby --yes", "lobby --yes --before 2999-01-01"] {
            let ran = forget(&home, arguments, "");
            assert!(ran.code == 2 && ran.err.contains("is open"), "{}", ran.err);
        }
        drop(server);
        assert_eq!(ids(&home), [1]);
    }
}

#[test]
fn a_running_server_does_not_bring_back_a_room_that_was_empty() {
    let home = Home::new();
    let server = home.serve(STORING);
    server.script("host\n/add Zelda\n/set save yes\n/pick 1\n");
    // The server lets go of the room a moment after its last member has left.
    let started = std::time::Instant::now();
    while forget(&home, "lobby --yes", "").code != 0 {
        assert!(started.elapsed() < crate::harness::PATIENCE, "the room stayed open");
    }
    let told = server.script("host\n/who\n/winners\n/pick 1\n");
    assert!(!told.contains("Zelda") && told.contains("추첨 #2 끝."), "{told}");
    assert!(!file_has(&home, "Zelda"));
}

#[test]
fn before_keeps_the_standing_wins_with_their_statuses_and_the_secret_draw() {
    for (schema, room, kept) in [(2, "party", [1, 2, 4]), (3, "lobby", [1, 2, 4])] {
        let home = released(schema);
        let wins = || Events::of(&home.history("--winners --format json")).0;
        let mut standing = wins();
        standing.retain(|win| win["status"] != "void");
        assert!(
            forgets(&home, &format!("{room} --before 20261227")).contains("3 older draws stay")
        );
        assert_eq!((ids(&home), wins()), (kept.to_vec(), standing));
    }

    let home = released(3);
    forgets(&home, "lobby --before 2026-12-27");
    let server = home.new_day("");
    let ledger = server.enter("host").types("/winners").last("winners");
    assert_eq!(column(&ledger["wins"], "name"), ["Cho", "Ian", "Eve", "Benny"]);
    assert_eq!(server.enter("Ben").types("/envelope ph7jia").last("envelope")["reward"], "Ian");
}

#[test]
fn before_goes_by_a_reveals_time_and_spares_no_win_of_a_room_that_is_not_saved() {
    let home = released(3);
    drop(home.new_day(""));
    edit(
        &home,
        "DELETE FROM rooms; DELETE FROM room_contents;
         UPDATE draws SET revealed_at = '2026-12-26T15:00:00Z' WHERE id = 6;
         UPDATE draws SET receipt = 'damaged' WHERE id = 5;
         -- The clock was put back between this draw and its redraw.
         UPDATE draws SET receipt = json_set(receipt, '$.time', '2027-01-01T00:00:00Z') WHERE id = 1",
    );
    assert!(forgets(&home, "lobby --before 2026-12-27").contains("2 draws (#3 to #4)"));
    let wins = json!(Events::of(&list(&home, "--winners --format json").out).0);
    assert_eq!(column(&wins, "status"), ["forfeited", "won", "won"]);
}

#[test]
fn a_damaged_room_can_be_forgotten_only_whole() {
    let home = released(3);
    edit(&home, "UPDATE room_contents SET kept = 'damaged'");
    assert_eq!(forget(&home, "lobby --yes --before 2999-01-01", "").code, 2);
    assert_eq!(ids(&home).len(), 6);
    forgets(&home, "lobby");
    assert!(!file_has(&home, "lobby"));
}

#[test]
fn kill_9_leaves_all_of_the_room_or_none_of_it() {
    let whole = contents(&large(), "draws.db");
    let mut without = whole.clone();
    without.retain(|row| !row.contains("'lobby'"));
    // A journal stands beside the file during the deletion, and again while the file is rewritten.
    for moment in 1..=4 {
        let home = large();
        // A reader keeps it from committing, so that one kill surely comes before that.
        let reader = rusqlite::Connection::open(home.path("draws.db")).unwrap();
        if moment == 4 {
            reader.execute_batch("BEGIN; SELECT count(*) FROM draws").unwrap();
        }
        let mut changes = 0;
        kill_when(&home, "forget lobby --yes", || {
            changes += usize::from(home.path("draws.db-journal").exists() == (changes % 2 == 0));
            changes == (moment - 1) % 3 + 1
        });
        drop(reader);
        let found = contents(&home, "draws.db");
        assert!(found == whole || (found == without && moment != 4), "at moment {moment}");
    }
}
