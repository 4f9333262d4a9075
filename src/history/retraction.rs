//! Takes back a write that a room was told had failed, in case it happened after all.

use rusqlite::Connection;

use super::{Result, marks};

/// Each changes nothing if its write never happened.
#[derive(Clone, Debug)]
pub enum Retraction {
    /// The commitment tells it from a draw that another server has stored under that id since.
    Draw {
        id: u64,
        commitment: String,
    },
    Void {
        id: u64,
        was_void: bool,
    },
    Reset {
        room_key: String,
        after_draw: u64,
    },
}

impl Retraction {
    pub(super) fn carry_out(&self, connection: &Connection) -> Result<()> {
        match self {
            Self::Draw { id, commitment } => {
                let sql = "DELETE FROM draws WHERE id = ? AND json_valid(receipt) AND receipt ->> 'commitment' = ?";
                connection.execute(sql, (id.cast_signed(), commitment))?;
                Ok(())
            }
            Self::Void { id, was_void } => marks::set_void(connection, *id, *was_void),
            Self::Reset { room_key, after_draw } => {
                marks::set_reset(connection, room_key, *after_draw).map(drop)
            }
        }
    }
}
