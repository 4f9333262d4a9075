//! The load process: it holds one server's crowd, and carries out orders from standard input.
//!
//! While a clock runs it only reads sockets into memory. What they held is checked afterwards.

mod announcements;
mod arrival;
mod chat;
mod churn;
mod colour;
mod crowd;
mod dialect;
mod draw;
mod link;
mod looping;
mod member;
mod outcome;
mod probe;
mod staged;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::contender::Dialect;
use crowd::Crowd;
pub use looping::{LOOPS, Who};
use member::Seat;

pub const SMALL_ROOM: usize = 10;

/// The server of a load, and how it is spoken to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Target {
    pub address: SocketAddr,
    pub dialect: Dialect,
    pub is_websocket: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Order {
    /// Reads whatever is waiting, and so answers a WebSocket's pings.
    CatchUp,
    /// Timed from the first `connect` until the last member has read their welcome.
    Join { members: usize, rooms: usize },
    /// The same for one room, which its host has saved before the clock starts.
    JoinSaved { members: usize },
    /// Phones load the page and join, at a set rate. Timed until the last is in.
    Arrive { members: usize },
    /// Checks that everyone is in and was told of those who came later. It follows every join.
    RollCall,
    /// Timed from the host's one write until everyone else has read the last byte.
    Say { lines: usize },
    /// Timed from the first host's `/pick` until the last member has read the draw's last line.
    Draw,
    /// The same draw, but the time is that of the slowest `/ping` in another room.
    PingDuringDraw,
    /// Checks what the last draw sent against its receipt.
    CheckDraw,
    /// The host starts a round, and reveals nothing yet.
    Stage { height: usize },
    /// Every guest asks for their own result.
    RevealOwn,
    /// The host reveals the rest.
    RevealAll,
    /// Timed from the first `/receipt` until everyone has theirs.
    Receipts,
    /// The same, but the time is that of the slowest `/history` in another room.
    HistoryDuringReceipts,
    /// The time is that of the slowest `/ping` in another room, during one of [`LOOPS`].
    Loop { index: usize, guests: usize },
    /// Timed from the first half-close until the server has closed the last connection.
    Leave,
    /// Visitors enter and hang up, while the crowd stays and counts them.
    Churn { connections: usize },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Done {
    /// The time that the order defines, which is zero if it has none.
    pub elapsed: Duration,
    /// What the crowd's own sockets received.
    pub bytes: u64,
}

/// An error says why the order failed.
pub type Reply = Result<Done, String>;

pub fn obey(target: Target) -> Result<()> {
    let mut load = Load { crowd: Crowd::new(target)?, lines_said: 0, visitors: 0 };
    for line in std::io::stdin().lines() {
        let before = load.crowd.received_bytes();
        let reply: Reply = match load.carry_out(serde_json::from_str(&line?)?) {
            Ok(elapsed) => Ok(Done { elapsed, bytes: load.crowd.received_bytes() - before }),
            Err(error) => Err(format!("{error:#}")),
        };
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
            Order::CatchUp => crowd.catch_up().map(untimed),
            Order::Join { members, rooms } => {
                let seats = seats(members, rooms);
                timed(|| crowd.join(&seats, rooms))
            }
            Order::JoinSaved { members } => join_saved(crowd, &seats(members, 1)),
            Order::Arrive { members } => timed(|| arrival::arrive(crowd, &seats(members, 1))),
            Order::RollCall => chat::roll_call(crowd).map(untimed),
            Order::Say { lines } => chat::say(crowd, next(&mut self.lines_said, lines)),
            Order::Draw => draw::pick(crowd),
            Order::PingDuringDraw => draw::worst_ping(crowd),
            Order::CheckDraw => draw::check(crowd).map(untimed),
            Order::Stage { height } => staged::start(crowd, height).map(untimed),
            Order::RevealOwn => timed(|| staged::reveal_own(crowd)),
            Order::RevealAll => staged::finish(crowd).map(untimed),
            Order::Receipts => staged::receipts(crowd),
            Order::HistoryDuringReceipts => staged::worst_history(crowd),
            Order::Loop { index, guests } => {
                looping::worst_ping(crowd, index, next(&mut self.visitors, guests))
            }
            Order::Leave => crowd.leave(),
            Order::Churn { connections } => {
                churn::visit(crowd, next(&mut self.visitors, connections)).map(untimed)
            }
        }
    }
}

/// A lone room is the lobby, which takes a terminal only a name to enter.
fn seats(members: usize, rooms: usize) -> Vec<Seat> {
    let seat = |number| Seat { number, room: (rooms > 1).then_some(number % rooms) };
    (0..members).map(seat).collect()
}

fn join_saved(crowd: &mut Crowd, seats: &[Seat]) -> Result<Duration> {
    crowd.join(&seats[..1], 1)?;
    let pong = crowd.target.dialect.pong("saved");
    crowd.members[0].send("/set save yes\n/ping saved\n")?;
    crowd.collect(|host| host.has_received(&pong))?;
    let host = &crowd.members[0];
    ensure!(host.check_no_error().is_ok(), "the room was not saved: {}", host.describe());
    timed(|| crowd.join(&seats[1..], 0))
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
