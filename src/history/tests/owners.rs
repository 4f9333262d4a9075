use serde_json::{Value, json};

use super::*;
use crate::input::OwnerCode;

const NO_SECRET: &str = "UPDATE room_contents SET kept = json_remove(kept, '$.secret');";
const NO_HOST: &str = "UPDATE rooms SET seats = 'damaged';";

/// The book of a released history's one room, after `sql` and then after the migration.
fn books(schema: u32, sql: &str) -> [String; 2] {
    let (_folder, path) = new_file();
    let root = env!("CARGO_MANIFEST_DIR");
    fs::copy(format!("{root}/tests/fixtures/history-format-{schema}.db"), &path).unwrap();
    let file = Connection::open(&path).unwrap();
    file.execute_batch(sql).unwrap();
    let book = || file.query_row("SELECT kept FROM room_contents", [], |row| row.get(0)).unwrap();
    let before = book();
    History::open(&path).unwrap();
    [before, book()]
}

fn last_host(name: &str) -> String {
    format!("UPDATE rooms SET seats = json_set(seats, '$.hosts.last[0]', '{name}');")
}

#[test]
fn the_owner_is_the_sealer_or_else_the_last_host_or_else_whoever_drew_last() {
    let drew_last = |name| {
        format!("UPDATE draws SET receipt = json_set(receipt, '$.host', '{name}') WHERE id = 6;")
    };
    let (home, nowhere) = (json!("127.0.0.1"), Value::Null);
    let mut codes = std::collections::HashSet::new();
    for (schema, sql, name, address) in [
        (2, String::new(), "host", &home),
        (3, String::new(), "host", &home),
        (3, last_host("HOST"), "host", &home),
        (3, last_host("guest"), "host", &nowhere),
        (3, last_host("guest") + NO_SECRET, "guest", &home),
        (3, drew_last("Ann") + NO_SECRET + NO_HOST, "Ann", &nowhere),
        (3, drew_last("") + NO_SECRET + NO_HOST, "?", &nowhere),
        (3, format!("DELETE FROM draws; {NO_SECRET} {NO_HOST}"), "?", &nowhere),
    ] {
        let [_, book] = books(schema, &sql);
        let owner = &serde_json::from_str::<Value>(&book).unwrap()["owner"];
        let code = owner["code"].as_str().unwrap();
        let expected = json!({"name": name, "code": code, "address": address, "shared": false});
        assert_eq!(owner, &expected, "{sql}");
        assert!(codes.insert(OwnerCode::parse(code).unwrap()));
        assert!(serde_json::from_value::<crate::game::Name>(owner["name"].clone()).is_ok());
    }
}

#[test]
fn the_rest_of_a_book_stays_and_so_does_one_that_cannot_be_read() {
    let [before, mut after] = books(3, "").map(|it| serde_json::from_str::<Value>(&it).unwrap());
    after.as_object_mut().unwrap().remove("owner").unwrap();
    assert_eq!(before, after);

    for (schema, damaged) in [(2, r#"{"people":[]}"#), (3, "[1]"), (3, "{}"), (3, "{\"peo")] {
        let sql = format!("UPDATE room_contents SET kept = '{damaged}'");
        assert_eq!(books(schema, &sql), [damaged; 2]);
    }
}
