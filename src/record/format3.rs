//! Format 3: a ring, or teams with rules. It adds these keys to those of format 1.
//!
//! Format 4 has the same keys, and is for a ring that was mended. Its own number makes a release
//! that cannot mend ask for a newer one, rather than call the draw false.

use serde::{Deserialize, Serialize};

use super::{Flaw, Kind, Record};
use crate::game::{Seating, Shape, Terms};

pub const NUMBER: u64 = 3;
pub const NUMBER_IF_MENDED: u64 = 4;

/// The rules by which the players were seated. The record's kind gives the shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Vec<usize>>,
    pub terms: String,
    /// The format says this, and no key does.
    #[serde(skip)]
    pub is_mended: bool,
}

impl Seated {
    pub(super) fn new(seating: Seating, terms: Terms, is_mended: bool) -> Self {
        let Seating { groups, apart, earlier, .. } = seating;
        let groups = (!groups.is_empty()).then(|| groups.iter().map(ToString::to_string).collect());
        Self { groups, apart, earlier, terms: terms.to_string(), is_mended }
    }

    pub(super) fn format(&self) -> u64 {
        if self.is_mended { NUMBER_IF_MENDED } else { NUMBER }
    }

    /// The rules of `record`, unless no room can have had them.
    pub(super) fn seating(&self, record: &Record) -> Result<Seating, Flaw> {
        let shape = match record.kind {
            Some(Kind::Ring) => Shape::Ring,
            Some(Kind::Teams) => Shape::Teams,
            _ => return Err(Flaw::Kind),
        };
        if shape == Shape::Ring && record.rewards != record.names {
            return Err(Flaw::RingRewards);
        }
        let seating = Seating {
            shape,
            groups: self.groups.iter().flatten().map(|group| group.as_str().into()).collect(),
            apart: self.apart.clone(),
            earlier: self.earlier.clone(),
        };
        seating.check(record.names.len())?;
        Ok(seating)
    }
}

impl From<Shape> for Kind {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Ring => Self::Ring,
            Shape::Teams => Self::Teams,
        }
    }
}
