//! Players in their places, in a ring or in teams. Either can judge a swap in a few steps.

use super::costs::{Costs, Player, Team};

pub trait Places {
    /// The player in each place.
    fn players(&self) -> &[Player<'_>];

    /// What the player in this place costs with all their neighbours.
    fn cost_at(&self, place: usize) -> u64;

    /// Swaps two players unless they are in one team or the total cost would rise.
    /// Returns whether it did.
    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool;
}

pub struct Ring<'a> {
    players: Vec<Player<'a>>,
}

impl<'a> Ring<'a> {
    pub fn new(columns: Vec<usize>, costs: &'a Costs) -> Self {
        Self { players: columns.into_iter().map(|column| costs.player(column)).collect() }
    }
}

impl Places for Ring<'_> {
    fn players(&self) -> &[Player<'_>] {
        &self.players
    }

    fn cost_at(&self, place: usize) -> u64 {
        let last = self.players.len() - 1;
        let before = if place == 0 { last } else { place - 1 };
        let after = if place == last { 0 } else { place + 1 };
        let player = &self.players[place];
        player.cost_with(&self.players[before]) + player.cost_with(&self.players[after])
    }

    #[inline]
    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool {
        // If the two are neighbours, their own pair counts twice both times, which cancels out.
        let before = self.cost_at(i) + self.cost_at(j);
        self.players.swap(i, j);
        let is_worse = self.cost_at(i) + self.cost_at(j) > before;
        if is_worse {
            self.players.swap(i, j);
        }
        !is_worse
    }
}

pub struct Teams<'a> {
    players: Vec<Player<'a>>,
    /// The number of each place's team.
    numbers: &'a [usize],
    teams: Vec<Team<'a>>,
}

impl<'a> Teams<'a> {
    pub fn new(columns: Vec<usize>, numbers: &'a [usize], costs: &'a Costs) -> Self {
        let players: Vec<_> = columns.into_iter().map(|column| costs.player(column)).collect();
        let count = numbers.iter().max().map_or(0, |last| last + 1);
        let mut teams = vec![Team::empty(costs); count];
        players.iter().zip(numbers).for_each(|(player, &number)| teams[number].add(player));
        Self { players, numbers, teams }
    }

    fn replace(&mut self, place: usize, newcomer: Player<'a>) -> Player<'a> {
        let leaver = std::mem::replace(&mut self.players[place], newcomer);
        if !leaver.is_like(&newcomer) {
            let team = &mut self.teams[self.numbers[place]];
            team.remove(&leaver);
            team.add(&newcomer);
        }
        leaver
    }
}

impl Places for Teams<'_> {
    fn players(&self) -> &[Player<'_>] {
        &self.players
    }

    fn cost_at(&self, place: usize) -> u64 {
        self.teams[self.numbers[place]].cost_of_member(&self.players[place])
    }

    #[inline]
    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool {
        if self.numbers[i] == self.numbers[j] {
            return false;
        }
        let (a, b) = (&self.players[i], &self.players[j]);
        let (team_a, team_b) = (&self.teams[self.numbers[i]], &self.teams[self.numbers[j]]);
        let before = team_a.cost_of_member(a) + team_b.cost_of_member(b);
        // Each joins a team that the other has left.
        let after = team_b.cost_of_newcomer(a) + team_a.cost_of_newcomer(b) - 2 * a.cost_with(b);
        if after > before {
            return false;
        }
        let leaver = self.replace(i, *b);
        self.replace(j, leaver);
        true
    }
}
