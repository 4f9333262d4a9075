//! Rows that this release did not write.

use super::*;

/// A history of the first release, with two draws in the lobby, after another program ran `sql`.
fn edited(sql: &str) -> Home {
    let home = Home::new();
    fs::copy(fixture("history-format-1.db"), home.path("draws.db")).unwrap();
    rusqlite::Connection::open(home.path("draws.db")).unwrap().execute_batch(sql).unwrap();
    home
}

#[test]
fn a_receipt_comes_back_with_the_keys_that_this_release_does_not_know() {
    let later = r#""later":{"big":123456789012345678901234567890,"none":null},"kind":"bracket""#;
    let home = edited(&format!(
        r#"UPDATE draws SET receipt = replace(receipt, '"layout"', char(10) || '{later},"layout"');
        INSERT INTO draws SELECT 3, room_key, replace(receipt, '"format":1', '"format":9')
            FROM draws WHERE id = 1"#
    ));
    let first = fs::read_to_string(fixture("receipt-format-1.json")).unwrap();
    let first = first.replace("\"layout\"", &format!("{later},\"layout\""));
    assert!(list(&home, "--format json").out.starts_with(&first));
    assert_eq!(list(&home, "1 --format json").out, first);
    assert!(home.serve(STORING).script("a\n/receipt 1\n").ends_with(&first));

    let copied = list(&home, "3 --format json").out;
    for part in later.split(",\"kind").chain(["\"format\":9", "\"id\":3"]) {
        assert!(copied.contains(part), "{copied}");
    }
}
