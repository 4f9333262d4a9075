//! What sadari is meant to reach in a room of 10,000, and whether it did.

use super::COMPARED;
use super::markdown::{bytes, count, table};
use crate::contender::Contender::{self, Floor, Redis, Sadari};
use crate::results::{Samples, Series};
use crate::scenario::Scenario::{self, Burst, Chat, Draw, EarlyMemory, Join, Memory};

const MEMBERS: usize = 10_000;
const FEWER_MEMBERS: usize = 1_000;

/// What a limit is counted in.
#[derive(Clone, Copy)]
enum Unit {
    Bytes,
    TimesThatOf(Contender),
    ChatLines,
    TimesTheCostAmongFewer,
}

const TARGETS: [(Scenario, f64, Unit); 9] = [
    (Chat, 1.15, Unit::TimesThatOf(Floor)),
    (Chat, 1.0, Unit::TimesThatOf(Redis)),
    (Burst, 1.5, Unit::TimesThatOf(Floor)),
    (Burst, 0.25, Unit::TimesThatOf(Redis)),
    (Join, 3.0, Unit::TimesThatOf(Floor)),
    (Memory, 2000.0, Unit::Bytes),
    (EarlyMemory, 0.2, Unit::TimesThatOf(Redis)),
    (Memory, 0.2, Unit::TimesThatOf(Redis)),
    (Draw, 2.0, Unit::ChatLines),
];

const MOST_GROWTH: f64 = 1.3;

/// Nothing, if the run could judge none of them.
pub fn verdicts(figures: &Samples) -> String {
    let growth = COMPARED.map(|scenario| (scenario, MOST_GROWTH, Unit::TimesTheCostAmongFewer));
    let targets = TARGETS.into_iter().chain(growth);
    if targets.clone().all(|(scenario, _, unit)| unit.measure(scenario, figures).is_none()) {
        return String::new();
    }
    let row = |(scenario, limit, unit): (Scenario, f64, Unit)| {
        let measured = unit.measure(scenario, figures);
        let verdict = match measured {
            Some(value) if value <= limit => "met",
            Some(_) => "**missed**",
            None => "not measured",
        };
        // One digit more than a limit has, so that a near miss does not read as a tie.
        let show = if matches!(unit, Unit::Bytes) { bytes } else { |ratio| format!("{ratio:.3}") };
        let measured = measured.map(show).unwrap_or_default();
        vec![scenario.title().into(), unit.describe(limit), measured, verdict.into()]
    };
    let header = ["Scenario", "At most", "Measured", "Verdict"].map(String::from);
    table(&format!("Targets at {} members", count(MEMBERS)), &header, targets.map(row).collect())
}

impl Unit {
    fn measure(self, scenario: Scenario, figures: &Samples) -> Option<f64> {
        let own = Series::new(scenario, MEMBERS, Sadari);
        let spread = match self {
            Self::Bytes => figures.spread(own),
            Self::TimesThatOf(contender) => figures.ratio(own, Series { contender, ..own }),
            Self::ChatLines => figures.ratio(own, Series { scenario: Chat, ..own }),
            Self::TimesTheCostAmongFewer => return figures.growth(own, FEWER_MEMBERS),
        };
        Some(spread?.median)
    }

    fn describe(self, limit: f64) -> String {
        match self {
            Self::Bytes => bytes(limit),
            Self::TimesThatOf(contender) => format!("{limit} × {contender}"),
            Self::ChatLines => format!("{limit} × one chat line"),
            Self::TimesTheCostAmongFewer => {
                format!("{limit} × a member's cost among {}", count(FEWER_MEMBERS))
            }
        }
    }
}
