//! Takes a table that the host pastes, row by row.

use super::{Pasted, Reading};
use crate::event::{Cancellation, Event, Fault, Prompt, Situation};
use crate::input::table::{MOST_BYTES, MOST_ROWS, TableError};
use crate::input::{Import, Line, Paste};
use crate::room::activity::{Activity, Idle, Next};
use crate::room::ids::{SeatId, Viewer};
use crate::room::state::{Context, Voice};

/// Nobody is added until the last row is in, and no row is ever chat.
pub struct Importing {
    from: SeatId,
    paste: Paste,
    import: Import,
    /// `None` once there were too many. The rest of the paste is then dropped.
    rows: Option<Vec<String>>,
    bytes: usize,
}

impl Importing {
    pub fn new(from: SeatId, import: Import) -> Self {
        Self { from, paste: Paste::Table, import, rows: Some(Vec::new()), bytes: 0 }
    }

    /// A bare `/add` whose first line turns out to be a row.
    pub fn from_add(from: SeatId, first_row: &Line) -> Self {
        let (import, row) = (Import::default(), first_row.row());
        Self { from, paste: Paste::Column, import, bytes: row.len(), rows: Some(vec![row]) }
    }

    fn take_row(&mut self, row: String) -> Result<(), Fault> {
        let Some(rows) = &mut self.rows else { return Ok(()) };
        self.bytes += row.len() + 1;
        let is_past_the_last_row = rows.len() >= MOST_ROWS;
        let excess = if self.bytes > MOST_BYTES {
            TableError::TooLarge
        } else if !is_past_the_last_row {
            rows.push(row);
            return Ok(());
        } else if row.trim().is_empty() {
            return Ok(());
        } else {
            TableError::TooManyRows
        };
        self.rows = None;
        Err(Fault::Table(Box::new(excess)))
    }

    fn has_rows(&self) -> bool {
        self.rows.iter().flatten().any(|row| !row.trim().is_empty())
    }
}

impl Activity for Importing {
    fn situation(&self) -> Situation {
        Situation::Pasting
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        if self.paste == Paste::Table {
            cx.tell(self.from, Event::Prompt(Prompt::Import));
        }
        Next::stay()
    }

    fn prompts(&self, _: &Context) -> Vec<(SeatId, Prompt)> {
        vec![(self.from, if self.paste == Paste::Column { Prompt::Add } else { Prompt::Import })]
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        if who.seat != self.from {
            cx.chat(who, line)?;
        } else if self.paste == Paste::Column && line.row().is_empty() {
            return self.end_paste(cx);
        } else {
            self.take_row(line.row())?;
        }
        Ok(Next::stay())
    }

    fn give_way(&self) -> Result<(), Fault> {
        if self.has_rows() { Err(Fault::PasteOpen) } else { Ok(()) }
    }

    fn choose_columns(&mut self, import: &Import, _: &Context) -> Option<Next> {
        if self.bytes == 0 {
            return None;
        }
        self.import.columns = import.columns.clone();
        self.import.is_of_prizes |= import.is_of_prizes;
        Some(Next::stay())
    }

    fn end_paste(&mut self, cx: &Context) -> Result<Next, Fault> {
        Ok(match self.rows.take() {
            Some(rows) => Reading::of(Pasted::Rows(rows), &self.import, self.paste, cx),
            None => Next::begin(Idle::after_table(None)),
        })
    }

    fn cancel(&mut self, cx: &mut Voice) -> Result<Next, Fault> {
        cx.tell_host(Event::Added { added: 0, count: cx.book.players() });
        Ok(Next::idle())
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        super::cut_short(self.from, self.paste, reason, cx)
    }
}
