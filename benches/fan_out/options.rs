//! The flags, and the plans that follow from them.

use std::net::SocketAddr;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum};

use crate::contender::Contender;
use crate::load::SMALL_ROOM;
use crate::scenario::Scenario;

/// Outlasts what follows a join: sadari's last announcement, and the one ping that NATS sends
/// after two seconds whatever its settings.
const LEAST_SETTLING_SECONDS: usize = 3;

/// Measures sadari against a floor, Redis and NATS, and prints Markdown tables.
#[derive(Debug, Parser)]
#[command(name = "fan_out", bin_name = "cargo bench --bench fan_out --")]
pub struct Options {
    /// The sizes of the room.
    #[arg(long, value_delimiter = ',', default_value = "100,1000,10000")]
    #[arg(value_parser = at_least(SMALL_ROOM))]
    members: Vec<usize>,
    /// How many repeats each median is taken over.
    #[arg(long, default_value_t = 5, value_parser = at_least(1))]
    repeats: usize,
    /// The rounds in each repeat [default: 1 to 7, by the scenario's cost].
    #[arg(long, value_parser = at_least(1))]
    rounds: Option<usize>,
    /// What to measure [default: all].
    #[arg(long, value_delimiter = ',', hide_default_value = true)]
    #[arg(default_values_t = Scenario::value_variants().to_vec(), value_enum)]
    scenarios: Vec<Scenario>,
    /// Which servers to run [default: all that are installed].
    #[arg(long, value_delimiter = ',', hide_default_value = true)]
    #[arg(default_values_t = Contender::value_variants().to_vec(), value_enum)]
    pub contenders: Vec<Contender>,
    /// Run only this way [default: pinned, then the largest size timed once unpinned].
    #[arg(long)]
    cores: Option<Cores>,
    /// How many connections `churn` opens and closes.
    #[arg(long, default_value_t = 100_000, value_parser = at_least(100))]
    connections: usize,
    /// How long the members idle before `memory` is read. Redis needs about 15 seconds to trim
    /// their buffers and hand the pages back.
    #[arg(long, default_value_t = 15, value_parser = at_least(LEAST_SETTLING_SECONDS))]
    settle_seconds: usize,

    /// Cargo passes this.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
    #[arg(long, hide = true)]
    pub as_floor: bool,
    #[arg(long, hide = true)]
    pub as_load: Option<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Cores {
    /// The servers share one core, and the loads another.
    Pinned,
    /// The scheduler decides.
    Unpinned,
}

/// One run, which gives one set of tables.
#[derive(Clone, Debug)]
pub struct Plan {
    pub cores: Cores,
    /// Ascending, and never empty.
    pub sizes: Vec<usize>,
    pub repeats: usize,
    pub contenders: Vec<Contender>,
    pub connections: usize,
    scenarios: Vec<Scenario>,
    rounds: Option<usize>,
    settle_seconds: usize,
}

impl Options {
    pub fn largest_room(&self) -> usize {
        self.members.iter().copied().max().unwrap_or(SMALL_ROOM)
    }

    pub fn plans(&self) -> Vec<Plan> {
        let full = Plan {
            cores: self.cores.unwrap_or(Cores::Pinned),
            sizes: ascending(&self.members),
            repeats: self.repeats,
            contenders: ascending(&self.contenders),
            connections: self.connections,
            scenarios: self.scenarios.clone(),
            rounds: self.rounds,
            settle_seconds: self.settle_seconds,
        };
        if self.cores.is_some() {
            return vec![full];
        }
        let sizes = vec![self.largest_room()];
        let mut unpinned = Plan { cores: Cores::Unpinned, sizes, repeats: 1, ..full.clone() };
        unpinned.scenarios.retain(|it| !it.is_memory() && *it != Scenario::Churn);
        if unpinned.scenarios.is_empty() {
            return vec![full];
        }
        vec![full, unpinned]
    }
}

impl Plan {
    /// Whether it was asked for, and some chosen server can do it.
    pub fn includes(&self, scenario: Scenario) -> bool {
        self.scenarios.contains(&scenario)
            && self.contenders.iter().any(|&contender| scenario.suits(contender))
    }

    /// How long a crowd idles after it has joined.
    pub fn settling(&self) -> Duration {
        let is_weighed = self.includes(Scenario::Memory);
        let seconds = if is_weighed { self.settle_seconds } else { LEAST_SETTLING_SECONDS };
        Duration::from_secs(seconds as u64)
    }

    pub fn rounds(&self, scenario: Scenario) -> usize {
        self.rounds.unwrap_or(scenario.usual_rounds())
    }
}

fn at_least(least: usize) -> RangedU64ValueParser<usize> {
    (least as u64..).into()
}

fn ascending<T: Copy + Ord>(items: &[T]) -> Vec<T> {
    std::collections::BTreeSet::from_iter(items.iter().copied()).into_iter().collect()
}
