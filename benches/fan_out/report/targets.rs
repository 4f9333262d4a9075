//! What sadari is meant to reach in a room of 10,000, and whether it did.

use super::COMPARED;
use super::markdown::{bytes, count, table};
use crate::contender::Clients;
use crate::contender::Contender::{self, Floor, Nats, Redis, Sadari, SadariColour, SadariTcp};
use crate::options::Plan;
use crate::results::{Results, Series};
use crate::scenario::Scenario::{
    self, Arrive, Burst, Chat, Draw, EarlyMemory, Join, Loops, Memory,
};

const MEMBERS: usize = 10_000;
const FEWER_MEMBERS: usize = 1_000;

/// What a limit is counted in.
#[derive(Clone, Copy)]
enum Unit {
    Bytes,
    TimesThatOf(Contender),
    TimesTheCpuOf(Contender),
    TimesThePlainView,
    BytesAfterwards,
    ChatLines,
    MillisecondsElsewhere,
    TimesTheCostAmongFewer,
}

type Target = (Scenario, f64, Unit);

const FOR_TERMINALS: [Target; 12] = [
    (Chat, 1.15, Unit::TimesThatOf(Floor)),
    (Chat, 1.0, Unit::TimesThatOf(Redis)),
    (Burst, 1.5, Unit::TimesThatOf(Floor)),
    (Burst, 0.25, Unit::TimesThatOf(Redis)),
    (Join, 3.0, Unit::TimesThatOf(Floor)),
    (Memory, 2000.0, Unit::Bytes),
    (EarlyMemory, 0.2, Unit::TimesThatOf(Redis)),
    (Memory, 0.2, Unit::TimesThatOf(Redis)),
    (Draw, 2.0, Unit::ChatLines),
    (Chat, 1.2, Unit::TimesThePlainView),
    (Draw, 1.5, Unit::TimesThePlainView),
    (Memory, 1.0, Unit::TimesThePlainView),
];

const FOR_PHONES: [Target; 7] = [
    (Chat, 1.15, Unit::TimesThatOf(Floor)),
    (Chat, 0.6, Unit::TimesThatOf(Nats)),
    (Chat, 1.1, Unit::TimesTheCpuOf(SadariTcp)),
    (Burst, 1.5, Unit::TimesTheCpuOf(SadariTcp)),
    (Memory, 3000.0, Unit::Bytes),
    (Arrive, 10_000.0, Unit::BytesAfterwards),
    (Loops, 50.0, Unit::MillisecondsElsewhere),
];

const MOST_GROWTH: f64 = 1.3;

/// Nothing, if the run could judge none of them.
pub fn verdicts(plan: &Plan, results: &Results) -> String {
    if plan.largest_room() != MEMBERS {
        return String::new();
    }
    let growth = COMPARED.map(|scenario| (scenario, MOST_GROWTH, Unit::TimesTheCostAmongFewer));
    let targets = match plan.clients {
        Clients::Terminals => [&FOR_TERMINALS[..], &growth].concat(),
        Clients::Phones => FOR_PHONES.to_vec(),
    };
    if targets.iter().all(|&(scenario, _, unit)| unit.measure(scenario, results).is_none()) {
        return String::new();
    }
    let row = |(scenario, limit, unit): Target| {
        let measured = unit.measure(scenario, results);
        let verdict = match measured {
            Some(value) if value <= limit => "met",
            Some(_) => "**missed**",
            None => "not measured",
        };
        // One digit more than a limit has, so that a near miss does not read as a tie.
        let show = if matches!(unit, Unit::Bytes | Unit::BytesAfterwards) {
            bytes
        } else {
            |ratio| format!("{ratio:.3}")
        };
        let measured = measured.map(show).unwrap_or_default();
        vec![scenario.title().into(), unit.describe(limit), measured, verdict.into()]
    };
    let header = ["Scenario", "At most", "Measured", "Verdict"].map(String::from);
    table(
        &format!("Targets at {} members", count(MEMBERS)),
        &header,
        targets.into_iter().map(row).collect(),
    )
}

impl Unit {
    fn measure(self, scenario: Scenario, results: &Results) -> Option<f64> {
        let Results { figures, server_cpu, resident, loops, .. } = results;
        let own = Series::new(scenario, MEMBERS, Sadari);
        let spread = match self {
            Self::Bytes => figures.spread(own),
            Self::TimesThatOf(contender) => figures.ratio(own, Series { contender, ..own }),
            Self::TimesTheCpuOf(contender) => server_cpu.ratio(own, Series { contender, ..own }),
            Self::TimesThePlainView => {
                figures.ratio(Series { contender: SadariColour, ..own }, own)
            }
            Self::BytesAfterwards => resident.spread(own),
            Self::MillisecondsElsewhere => return Some(loops.iter().max()?.as_secs_f64() * 1000.0),
            Self::ChatLines => figures.ratio(own, Series { scenario: Chat, ..own }),
            Self::TimesTheCostAmongFewer => return figures.growth(own, FEWER_MEMBERS),
        };
        Some(spread?.median)
    }

    fn describe(self, limit: f64) -> String {
        match self {
            Self::Bytes => bytes(limit),
            Self::TimesThatOf(contender) => format!("{limit} × {contender}"),
            Self::TimesTheCpuOf(contender) => format!("{limit} × the CPU time of {contender}"),
            Self::TimesThePlainView => format!("in colour, {limit} × the plain view"),
            Self::BytesAfterwards => format!("{} a member afterwards", bytes(limit)),
            Self::MillisecondsElsewhere => format!("{limit} ms for another room's `/ping`"),
            Self::ChatLines => format!("{limit} × one chat line"),
            Self::TimesTheCostAmongFewer => {
                format!("{limit} × a member's cost among {}", count(FEWER_MEMBERS))
            }
        }
    }
}
