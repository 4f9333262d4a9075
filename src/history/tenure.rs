//! Keeps a saved room open in one server at a time.
//!
//! A server locks a small file for each saved room that has anyone in it, and the system lifts that
//! lock if the server dies. A drive may refuse locks, so the room's revision is checked as well.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::private;
use crate::game::Entropy;
use crate::text;

/// The revision of a room that has no row.
pub const NO_ROW: i64 = 0;

/// One server's hold on one room. It ends when this is dropped.
#[derive(Debug)]
pub struct Tenure {
    key: String,
    lock: Option<File>,
    /// The revision that this tenure writes, and that no other does.
    signature: i64,
    /// What the row's revision is unless another server has written it. There are several while
    /// it is not known whether a write happened.
    expected: Vec<i64>,
    /// Which file it has seen. Once the history has been replaced, no revision can be expected.
    file_number: u64,
}

impl Tenure {
    /// For a room that has no row yet.
    pub fn new(room: &str) -> Self {
        let signature = i64::from_le_bytes(Entropy::system_bytes()) | 1;
        Self {
            key: text::fold(room),
            lock: None,
            signature,
            expected: vec![NO_ROW],
            file_number: 0,
        }
    }

    /// Lets other servers open the room. The next write takes the lock again.
    pub fn release(&mut self) {
        self.lock = None;
    }

    /// The latest write has been committed.
    pub fn confirm(&mut self) {
        self.expected.drain(..self.expected.len() - 1);
        if self.expected == [NO_ROW] {
            self.release();
        }
    }

    pub(super) fn key(&self) -> &str {
        &self.key
    }

    pub(super) fn signature(&self) -> i64 {
        self.signature
    }

    /// Gives false if another server has the lock. A lock that cannot be had at all stops nothing.
    pub(super) fn lock(&mut self, history: Option<&Path>) -> bool {
        let Some(history) = history.filter(|_| self.lock.is_none()) else { return true };
        let opened =
            private::folder(&folder(history)).and_then(|()| private::file(&self.path(history)));
        match opened.map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => return false,
            Ok((Ok(()), file)) => self.lock = Some(file),
            Ok((Err(TryLockError::Error(error)), _)) | Err(error) => {
                tracing::debug!(%error, "cannot lock a saved room");
            }
        }
        true
    }

    /// The room has been read at this revision.
    pub(super) fn begin_at(&mut self, revision: i64, file_number: u64) {
        self.expected = vec![revision];
        self.file_number = file_number;
    }

    /// Whether nobody else has written the row, whose revision is `stored`.
    pub(super) fn is_current(&mut self, stored: i64, file_number: u64) -> bool {
        let had_a_row = self.expected != [NO_ROW];
        if had_a_row && self.file_number != file_number {
            self.expect(stored);
        }
        self.file_number = file_number;
        self.expected.contains(&stored)
    }

    /// The row has this revision, or will have if the write that is under way happens.
    pub(super) fn expect(&mut self, revision: i64) {
        self.expected.retain(|&other| other != revision);
        self.expected.push(revision);
    }

    pub(super) fn remove_lock_file(&self, history: &Path) {
        // If it stays, it does no harm.
        let _ = fs::remove_file(self.path(history));
    }

    /// A hash, since a room's name may be no name for a file.
    fn path(&self, history: &Path) -> PathBuf {
        folder(history).join(hex::encode(&Sha256::digest(&self.key)[..8]))
    }
}

fn folder(history: &Path) -> PathBuf {
    let mut name = history.as_os_str().to_owned();
    name.push("-rooms");
    name.into()
}
