//! Reads the list that the lobby opens with.

use std::fs::File;
use std::io;
use std::path::Path;

use super::Config;
use crate::game::Tickets;
use crate::input::table::{Reading, Table, TableError};

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    File(#[from] io::Error),
    /// The catalogue has its words.
    #[error("{}", .0.code())]
    Table(TableError),
    #[error("it has {0} people, and a room holds {1}; shorten it, or raise limits.room_members")]
    TooManyPeople(usize, usize),
    #[error("it has {0} tickets, and a room holds {most}", most = Tickets::MOST_IN_A_ROOM)]
    TooManyTickets(usize),
}

impl Config {
    pub(crate) fn read_list(&self, path: &Path) -> Result<Reading, ListError> {
        let reading = Table::from_reader(File::open(path)?)?
            .and_then(|table| table.read(&self.list_columns, self.limits.name_characters))
            .map_err(ListError::Table)?;
        if reading.people.len() > self.limits.room_members {
            return Err(ListError::TooManyPeople(reading.people.len(), self.limits.room_members));
        }
        let tickets = reading.people.iter().map(|person| person.tickets.count()).sum();
        if tickets > Tickets::MOST_IN_A_ROOM {
            return Err(ListError::TooManyTickets(tickets));
        }
        Ok(reading)
    }
}
