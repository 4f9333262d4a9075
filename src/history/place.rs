//! Where a history's file is, and whether it is still there.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::Result;
use super::file::{self, Access};

pub struct Place {
    path: PathBuf,
    /// Of the file that was opened, which may have left this path since.
    identity: Identity,
    losses: u64,
}

impl Place {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Every server must derive the same marker files, by whatever link it came.
        let path = path.canonicalize()?;
        Ok(Self { identity: identity(&path.metadata()?), path, losses: 0 })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How often the file has been found gone or replaced.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// What has happened to the open file, if it is no longer at its path.
    pub fn loss(&self) -> Option<&'static str> {
        match self.path.metadata() {
            Ok(found) if identity(&found) != self.identity => Some("replaced by another file"),
            Ok(found) if found.len() == 0 => Some("emptied"),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Some("deleted or moved"),
            _ => None,
        }
    }

    /// Opens whatever is at the path now, and begins a new history if there is nothing.
    pub fn reconnect(&mut self) -> Result<Connection> {
        let is_lost = self.loss().is_some();
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let connection = file::connect(&self.path, Access::Reconnect)?;
        self.identity = identity(&self.path.metadata()?);
        self.losses += u64::from(is_lost);
        Ok(connection)
    }
}

type Identity = Option<(u64, u64)>;

#[cfg(unix)]
fn identity(file: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

/// Windows lets nobody move or delete a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> Identity {
    None
}
