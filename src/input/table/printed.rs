//! The form in which a list is printed, which reads back as the same list.

use std::io;

use crate::game::Entry;
use crate::text;

const HEADING: [&str; 3] = ["name", "group", "tickets"];

/// Under this heading, the page hands back the ids of a preview, which are hashed already.
pub(super) const ID_HASH: &str = "id_hash";

/// Writes the heading and a line for each person, with tabs between the cells.
pub fn print(people: &[Entry], output: impl io::Write) -> io::Result<()> {
    let mut writer = text::csv_writer().delimiter(b'\t').from_writer(output);
    writer.write_record(HEADING)?;
    for Entry { name, group, tickets, .. } in people {
        writer.write_record([guard(name.as_ref()), guard(group), tickets.to_string()])?;
    }
    writer.flush()
}

/// Whether it is the heading of a printed list, which may have gained row numbers in front.
pub(super) fn is_heading(cells: &[&str]) -> bool {
    cells.strip_suffix(&[ID_HASH]).unwrap_or(cells).ends_with(&HEADING)
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn guard(cell: &str) -> String {
    if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

/// Undoes [`guard`], and the `="007"` with which other programs keep a cell as text.
pub(super) fn unguard(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|rest| is_formula(rest));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(cell).trim()
}

fn is_formula(cell: &str) -> bool {
    text::is_formula(cell.trim_start_matches('\''))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_in_any_width_is_guarded_and_reads_back() {
        for cell in ["=1+1", "＝1+1", "'@a"] {
            assert_eq!(guard(cell), format!("'{cell}"));
            assert_eq!(unguard(&guard(cell)), cell);
        }
    }
}
