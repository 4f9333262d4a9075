//! The method of pairing for a draw with tickets, groups, placed rungs or a last word.
//!
//! Everything that the room agreed on is hashed into the terms. The secret, the terms and the last
//! word give the key, and the key gives each player a ticket. Published receipts depend on every
//! byte that is hashed here.

use std::collections::HashSet;
use std::fmt;

use sha2::{Digest, Sha256};

use super::{Commitment, Conditions, Lineup, Secret};

/// What the terms cover. It is plain text, so that a receipt can be checked whatever later rules
/// say about names.
pub struct Agreement<'a> {
    pub players: Vec<Contender<'a>>,
    /// As typed, with one for each player.
    pub rewards: Vec<&'a str>,
    pub blanks: HashSet<&'a str>,
    /// Who placed a rung, and in which gap.
    pub placed: Vec<(&'a str, usize)>,
}

pub struct Contender<'a> {
    pub name: &'a str,
    pub tickets: usize,
    pub group: &'a str,
}

/// The hash of an [`Agreement`] and the commitment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms([u8; 32]);

/// The 64 hex digits that decide the draw. They are as private as the secret.
pub struct Key(String);

impl<'a> Agreement<'a> {
    pub fn of(lineup: &'a Lineup, conditions: &'a Conditions) -> Self {
        let players = lineup.players().iter().enumerate().map(|(column, name)| Contender {
            name: name.as_ref(),
            tickets: conditions.tickets_of(column),
            group: conditions.group_of(column),
        });
        Self {
            players: players.collect(),
            rewards: lineup.rewards().iter().map(AsRef::as_ref).collect(),
            blanks: lineup.blanks().into_iter().collect(),
            placed: conditions.placed.iter().map(|rung| (rung.name.as_ref(), rung.gap)).collect(),
        }
    }

    pub fn terms(&self, commitment: Commitment) -> Terms {
        let mut hash = Sha256::new_with_prefix(format!("{commitment}\n"));
        for Contender { name, tickets, group } in &self.players {
            hash.update(format!("player\t{name}\t{tickets}\t{group}\n"));
        }
        for typed in self.dealing_order() {
            hash.update(format!("reward\t{}\n", self.rewards[typed]));
        }
        for (name, gap) in &self.placed {
            hash.update(format!("rung\t{name}\t{gap}\n"));
        }
        Terms(hash.finalize().into())
    }

    /// For each player, the index of the reward that they win.
    pub fn outcome(&self, key: &Key) -> Vec<usize> {
        let mut columns: Vec<usize> = (0..self.players.len()).collect();
        columns.sort_by_cached_key(|&column| {
            let player = &self.players[column];
            (key.group_ticket(player.group), key.best_ticket(player))
        });

        let mut outcome = vec![0; columns.len()];
        for (column, reward) in columns.into_iter().zip(self.dealing_order()) {
            outcome[column] = reward;
        }
        outcome
    }

    /// The indexes of the rewards as typed, but with the blanks last.
    fn dealing_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.rewards.len()).collect();
        order.sort_by_cached_key(|&typed| self.blanks.contains(self.rewards[typed]));
        order
    }
}

impl Terms {
    pub fn of(commitment: Commitment, lineup: &Lineup, conditions: &Conditions) -> Self {
        Agreement::of(lineup, conditions).terms(commitment)
    }

    /// As many digits as people are shown of a commitment.
    pub fn shown(&self) -> String {
        hex::encode(&self.0[..Commitment::SHOWN_DIGITS / 2])
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Key {
    /// `word` is empty if nobody had the last word.
    pub fn new(secret: &Secret, terms: Terms, word: &str) -> Self {
        Self(hex::encode(Sha256::digest(format!("{}\n{terms}\n{word}", secret.disclose()))))
    }

    pub(super) fn disclose(&self) -> &str {
        &self.0
    }

    fn group_ticket(&self, group: &str) -> [u8; 32] {
        Sha256::digest(format!("{}\n{group}", self.0)).into()
    }

    /// The lowest of a player's tickets, so that each of them is one more chance to come first.
    fn best_ticket(&self, player: &Contender) -> Option<[u8; 32]> {
        let start = Sha256::new_with_prefix(format!("{}\n{}\n", self.0, player.name));
        let ticket = |number: usize| start.clone().chain_update(number.to_string()).finalize();
        (1..=player.tickets).map(|number| ticket(number).into()).min()
    }
}

#[cfg(test)]
mod tests;
