//! Does a room's heavy work away from its lock and from the runtime's workers.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

/// Work is counted in hashes, or in bytes of a table, which take about as long.
const TRIVIAL: usize = 500;
const HEAVY: usize = 100_000;

/// Heavy work takes turns, so it never has more than one core and nothing light waits behind it.
#[derive(Default)]
pub struct Workshop {
    turn: Arc<Mutex<()>>,
}

impl Workshop {
    /// `None` if it ended in a panic.
    pub async fn run<T: Send + 'static>(
        &self,
        size: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        if size <= TRIVIAL {
            return catch_unwind(AssertUnwindSafe(work)).ok();
        }
        let turn =
            if size >= HEAVY { Some(Arc::clone(&self.turn).lock_owned().await) } else { None };
        spawn_blocking(move || (work(), turn)).await.ok().map(|(result, _)| result)
    }
}
