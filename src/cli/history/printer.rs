//! What every listing has in common.

use crate::history::StoredDraw;
use crate::text;

/// One way of writing draws down.
pub trait Printer {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()>;

    fn finish(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
}

/// How every line of a table starts.
pub fn first_columns(id: &str, time: &str, room: &str) -> String {
    format!("{id:>5}  {time:<16}  {}", column(room, 12))
}

/// `cell` filled to a width in terminal columns, and the space before the next cell.
pub fn column(cell: &str, width: usize) -> String {
    let cell = text::printable(cell);
    let padding = width.saturating_sub(text::columns(&cell));
    format!("{cell}{:padding$}  ", "")
}
