//! Turns as host. One lasts while its seat has the role, or is owed it.

use crate::input::CodeDigest;

/// A stand-in can no longer take back a draw that is older than this many.
const MOST_DRAWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId(u64);

#[derive(Debug)]
pub struct Turn {
    pub id: TurnId,
    pub seat: CodeDigest,
    /// The role was handed over with the owner's rights.
    pub is_deputy: bool,
    /// Those that were made in it by a stand-in, oldest first.
    pub draws: Vec<u64>,
}

#[derive(Debug, Default)]
pub struct Turns {
    turns: Vec<Turn>,
    changes: u64,
}

impl Turns {
    pub fn all(&self) -> &[Turn] {
        &self.turns
    }

    pub fn of(&self, seat: CodeDigest) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.seat == seat)
    }

    /// Rises with every change.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// It takes the place of any turn that the seat has.
    pub fn begin(&mut self, seat: CodeDigest, is_deputy: bool, draws: Vec<u64>) {
        self.retain(|turn| turn.seat != seat);
        self.changes += 1;
        self.turns.push(Turn { id: TurnId(self.changes), seat, is_deputy, draws });
    }

    pub fn retain(&mut self, goes_on: impl Fn(&Turn) -> bool) {
        let before = self.turns.len();
        self.turns.retain(goes_on);
        self.changes += u64::from(self.turns.len() != before);
    }

    pub fn add_draws(&mut self, id: TurnId, draws: &[u64]) {
        if let Some(turn) = self.turns.iter_mut().find(|turn| turn.id == id) {
            turn.draws.extend(draws);
            turn.draws.drain(..turn.draws.len().saturating_sub(MOST_DRAWS));
            self.changes += 1;
        }
    }
}
