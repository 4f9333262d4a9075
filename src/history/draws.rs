//! The rows of draws. A row is handed out unread, so that reading it holds nobody up.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension, Row};
use serde_json::value::{RawValue, to_raw_value};

use super::Result;
use super::hiding::HiddenDraws;
use crate::game::IdHash;
use crate::record::{Record, Unreadable};
use crate::text;

/// A page of an export ends at whichever comes first.
const PAGE_DRAWS: usize = 200;
const PAGE_BYTES: usize = 1 << 20;

/// The draws that may be shown. Every reader comes through here, so none can see a draw that is
/// still being revealed.
pub struct Draws<'a> {
    connection: &'a Connection,
    hidden_draws: &'a HiddenDraws,
    /// `None` for the draws of every room.
    room_key: Option<String>,
}

pub struct DrawRow {
    pub id: u64,
    receipt: Vec<u8>,
    revealed_at: Option<String>,
    winner_ids: Option<String>,
}

pub struct StoredDraw {
    pub record: Record,
    /// The receipt on one line, with every key that it was stored with, known or not.
    pub json: String,
    /// For a secret draw, when it became public.
    pub revealed_at: Option<String>,
    /// For each winner who was listed with an id, by their name in this draw.
    pub winner_ids: HashMap<String, IdHash>,
}

#[derive(Debug, thiserror::Error)]
#[error("draw #{id} cannot be read ({cause})")]
pub struct UnreadableDraw {
    pub id: u64,
    cause: Unreadable,
}

impl<'a> Draws<'a> {
    pub(super) fn new(
        connection: &'a Connection,
        hidden_draws: &'a HiddenDraws,
        room: Option<&str>,
    ) -> Self {
        Self { connection, hidden_draws, room_key: room.map(text::fold) }
    }

    /// Newest first. A secret draw is as new as its reveal.
    pub fn latest_ids(&self, count: usize) -> Result<Vec<u64>> {
        let mut statement = self.connection.prepare(&self.select(
            "id",
            "+id > ?2 ORDER BY coalesce(revealed_after, id) DESC, revealed_after DESC",
        ))?;
        let ids = statement.query_map((&self.room_key, 0), id_of)?;
        let shown = ids.filter(|id| !id.as_ref().is_ok_and(|&id| self.hidden_draws.is_hidden(id)));
        Ok(shown.take(count).collect::<rusqlite::Result<_>>()?)
    }

    pub fn contains(&self, id: u64) -> Result<bool> {
        Ok(self.one(id, "id", id_of)?.is_some())
    }

    pub fn find(&self, id: u64) -> Result<Option<DrawRow>> {
        self.one(id, "*", DrawRow::of)
    }

    /// The next few draws after an id, oldest first. Each call holds the file only while it runs,
    /// so an export into a paused pager never blocks a draw.
    pub fn page(&self, after: u64) -> Result<Vec<DrawRow>> {
        let mut statement = self.connection.prepare(&self.select("*", "id > ?2 ORDER BY id"))?;
        let mut rows = statement.query((&self.room_key, after.cast_signed()))?;
        let (mut page, mut bytes) = (Vec::new(), 0);
        while page.len() < PAGE_DRAWS
            && bytes < PAGE_BYTES
            && let Some(row) = rows.next()?
        {
            let row = DrawRow::of(row)?;
            if !self.hidden_draws.is_hidden(row.id) {
                bytes += row.receipt.len();
                page.push(row);
            }
        }
        Ok(page)
    }

    /// The room's last draw before its latest `/reset`. No earlier schema noted that.
    pub fn last_before_reset(&self) -> Result<Option<u64>> {
        if !self.connection.table_exists(None, "resets")? {
            return Ok(None);
        }
        let sql = "SELECT after_draw AS id FROM resets WHERE room_key = ?";
        Ok(self.connection.query_row(sql, [&self.room_key], id_of).optional()?)
    }

    fn one<T>(
        &self,
        id: u64,
        columns: &str,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let sql = self.select(columns, "id = ?2");
        let found = self.connection.query_row(&sql, (&self.room_key, id.cast_signed()), read);
        // Asked after the row was found, since a draw is hidden before it is stored.
        Ok(found.optional()?.filter(|_| !self.hidden_draws.is_hidden(id)))
    }

    /// A query in which `?1` is the room. It is spelled out so that SQLite uses its index.
    fn select(&self, columns: &str, condition: &str) -> String {
        let room = if self.room_key.is_some() { "room_key = ?1" } else { "?1 IS NULL" };
        format!("SELECT {columns} FROM draws WHERE {room} AND {condition}")
    }
}

fn id_of(row: &Row) -> rusqlite::Result<u64> {
    row.get("id").map(i64::cast_unsigned)
}

impl DrawRow {
    fn of(row: &Row) -> rusqlite::Result<Self> {
        // Another program can put anything in a column. What has no bytes is no receipt either.
        let receipt = row.get_ref("receipt")?.as_bytes().unwrap_or_default().to_vec();
        // A file of an earlier schema lacks these columns.
        let (revealed_at, winner_ids) = (row.get("revealed_at").ok(), row.get("winner_ids").ok());
        Ok(Self { id: id_of(row)?, receipt, revealed_at, winner_ids })
    }

    pub fn read(self) -> std::result::Result<StoredDraw, UnreadableDraw> {
        let id = self.id;
        StoredDraw::new(self).map_err(|cause| UnreadableDraw { id, cause })
    }

    /// For a server, whose log is the place for the cause.
    pub fn read_or_report(self) -> Option<StoredDraw> {
        self.read().inspect_err(|error| tracing::warn!(%error, "skipped a stored draw")).ok()
    }
}

impl StoredDraw {
    fn new(row: DrawRow) -> std::result::Result<Self, Unreadable> {
        let DrawRow { id, receipt, revealed_at, winner_ids } = row;
        let mut json = String::from_utf8(receipt).map_err(|_| Unreadable::NotText)?;
        let mut record = Record::from_stored(&json)?;
        // A row that was copied from another history has a new id, and that is the one that counts.
        if record.id != id {
            record.id = id;
            json = renumbered(&json, id)?;
        }
        // In valid JSON these can only stand between values.
        if json.contains(['\r', '\n']) {
            json = json.replace(['\r', '\n'], "");
        }
        let winner_ids = winner_ids.and_then(|json| serde_json::from_str(&json).ok());
        Ok(Self { record, json, revealed_at, winner_ids: winner_ids.unwrap_or_default() })
    }
}

fn renumbered(json: &str, id: u64) -> serde_json::Result<String> {
    let id = to_raw_value(&id)?;
    let mut keys: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
    keys.insert("id".into(), &id);
    serde_json::to_string(&keys)
}
