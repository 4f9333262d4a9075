//! A host's step, as `/undo` and `/redo` name it.

use super::Few;
use crate::input::{Lock, Role, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepName {
    /// Their ids are in order.
    Draws(Vec<u64>),
    Removal(Few),
    Addition(Few),
    /// Names that were pasted, one on each line.
    Column,
    /// These were marked absent, or back.
    Absence(Few, Role),
    Rule(Rule),
    Prizes,
    Apart,
    Lock(Lock),
    Reset,
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::Undo => Self::Redo,
            Self::Redo => Self::Undo,
        }
    }
}

impl StepName {
    /// Its kind, as JSON events and the log have it.
    pub fn what(&self) -> &'static str {
        match self {
            Self::Draws(_) => "draw",
            Self::Removal(_) => "removal",
            Self::Addition(_) | Self::Column => "addition",
            Self::Absence(..) => "absence",
            Self::Rule(_) | Self::Prizes | Self::Apart => "rule",
            Self::Lock(_) => "lock",
            Self::Reset => "reset",
        }
    }

    pub fn draws(&self) -> &[u64] {
        if let Self::Draws(ids) = self { ids } else { &[] }
    }
}
