//! Keeps one room from taking the processor away from the others.
//!
//! `/who` in a room of 10,000 takes milliseconds, and nothing stops its members from looping it. So
//! each line is charged for the time that it took, and a room that has had more than its share
//! makes questions queue. They wait on a timer, which lets the runtime look at its sockets.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// A room may have this much of one core: a half.
const SHARE: u32 = 2;

/// How far a room may run ahead of its share.
const BURST: Duration = Duration::from_millis(4);

/// A quicker line costs less than its own reading and writing do.
const NEGLIGIBLE: Duration = Duration::from_micros(50);

/// How far ahead turns are spaced by the last line's cost. That is only a guess at the next ones',
/// so later turns are as close as they can be, and whoever comes too early asks again.
const FORESIGHT: Duration = Duration::from_secs(1);

pub struct Effort(Mutex<Account>);

struct Account {
    /// When the time used so far has been made up for.
    paid_at: Instant,
    /// The first turn that nobody has been given.
    next_turn: Instant,
    /// Spaces the turns: what the last line that mattered cost.
    last_cost: Duration,
}

impl Effort {
    pub fn new() -> Self {
        let now = Instant::now();
        Self(Mutex::new(Account { paid_at: now, next_turn: now, last_cost: NEGLIGIBLE }))
    }

    /// When a question should try again, unless it may go now.
    pub fn turn(&self) -> Option<Instant> {
        let (mut account, now) = (self.0.lock(), Instant::now());
        if account.paid_at <= now + BURST {
            return None;
        }
        let turn = account.next_turn.max(account.paid_at - BURST);
        let is_foreseen = turn + account.last_cost <= account.paid_at + FORESIGHT;
        account.next_turn = turn + if is_foreseen { account.last_cost } else { NEGLIGIBLE * SHARE };
        Some(turn)
    }

    /// Gives how long whoever caused it should rest, if it was more than a burst by itself.
    pub fn charge(&self, spent: Duration) -> Option<Duration> {
        if spent < NEGLIGIBLE {
            return None;
        }
        let (mut account, cost) = (self.0.lock(), spent * SHARE);
        account.paid_at = account.paid_at.max(Instant::now() - spent) + cost;
        account.last_cost = cost;
        (cost > BURST).then_some(spent)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const SLOW: Duration = Duration::from_millis(10);

    #[tokio::test(start_paused = true)]
    async fn after_a_slow_line_questions_get_turns_that_leave_half_the_time_free() {
        let effort = Effort::new();
        assert_eq!(effort.turn(), None);
        advance(SLOW).await;
        assert_eq!(effort.charge(SLOW), Some(SLOW));
        let turns = [(); 3].map(|()| effort.turn().unwrap() - Instant::now());
        assert_eq!(turns.map(|turn| turn.as_millis()), [6, 26, 46]);
        advance(turns[0]).await;
        assert_eq!(effort.turn(), None);
    }

    #[tokio::test(start_paused = true)]
    async fn one_slow_line_does_not_keep_a_whole_hall_waiting_for_minutes() {
        let effort = Effort::new();
        advance(SLOW).await;
        effort.charge(SLOW);
        let turns: Vec<_> = (0..10_000).map(|_| effort.turn().unwrap() - Instant::now()).collect();
        assert!(turns.is_sorted_by(|earlier, later| earlier < later));
        assert_eq!(turns[9_999].as_millis(), 2_000);
    }

    #[tokio::test(start_paused = true)]
    async fn quick_lines_never_make_anyone_wait() {
        let effort = Effort::new();
        assert!((0..10_000).all(|_| effort.charge(NEGLIGIBLE / 2).is_none()));
        assert_eq!(effort.turn(), None);
    }
}
