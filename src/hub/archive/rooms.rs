//! Saved rooms, between their rows in the history and the room's own types. All calls here block.

use std::error::Error;
use std::time::Duration;

use jiff::Timestamp;

use crate::config::Config;
use crate::history::{History, HistoryError, Opened, RoomRow, Tenure};
use crate::input::RoomName;
use crate::room::{Dormant, Found, Save, SavedRoom, StoredBook};

/// What the history has of a room, and this server's hold on it.
pub struct Loaded {
    pub found: Found,
    pub tenure: Tenure,
}

impl Loaded {
    pub fn nothing(name: &RoomName) -> Self {
        Self { found: Found::Nothing, tenure: Tenure::new(name.as_str()) }
    }
}

/// Every saved room. One is read only if it must open at once: because it holds seats that may be
/// resumed, or is the lobby of `--list`. `None` if another server has that lobby open.
pub fn survey(history: &mut History, config: &Config) -> Option<Vec<(Dormant, Option<Loaded>)>> {
    let labels = history.rooms().unwrap_or_else(|error| {
        tracing::error!(%error, "cannot read the saved rooms");
        Vec::new()
    });
    let mut rooms = Vec::new();
    for label in labels {
        let Ok(name) = RoomName::new(&label.name) else { continue };
        let holds_seats = label.inhabited_at.is_some_and(|time| age(time) < config.limits.seat);
        let takes_list = config.lobby_list.is_some() && name.is_lobby();
        let loaded = match (holds_seats || takes_list).then(|| load(&name, history)) {
            Some(Ok(None)) if takes_list => return None,
            loaded => loaded.and_then(Result::ok).flatten(),
        };
        rooms.push((Dormant::new(name, label.players), loaded));
    }
    Some(rooms)
}

/// `None` if another server has the room open.
pub fn load(name: &RoomName, history: &mut History) -> Result<Option<Loaded>, HistoryError> {
    Ok(match history.open_room(name.as_str())? {
        Opened::InUse => None,
        Opened::Nothing(tenure) => Some(Loaded { found: Found::Nothing, tenure }),
        Opened::Row(tenure, row) => Some(Loaded { found: found(name, row, history)?, tenure }),
    })
}

fn found(
    name: &RoomName,
    row: rusqlite::Result<RoomRow>,
    history: &History,
) -> Result<Found, HistoryError> {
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
        book,
        seats: serde_json::from_str(&row.seats).unwrap_or_default(),
        latest_draw,
        age: age(row.stored_at),
    })))
}

pub fn row(name: &RoomName, save: &Save) -> Result<RoomRow, HistoryError> {
    let book = save.stored_book().map(|book| serde_json::to_string(&book)).transpose();
    Ok(RoomRow {
        name: name.as_str().to_owned(),
        book: book.map_err(std::io::Error::from)?,
        seats: serde_json::to_string(&save.seats).map_err(std::io::Error::from)?,
        latest_draw: save.latest().map(|played| played.id),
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
