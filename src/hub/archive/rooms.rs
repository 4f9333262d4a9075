//! Saved rooms, between their rows in the history and the room's own types. All calls here block.

use std::error::Error;
use std::time::Duration;

use jiff::Timestamp;

use crate::history::{History, HistoryError, StoredRoom};
use crate::input::RoomName;
use crate::room::{Save, SavedRoom};

/// One that cannot be read is logged, and left in the file as it is.
pub fn load_all(history: &History) -> Vec<SavedRoom> {
    let rows = history.rooms().unwrap_or_else(|error| {
        tracing::error!(%error, "cannot read the saved rooms");
        Vec::new()
    });
    rows.iter().filter_map(|row| read_or_report(row, history)).collect()
}

pub fn load(name: &RoomName, history: &History) -> Option<SavedRoom> {
    read_or_report(&history.room(name.as_str()).ok()??, history)
}

pub fn row(name: &RoomName, save: &Save) -> Result<StoredRoom, HistoryError> {
    let kept = save.kept.as_ref().map(serde_json::to_string).transpose();
    Ok(StoredRoom {
        name: name.as_str().to_owned(),
        revision: save.revision,
        kept: kept.map_err(std::io::Error::from)?,
        seats: serde_json::to_string(&save.presence).map_err(std::io::Error::from)?,
        latest_draw: save.latest_draw,
        stored_at: Timestamp::now().as_millisecond(),
    })
}

fn read_or_report(row: &StoredRoom, history: &History) -> Option<SavedRoom> {
    read(row, history)
        .inspect_err(|error| tracing::warn!(room = ?row.name, %error, "cannot read a saved room"))
        .ok()
}

fn read(row: &StoredRoom, history: &History) -> Result<SavedRoom, Box<dyn Error>> {
    // A clock that was put back says nothing of how long the server was stopped.
    let age = Timestamp::now().as_millisecond().abs_diff(row.stored_at);
    let mut room = SavedRoom {
        name: RoomName::new(&row.name).map_err(|_| "its name is not a room's")?,
        revision: row.revision,
        kept: serde_json::from_str(row.kept.as_deref().unwrap_or_default())?,
        presence: serde_json::from_str(&row.seats).unwrap_or_default(),
        latest_draw: None,
        age: Duration::from_millis(age),
    };
    if let Some(id) = row.latest_draw {
        room.latest_draw = history.record(id, &row.name).unwrap_or_default();
        // Another server is still revealing it. Claiming an older revision keeps this one from
        // ever storing a ledger without those wins.
        if history.is_hidden(id) {
            room.kept.ledger.hide_draw(id);
            room.revision = room.revision.saturating_sub(1);
        }
    }
    Ok(room)
}
