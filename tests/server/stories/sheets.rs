//! A party that is run from a staff sheet and a prize sheet, by what the messages suggest.

use std::fs;

use crate::harness::Home;

const HEADING: &str = "staff no,name,department,reply,hired,phone";
const STAFF: [&str; 6] = [
    "0101,Ann Lee,Sales,yes,2019-03-04,010-1111-0101",
    "0102,Ben Kim,Sales,yes,2020-05-06,010-1111-0102",
    "0103,Ben Kim,Sales,yes,2021-07-08,010-1111-0103",
    "0104,Cho Park,Sales,no,2018-01-02,010-1111-0104",
    "0105,Dan Choi,Dev,yes,2022-09-10,010-1111-0105",
    "0106,Eve Jung,Dev,yes,2023-11-12,010-1111-0106",
];
const PRIZES: &str = "prize,count,for\n1st TV,1,\nVoucher,1,Dev\nVoucher,3,Sales";

#[test]
fn every_winner_keeps_their_own_row_when_the_sheet_is_sorted() {
    let home = Home::new();
    let server = home.new_day("--start room");
    let mut host = server.connect();
    let pasted = |table: &str| format!("{}\n/end", table.replace(',', "\t"));
    let sheet = pasted(&format!("{HEADING}\n{}", STAFF.join("\n")));
    assert!(
        host.ask(&format!("host\n/watch\n/import\n{sheet}"))
            .contains("/undo -> /import only=4:yes")
    );
    let told = host.ask(&format!("/undo\n/import only=4:yes\n{sheet}"));
    assert!(told.contains("(5 players)") && !told.contains("Not read: column 4"), "{told}");
    assert!(host.ask(&format!("/import prizes\n{}", pasted(PRIZES))).contains("/prizes reverse"));
    let night = host.ask("/prizes reverse\n/next\n/next\n/next");
    assert!(!night.contains("[ERROR]") && night.contains("No prize is left"), "{night}");

    let sorted: Vec<_> = STAFF.into_iter().rev().collect();
    fs::write(home.path("staff.csv"), format!("{HEADING}\n{}\n", sorted.join("\n"))).unwrap();
    let export = home.history("--winners --list staff.csv --format csv");
    for (name, reward, staff) in [
        ("Ann Lee", "Sales)", 0),
        ("Ben Kim", "Sales)", 1),
        ("Ben Kim2", "Sales)", 2),
        ("Dan Choi", "Dev", 4),
    ] {
        let cells: Vec<_> = STAFF[staff].split(',').collect();
        let row = export.lines().find(|row| row.contains(cells[0])).unwrap();
        assert!([name, reward, cells[4], cells[5]].iter().all(|it| row.contains(it)), "{export}");
        assert_eq!(row.contains("Ben Kim2"), name == "Ben Kim2");
    }
    assert!(export.lines().last().unwrap().contains("1st TV") && !export.contains("Cho Park"));
}
