//! Projectors, which have no name and never play.

use std::collections::BTreeSet;

use crate::input::{CodeDigest, ResumeCode};
use crate::room::ids::SeatId;

/// A link to the projector keeps working through this many restarts.
const MOST_CODES: usize = 8;

#[derive(Debug)]
pub struct Screens {
    seats: BTreeSet<SeatId>,
    /// Lets a screen through the lock.
    code: ResumeCode,
    /// The digests of that code and of those from before a restart, newest first.
    accepted: Vec<CodeDigest>,
}

impl Default for Screens {
    fn default() -> Self {
        let code = ResumeCode::random();
        Self { seats: BTreeSet::new(), code, accepted: vec![code.digest()] }
    }
}

impl Screens {
    pub fn len(&self) -> usize {
        self.seats.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.seats.iter().copied()
    }

    pub fn insert(&mut self, seat: SeatId) {
        self.seats.insert(seat);
    }

    pub fn remove(&mut self, seat: SeatId) {
        self.seats.remove(&seat);
    }

    pub fn code(&self) -> ResumeCode {
        self.code
    }

    pub fn accepted(&self) -> &[CodeDigest] {
        &self.accepted
    }

    pub fn also_accept(&mut self, earlier: Vec<CodeDigest>) {
        self.accepted.extend(earlier);
        self.accepted.truncate(MOST_CODES);
    }

    pub fn accepts(&self, code: &ResumeCode) -> bool {
        self.accepted.contains(&code.digest())
    }
}
