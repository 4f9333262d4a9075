//! `sadari rooms`.

use rusqlite::Connection;

use super::care::{edit, released};
use super::*;

fn rooms(home: &Home, arguments: &str) -> Ran {
    run(home.sadari(&format!("rooms --history draws.db {arguments}")).env("TZ", "KST-9"), "")
}

fn rows(ran: &Ran) -> Vec<String> {
    ran.out.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect()
}

#[test]
fn the_rooms_of_every_released_schema_are_listed_without_a_change_to_the_file() {
    let expected: [&[&str]; 3] =
        [&[], &["party - 6 4 2026-12-25 22:12 - -"], &["lobby - 9 6 2026-12-26 05:18 waiting -"]];
    for (schema, expected) in (1..).zip(expected) {
        let home = released(schema);
        let before = fs::read(home.path("draws.db")).unwrap();
        let ran = rooms(&home, "--codes");
        assert_eq!(
            (ran.code, rows(&ran)),
            (0, Vec::from_iter(expected.iter().map(|&it| it.into())))
        );
        assert_eq!(ran.err.contains("gets its owner"), schema > 1);
        assert!(fs::read(home.path("draws.db")).unwrap() == before);
    }
}

#[test]
fn an_owners_code_is_listed_only_when_asked_for_also_beside_a_server() {
    let home = released(2);
    let _server = home.new_day("");
    let sql = "SELECT kept ->> '$.owner.code' FROM room_contents";
    let file = Connection::open(home.path("draws.db")).unwrap();
    let code: String = file.query_row(sql, [], |row| row.get(0)).unwrap();
    let row = "party host 6 4 2026-12-25 22:12 -";
    assert_eq!(rows(&rooms(&home, "")), [row]);
    assert_eq!(rows(&rooms(&home, "--codes")), [format!("{row} {code}")]);
}

#[test]
fn a_damaged_room_is_listed_and_reported() {
    let home = released(3);
    edit(&home, "UPDATE room_contents SET kept = 7; UPDATE rooms SET name = 'a' || char(27)");
    let ran = rooms(&home, "");
    assert!(ran.code == 1 && ran.err.contains("cannot be read"), "{}", ran.err);
    assert!(rows(&ran).len() == 1 && !(ran.out + &ran.err).contains('\x1b'));
}
