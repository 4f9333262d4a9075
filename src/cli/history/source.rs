//! The history that is listed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::since::Since;
use crate::config::{Config, Switch};
use crate::history::{DrawRow, History, HistoryError, StoredDraw};

pub struct Source {
    history: History,
    path: PathBuf,
    room: Option<String>,
    since: Since,
}

impl Source {
    pub fn open(config: &Config, room: Option<String>, since: Since) -> anyhow::Result<Self> {
        let path = match &config.history {
            Switch::Chosen(path) => path.clone(),
            Switch::Default => {
                Config::default_history().context("there is no home folder; use --history FILE")?
            }
            Switch::Off => {
                bail!("the history is off, so there is no file to read; use --history FILE")
            }
        };
        match History::open_existing(&path) {
            Err(HistoryError::Io(error)) if error.kind() == ErrorKind::NotFound => {
                let path = path.display();
                bail!("there is no history at {path} yet; name another file with --history")
            }
            opened => {
                Ok(Self { history: opened.with_context(|| failure(&path))?, path, room, since })
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn find(&self, id: u64) -> anyhow::Result<Option<DrawRow>> {
        self.history.draws(self.room.as_deref()).find(id).with_context(|| failure(&self.path))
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

fn failure(path: &Path) -> String {
    format!("cannot read the history {}", path.display())
}
