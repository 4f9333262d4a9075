//! What any two players cost as neighbours.
//!
//! Players who are in exactly the same sets cost the same with everyone, and make one class. A
//! swap that changes no cost is still made, so a draw with few classes makes millions of them.
//! Counting by class keeps those swaps cheap.

use super::numbered;

pub struct Costs {
    /// The class of each column, counted from 0.
    classes: Vec<usize>,
    rows: Vec<Row>,
}

/// What a player of one class costs with each other player.
struct Row {
    by_class: Vec<u32>,
    /// The classes that cost anything, if they are few.
    few: Option<Vec<usize>>,
}

/// A player, with what is needed at every step already looked up.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub column: usize,
    class: usize,
    costs: &'a [u32],
    /// What they cost with another player of their own class.
    with_alike: u64,
}

/// What a player of each class would cost with all who are in one team.
#[derive(Clone)]
pub struct Team<'a> {
    costs: &'a Costs,
    by_class: Vec<u64>,
}

impl Costs {
    /// Two who are to be kept apart cost more than all the repeated pairs of any draw together.
    pub const APART: u32 = 1_000_000_000;

    pub fn new(players: usize, apart: &[Vec<usize>], earlier: &[Vec<usize>]) -> Self {
        let mut sets_of = vec![Vec::new(); players];
        for (number, set) in apart.iter().chain(earlier).enumerate() {
            set.iter().for_each(|&column| sets_of[column].push(number));
        }
        let (classes, count) = numbered(sets_of);

        let mut table = vec![vec![0; count]; count];
        change_pairs(&mut table, &classes, earlier, |times| times + 1);
        table.iter_mut().flatten().for_each(|times| *times *= *times);
        change_pairs(&mut table, &classes, apart, |_| Self::APART);

        Self { classes, rows: table.into_iter().map(Row::new).collect() }
    }

    pub fn player(&self, column: usize) -> Player<'_> {
        let class = self.classes[column];
        let costs = &self.rows[class].by_class;
        Player { column, class, costs, with_alike: costs[class].into() }
    }

    /// Whether the players of two columns may be neighbours.
    pub fn may_meet(&self, a: usize, b: usize) -> bool {
        self.player(a).cost_with(&self.player(b)) < Self::APART.into()
    }
}

impl Row {
    fn new(by_class: Vec<u32>) -> Self {
        let costly: Vec<usize> = (0..by_class.len()).filter(|&class| by_class[class] > 0).collect();
        // A whole row is added up several times as fast as scattered cells are.
        let few = (costly.len() < by_class.len() / 4).then_some(costly);
        Self { by_class, few }
    }
}

impl Player<'_> {
    pub fn cost_with(&self, other: &Self) -> u64 {
        self.costs[other.class].into()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.class == other.class
    }
}

fn change_pairs(
    table: &mut [Vec<u32>],
    classes: &[usize],
    sets: &[Vec<usize>],
    change: impl Fn(u32) -> u32,
) {
    for set in sets {
        let mut in_set: Vec<usize> = set.iter().map(|&column| classes[column]).collect();
        in_set.sort_unstable();
        in_set.dedup();
        for &class in &in_set {
            let row = &mut table[class];
            in_set.iter().for_each(|&other| row[other] = change(row[other]));
        }
    }
}

impl<'a> Team<'a> {
    pub fn empty(costs: &'a Costs) -> Self {
        Self { costs, by_class: vec![0; costs.rows.len()] }
    }

    /// What someone who is in the team costs with the others.
    pub fn cost_of_member(&self, player: &Player) -> u64 {
        self.by_class[player.class] - player.with_alike
    }

    /// What someone from outside would cost with all who are in the team.
    pub fn cost_of_newcomer(&self, player: &Player) -> u64 {
        self.by_class[player.class]
    }

    pub fn add(&mut self, player: &Player) {
        self.change(player, |sum, cost| sum + cost);
    }

    pub fn remove(&mut self, player: &Player) {
        self.change(player, |sum, cost| sum - cost);
    }

    fn change(&mut self, player: &Player, change: impl Fn(u64, u64) -> u64) {
        if let Some(costly) = &self.costs.rows[player.class].few {
            for &class in costly {
                self.by_class[class] = change(self.by_class[class], player.costs[class].into());
            }
        } else {
            for (sum, &cost) in self.by_class.iter_mut().zip(player.costs) {
                *sum = change(*sum, cost.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_keeps_its_sums_whether_a_player_has_met_few_or_many() {
        let mut earlier: Vec<Vec<usize>> = (0..39).map(|first| vec![first, first + 1]).collect();
        earlier.push((0..20).collect());
        let costs = Costs::new(40, &[vec![30, 35]], &earlier);
        let has_few = |column: usize| costs.rows[costs.classes[column]].few.is_some();
        assert!(!has_few(1) && has_few(30));

        let mut team = Team::empty(&costs);
        [0, 1, 2, 10, 29, 30, 31].into_iter().for_each(|column| team.add(&costs.player(column)));
        [2, 31].into_iter().for_each(|column| team.remove(&costs.player(column)));
        let members = [1, 10, 30].map(|column| team.cost_of_member(&costs.player(column)));
        assert_eq!(members, [4 + 1, 1 + 1, 1]);
        let newcomers = [2, 32, 35].map(|column| team.cost_of_newcomer(&costs.player(column)));
        assert_eq!(newcomers, [1 + 4 + 1, 0, 1_000_000_000]);
    }
}
