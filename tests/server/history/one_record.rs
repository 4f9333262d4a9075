//! `/history` says what became of each draw.

use serde_json::{Value, json};

use super::care::{edit, released};
use super::*;
use crate::program::column;

#[test]
fn the_history_marks_a_forfeit_for_as_long_as_its_redraw_stands() {
    let home = released(3);
    let server = home.new_day("");
    let mut host = server.enter("host");
    let draws = &host.types("/history").last("history")["draws"];
    assert_eq!(column(draws, "kind"), ["prize", "prize", "prize", "prize", "teams", "ring"]);
    let mugs = json!({"reward": "Mug", "count": 2, "names": ["Cho", "Ian"], "forfeited": ["Cho"]});
    assert_eq!(draws[0]["winners"][0], mugs);
    assert_eq!(draws.to_string().matches("forfeited").count(), 1);
    assert!(host.client.ask("/format text\n/history").contains(": Cho (forfeited), Ian |"));
    host.types("/format json");

    edit(
        &home,
        "UPDATE draws SET receipt = json_set(receipt, '$.void', json('true')) WHERE id = 2",
    );
    assert!(!host.types("/history").last("history").to_string().contains("forfeited"));
}

#[test]
fn the_history_has_a_secret_draw_at_the_time_of_its_reveal() {
    let home = Home::new();
    let server = home.new_day("");
    let mut host = server.enter("host");
    host.types("/add a,b|/secret santa|/pick 1|/reveal|all|/pick 1");
    edit(&home, "UPDATE draws SET revealed_at = '2031-06-15T12:00:00Z' WHERE revealed_at NOT NULL");
    let draws: &Value = &host.types("/history").last("history")["draws"];
    assert_eq!(column(draws, "id"), ["2", "1", "3"]);
    assert_eq!(draws[1]["time"], "2031-06-15T12:00:00Z");
    let told = host.client.ask("/format text\n/history");
    let rows: Vec<&str> = told.lines().filter(|line| line.starts_with('#')).collect();
    assert!(rows[0].starts_with("#2 ") && rows[1].starts_with("#1 2031-06-1"), "{told}");
}
