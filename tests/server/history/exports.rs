//! `sadari history` with `--winners`, `--output` and workbooks.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use super::*;

/// A history with these draws in it. Each gives what differs from a draw of the first release.
fn history_of(draws: &[Value]) -> Home {
    let home = edited("DELETE FROM draws");
    let file = rusqlite::Connection::open(home.path("draws.db")).unwrap();
    let base = fs::read_to_string(fixture("receipt-format-1.json")).unwrap();
    for (draw, id) in draws.iter().zip(1_i64..) {
        let mut receipt: Value = serde_json::from_str(&base).unwrap();
        receipt.as_object_mut().unwrap().extend(draw.as_object().unwrap().clone());
        receipt["rewards"] = receipt["results"].clone();
        file.execute("INSERT INTO draws VALUES (?, 'lobby', ?)", (id, receipt.to_string()))
            .unwrap();
    }
    home
}

fn evening() -> Home {
    history_of(&[
        json!({"names": ["a", "b"], "results": ["MISS", "책"]}),
        json!({"names": ["a", "b"], "results": ["1등", "2등"]}),
        json!({"names": ["a", "b"], "results": ["1팀", "2팀"], "kind": "teams", "blanks": []}),
        json!({"names": ["a", "b"], "results": ["TV", "차"], "kind": "prize", "blanks": []}),
        json!({
            "names": ["c", "김민수 (영업)"], "results": ["통과", "차"],
            "kind": "prize", "blanks": ["통과"], "replaces": {"id": 4, "name": "b"},
        }),
    ])
}

fn cells_of(home: &Home, file: &str) -> Vec<Vec<String>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(home.path(file)).unwrap();
    let text = |cell: &Data| match cell {
        Data::String(text) => text.clone(),
        other => panic!("{other:?} is not text"),
    };
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    sheet.rows().map(|row| row.iter().map(text).collect()).collect()
}

#[test]
fn the_winners_are_the_same_in_every_format() {
    let home = evening();
    let time = "2026-12-25T07:43:00Z";
    let rows = [
        ["id", "time", "room", "name", "reward", "status"],
        ["1", time, "lobby", "b", "책", "won"],
        ["4", time, "lobby", "a", "TV", "won"],
        ["4", time, "lobby", "b", "차", "forfeited"],
        ["5", time, "lobby", "김민수 (영업)", "차", "won"],
    ];
    let csv = rows.map(|row| row.join(",") + "\r\n").concat();
    assert_eq!(list(&home, "--winners --format csv").out, format!("\u{feff}{csv}"));
    assert_eq!(list(&home, "--winners --format xlsx --output wins").code, 0);
    assert_eq!(cells_of(&home, "wins"), rows);

    let objects: Vec<Value> = (list(&home, "--winners --format json").out.lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let expected = rows[1..].iter().map(|[id, time, room, name, reward, status]| {
        let id: u64 = id.parse().unwrap();
        json!({"id": id, "time": time, "room": room, "name": name, "reward": reward, "status": status})
    });
    assert_eq!(objects, expected.collect::<Vec<_>>());
    insta::assert_snapshot!(list(&home, "--winners").out + &list(&home, "4 --winners").out);
}

#[test]
fn a_workbook_keeps_as_text_what_a_spreadsheet_would_alter() {
    let names = ["1-1", "3/4", "001", "1E5", "=1+1", "_x0041_", "http://a.b"];
    let home = history_of(&[json!({"names": names, "results": names})]);
    assert_eq!(list(&home, "--output players.XLSX").code, 0);
    let cells = cells_of(&home, "players.XLSX");
    assert_eq!(cells[0], ["id", "time", "room", "name", "reward"]);
    assert_eq!(cells[1..].iter().map(|row| &row[3]).collect::<Vec<_>>(), names);
}

#[test]
fn an_output_file_gets_the_very_bytes_in_the_format_of_its_extension() {
    let home = evening();
    for (file, format) in [("a.csv", "csv"), ("a.json", "json"), ("a.txt", "table")] {
        let ran = list(&home, &format!("--output {file}"));
        assert_eq!((ran.code, ran.out.as_str()), (0, ""));
        let printed = list(&home, &format!("--format {format} --output -")).out;
        assert_eq!(fs::read_to_string(home.path(file)).unwrap(), printed);
    }
    list(&home, "--room nobody --output a.json");
    assert_eq!(fs::read(home.path("a.json")).unwrap(), b"");
}

#[test]
fn an_export_that_fails_names_the_cause_and_overwrites_nothing() {
    let home = evening();
    fs::write(home.path("kept.csv"), "last week").unwrap();
    let history = fs::read(home.path("draws.db")).unwrap();
    for (arguments, code, cause) in [
        ("9 --output kept.csv", 1, "no finished draw #9"),
        ("--output ./draws.db", 2, "is the history itself"),
        ("--output missing/a.csv", 2, "cannot write missing/a.csv"),
    ] {
        let ran = list(&home, arguments);
        assert!(ran.code == code && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(fs::read(home.path("kept.csv")).unwrap(), b"last week");
    assert_eq!(fs::read(home.path("draws.db")).unwrap(), history);
}
