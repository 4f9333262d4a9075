//! Saved rooms, between their rows in the history and the room's own types. All calls here block.

use std::error::Error;
use std::time::Duration;

use jiff::Timestamp;

use crate::config::Config;
use crate::history::{History, HistoryError, RoomRow};
use crate::input::RoomName;
use crate::room::{Dormant, Found, Save, SavedRoom, StoredBook};

/// Every saved room. One is read only if it must open at once: because it holds seats that may be
/// resumed, or is the lobby of `--list`.
pub fn survey(history: &History, config: &Config) -> Vec<(Dormant, Option<Found>)> {
    let labels = history.rooms().unwrap_or_else(|error| {
        tracing::error!(%error, "cannot read the saved rooms");
        Vec::new()
    });
    let mut rooms = Vec::new();
    for label in labels {
        let Ok(name) = RoomName::new(&label.name) else { continue };
        let holds_seats = label.inhabited_at.is_some_and(|time| age(time) < config.limits.seat);
        let takes_list = config.lobby_list.is_some() && name.is_lobby();
        let found = if holds_seats || takes_list { load(&name, history).ok() } else { None };
        rooms.push((Dormant::new(name, label.players), found));
    }
    rooms
}

pub fn load(name: &RoomName, history: &History) -> Result<Found, HistoryError> {
    let Some(row) = history.room(name.as_str())? else { return Ok(Found::Nothing) };
    let (row, book) = match read(row) {
        Ok(read) => read,
        Err(error) => {
            tracing::warn!(room = ?name.as_str(), %error, "cannot read a saved room");
            return Ok(Found::Damaged);
        }
    };
    let latest_draw = match row.latest_draw {
        Some(id) => history.record(id, name.as_str())?,
        None => None,
    };
    Ok(Found::Room(Box::new(SavedRoom {
        revision: row.revision,
        book,
        seats: serde_json::from_str(&row.seats).unwrap_or_default(),
        latest_draw,
        hidden_draw: row.latest_draw.filter(|&id| history.is_hidden(id)),
        age: age(row.stored_at),
    })))
}

pub fn row(name: &RoomName, save: &Save) -> Result<RoomRow, HistoryError> {
    let book = save.stored_book().map(|book| serde_json::to_string(&book)).transpose();
    Ok(RoomRow {
        name: name.as_str().to_owned(),
        revision: save.revision,
        book: book.map_err(std::io::Error::from)?,
        seats: serde_json::to_string(&save.seats).map_err(std::io::Error::from)?,
        latest_draw: save.latest.as_ref().map(|drawn| drawn.id()),
        players: save.players,
        stored_at: Timestamp::now().as_millisecond(),
    })
}

fn read(row: rusqlite::Result<RoomRow>) -> Result<(RoomRow, StoredBook), Box<dyn Error>> {
    let row = row?;
    let book = serde_json::from_str(row.book.as_deref().unwrap_or_default())?;
    Ok((row, book))
}

/// A clock that was put back says nothing of how long the server was stopped.
fn age(stored_at: i64) -> Duration {
    Duration::from_millis(Timestamp::now().as_millisecond().abs_diff(stored_at))
}
