//! A finished ladder with its names and rewards.

use super::{Dice, Height, Ladder, Players, Reward, Rewards, Secret, Strategy};

/// Players, and as many rewards in the order in which they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    players: Players,
    rewards: Rewards,
}

impl Lineup {
    /// `None` if the counts differ.
    pub fn new(players: Players, rewards: Rewards) -> Option<Self> {
        (players.len() == rewards.len()).then_some(Self { players, rewards })
    }

    pub fn players(&self) -> &Players {
        &self.players
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Board {
    ladder: Ladder,
    bottom: Rewards,
}

/// A result is only ever found by following the ladder, so picture and result cannot disagree.
#[derive(Debug, PartialEq, Eq)]
pub struct Draw {
    lineup: Lineup,
    board: Board,
}

impl Draw {
    pub fn new(lineup: Lineup, height: Height, secret: &Secret, strategy: &dyn Strategy) -> Self {
        let outcome = secret.outcome(&lineup.players, &lineup.rewards);
        let layout = strategy.lay(&outcome, height, &mut Dice::new(secret));
        let bottom = layout.bottom.iter().map(|&typed| lineup.rewards[typed].clone()).collect();
        Self { lineup, board: Board { ladder: layout.ladder, bottom } }
    }

    pub fn players(&self) -> &Players {
        &self.lineup.players
    }

    /// The rewards as they were typed.
    pub fn rewards(&self) -> &[Reward] {
        &self.lineup.rewards
    }

    /// The rewards as they stand under the ladder.
    pub fn bottom(&self) -> &[Reward] {
        &self.board.bottom
    }

    pub fn ladder(&self) -> &Ladder {
        &self.board.ladder
    }

    pub fn result(&self, column: usize) -> &Reward {
        &self.board.bottom[self.board.ladder.landing(column)]
    }

    /// Every player's result, in column order.
    pub fn results(&self) -> impl Iterator<Item = &Reward> {
        (0..self.players().len()).map(|column| self.result(column))
    }
}
