//! Rows that this release did not write.

use serde_json::{Value, json};

use super::*;
use crate::harness::Client;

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

#[test]
fn a_junk_row_is_reported_and_hides_no_other() {
    for junk in ["'junk'", "''", "x'ff00'", "'{\"format\":1,\"id\":\"\x1b[2J\"}'"] {
        let home = edited(&format!(
            "INSERT INTO draws SELECT 3, room_key, receipt FROM draws WHERE id = 1;
            UPDATE draws SET room_key = 'lobby', receipt = {junk} WHERE id = 2"
        ));
        for (format, lines) in [("table", 3), ("csv", 9), ("json", 2)] {
            let ran = list(&home, &format!("--format {format}"));
            assert_eq!((ran.code, ran.out.lines().count()), (1, lines), "{}", ran.out);
            assert!(ran.err.contains("draw #2 cannot be read") && !ran.err.contains('\x1b'));
        }
        assert_eq!(list(&home, "2").code, 2);

        let server = home.serve(STORING);
        let mut member = server.connect();
        member.ask("a");
        let told = member.ask("/history");
        let [first, second, third] = told.lines().collect::<Vec<_>>()[..] else { panic!("{told}") };
        assert!(first.starts_with("#1 ") && third.starts_with("#3 ") && third.contains("커피"));
        assert_eq!(second, "#2 (기록이 손상되어 읽을 수 없습니다)");
        assert!(member.ask("/receipt 2").starts_with("[ERROR] "));
        let event = history_event(&mut member);
        assert_eq!((listed_ids(&event), &event["unreadable"]), (vec![1, 3], &json!([2])));
    }
}

#[test]
fn the_history_event_says_when_there_are_older_draws_than_its_ten() {
    let home = edited("UPDATE draws SET room_key = 'lobby', receipt = 'junk' WHERE id = 2");
    let server = serve_unpaced(&home);
    let mut member = server.connect();
    member.ask(&format!("a{}", "\n/pick 1".repeat(9)));
    let event = history_event(&mut member);
    assert_eq!((listed_ids(&event).len(), event.get("more")), (10, None));

    member.ask("/pick 1");
    let event = history_event(&mut member);
    assert_eq!((listed_ids(&event), &event["more"]), ((3..=12).collect(), &json!(true)));
}

fn history_event(member: &mut Client) -> Value {
    let told = member.ask("/format json\n/history\n/format text");
    let event = told.lines().find(|line| line.contains("\"draws\""));
    serde_json::from_str(event.unwrap()).unwrap()
}

fn listed_ids(event: &Value) -> Vec<u64> {
    event["draws"].as_array().unwrap().iter().map(|draw| draw["id"].as_u64().unwrap()).collect()
}
