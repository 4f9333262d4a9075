//! The running system, whatever the door.
//!
//! Each connection is one task, which runs the loop in `connection`. A room is a state machine
//! behind a lock that is never held across an `await`. What it says goes into its `feed`, from
//! which each member's task writes its own socket. One more task for each room, its `driver`,
//! keeps the time, stores the draws and wakes the members.

mod archive;
mod connection;
mod door;
mod driver;
mod effort;
mod feed;
mod gate;
mod live_room;
mod membership;
mod pacer;
mod playback;
mod registry;
mod renders;
mod session;
mod slot;
#[cfg(test)]
mod tests;
mod wire;
mod workshop;

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

pub use archive::survey_saved_rooms;
use archive::{Archive, Loaded};
use connection::Connection;
pub use door::{Arrival, Door, Stream, poll_read, poll_write};
use futures_util::FutureExt;
pub use gate::{Bounds, Gate, Permit, Refusal};
use jiff::Timestamp;
use registry::Registry;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use workshop::Workshop;

use crate::config::{Config, Start};
use crate::history::History;
use crate::input::Style;
use crate::room::{Dormant, ListMerge};

/// How long a shutdown waits for the last words to be sent.
const GRACE: Duration = Duration::from_secs(2);

/// How many refused terminals may stay open while they are told why.
const LINGERING_REFUSALS: usize = 8;

pub struct Hub {
    pub config: Config,
    pub started: Timestamp,
    gate: Arc<Gate>,
    rooms: Registry,
    archive: Archive,
    workshop: Workshop,
    tasks: TaskTracker,
    /// Time to reveal what is out and say goodbye.
    shutdown: CancellationToken,
    /// Time to stop waiting for anyone.
    halt: CancellationToken,
}

impl Hub {
    /// Must be called inside a tokio runtime.
    pub fn new(config: Config, history: History) -> Arc<Self> {
        Arc::new(Self {
            gate: Gate::new(Bounds {
                total: config.limits.connections,
                per_address: config.limits.connections_per_address,
                refusals: LINGERING_REFUSALS,
            }),
            rooms: Registry::new(config.limits.rooms, history.is_on_disk()),
            archive: Archive::start(history),
            workshop: Workshop::default(),
            tasks: TaskTracker::new(),
            shutdown: CancellationToken::new(),
            halt: CancellationToken::new(),
            started: Timestamp::now(),
            config,
        })
    }

    pub fn add_saved(self: &Arc<Self>, rooms: Vec<(Dormant, Option<Loaded>)>) {
        self.rooms.add_saved(self, rooms);
    }

    /// `None` unless `--list` met a saved lobby.
    pub fn list_merge(&self) -> Option<ListMerge> {
        self.rooms.all().into_iter().find(|live| live.name().is_lobby())?.list_merge()
    }

    /// Counts a connection against the limits, for as long as the permit lives.
    pub fn admit(&self, address: IpAddr) -> Result<Permit, Refusal> {
        self.gate.admit(address)
    }

    /// How a new connection is spoken to.
    pub fn style(&self) -> Style {
        Style {
            lang: self.config.lang,
            width: self.config.width,
            color: self.config.color == Some(true),
            ..Style::default()
        }
    }

    /// Talks to whoever is at the door, in a task of their own. `permit` is kept until they go.
    pub fn serve(self: &Arc<Self>, door: impl Door, start: Start, permit: Permit) {
        let address = permit.address();
        let mut connection = Connection::new(Arc::clone(self), door, address);
        self.tasks.spawn(async move {
            if AssertUnwindSafe(connection.run(start)).catch_unwind().await.is_err() {
                tracing::error!(address = %permit.address(), "a connection ended in a panic");
            }
        });
    }

    /// Runs a door's chore until it is done or the server shuts down.
    pub fn spawn(&self, chore: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.shutdown.clone().run_until_cancelled_owned(chore));
    }

    /// Says goodbye to everyone, and returns when every task has ended.
    pub async fn shut_down(&self) {
        self.shutdown.cancel();
        self.tasks.close();
        if tokio::time::timeout(GRACE, self.tasks.wait()).await.is_err() {
            self.halt();
            self.tasks.wait().await;
        }
    }

    /// Makes every task end without waiting for its client.
    pub fn halt(&self) {
        self.shutdown.cancel();
        self.halt.cancel();
    }
}

/// The time, which tests can pause.
fn now() -> std::time::Instant {
    tokio::time::Instant::now().into_std()
}
