//! What every listing has in common.

use crate::cli::columns::column;
use crate::history::StoredDraw;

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
