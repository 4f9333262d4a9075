//! The history that is listed.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::config::{Config, Switch};
use crate::history::{DrawRow, History, HistoryError};

pub struct Source {
    history: History,
    path: PathBuf,
    room: Option<String>,
}

impl Source {
    pub fn open(config: &Config, room: Option<String>) -> anyhow::Result<Self> {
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
            opened => Ok(Self { history: opened.with_context(|| failure(&path))?, path, room }),
        }
    }

    /// Whether `path` leads to the history's own file.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!((path.canonicalize(), self.path.canonicalize()), (Ok(one), Ok(other)) if one == other)
    }

    pub fn find(&self, id: u64) -> anyhow::Result<Option<DrawRow>> {
        self.history.draws(self.room.as_deref()).find(id).with_context(|| failure(&self.path))
    }

    /// The next few rows after an id. Empty at the end.
    pub fn page(&self, after: u64) -> anyhow::Result<Vec<DrawRow>> {
        self.history.draws(self.room.as_deref()).page(after).with_context(|| failure(&self.path))
    }

    /// Visits `page` and every row after it, with one page in memory at a time.
    pub fn visit_from(
        &self,
        mut page: Vec<DrawRow>,
        mut visit: impl FnMut(DrawRow) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        while let Some(last) = page.last().map(|row| row.id) {
            page.into_iter().try_for_each(&mut visit)?;
            page = self.page(last)?;
        }
        Ok(())
    }
}

fn failure(path: &Path) -> String {
    format!("cannot read the history {}", path.display())
}
