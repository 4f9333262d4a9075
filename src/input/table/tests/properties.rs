use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Cells that are near to something that the reader gives a meaning.
const CELL: &str = "(이름|name|team|tickets|성|합계|[1-3]\\. |[0-9]{1,2}|[ab한솔 ]{1,3}|\
    [\"',;|=+@#?()“”，\t\n\u{301}\u{200b}\u{3164}-]){0,4}";

fn tables() -> impl Strategy<Value = String> {
    let heading = prop::sample::select(vec!["", "name\n", "이름\t부서\n", "first\tlast\tteam\n"]);
    (heading, vec(vec(CELL, 1..4), 1..8)).prop_map(|(heading, rows)| {
        let rows: Vec<String> = rows.iter().map(|cells| cells.join("\t")).collect();
        format!("{heading}{}", rows.join("\n"))
    })
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_bytes_give_a_code_or_somebody(
        start in prop::sample::select(vec![&b""[..], b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe"]),
        rest in vec(any::<u8>(), 0..200),
    ) {
        match open(&[start, &rest].concat()).and_then(|it| it.read(&Columns::default(), 30)) {
            Ok(reading) => prop_assert!(!reading.people.is_empty()),
            Err(error) => prop_assert!(TableError::CODES.contains(&error.code())),
        }
    }

    #[test]
    fn a_list_that_is_printed_reads_back_unchanged(text in tables(), limit in 5_usize..12) {
        let read = |bytes: &[u8]| open(bytes)?.read(&Columns::default(), limit);
        if let Ok(first) = read(text.as_bytes()) {
            let keys: HashSet<_> = first.people.iter().map(|it| it.name.key()).collect();
            prop_assert_eq!(keys.len(), first.people.len());

            let mut printed = Vec::new();
            print(&first.people, &mut printed).unwrap();
            let again = read(&printed).unwrap();
            prop_assert_eq!((again.people, again.changed, again.skipped), (first.people, vec![], vec![]));
        }
    }

    #[test]
    fn every_row_with_anything_is_accounted_for(
        above in vec(row(), 0..4),
        heading in prop::sample::select(vec!["", "no\tname", "\tGuest", "번호\t참가자", "no\tprize"]),
        below in vec(row(), 0..8),
        chooses_heading in any::<bool>(),
    ) {
        let mut lines = above.clone();
        lines.extend([heading.to_owned(), "7\tZed".to_owned()]);
        lines.extend(below);
        let filled: Vec<usize> = (1..=lines.len()).filter(|row| !lines[row - 1].trim().is_empty()).collect();

        // With its column chosen and one good row, no table has a reason to be refused.
        let row = if heading.is_empty() { 0 } else { above.len() + 1 };
        let heading = chooses_heading.then(|| row.to_string().into());
        let choices = Columns { name: Some("2".into()), heading, ..Columns::default() };
        let table = Table::from_lines(&lines).unwrap();
        let people = table.read(&choices, 30).unwrap();
        prop_assert_eq!(people.people.len(), people.rows.len());
        let mut accounted = [unread_rows(&people.account, &people.skipped), people.rows].concat();
        accounted.sort_unstable();
        prop_assert_eq!(&accounted, &filled);

        let choices = Columns { tickets: Some("0".into()), ..choices };
        let prizes = table.read_prizes(&choices).unwrap();
        prop_assert_eq!(unread_rows(&prizes.account, &prizes.skipped).len() + prizes.prizes.len(), filled.len());
    }

    #[test]
    fn quotes_sections_hidden_rows_and_repeats_lose_no_row(
        rows in vec(record(), 0..12),
        section in prop::option::of(vec(record(), 0..3)),
        hidden in vec(2_usize..16, 0..4),
        choices in "hidden=(skip|read)( only=reply:yes)?( id=(0|1))?",
    ) {
        let mut lines = vec!["\"ID\"\tname\treply".to_owned(), "z9\tZed\tyes".to_owned()];
        lines.extend(rows);
        let end = lines.len();
        if let Some(rows) = section.clone() {
            lines.extend(["", "Later", "name\tphone"].map(String::from).into_iter().chain(rows));
        }
        let mut table = Table::from_lines(&lines).unwrap();
        hidden.iter().for_each(|&row| table.grid.hidden_rows.add(row + 1..row + 2));
        let Reading { account, skipped, rows, .. } = table.read(&Columns::parse(&choices).unwrap(), 30).unwrap();

        prop_assert_eq!(account.next_section.as_ref().map(|it| it.title.row), section.map(|_| end + 2));
        prop_assert!(account.repeated_rows.iter().all(|it| rows.contains(&it.first)));
        let is_unwanted = |row: &usize| {
            (choices.contains("skip") && hidden.contains(&(row - 1)))
                || (choices.contains("only") && lines[row - 1].ends_with("no"))
        };
        prop_assert!(!rows.iter().any(is_unwanted));
        let mut accounted = [unread_rows(&account, &skipped), rows].concat();
        accounted.sort_unstable();
        let filled: Vec<usize> = (1..=end).filter(|row| !lines[row - 1].trim().is_empty()).collect();
        prop_assert_eq!(accounted, filled);
    }
}

/// None has a usual word, so the heading is never below the good row.
fn row() -> impl Strategy<Value = String> {
    "([0-9]{0,2}\t([ab한솔][ab한솔0-9 ,.;?*]{0,6}|합계|all|꽝|#N/A)?)?"
}

/// Ids and names are few, so that they repeat.
fn record() -> impl Strategy<Value = String> {
    "((a1|b2|-|\"|)\t(Ann|ANN|Ben|\"Cy \"\"C\"\"\"|5\" Di|\"|all|)\t(yes|YES|no|\"|))?"
}

/// A doubtful title is reported as skipped too, and counts once.
fn unread_rows(account: &Account, skipped: &[Skipped]) -> Vec<usize> {
    let mut rows: Vec<usize> = account.titles.iter().map(|title| title.row).collect();
    rows.extend(account.heading.iter().chain(&account.repeated_headings));
    rows.extend(account.skipped_hidden_rows.iter().chain(&account.other_rows));
    rows.extend(account.repeated_rows.iter().map(|it| it.row));
    rows.extend(skipped.iter().map(|it| it.row).filter(|&row| Some(row) > account.heading));
    rows
}
