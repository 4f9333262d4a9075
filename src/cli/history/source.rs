//! The history that is listed.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::since::Since;
use crate::cli::history_file::{self, failure};
use crate::config::Config;
use crate::history::{DrawRow, History, StoredDraw};

pub struct Source {
    history: History,
    path: PathBuf,
    room: Option<String>,
    since: Since,
}

impl Source {
    pub fn open(config: &Config, room: Option<String>, since: Since) -> anyhow::Result<Self> {
        let (history, path) = history_file::open(config)?;
        Ok(Self { history, path, room, since })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn back_up(&self, target: &Path) -> anyhow::Result<()> {
        let (path, copy) = (self.path.display(), target.display());
        self.history.back_up(target).with_context(|| format!("cannot copy {path} to {copy}"))
    }

    pub fn find(&self, id: u64) -> anyhow::Result<Option<DrawRow>> {
        self.history.draws(self.room.as_deref()).find(id).with_context(|| failure(&self.path))
    }

    pub fn last_before_reset(&self, room: &str) -> anyhow::Result<Option<u64>> {
        self.history.draws(Some(room)).last_before_reset().with_context(|| failure(&self.path))
    }

    /// Fails if the history is damaged where a listing would start.
    pub fn check(&self) -> anyhow::Result<()> {
        self.page(self.since.last_id_before()).map(drop)
    }

    /// Visits every draw of the listing, with one page in memory at a time.
    pub fn visit(
        &self,
        mut visit: impl FnMut(anyhow::Result<StoredDraw>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut page = self.page(self.since.last_id_before())?;
        while let Some(last) = page.last().map(|row| row.id) {
            for draw in page.into_iter().map(DrawRow::read) {
                if !draw.as_ref().is_ok_and(|stored| self.since.leaves_out(&stored.record)) {
                    visit(draw.map_err(Into::into))?;
                }
            }
            page = self.page(last)?;
        }
        Ok(())
    }

    /// The next few rows after an id. Empty at the end.
    fn page(&self, after: u64) -> anyhow::Result<Vec<DrawRow>> {
        self.history.draws(self.room.as_deref()).page(after).with_context(|| failure(&self.path))
    }
}
