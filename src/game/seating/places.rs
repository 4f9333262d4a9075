//! Players in their places, in a ring or in teams. Either can judge a swap in a few steps.

use std::collections::HashMap;

use super::Costs;

pub trait Places {
    /// The column of the player in each place.
    fn columns(&self) -> &[usize];

    /// What the player in this place costs with all their neighbours.
    fn cost_at(&self, place: usize) -> u64;

    /// Swaps two players unless they are in one team or the total cost would rise.
    /// Returns whether it did.
    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool;
}

/// Gives equal labels the same number, counting from 0.
pub fn numbered<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<usize> {
    let mut numbers = HashMap::new();
    let number = |label| {
        let next = numbers.len();
        *numbers.entry(label).or_insert(next)
    };
    labels.map(number).collect()
}

pub struct Ring<'a> {
    columns: Vec<usize>,
    costs: &'a Costs,
}

impl<'a> Ring<'a> {
    pub fn new(columns: Vec<usize>, costs: &'a Costs) -> Self {
        Self { columns, costs }
    }
}

impl Places for Ring<'_> {
    fn columns(&self) -> &[usize] {
        &self.columns
    }

    fn cost_at(&self, place: usize) -> u64 {
        let last = self.columns.len() - 1;
        let before = if place == 0 { last } else { place - 1 };
        let after = if place == last { 0 } else { place + 1 };
        let with = |other: usize| self.costs.between(self.columns[place], self.columns[other]);
        with(before) + with(after)
    }

    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool {
        // If the two are neighbours, their own pair counts twice both times, which cancels out.
        let before = self.cost_at(i) + self.cost_at(j);
        self.columns.swap(i, j);
        let is_worse = self.cost_at(i) + self.cost_at(j) > before;
        if is_worse {
            self.columns.swap(i, j);
        }
        !is_worse
    }
}

pub struct Teams<'a> {
    columns: Vec<usize>,
    /// The number of each place's team.
    teams: &'a [usize],
    costs: &'a Costs,
    /// For each team, what each player costs with all who are in it. It is kept up to date at a
    /// swap, because far more swaps are judged than made.
    cost_with: Vec<Vec<u64>>,
}

impl<'a> Teams<'a> {
    pub fn new(columns: Vec<usize>, teams: &'a [usize], costs: &'a Costs) -> Self {
        let count = teams.iter().max().map_or(0, |last| last + 1);
        let mut cost_with = vec![vec![0; columns.len()]; count];
        for (&column, &team) in columns.iter().zip(teams) {
            for (sum, cost) in cost_with[team].iter_mut().zip(costs.beside(column)) {
                *sum += cost;
            }
        }
        Self { columns, teams, costs, cost_with }
    }

    fn put(&mut self, place: usize, comer: usize) {
        let leaver = std::mem::replace(&mut self.columns[place], comer);
        let changes = self.costs.beside(comer).zip(self.costs.beside(leaver));
        for (sum, (added, removed)) in self.cost_with[self.teams[place]].iter_mut().zip(changes) {
            *sum = *sum + added - removed;
        }
    }
}

impl Places for Teams<'_> {
    fn columns(&self) -> &[usize] {
        &self.columns
    }

    fn cost_at(&self, place: usize) -> u64 {
        self.cost_with[self.teams[place]][self.columns[place]]
    }

    fn swap_unless_worse(&mut self, i: usize, j: usize) -> bool {
        if self.teams[i] == self.teams[j] {
            return false;
        }
        let (a, b) = (self.columns[i], self.columns[j]);
        let (with_i, with_j) = (&self.cost_with[self.teams[i]], &self.cost_with[self.teams[j]]);
        let before = with_i[a] + with_j[b];
        // Each joins a team that the other has left.
        let after = with_j[a] + with_i[b] - 2 * self.costs.between(a, b);
        if after > before {
            return false;
        }
        self.put(i, b);
        self.put(j, a);
        true
    }
}
