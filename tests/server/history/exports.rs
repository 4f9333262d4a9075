//! `sadari history` with `--winners`, `--output` and workbooks.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::care::edit;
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

pub fn cells_of(home: &Home, file: &str) -> Vec<Vec<String>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(home.path(file)).unwrap();
    let text = |cell: &Data| match cell {
        Data::String(text) => text.clone(),
        Data::Empty => String::new(),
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

/// A void draw, a win whose redraw was taken back, and a gift exchange.
fn evening_with_slips() -> Home {
    let won = |name: &str, time: &str, more: Value| {
        let mut draw = json!({"names": [name], "results": ["TV"], "kind": "prize", "time": time});
        draw.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        draw
    };
    history_of(&[
        won("a", "2026-12-23T14:59:59Z", json!({"void": true})),
        won("b", "2026-12-23T15:00:00Z", json!({})),
        won("c", "2026-12-24T10:00:00Z", json!({"void": true, "replaces": {"id": 2, "name": "b"}})),
        won("d", "2026-12-24T11:00:00Z", json!({"kind": "secret"})),
    ])
}

/// The rows of a CSV from their names on.
fn from_names(csv: &str) -> Vec<&str> {
    csv.lines().map(|row| row.splitn(4, ',').last().unwrap()).collect()
}

#[test]
fn a_void_draw_is_marked_and_forfeits_nothing() {
    let home = evening_with_slips();
    let csv = |arguments| list(&home, &format!("--format csv {arguments}")).out;
    assert_eq!(from_names(&csv("--winners"))[1..], ["a,TV,void", "b,TV,won", "c,TV,void"]);
    assert_eq!(from_names(&csv("--winners --standing"))[1..], ["b,TV,won"]);
    assert_eq!(from_names(&csv("--since 3")), ["name,reward,status", "c,TV,void", "d,TV,"]);
    assert_eq!(from_names(&csv("3")), ["name,reward,status", "c,TV,void"]);
    assert_eq!(from_names(&csv("--since 4")), ["name,reward", "d,TV"]);

    let home = history_of(&[json!({"void": true})]);
    assert!(list(&home, "1").out.lines().next().unwrap().ends_with("[lobby] (void)"));
    assert!(list(&home, "--lang en").out.contains("void"));
    assert!(list(&home, "--format json").out.contains(r#""void":true"#));
}

#[test]
fn since_takes_a_draw_or_a_local_date() {
    let home = evening_with_slips();
    for (since, draws) in [
        ("2", 3),
        ("2026-12-24", 3),
        ("20261224", 3),
        ("#20261224", 0),
        ("2026-12-24T19:30", 1),
        ("2027-01-01", 0),
    ] {
        let lines =
            |format| list(&home, &format!("--since {since} --format {format}")).out.lines().count();
        assert_eq!(["json", "table", "csv"].map(lines), [draws, draws + 1, draws + 1], "{since}");
    }
    assert_eq!(list(&home, "--since 99999999999999999999 --format json").code, 0);
    for wrong in ["yesterday", "2026-02-30", "20260230", "12/24"] {
        let ran = list(&home, &format!("--since {wrong}"));
        assert!(ran.code == 2 && ran.err.contains("a date such as 2026-12-24"), "{}", ran.err);
    }
}

#[test]
fn a_list_gives_each_win_its_other_columns() {
    let names = ["한솔", "ANN", "손님"];
    let home =
        history_of(&[json!({"names": names, "results": ["TV", "차", "책"], "kind": "prize"})]);
    fs::write(
        home.path("staff.csv"),
        "송년회\nid,이름,=메모\n007,두리,\n008,한솔,a;=6*7;\n009,Ann,=1\n",
    )
    .unwrap();
    let ran = list(&home, "--winners --list staff.csv --format csv");
    let rows = [
        "name,reward,status,id,'=메모",
        "한솔,TV,won,008,\"a;=6*7;\"",
        "ANN,차,won,009,'=1",
        "손님,책,won,,",
    ];
    assert_eq!((ran.code, from_names(&ran.out)), (0, rows.into()));
    assert_eq!(
        ran.err,
        "sadari: '손님' is in no row that was read from staff.csv, so their cells are empty\n"
    );

    list(&home, "--winners --list staff.csv --output wins.xlsx");
    assert_eq!(cells_of(&home, "wins.xlsx")[1][3..], ["한솔", "TV", "won", "008", "a;=6*7;"]);
    let json = list(&home, "--winners --list staff.csv --format json").out;
    let first: Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
    assert_eq!([&first["id"], &first["id (2)"]], [&json!(1), &json!("008")]);
    assert!(
        list(&home, "--winners --list staff.csv").out.contains("won         008         a;=6*7;\n")
    );
}

#[test]
fn namesakes_are_found_by_their_ids_in_any_order_and_never_guessed() {
    let home = history_of(&[json!({"names": ["한솔2"], "results": ["TV"], "kind": "prize"})]);
    let exported = |rows: &str| {
        fs::write(home.path("staff.csv"), format!("사번,이름\n{rows}")).unwrap();
        let ran = list(&home, "--winners --list staff.csv --format csv");
        (from_names(&ran.out)[1].to_owned(), ran.err.contains("from a namesake"))
    };
    let unknown = ("한솔2,TV,won,".to_owned(), true);
    assert_eq!(exported("2041,한솔\n1877,한솔\n"), unknown);

    drop(home.serve(STORING));
    let hash = hex::encode(&Sha256::digest("한솔\n1877")[..8]);
    edit(&home, &format!("UPDATE draws SET winner_ids = json_object('한솔2', '{hash}')"));
    for rows in ["2041,한솔\n1877,한솔\n", "1877,한솔\n2041,한솔\n"] {
        assert_eq!(exported(rows), ("한솔2,TV,won,1877".into(), false));
    }
    assert_eq!(exported("2041,한솔\n3310,한솔\n"), unknown);
}

#[test]
fn a_winner_who_renamed_themselves_is_found_by_their_listed_name() {
    let home = Home::new();
    fs::write(home.path("staff.csv"), "id,name\n007,Ann\n").unwrap();
    let server = home.serve(&format!("{STORING} --list staff.csv"));
    server.script("Ann\n/name Annie\n/pick 1 TV\n/receipt\n");
    let ran = list(&home, "--winners --list staff.csv --format csv");
    assert_eq!((from_names(&ran.out)[1], ran.err.as_str()), ("Annie,TV,won,007", ""));
}

#[test]
fn a_workbook_has_room_for_wide_letters() {
    let home = history_of(&[json!({"names": ["가".repeat(20)], "results": ["a"]})]);
    list(&home, "--output players.xlsx");
    let mut archive =
        zip::ZipArchive::new(fs::File::open(home.path("players.xlsx")).unwrap()).unwrap();
    let sheet =
        std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    let (_, of_names) = sheet.split_once(r#"<col min="4" max="4" width=""#).unwrap();
    assert!(of_names.split('"').next().unwrap().parse::<f64>().unwrap() > 40.0);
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
        ("--winners --list kept.csv --output kept.csv", 2, "is the list itself"),
        ("--winners --list no.csv --output kept.csv", 2, "cannot use no.csv as the list"),
        ("--list kept.csv", 2, "--winners"),
        ("--winners --name 2", 2, "name it with --list"),
        ("--output missing/a.csv", 2, "cannot write missing/a.csv"),
    ] {
        let ran = list(&home, arguments);
        assert!(ran.code == code && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(fs::read(home.path("kept.csv")).unwrap(), b"last week");
    assert_eq!(fs::read(home.path("draws.db")).unwrap(), history);
}
