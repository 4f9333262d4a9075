//! Columns that line up in a terminal.

use crate::text;

/// `cell` filled to a width in terminal columns, and the space before the next cell.
pub fn column(cell: &str, width: usize) -> String {
    let cell = text::printable(cell);
    let padding = width.saturating_sub(text::columns(&cell));
    format!("{cell}{:padding$}  ", "")
}
