//! Hides a stored draw until its reveal has ended, even from other processes.
//!
//! A flag in the database could not do this: after a crash it would hide the draw for ever. It is
//! hidden by a lock on a small file beside the history, which the system lifts when its server dies.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use super::private;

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

/// A way to lock a marker. Tests put in one that a drive refuses.
type Lock = fn(&File) -> Result<(), TryLockError>;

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
        self.hide_with(id, File::try_lock)
    }

    fn hide_with(&mut self, id: u64, lock: Lock) -> io::Result<Hiding> {
        let marker = match self.marker(id) {
            Some(path) => create_locked(path, lock)?,
            None => None,
        };
        let hiding = Hiding { presence: Arc::new(()), marker };
        self.own.retain(|_, presence| presence.strong_count() > 0);
        self.own.insert(id, Arc::downgrade(&hiding.presence));
        Ok(hiding)
    }

    pub fn is_hidden(&self, id: u64) -> bool {
        let is_own = self.own.get(&id).is_some_and(|presence| presence.strong_count() > 0);
        is_own || self.marker(id).is_some_and(|path| is_locked(&path, File::try_lock_shared))
    }

    fn marker(&self, id: u64) -> Option<PathBuf> {
        let mut name = self.history.clone()?.into_os_string();
        name.push(format!("-revealing-{id}"));
        Some(name.into())
    }
}

/// `None` if it cannot be locked, as on some network drives. That must not stop the draw.
fn create_locked(path: PathBuf, lock: Lock) -> io::Result<Option<(File, PathBuf)>> {
    let file = private::file(&path)?;
    let Err(error) = lock(&file) else { return Ok(Some((file, path))) };
    tracing::warn!(
        %error, ?path,
        "cannot lock a file, so other programs can read this draw before its reveal has ended"
    );
    drop(file);
    // Without its lock it hides nothing, so it does no harm if it stays.
    let _ = fs::remove_file(path);
    Ok(None)
}

fn is_locked(marker: &Path, lock: Lock) -> bool {
    match File::open(marker).map(|file| lock(&file)) {
        // When in doubt, a secret stays hidden.
        Err(error) => error.kind() != io::ErrorKind::NotFound,
        Ok(Err(TryLockError::WouldBlock)) => true,
        // Nobody holds a lock on a drive that has none, and the draw would be hidden for ever.
        Ok(Err(TryLockError::Error(_))) => false,
        Ok(Ok(())) => {
            // Left by a server that was killed. If it cannot be removed, it does no harm.
            let _ = fs::remove_file(marker);
            false
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFUSED: Lock = |_| Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));

    #[test]
    fn on_a_drive_without_locks_a_draw_is_hidden_from_its_own_server_and_not_for_ever() {
        let folder = tempfile::tempdir().unwrap();
        let mut hidden_draws = HiddenDraws::beside(&folder.path().join("history.db"));
        let hiding = hidden_draws.hide_with(7, REFUSED).unwrap();
        assert!(hidden_draws.is_hidden(7));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        assert_eq!(hiding.lift(), None);
        assert!(!hidden_draws.is_hidden(7));

        let leftover = hidden_draws.marker(8).unwrap();
        fs::write(&leftover, "").unwrap();
        assert!(!is_locked(&leftover, REFUSED));
    }
}
