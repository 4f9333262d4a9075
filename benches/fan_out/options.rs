//! The flags, and the plans that follow from them.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum};

use crate::contender::{Clients, Contender};
use crate::load::SMALL_ROOM;
use crate::scenario::Scenario;

/// Outlasts what follows a join: sadari's last announcement, and the one ping that NATS sends
/// after two seconds whatever its settings.
const LEAST_SETTLING_SECONDS: usize = 3;

/// What is timed once more with both cores open to every process.
const UNPINNED: [Scenario; 4] = [Scenario::Chat, Scenario::Burst, Scenario::Join, Scenario::Draw];

/// Measures sadari against a floor, Redis and NATS, and prints Markdown tables.
#[derive(Debug, Parser)]
#[command(name = "fan_out", bin_name = "cargo bench --bench fan_out --")]
pub struct Options {
    /// The sizes of the room. Phones fill only the largest.
    #[arg(long, value_delimiter = ',', default_value = "100,1000,10000")]
    #[arg(value_parser = at_least(SMALL_ROOM))]
    members: Vec<usize>,
    /// Who the members are.
    #[arg(long, value_delimiter = ',', default_value = "terminals,phones")]
    clients: Vec<Clients>,
    /// Another sadari program to run beside this one, such as an earlier release.
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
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
    /// Run only this way [default: pinned, then the most terminals timed once unpinned].
    #[arg(long)]
    cores: Option<Cores>,
    /// How many connections `churn` opens and closes.
    #[arg(long, default_value_t = 100_000, value_parser = at_least(100))]
    connections: usize,
    /// How many guests repeat a command at once in `loops`.
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(1..=32))]
    looping_guests: u8,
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
    pub as_load: Option<String>,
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
    pub clients: Clients,
    pub baseline: Option<PathBuf>,
    /// Ascending, and never empty.
    pub sizes: Vec<usize>,
    pub repeats: usize,
    pub contenders: Vec<Contender>,
    pub connections: usize,
    pub looping_guests: usize,
    scenarios: Vec<Scenario>,
    rounds: Option<usize>,
    settle_seconds: usize,
}

impl Options {
    pub fn largest_room(&self) -> usize {
        self.members.iter().copied().max().unwrap_or(SMALL_ROOM)
    }

    pub fn plans(&self) -> Vec<Plan> {
        let mut plans: Vec<_> =
            ascending(&self.clients).into_iter().map(|it| self.plan(it)).collect();
        if self.cores.is_none() && self.clients.contains(&Clients::Terminals) {
            let sizes = vec![self.largest_room()];
            let mut unpinned =
                Plan { cores: Cores::Unpinned, sizes, repeats: 1, ..self.plan(Clients::Terminals) };
            unpinned.scenarios.retain(|it| UNPINNED.contains(it));
            plans.push(unpinned);
        }
        plans.retain(|plan| plan.scenarios.iter().any(|&it| plan.includes(it)));
        plans
    }

    fn plan(&self, clients: Clients) -> Plan {
        let mut contenders = ascending(&self.contenders);
        contenders.retain(|contender| contender.serves(clients));
        Plan {
            cores: self.cores.unwrap_or(Cores::Pinned),
            clients,
            baseline: self.baseline.clone(),
            sizes: match clients {
                Clients::Terminals => ascending(&self.members),
                Clients::Phones => vec![self.largest_room()],
            },
            repeats: self.repeats,
            contenders,
            connections: self.connections,
            looping_guests: self.looping_guests.into(),
            scenarios: self.scenarios.clone(),
            rounds: self.rounds,
            settle_seconds: self.settle_seconds,
        }
    }
}

impl Plan {
    /// Whether it was asked for, and some chosen server can do it.
    pub fn includes(&self, scenario: Scenario) -> bool {
        self.scenarios.contains(&scenario)
            && scenario.is_for(self.clients)
            && self.contenders.iter().any(|&contender| scenario.suits(contender))
    }

    pub fn largest_room(&self) -> usize {
        self.sizes.last().copied().unwrap_or(SMALL_ROOM)
    }

    pub fn progress(&self, what: &str) {
        eprintln!("{:?}, {:?}: {what}", self.clients, self.cores);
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
