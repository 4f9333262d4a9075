//! Deletes a room, or its older draws, from a file of any schema.
//!
//! A [`Deletion`] is worked out first, so that it can be shown. It is carried out only if it is
//! still the same under the file's lock.

use std::collections::HashSet;
use std::path::Path;

use jiff::Timestamp;
use rusqlite::{Row, Transaction};

use super::hiding::HiddenDraws;
use super::overview::{self, Glance};
use super::{HistoryError, Tenure, marks, rooms};

#[derive(Debug, thiserror::Error)]
pub enum NotForgotten {
    #[error("it is open in a server; try again when everyone has left it")]
    Open,
    #[error("it has changed meanwhile, so nothing was deleted; try again")]
    Changed,
    #[error("what it keeps cannot be read, so its standing wins are not known; leave out --before")]
    UnknownWins,
    #[error(transparent)]
    History(#[from] HistoryError),
}

impl From<rusqlite::Error> for NotForgotten {
    fn from(error: rusqlite::Error) -> Self {
        Self::History(error.into())
    }
}

pub type Result<T> = std::result::Result<T, NotForgotten>;

#[derive(Debug, PartialEq, Eq)]
pub struct Deletion {
    pub(super) room: String,
    before: Option<Timestamp>,
    /// The ids of the draws that go, in order.
    pub draws: Vec<u64>,
    /// How many older draws stay, because a win depends on them.
    pub spared: usize,
    pub is_saved: bool,
    pub has_secret: bool,
}

/// One room within a transaction.
pub struct Forgetting<'a> {
    // It comes first so that the transaction ends before the room's lock does.
    sql: Transaction<'a>,
    tenure: Tenure,
    history: Option<&'a Path>,
    hidden_draws: &'a HiddenDraws,
}

impl<'a> Forgetting<'a> {
    pub fn new(
        room: &str,
        sql: Transaction<'a>,
        history: Option<&'a Path>,
        hidden_draws: &'a HiddenDraws,
    ) -> Self {
        Self { sql, tenure: Tenure::new(room), history, hidden_draws }
    }

    pub fn carry_out(mut self, deletion: &Deletion) -> Result<()> {
        if self.deletion(deletion.before)?.as_ref() != Some(deletion) {
            return Err(NotForgotten::Changed);
        }
        self.delete(deletion)?;
        self.sql.commit()?;
        if let (Some(history), None) = (self.history, deletion.before) {
            self.tenure.remove_lock_file(history);
        }
        Ok(())
    }

    /// From here on, no server can open the room if it is saved.
    pub fn deletion(&mut self, before: Option<Timestamp>) -> Result<Option<Deletion>> {
        let saved = overview::find(&self.sql, self.tenure.key())?;
        let draws = self.draws_with_times()?;
        if saved.is_none() && draws.is_empty() {
            return Ok(None);
        }
        // A room that is not saved has no lock, so only a reveal shows that it is open.
        let is_locked = saved.is_some() && !self.tenure.lock(self.history);
        if is_locked || draws.iter().any(|&(id, _)| self.hidden_draws.is_hidden(id)) {
            return Err(NotForgotten::Open);
        }

        let is_old = |time: Option<Timestamp>| match before {
            Some(before) => time.is_some_and(|time| time < before),
            None => true,
        };
        let (old, new): (Vec<_>, Vec<_>) = draws.into_iter().partition(|&(_, time)| is_old(time));
        let mut staying: Vec<u64> = new.into_iter().map(|(id, _)| id).collect();
        let book = saved.as_ref().and_then(|saved| saved.book.as_ref());
        if saved.is_some() && before.is_some() {
            let with_wins = book.and_then(Glance::draws_with_wins);
            staying.extend(with_wins.ok_or(NotForgotten::UnknownWins)?);
        }
        // Only a redraw tells that a win was forfeited, so it stays as long as that win does.
        let staying: HashSet<u64> =
            marks::with_redraws(&self.sql, &staying, self.tenure.key())?.into_iter().collect();
        let (spared, draws): (Vec<_>, _) =
            old.into_iter().map(|(id, _)| id).partition(|id| staying.contains(id));
        Ok(Some(Deletion {
            room: self.tenure.key().to_owned(),
            before,
            draws,
            spared: spared.len(),
            is_saved: saved.is_some(),
            has_secret: book.is_some_and(Glance::has_secret),
        }))
    }

    /// A secret draw is as old as its reveal. A row that cannot be read has no time.
    fn draws_with_times(&self) -> rusqlite::Result<Vec<(u64, Option<Timestamp>)>> {
        let has_reveals = self.sql.column_exists(None, "draws", "revealed_at")?;
        let revealed_at = if has_reveals { "revealed_at" } else { "NULL" };
        let mut draws = self.sql.prepare(&format!(
            "SELECT id, coalesce({revealed_at}, CASE WHEN json_valid(receipt) THEN receipt ->> 'time' END)
             FROM draws WHERE room_key = ? ORDER BY id"
        ))?;
        let read = |row: &Row| {
            let time = row.get::<_, String>(1).ok().and_then(|time| time.parse().ok());
            Ok((row.get::<_, i64>(0)?.cast_unsigned(), time))
        };
        draws.query_map([self.tenure.key()], read)?.collect()
    }

    fn delete(&self, deletion: &Deletion) -> Result<()> {
        let key = self.tenure.key();
        let mut delete_draw = self.sql.prepare("DELETE FROM draws WHERE id = ?")?;
        for id in &deletion.draws {
            delete_draw.execute([id.cast_signed()])?;
        }
        if self.sql.table_exists(None, "resets")? {
            let sql = "DELETE FROM resets WHERE room_key = ?1 AND NOT EXISTS (
                           SELECT 1 FROM draws WHERE room_key = ?1 AND id <= after_draw)";
            self.sql.execute(sql, [key])?;
        }
        match deletion.before {
            _ if !deletion.is_saved => {}
            None => rooms::delete(&self.sql, key)?,
            // The new revision makes a server that still has the empty room in memory read it again.
            Some(_) => {
                let sql = "UPDATE rooms SET revision = ?,
                               latest_draw = (SELECT id FROM draws WHERE id = latest_draw)
                           WHERE room_key = ?";
                self.sql.execute(sql, (self.tenure.signature(), key))?;
            }
        }
        Ok(())
    }
}
