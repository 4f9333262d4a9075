//! The wait while a pasted table is read. That can take a second, so the driver has it done.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use crate::event::{Cancellation, Event, Fault, Situation};
use crate::game::{Entry, Name};
use crate::input::additions::Addition;
use crate::input::table::{self, PrizeReading, Table, TableError};
use crate::input::{Import, Paste};
use crate::room::activity::{Activity, Idle, Next};
use crate::room::book::{Prizes, list};
use crate::room::ids::SeatId;
use crate::room::state::{Context, Voice};
use crate::room::steps::{Change, Listing, Source};

pub struct Reading {
    /// Until the driver has taken it.
    table: Option<Box<TableToRead>>,
    /// `None` once they are no longer the host.
    from: Option<SeatId>,
    paste: Paste,
    began: Instant,
}

#[derive(Clone)]
pub enum Pasted {
    Rows(Vec<String>),
    /// Rows that have been read before, with how many bytes they had.
    Table(Arc<Table>, usize),
}

pub struct TableToRead {
    pasted: Pasted,
    import: Import,
    name_characters: usize,
}

pub struct TableRead {
    contents: Result<Contents, TableError>,
    /// Kept if another choice of columns may make sense of it.
    unread: Option<Pasted>,
}

enum Contents {
    People(table::Reading),
    Prizes(PrizeReading),
}

impl Reading {
    pub fn of(pasted: Pasted, import: &Import, paste: Paste, cx: &Context) -> Next {
        let (import, name_characters) = (import.clone(), cx.setup.limits.name_characters);
        let table = Some(Box::new(TableToRead { pasted, import, name_characters }));
        Next::begin(Self { table, from: cx.host_seat(), paste, began: cx.now })
    }
}

impl TableToRead {
    pub fn bytes(&self) -> usize {
        match &self.pasted {
            Pasted::Rows(rows) => rows.iter().map(|row| row.len() + 1).sum(),
            Pasted::Table(_, bytes) => *bytes,
        }
    }

    pub fn read(self) -> TableRead {
        let bytes = self.bytes();
        let table = match self.pasted {
            Pasted::Rows(rows) => Table::from_lines(&rows).map(Arc::new),
            Pasted::Table(table, _) => Ok(table),
        };
        let contents = table.clone().and_then(|table| {
            let Import { is_of_prizes, columns } = &self.import;
            if *is_of_prizes {
                table.read_prizes(columns).map(Contents::Prizes)
            } else {
                table.read(columns, self.name_characters).map(Contents::People)
            }
        });
        let is_curable = contents.as_ref().is_err_and(|error| error.columns().is_some());
        let unread = table.ok().filter(|_| is_curable).map(|table| Pasted::Table(table, bytes));
        TableRead { contents, unread }
    }
}

impl Activity for Reading {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    /// A deadline that has passed makes the driver come for the table at once.
    fn deadline(&self) -> Option<Instant> {
        self.table.is_some().then_some(self.began)
    }

    fn take_table(&mut self) -> Option<TableToRead> {
        self.table.take().map(|table| *table)
    }

    fn table_read(&mut self, read: Option<TableRead>, cx: &mut Voice) -> Next {
        let damaged = || TableRead { contents: Err(TableError::NotATable), unread: None };
        let TableRead { contents, unread } = read.unwrap_or_else(damaged);
        // What is said of a table may quote it, which is not for another host to see.
        if self.from.is_none() {
            return Next::idle();
        }
        let change = match contents {
            Ok(Contents::People(reading)) => listing(reading, self.paste, cx).map(Change::List),
            Ok(Contents::Prizes(reading)) => {
                let lines = reading.prizes.clone();
                cx.tell_host(Event::PrizesRead(Box::new(reading)));
                Ok(Change::Prizes(Prizes::new(lines), None))
            }
            Err(error) => Err(Fault::Table(Box::new(error))),
        };
        let change = change.map_err(|fault| cx.tell_host(Event::Error(fault))).ok();
        Next { change, ..Next::begin(Idle::after_table(unread)) }
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::NoRound)
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        if reason == Cancellation::HostChanged
            && let Some(from) = self.from.take()
        {
            cx.tell(from, Event::Error(Fault::PasteCutShort));
        }
        Next::stay()
    }
}

fn listing(mut reading: table::Reading, paste: Paste, cx: &Context) -> Result<Listing, Fault> {
    let as_read: Vec<Name> = reading.people.iter().map(|entry| entry.name.clone()).collect();
    list::recognise(&mut reading.people, cx.people());
    let known_as: HashMap<_, _> = as_read.iter().zip(&reading.people).collect();
    for changed in &mut reading.changed {
        changed.name = known_as.get(&changed.name).map_or(&changed.name, |it| &it.name).clone();
    }
    // A table with no such column says nothing of the tickets or groups that people already have.
    let has_tickets = reading.chosen.tickets.is_some();
    let addition = |entry: &Entry| Addition {
        name: entry.name.clone(),
        tickets: if has_tickets { Some(entry.tickets) } else { Addition::from(entry).tickets },
        group: reading.chosen.group.map(|_| entry.group.clone()),
        id: entry.id,
    };
    let additions: Vec<_> = reading.people.iter().map(addition).collect();
    cx.count_newcomers(&additions)?;
    list::ensure_sets_fit(&additions, &reading.apart, &cx.book)?;
    Ok(Listing {
        additions,
        apart: reading.apart.clone(),
        source: Source::Table(Box::new(reading), paste),
    })
}
