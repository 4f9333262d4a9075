//! Paces jobs by the size that they store, so that a script cannot fill the disk in a minute.
//!
//! Once the burst is spent, those who wait share the rate equally. So each waits for its own size,
//! and a small draw hardly notices the large ones.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

const BYTES_PER_SECOND: usize = 1 << 20;
const BURST: Duration = Duration::from_secs(16);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

/// A token bucket for the whole server, kept as the one moment at which it will be full again.
pub struct Budget {
    full_at: Mutex<Instant>,
    /// Each job that waits holds a clone.
    waiting: Arc<()>,
}

impl Budget {
    pub fn new() -> Self {
        Self { full_at: Mutex::new(Instant::now()), waiting: Arc::new(()) }
    }

    /// Completes when so much may be stored.
    pub async fn spend(&self, bytes: usize) {
        if bytes == 0 {
            return;
        }
        let cost = Duration::from_secs_f64(bytes as f64 / BYTES_PER_SECOND as f64);
        let is_within_burst = self.take(cost);
        let sharers = Arc::strong_count(&self.waiting);
        if is_within_burst && sharers == 1 {
            return;
        }
        let _place = Arc::clone(&self.waiting);
        sleep(cost.mul_f64(sharers as f64).min(LONGEST_WAIT)).await;
        // The time that it waited has been spent, and refills nothing.
        *self.full_at.lock() = Instant::now() + BURST;
    }

    fn take(&self, cost: Duration) -> bool {
        let (mut full_at, now) = (self.full_at.lock(), Instant::now());
        let debt = full_at.saturating_duration_since(now) + cost;
        *full_at = now + debt.min(BURST);
        debt <= BURST
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::JoinSet;

    use super::*;

    /// Each room stores jobs of this size one after another.
    fn flood(budget: &Arc<Budget>, rooms: usize, jobs: usize, bytes: usize) -> JoinSet<()> {
        let mut flood = JoinSet::new();
        for budget in vec![Arc::clone(budget); rooms] {
            flood.spawn(async move {
                for _ in 0..jobs {
                    budget.spend(bytes).await;
                }
            });
        }
        flood
    }

    #[tokio::test(start_paused = true)]
    async fn after_the_burst_one_large_room_and_many_small_ones_go_at_the_same_rate() {
        for (rooms, jobs, bytes) in [(1, 100, 2 << 20), (64, 100, 32 << 10)] {
            let start = Instant::now();
            flood(&Arc::new(Budget::new()), rooms, jobs, bytes).join_all().await;
            assert!((180..=200).contains(&start.elapsed().as_secs()), "{:?}", start.elapsed());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_small_draw_hardly_waits_for_those_who_spent_the_budget() {
        let budget = Arc::new(Budget::new());
        let _flood = flood(&budget, 35, 100, 1 << 20);
        sleep(Duration::from_secs(5)).await;
        let start = Instant::now();
        budget.spend(1000).await;
        assert!(start.elapsed() < Duration::from_millis(50));
    }
}
