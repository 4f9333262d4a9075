//! The method of pairing for a draw with tickets, groups, placed rungs or a last word.
//!
//! Everything that the room agreed on is hashed into the terms. The secret, the terms and the last
//! word give the key, and the key gives each player a lot for each ticket. Published receipts depend on every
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

/// The hash of the commitment and of all else that bears on a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms([u8; 32]);

/// The 64 hex digits that decide the draw. They are as private as the secret.
pub struct Key(String);

/// Terms in the making. They are the hash of lines, whose fields are parted by tabs.
pub(super) struct TermsHash(Sha256);

/// The numbered lots of a name or a group. A lot is the hash of `KEY\nLABEL\nNUMBER`.
pub(super) struct Lots(Sha256);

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
        let mut hash = TermsHash::new(commitment);
        for Contender { name, tickets, group } in &self.players {
            hash.line("player", [name, tickets.to_string().as_str(), group]);
        }
        for typed in self.dealing_order() {
            hash.line("reward", [self.rewards[typed]]);
        }
        for (name, gap) in &self.placed {
            hash.line("rung", [name, gap.to_string().as_str()]);
        }
        hash.finish()
    }

    /// For each player, the index of the reward that they win.
    pub fn outcome(&self, key: &Key) -> Vec<usize> {
        let mut columns: Vec<usize> = (0..self.players.len()).collect();
        columns.sort_by_cached_key(|&column| {
            let player = &self.players[column];
            (key.group_lot(player.group), key.best_lot(player))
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

impl TermsHash {
    pub fn new(commitment: Commitment) -> Self {
        Self(Sha256::new_with_prefix(format!("{commitment}\n")))
    }

    pub fn line(&mut self, word: &str, fields: impl IntoIterator<Item = impl fmt::Display>) {
        self.0.update(word);
        fields.into_iter().for_each(|field| self.0.update(format!("\t{field}")));
        self.0.update("\n");
    }

    pub fn finish(self) -> Terms {
        Terms(self.0.finalize().into())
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

    fn group_lot(&self, group: &str) -> [u8; 32] {
        Sha256::digest(format!("{}\n{group}", self.0)).into()
    }

    /// The lowest of a player's lots, so that each ticket is one more chance to come first.
    fn best_lot(&self, player: &Contender) -> Option<[u8; 32]> {
        let lots = self.lots(player.name);
        (1..=player.tickets).map(|ticket| lots.number(ticket)).min()
    }

    pub(super) fn lots(&self, label: &str) -> Lots {
        Lots(Sha256::new_with_prefix(format!("{}\n{label}\n", self.0)))
    }
}

impl Lots {
    pub fn number(&self, number: usize) -> [u8; 32] {
        self.0.clone().chain_update(number.to_string()).finalize().into()
    }
}

#[cfg(test)]
mod tests;
