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
        match Table::from_bytes(&[start, &rest].concat()).and_then(|it| it.read(&Columns::default(), 30)) {
            Ok(reading) => prop_assert!(!reading.people.is_empty()),
            Err(error) => prop_assert!(TableError::CODES.contains(&error.code())),
        }
    }

    #[test]
    fn a_list_that_is_printed_reads_back_unchanged(text in tables(), limit in 5_usize..12) {
        let read = |bytes: &[u8]| Table::from_bytes(bytes)?.read(&Columns::default(), limit);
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
    fn every_row_under_a_heading_is_a_person_or_is_reported(
        names in vec("[a-c한솔0-9 ,.;?/-]{0,8}", 1..20),
    ) {
        let rows = names.iter().enumerate().map(|(index, name)| format!("{index}\t{name}"));
        let lines: Vec<String> = ["no\tname".to_owned()].into_iter().chain(rows).collect();
        if let Ok(reading) = Table::from_lines(&lines).unwrap().read(&Columns::default(), 30) {
            prop_assert_eq!(reading.people.len() + reading.skipped.len(), names.len());
        }
    }
}
