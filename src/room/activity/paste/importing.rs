//! Takes a table that the host pastes, row by row.

use super::{Pasted, Reading};
use crate::event::{Cancellation, Event, Fault, Prompt, Situation};
use crate::input::table::{MOST_BYTES, MOST_ROWS, TableError};
use crate::input::{Import, Line, Paste};
use crate::room::activity::{Activity, Behaviour, Idle, Next};
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};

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
    pub fn begin(from: SeatId, import: Import, cx: &mut Context) -> Activity {
        cx.out.tell(from, Event::Prompt(Prompt::Import));
        Activity::Importing(Box::new(Self {
            from,
            paste: Paste::Table,
            import,
            rows: Some(Vec::new()),
            bytes: 0,
        }))
    }

    /// A bare `/add` whose first line turns out to be a row.
    pub fn from_add(from: SeatId, first_row: &Line) -> Activity {
        let (import, row) = (Import::default(), first_row.row());
        Activity::Importing(Box::new(Self {
            from,
            paste: Paste::Column,
            import,
            bytes: row.len(),
            rows: Some(vec![row]),
        }))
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

impl Behaviour for Importing {
    fn situation(&self) -> Situation {
        Situation::Pasting
    }

    fn prompts(&self, _: &Context) -> Vec<(SeatId, Prompt)> {
        vec![(self.from, if self.paste == Paste::Column { Prompt::Add } else { Prompt::Import })]
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if who.seat != self.from {
            cx.chat(who, line)?;
        } else if self.paste == Paste::Column && line.row().is_empty() {
            return self.end_paste(cx);
        } else {
            self.take_row(line.row())?;
        }
        Ok(None)
    }

    fn give_way(&self) -> Result<(), Fault> {
        if self.has_rows() { Err(Fault::PasteOpen) } else { Ok(()) }
    }

    fn choose_columns(&mut self, import: &Import, _: &mut Context) -> Option<Next> {
        if self.bytes == 0 {
            return None;
        }
        self.import.columns = import.columns.clone();
        self.import.is_of_prizes |= import.is_of_prizes;
        Some(None)
    }

    fn end_paste(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(Some(match self.rows.take() {
            Some(rows) => Reading::begin(Pasted::Rows(rows), &self.import, self.paste, cx),
            None => Activity::Idle(Idle::after_table(None)),
        }))
    }

    fn cancel(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        cx.tell_host(Event::Added { added: 0, count: cx.book.players() });
        Ok(Some(Activity::idle()))
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Context) -> Next {
        super::cut_short(self.from, self.paste, reason, cx)
    }
}
