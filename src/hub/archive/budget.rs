//! Paces draws by the size that they store, so that a script cannot fill the disk in a minute.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

const BYTES_PER_SECOND: usize = 1 << 20;
const BURST: Duration = Duration::from_secs(16);

/// Up to about a thousand players. Such a draw counts, but is never kept waiting by a larger one.
const SMALL_BYTES: usize = 64 << 10;

const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// A token bucket for the whole server, kept as the one moment at which it will be full again.
pub struct Budget(Mutex<Instant>);

impl Budget {
    pub fn new() -> Self {
        Self(Mutex::new(Instant::now()))
    }

    /// Charges for a draw, and gives how long it has to wait.
    pub fn charge(&self, bytes: usize) -> Duration {
        let (mut full_at, now) = (self.0.lock(), Instant::now());
        let cost = Duration::from_secs_f64(bytes as f64 / BYTES_PER_SECOND as f64);
        let debt = (full_at.saturating_duration_since(now) + cost).min(BURST + LONGEST_WAIT);
        *full_at = now + debt;
        let wait = debt.saturating_sub(BURST);
        if bytes <= SMALL_BYTES { wait.min(cost) } else { wait }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn after_the_burst_large_draws_go_at_the_rate_and_small_ones_hardly_wait() {
        let (budget, start) = (Budget::new(), Instant::now());
        for _ in 0..100 {
            tokio::time::sleep(budget.charge(2 << 20)).await;
        }
        assert_eq!(start.elapsed().as_secs(), 200 - 16);
        budget.charge(8 << 20);
        assert!(budget.charge(1000) < Duration::from_millis(1));
    }
}
