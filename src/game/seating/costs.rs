//! What any two players cost as neighbours.

/// A square table, with a row and a column for each player. Nobody costs anything with themselves.
pub struct Costs {
    players: usize,
    table: Vec<u32>,
}

impl Costs {
    /// Two who are to be kept apart cost more than all the repeated pairs of any draw together.
    pub const APART: u64 = 1_000_000_000;

    pub fn new(players: usize, apart: &[Vec<usize>], earlier: &[Vec<usize>]) -> Self {
        let mut costs = Self { players, table: vec![0; players * players] };
        costs.change_pairs(earlier, |times| times + 1);
        costs.table.iter_mut().for_each(|times| *times *= *times);
        costs.change_pairs(apart, |_| Self::APART as u32);
        costs.table.iter_mut().step_by(players + 1).for_each(|with_self| *with_self = 0);
        costs
    }

    pub fn between(&self, a: usize, b: usize) -> u64 {
        self.table[a * self.players + b].into()
    }

    /// What each player costs beside this one.
    pub fn beside(&self, column: usize) -> impl Iterator<Item = u64> {
        self.table[column * self.players..][..self.players].iter().map(|&cost| cost.into())
    }

    fn change_pairs(&mut self, sets: &[Vec<usize>], change: impl Fn(u32) -> u32) {
        for set in sets {
            for &a in set {
                let row = &mut self.table[a * self.players..][..self.players];
                set.iter().for_each(|&b| row[b] = change(row[b]));
            }
        }
    }
}
