mod cells;
mod corrections;
mod kinds;
mod prizes;
mod properties;
mod rows;
mod workbooks;

use super::*;

/// A reading in one line: the people as `name/group*tickets`, then what was reported.
fn summary(reading: Result<Reading, TableError>) -> String {
    let reading = match reading {
        Ok(reading) => reading,
        Err(error) => return error.code().to_owned(),
    };
    let mut parts = Vec::new();
    for person in &reading.people {
        let mut part = person.name.to_string();
        if !person.group.is_empty() {
            part += &format!("/{}", person.group);
        }
        if person.tickets.count() > 1 {
            part += &format!("*{}", person.tickets);
        }
        parts.push(part);
    }
    parts.extend(reading.changed.iter().map(|it| format!("{} changed", it.row)));
    parts.extend(reading.skipped.iter().map(|it| format!("{} {}", it.row, it.reason.code())));
    parts.join(", ")
}

#[test]
fn the_manual_explains_every_code() {
    let manual = include_str!("../../../../docs/lists.md");
    for code in [TableError::CODES, SkipReason::CODES].concat() {
        assert!(manual.contains(&format!("`{code}`")), "{code}");
    }
}

fn open(bytes: &[u8]) -> Result<Table, TableError> {
    Table::from_bytes(bytes, &Columns::default(), Allowance::FULL)
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, "")
}

fn read_with(bytes: impl AsRef<[u8]>, columns: &str) -> String {
    let columns = Columns::parse(columns).unwrap();
    summary(
        Table::from_bytes(bytes.as_ref(), &columns, Allowance::FULL)
            .and_then(|table| table.read(&columns, 30)),
    )
}
