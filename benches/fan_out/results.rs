//! Keeps every round's figure, and takes the medians.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::contender::Contender;
use crate::rig::Cost;
use crate::scenario::Scenario;

#[derive(Debug, Default)]
pub struct Results {
    /// Seconds by the clock, or bytes for [`Scenario::MEMORY`].
    pub figures: Samples,
    /// Seconds.
    pub server_cpu: Samples,
    /// Bytes that each member received.
    pub received: Samples,
    /// Resident bytes for each member afterwards, where a scenario has its own server.
    pub resident: Samples,
    /// The worst `/ping` during each of [`LOOPS`](crate::load::LOOPS).
    pub loops: Vec<Duration>,
    /// Connections since the warm-up, and the resident bytes then.
    pub churn: Vec<(usize, u64)>,
}

impl Results {
    pub fn add(&mut self, series: Series, repeat: usize, cost: Cost) {
        self.figures.add(series, repeat, cost.elapsed.as_secs_f64());
        self.server_cpu.add(series, repeat, cost.server_cpu.as_secs_f64());
        self.received.add(series, repeat, cost.bytes as f64 / series.members as f64);
    }
}

/// The rounds that are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series {
    pub scenario: Scenario,
    pub members: usize,
    pub contender: Contender,
}

impl Series {
    pub fn new(scenario: Scenario, members: usize, contender: Contender) -> Self {
        Self { scenario, members, contender }
    }
}

/// For each series, the rounds of each repeat. A query gives `None` for what was not measured.
#[derive(Debug, Default)]
pub struct Samples(BTreeMap<Series, BTreeMap<usize, Vec<f64>>>);

impl Samples {
    pub fn add(&mut self, series: Series, repeat: usize, value: f64) {
        self.0.entry(series).or_default().entry(repeat).or_default().push(value);
    }

    pub fn series(&self) -> impl Iterator<Item = Series> {
        self.0.keys().copied()
    }

    /// Over the repeats, each of which counts as its median round.
    pub fn spread(&self, series: Series) -> Option<Spread> {
        Spread::of(self.repeats(series))
    }

    /// Over all the rounds, whatever their repeat.
    pub fn spread_of_rounds(&self, series: Series) -> Option<Spread> {
        Spread::of(self.0.get(&series)?.values().flatten().copied())
    }

    /// Divides within each repeat, whose rounds shared the same noise.
    pub fn ratio(&self, series: Series, base: Series) -> Option<Spread> {
        Spread::of(self.repeats(series).zip(self.repeats(base)).map(|(value, base)| value / base))
    }

    /// The cost for one member, as a multiple of that in a room of `smaller`.
    pub fn growth(&self, series: Series, smaller: usize) -> Option<f64> {
        let ratio = self.ratio(series, Series { members: smaller, ..series })?.median;
        let sharers =
            if series.scenario.is_memory() { 1.0 } else { series.members as f64 / smaller as f64 };
        // A small crowd may fit in pages that the server had already touched, and so cost nothing.
        Some(ratio / sharers).filter(|growth| growth.is_finite())
    }

    fn repeats(&self, series: Series) -> impl Iterator<Item = f64> {
        let repeats = self.0.get(&series).into_iter().flat_map(BTreeMap::values);
        repeats.filter_map(|rounds| Some(Spread::of(rounds.iter().copied())?.median))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub least: f64,
    pub median: f64,
    pub most: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let (&least, &most) = values.first().zip(values.last())?;
        let median = values[(values.len() - 1) / 2].midpoint(values[values.len() / 2]);
        Some(Self { least, median, most })
    }
}
