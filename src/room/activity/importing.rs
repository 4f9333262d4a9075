//! Adding a table that the host pastes, row by row.

use super::{Activity, Behaviour, Idle, Next, host_prompt};
use crate::event::{Cancellation, Event, Fault, Imported, Prompt, Situation};
use crate::game::Entry;
use crate::input::Line;
use crate::input::additions::Addition;
use crate::input::table::{Columns, MOST_BYTES, MOST_ROWS, Table, TableError};
use crate::room::commands::rules;
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};
use crate::room::list;

/// Nobody is added until the last row is in, and no row is ever chat.
pub struct Importing {
    columns: Columns,
    /// `None` once there were too many. The rest of the paste is then dropped.
    rows: Option<Vec<String>>,
    bytes: usize,
    /// It began as a bare `/add`, so an empty line ends it.
    is_add: bool,
}

impl Importing {
    /// `/import`. With a choice of columns, it reads the rows that were last too ambiguous to add.
    pub fn begin(
        columns: Columns,
        activity: &mut Activity,
        cx: &mut Context,
    ) -> Result<Next, Fault> {
        match activity {
            Activity::Importing(importing)
                if importing.bytes > 0 && columns != Columns::default() =>
            {
                importing.columns = columns;
                return Ok(None);
            }
            Activity::Idle(idle) if columns != Columns::default() => {
                if let Some(table) = idle.unread_table() {
                    add_table(table, &columns, false, cx)?;
                    return Ok(Some(Activity::Idle(Idle::after_table(None))));
                }
            }
            _ => {}
        }
        cx.tell_host(Event::Prompt(Prompt::Import));
        let importing = Self { columns, rows: Some(Vec::new()), bytes: 0, is_add: false };
        Ok(Some(Activity::Importing(importing)))
    }

    /// A bare `/add` whose first line turns out to be a row.
    pub fn from_add(first_row: &Line) -> Self {
        let row = first_row.row();
        Self { columns: Columns::default(), bytes: row.len(), rows: Some(vec![row]), is_add: true }
    }

    /// Whatever the outcome, the paste is over.
    fn end(&self, cx: &mut Context) -> Next {
        let mut unread = None;
        let outcome = match self.rows.as_deref().map(Table::from_lines) {
            None => Ok(()),
            Some(Err(error)) => Err(Fault::Table(Box::new(error))),
            Some(Ok(table)) => {
                let added = add_table(&table, &self.columns, self.is_add, cx);
                if matches!(&added, Err(Fault::Table(error)) if error.columns().is_some()) {
                    unread = Some(table);
                }
                added
            }
        };
        if let Err(fault) = outcome {
            cx.tell_host(Event::Error(fault));
        }
        Some(Activity::Idle(Idle::after_table(unread)))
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
}

impl Behaviour for Importing {
    fn situation(&self) -> Situation {
        Situation::Pasting
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(if self.is_add { Prompt::Add } else { Prompt::Import }, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if !cx.is_host(who) {
            cx.chat(who, line)?;
        } else if self.is_add && line.row().is_empty() {
            return Ok(self.end(cx));
        } else {
            self.take_row(line.row())?;
        }
        Ok(None)
    }

    fn end_paste(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(self.end(cx))
    }

    fn cancel(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        cx.tell_host(Event::Added { added: 0, count: cx.book.players() });
        Ok(Some(Activity::idle()))
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        Some(Activity::idle())
    }
}

fn add_table(
    table: &Table,
    columns: &Columns,
    is_add: bool,
    cx: &mut Context,
) -> Result<(), Fault> {
    let reading = table.read(columns, cx.limits.name_characters);
    let mut reading = reading.map_err(|error| Fault::Table(Box::new(error)))?;
    list::recognise(&mut reading.people, cx.people());
    // A table with no such column says nothing of the tickets or groups that people already have.
    let additions: Vec<_> = (reading.people.iter())
        .map(|entry| Addition {
            name: entry.name.clone(),
            tickets: reading.chosen.tickets.map(|_| entry.tickets),
            group: reading.chosen.group.map(|_| entry.group.clone()),
        })
        .collect();
    let updated = additions.iter().filter_map(|addition| updated(addition, cx)).collect();
    let added = list::add_all(&additions, cx)?;
    cx.announce();
    let count = cx.book.players();
    cx.tell_host(Event::Imported(Box::new(Imported { reading, updated, added, count })));
    if is_add {
        cx.tell_host(Event::Added { added, count });
    } else {
        rules::start_saving(cx);
    }
    Ok(())
}

/// Someone on the list whose group or tickets this changes, before and after. It may well be a
/// namesake, whom the host then has to add under another name.
fn updated(addition: &Addition, cx: &Context) -> Option<(Entry, Entry)> {
    let before = &cx.people().member_named(addition.name.key()).filter(|it| it.is_listed())?.entry;
    let after = addition.applied_to(before);
    (after != *before).then(|| (before.clone(), after))
}
