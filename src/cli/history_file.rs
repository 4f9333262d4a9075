//! Opens the history for a subcommand, which never creates or migrates it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::ValueHint;

use super::settings::{Settings, Topics};
use crate::config::{Config, Switch, Topic};
use crate::history::{History, HistoryError};

/// The flags of a subcommand that needs nothing else of the configuration.
#[derive(clap::Args)]
pub struct HistoryFlags {
    /// The history to use [default: the server's]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    history: Option<String>,
    #[command(flatten)]
    settings: Settings<Self>,
}

impl Topics for HistoryFlags {
    const TOPICS: &[Topic] = &[Topic::General];
}

impl HistoryFlags {
    pub fn open(&self) -> anyhow::Result<(History, PathBuf)> {
        let (config, _) = self.settings.load(vec![("history", self.history.clone())], true)?;
        open(&config)
    }
}

pub fn open(config: &Config) -> anyhow::Result<(History, PathBuf)> {
    let path = match &config.history {
        Switch::Chosen(path) => path.clone(),
        Switch::Default => {
            Config::default_history().context("there is no home folder; use --history FILE")?
        }
        Switch::Off => bail!("the history is off, so there is no file to read; use --history FILE"),
    };
    match History::open_existing(&path) {
        Err(HistoryError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            let path = path.display();
            bail!("there is no history at {path} yet; name another file with --history")
        }
        opened => Ok((opened.with_context(|| failure(&path))?, path)),
    }
}

pub fn failure(path: &Path) -> String {
    format!("cannot read the history {}", path.display())
}
