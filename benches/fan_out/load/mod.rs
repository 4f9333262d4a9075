//! The load process: it holds one server's crowd, and carries out orders from standard input.
//!
//! While a clock runs it only reads sockets into memory. What they held is checked afterwards.

mod announcements;
mod chat;
mod churn;
mod crowd;
mod dialect;
mod draw;
mod member;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::contender::Contender;
use crowd::Crowd;
use member::Seat;

pub const SMALL_ROOM: usize = 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Order {
    /// Shows that the process is up.
    Nothing,
    /// Timed from the first `connect` until the last member has read their welcome.
    Join { members: usize, rooms: usize },
    /// Checks that everyone is in and was told of those who came later. It follows every `Join`.
    RollCall,
    /// Timed from the host's one write until everyone else has read the last byte.
    Say { lines: usize },
    /// Timed from the first host's `/pick` until the last member has read the draw's last line.
    Draw,
    /// The same draw, but the time is that of the slowest `/ping` in another room.
    PingDuringDraw,
    /// Checks what the last draw sent against its receipt.
    CheckDraw,
    /// Timed from the first half-close until the server has closed the last connection.
    Leave,
    /// Visitors enter and hang up, while the crowd stays and counts them.
    Churn { connections: usize },
}

/// The time that the order defines, which is zero if it has none, or why it failed.
pub type Reply = Result<Duration, String>;

pub fn obey(contender: Contender, address: SocketAddr) -> Result<()> {
    let mut load = Load { crowd: Crowd::new(contender, address)?, lines_said: 0, visitors: 0 };
    for line in std::io::stdin().lines() {
        let order = serde_json::from_str(&line?)?;
        let reply: Reply = load.carry_out(order).map_err(|error| format!("{error:#}"));
        println!("{}", serde_json::to_string(&reply)?);
    }
    Ok(())
}

struct Load {
    crowd: Crowd,
    /// Numbers the lines, so that a stale or repeated one cannot pass for the next.
    lines_said: usize,
    /// Numbers the visitors, so that each has a new name.
    visitors: usize,
}

impl Load {
    fn carry_out(&mut self, order: Order) -> Result<Duration> {
        let crowd = &mut self.crowd;
        let untimed = |()| Duration::ZERO;
        match order {
            Order::Nothing => Ok(Duration::ZERO),
            Order::Join { members, rooms } => {
                // A lone room is the lobby, which takes only a name to enter.
                let seat = |number| Seat { number, room: (rooms > 1).then_some(number % rooms) };
                let seats: Vec<_> = (0..members).map(seat).collect();
                timed(|| crowd.join(&seats, rooms))
            }
            Order::RollCall => chat::roll_call(crowd).map(untimed),
            Order::Say { lines } => chat::say(crowd, next(&mut self.lines_said, lines)),
            Order::Draw => draw::pick(crowd),
            Order::PingDuringDraw => draw::worst_ping(crowd),
            Order::CheckDraw => draw::check(crowd).map(untimed),
            Order::Leave => crowd.leave(),
            Order::Churn { connections } => {
                churn::visit(crowd, next(&mut self.visitors, connections)).map(untimed)
            }
        }
    }
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed())
}

/// The next `count` numbers after the `used` ones.
fn next(used: &mut usize, count: usize) -> std::ops::Range<usize> {
    *used += count;
    *used - count..*used
}
