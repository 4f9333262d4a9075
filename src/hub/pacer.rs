//! Spaces out the lines with which one connection makes its room broadcast.

use std::time::Duration;

use tokio::time::Instant;

const BURST: u32 = 20;

/// A token bucket, kept as the one moment at which it will be full again.
pub struct Pacer {
    full_at: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self { full_at: Instant::now() }
    }

    /// When the next line may go, unless that is now.
    pub fn delay(&self, per_second: u32) -> Option<Instant> {
        let turn = self.full_at.checked_sub(interval(per_second) * (BURST - 1))?;
        (turn > Instant::now()).then_some(turn)
    }

    pub fn charge(&mut self, per_second: u32) {
        self.full_at = self.full_at.max(Instant::now()) + interval(per_second);
    }
}

fn interval(per_second: u32) -> Duration {
    Duration::from_secs(1) / per_second
}
