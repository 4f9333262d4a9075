//! Hides a stored draw until its reveal has ended, even from other processes.
//!
//! A flag in the database could not do this: after a crash it would hide the draw for ever. It is
//! hidden by a lock on a small file beside the history, which the system lifts when its server dies.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

/// The draw is hidden for as long as this exists.
#[derive(Debug)]
pub struct Hiding {
    presence: Arc<()>,
    marker: Option<(File, PathBuf)>,
}

impl Hiding {
    /// Shows the draw without touching the disk, and gives the file that is left to remove.
    pub fn lift(self) -> Option<PathBuf> {
        let (file, path) = self.marker?;
        // Closing unlocks too, so a failure here changes nothing.
        let _ = file.unlock();
        Some(path)
    }
}

#[derive(Default)]
pub struct HiddenDraws {
    own: HashMap<u64, Weak<()>>,
    history: Option<PathBuf>,
}

impl HiddenDraws {
    pub fn beside(history: &Path) -> Self {
        Self { own: HashMap::new(), history: Some(history.to_owned()) }
    }

    /// Must be called before the draw is committed.
    pub fn hide(&mut self, id: u64) -> io::Result<Hiding> {
        let lock = |path: PathBuf| {
            let file = File::create(&path)?;
            file.try_lock()?;
            io::Result::Ok((file, path))
        };
        let hiding =
            Hiding { presence: Arc::new(()), marker: self.marker(id).map(lock).transpose()? };
        self.own.retain(|_, presence| presence.strong_count() > 0);
        self.own.insert(id, Arc::downgrade(&hiding.presence));
        Ok(hiding)
    }

    pub fn is_hidden(&self, id: u64) -> bool {
        let is_own = self.own.get(&id).is_some_and(|presence| presence.strong_count() > 0);
        is_own || self.marker(id).is_some_and(|path| is_locked(&path))
    }

    fn marker(&self, id: u64) -> Option<PathBuf> {
        let mut name = self.history.clone()?.into_os_string();
        name.push(format!("-revealing-{id}"));
        Some(name.into())
    }
}

/// When in doubt, a secret stays hidden.
fn is_locked(marker: &Path) -> bool {
    match File::open(marker).map(|file| file.try_lock_shared()) {
        Err(error) => error.kind() != io::ErrorKind::NotFound,
        Ok(Err(_)) => true,
        Ok(Ok(())) => {
            // Left by a server that was killed. If it cannot be removed, it does no harm.
            let _ = fs::remove_file(marker);
            false
        }
    }
}
