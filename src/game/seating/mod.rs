//! The method of pairing for a ring, and for teams with rules.
//!
//! Hashes put the players in places, and swaps then part those who should not be neighbours.
//! Published receipts depend on every byte that is hashed here, and on the order of the swaps.

mod costs;
mod mending;
mod places;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use costs::Costs;
use mending::mend;
use places::{Places, Ring, Teams};

use super::terms::TermsHash;
use super::{Commitment, Key, Terms};

/// The rules of a draw in which it matters who ends up beside whom.
///
/// A set holds two or more columns in ascending order. Names and rewards are passed as plain text,
/// so that a receipt can be checked whatever later rules say about names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub shape: Shape,
    /// One for each column. Empty unless teams are mixed.
    pub groups: Vec<Arc<str>>,
    /// No two of such a set may be neighbours.
    pub apart: Vec<Vec<usize>>,
    /// Each of these sets was a team before, or a pair of the previous ring.
    pub earlier: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    /// The rewards are the players' names, and each player gets the name of the next in the ring.
    Ring,
    /// Players who get the same reward are a team.
    Teams,
}

/// What a seating decided.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// For each player, the index of the reward that they get.
    pub won: Vec<usize>,
    /// The search alone did not keep everyone apart, so its ring was mended.
    pub is_mended: bool,
}

/// The search found no seating that keeps every set of `apart` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannotKeepApart;

/// Why no room can have had these rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    #[error("a ring needs at least {} players", Seating::FEWEST_IN_A_RING)]
    RingTooSmall,
    #[error("a draw with rules has at most {} players", Seating::MOST_PLAYERS)]
    TooManyPlayers,
    #[error("a draw keeps at most {} sets apart", Seating::MOST_APART_SETS)]
    TooManyApart,
    #[error("a player is in at most {} earlier sets", Seating::MOST_EARLIER_DRAWS)]
    TooManyEarlier,
    #[error("a set is two or more columns of the ladder, counted from 0, in ascending order")]
    MalformedSet,
}

/// Who sits in each place, and what all the neighbours cost together.
struct Attempt {
    columns: Vec<usize>,
    cost: u64,
}

impl Seating {
    pub const FEWEST_IN_A_RING: usize = 3;
    /// The limit for a draw that [has rules](Self::has_rules).
    pub const MOST_PLAYERS: usize = 500;
    pub const MOST_APART_SETS: usize = 200;
    /// A player is in one set of each earlier draw of teams, so in no more sets than this.
    pub const MOST_EARLIER_DRAWS: usize = 20;

    const PASSES: usize = 10;

    /// Without rules there is nothing to search for, and one sort decides.
    pub fn has_rules(&self) -> bool {
        !self.apart.is_empty() || !self.earlier.is_empty()
    }

    /// The other methods count on rules that pass this check. It also bounds their work.
    pub fn check(&self, players: usize) -> Result<(), BadRules> {
        if self.shape == Shape::Ring && players < Self::FEWEST_IN_A_RING {
            return Err(BadRules::RingTooSmall);
        }
        if self.has_rules() && players > Self::MOST_PLAYERS {
            return Err(BadRules::TooManyPlayers);
        }
        if self.apart.len() > Self::MOST_APART_SETS {
            return Err(BadRules::TooManyApart);
        }
        let is_well_formed = |set: &Vec<usize>| {
            set.len() >= 2 && set.is_sorted_by(|a, b| a < b) && set.iter().all(|&it| it < players)
        };
        if !self.apart.iter().chain(&self.earlier).all(is_well_formed) {
            return Err(BadRules::MalformedSet);
        }
        let mut earlier_sets = vec![0; players];
        self.earlier.iter().flatten().for_each(|&column| earlier_sets[column] += 1);
        if earlier_sets.into_iter().any(|count: usize| count > Self::MOST_EARLIER_DRAWS) {
            return Err(BadRules::TooManyEarlier);
        }
        Ok(())
    }

    pub fn terms(
        &self,
        commitment: Commitment,
        names: &[impl AsRef<str>],
        rewards: &[impl AsRef<str>],
    ) -> Terms {
        let mut hash = TermsHash::new(commitment);
        hash.line("kind", [self.shape]);
        for (column, name) in names.iter().enumerate() {
            hash.line("player", [name.as_ref(), "1", self.group_of(column)]);
        }
        rewards.iter().for_each(|reward| hash.line("reward", [reward.as_ref()]));
        self.apart.iter().for_each(|set| hash.line("apart", set));
        self.earlier.iter().for_each(|set| hash.line("earlier", set));
        hash.finish()
    }

    pub fn outcome(
        &self,
        key: &Key,
        names: &[impl AsRef<str>],
        rewards: &[impl AsRef<str>],
    ) -> Result<Outcome, CannotKeepApart> {
        let Attempt { mut columns, cost } = self.search(key, names, rewards);
        let breaks_a_rule = cost >= Costs::APART.into();
        if breaks_a_rule {
            match self.shape {
                Shape::Ring => mend(&mut columns, &Costs::new(names.len(), &self.apart, &[]))?,
                Shape::Teams => return Err(CannotKeepApart),
            }
        }
        Ok(Outcome { won: self.outcome_of(&columns), is_mended: breaks_a_rule })
    }

    /// The set that no ring can keep apart, since it holds more than half of the players.
    /// Teams have none.
    pub fn crowded_set(&self, players: usize) -> Option<&[usize]> {
        let largest = self.apart.iter().max_by_key(|set| set.len())?;
        (self.shape == Shape::Ring && largest.len() > players / 2).then_some(largest)
    }

    /// How many pairs of neighbours are in some earlier set, given each player's result.
    pub fn repeats(&self, names: &[impl AsRef<str>], results: &[impl AsRef<str>]) -> usize {
        if self.earlier.is_empty() {
            return 0;
        }
        let gives_to = |a: usize, b: usize| results[a].as_ref() == names[b].as_ref();
        let are_neighbours = |a: usize, b: usize| match self.shape {
            Shape::Ring => gives_to(a, b) || gives_to(b, a),
            Shape::Teams => results[a].as_ref() == results[b].as_ref(),
        };
        let costs = Costs::new(names.len(), &[], &self.earlier);
        let pairs = (0..names.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .filter(|&(a, b)| {
                costs.player(a).cost_with(&costs.player(b)) > 0 && are_neighbours(a, b)
            })
            .count()
    }

    /// About how many hashes the longest search takes, or as much other work.
    pub(super) fn work(&self, players: usize) -> usize {
        const SWAPS_TRIED_PER_HASH: usize = 20;
        if !self.has_rules() {
            return 2 * players;
        }
        let swaps_tried = Self::PASSES * players * players;
        Self::attempts(players) * (2 * players + swaps_tried / SWAPS_TRIED_PER_HASH)
    }

    fn attempts(players: usize) -> usize {
        (1_000_000 / players / players).clamp(1, 100)
    }

    fn group_of(&self, column: usize) -> &str {
        self.groups.get(column).map_or("", AsRef::as_ref)
    }

    /// The first attempt with the lowest cost.
    fn search(&self, key: &Key, names: &[impl AsRef<str>], rewards: &[impl AsRef<str>]) -> Attempt {
        let lots: Vec<_> = (names.iter().enumerate())
            .map(|(column, name)| (key.lots(self.group_of(column)), key.lots(name.as_ref())))
            .collect();
        let sorted = |attempt: usize| {
            let mut columns: Vec<usize> = (0..names.len()).collect();
            columns.sort_by_cached_key(|&column| {
                let (group, name) = &lots[column];
                (group.number(attempt), name.number(attempt))
            });
            columns
        };
        if !self.has_rules() {
            return Attempt { columns: sorted(1), cost: 0 };
        }

        let costs = Costs::new(names.len(), &self.apart, &self.earlier);
        let (groups, _) = numbered((0..names.len()).map(|column| self.group_of(column)));
        let (teams, _) = numbered(rewards.iter().map(AsRef::as_ref));
        let attempt = |number: usize| match self.shape {
            Shape::Ring => improve(Ring::new(sorted(number), &costs), &groups),
            Shape::Teams => improve(Teams::new(sorted(number), &teams, &costs), &groups),
        };
        let mut best = attempt(1);
        for number in 2..=Self::attempts(names.len()) {
            if best.cost == 0 {
                break;
            }
            let next = attempt(number);
            if next.cost < best.cost {
                best = next;
            }
        }
        best
    }

    /// Turns who sits in each place into what each player gets.
    fn outcome_of(&self, columns: &[usize]) -> Vec<usize> {
        let mut outcome = vec![0; columns.len()];
        for (place, &column) in columns.iter().enumerate() {
            outcome[column] = match self.shape {
                Shape::Ring => columns[(place + 1) % columns.len()],
                Shape::Teams => place,
            };
        }
        outcome
    }
}

/// Makes the passes of one attempt. `groups` has the number of each column's group.
fn improve(mut places: impl Places, groups: &[usize]) -> Attempt {
    // Swaps stay within a group, so each place keeps the group that it starts with.
    let group_at: Vec<usize> =
        places.players().iter().map(|player| groups[player.column]).collect();
    let count = group_at.len();
    for _ in 0..Seating::PASSES {
        let mut has_swapped = false;
        for i in 0..count {
            let mut cost = places.cost_at(i);
            for j in 0..count {
                if cost == 0 {
                    break;
                }
                if i != j && group_at[i] == group_at[j] && places.swap_unless_worse(i, j) {
                    has_swapped = true;
                    cost = places.cost_at(i);
                }
            }
        }
        // The passes that are left would find the same seating, and change nothing either.
        if !has_swapped {
            break;
        }
    }
    // Each pair of neighbours is counted from both sides.
    let cost = (0..count).map(|place| places.cost_at(place)).sum::<u64>() / 2;
    Attempt { columns: places.players().iter().map(|player| player.column).collect(), cost }
}

/// Gives equal items the same number, counting from 0, and says how many numbers that took.
fn numbered<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> (Vec<usize>, usize) {
    let mut known = HashMap::new();
    let number = |item| {
        let next = known.len();
        *known.entry(item).or_insert(next)
    };
    let numbers = items.into_iter().map(number).collect();
    (numbers, known.len())
}
