//! Who has won what since a room opened or was reset, and who that keeps out of the next draw.

use std::collections::HashSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::draws::{Drawn, Purpose, Share};
use super::ids::PersonId;
use crate::game::Name;
use crate::input::Repeat;

/// Past this, the oldest wins go, but never the one win of someone whom `repeat no` keeps out.
pub const MOST_WINS: usize = 20_000;

/// `P` tells people apart: an id in a room, and a name on disk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger<P: Eq + Hash = PersonId> {
    repeat: Repeat,
    /// Oldest first, and within one draw prize by prize.
    wins: Vec<Win<P>>,
    /// How many older wins have had to go.
    dropped: usize,
    last_winners: HashSet<P>,
    /// Who `/next` draws among: those from the draw that began the series who have not won in it.
    series: HashSet<P>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win<P = PersonId> {
    pub draw: u64,
    pub winner: P,
    pub reward: String,
    pub forfeited: bool,
    /// The name that the draw has for them, which they may have changed since.
    pub drawn_as: Name,
}

impl<P: Clone + Eq + Hash> Ledger<P> {
    pub fn new() -> Self {
        let (last_winners, series) = (HashSet::new(), HashSet::new());
        Self { repeat: Repeat::Yes, wins: Vec::new(), dropped: 0, last_winners, series }
    }

    pub fn repeat(&self) -> Repeat {
        self.repeat
    }

    pub fn set_repeat(&mut self, repeat: Repeat) {
        self.repeat = repeat;
    }

    pub fn wins(&self) -> &[Win<P>] {
        &self.wins
    }

    pub fn dropped(&self) -> usize {
        self.dropped
    }

    /// Everyone who has won, even if they forfeited.
    pub fn winners(&self) -> HashSet<&P> {
        self.wins.iter().map(|win| &win.winner).collect()
    }

    /// Those whom the repeat rule keeps out of the next draw for a prize.
    pub fn sitting_out(&self) -> HashSet<&P> {
        match self.repeat {
            Repeat::Yes => HashSet::new(),
            Repeat::No => self.winners(),
            Repeat::NotLast => self.last_winners.iter().collect(),
        }
    }

    pub fn is_in_series(&self, person: &P) -> bool {
        self.series.contains(person)
    }

    /// Whether `repeat no` needs every win that there is room for.
    pub fn is_full(&self) -> bool {
        self.repeat == Repeat::No
            && self.wins.len() >= MOST_WINS
            && self.winners().len() >= MOST_WINS
    }

    /// The index of the last prize that they still have.
    pub fn latest_win(&self, person: &P) -> Option<usize> {
        self.wins.iter().rposition(|win| win.winner == *person && !win.forfeited)
    }

    /// `people` are the draw's players, in column order.
    pub fn record(&mut self, drawn: &Drawn, people: &[P]) {
        match drawn.purpose() {
            Purpose::Order | Purpose::Teams => return,
            Purpose::Prizes => {
                self.series = people.iter().cloned().collect();
                self.last_winners.clear();
            }
            Purpose::Next => self.last_winners.clear(),
            Purpose::Redraw(index) => {
                if let Some(win) = self.wins.get_mut(index) {
                    win.forfeited = true;
                    self.last_winners.remove(&win.winner);
                }
            }
        }
        for win in wins_in(drawn, people) {
            self.series.remove(&win.winner);
            self.last_winners.insert(win.winner.clone());
            self.wins.push(win);
        }
        self.trim();
    }

    pub fn reset(&mut self) {
        self.wins = Vec::new();
        self.dropped = 0;
        self.last_winners = HashSet::new();
    }

    pub fn end_series(&mut self) {
        self.series = HashSet::new();
    }

    /// Takes out all that tells the results of the latest draw.
    pub fn hide_draw(&mut self, id: u64) {
        self.wins.retain(|win| win.draw != id);
        self.last_winners = HashSet::new();
        self.end_series();
    }

    /// The same ledger with people told apart in another way. Whoever has no new key is left out.
    pub fn map<Q: Eq + Hash>(self, mut key: impl FnMut(P) -> Option<Q>) -> Ledger<Q> {
        let mut wins = Vec::new();
        for Win { draw, winner, reward, forfeited, drawn_as } in self.wins {
            wins.extend(key(winner).map(|winner| Win {
                draw,
                winner,
                reward,
                forfeited,
                drawn_as,
            }));
        }
        Ledger {
            repeat: self.repeat,
            wins,
            dropped: self.dropped,
            last_winners: self.last_winners.into_iter().filter_map(&mut key).collect(),
            series: self.series.into_iter().filter_map(&mut key).collect(),
        }
    }

    /// Everyone whom the ledger refers to.
    pub fn people(&self) -> HashSet<&P> {
        let mut people = self.winners();
        people.extend(&self.last_winners);
        people.extend(&self.series);
        people
    }

    fn trim(&mut self) {
        let before = self.wins.len();
        if before <= MOST_WINS {
            return;
        }
        if self.repeat == Repeat::No {
            // One win is enough to keep someone out.
            let mut seen = HashSet::new();
            self.wins.reverse();
            self.wins.retain(|win| seen.insert(win.winner.clone()));
            self.wins.reverse();
        } else {
            self.drop_oldest(before - MOST_WINS);
        }
        self.dropped += before - self.wins.len();
    }

    /// Those of people who have won again go first, in case `repeat no` is chosen later.
    fn drop_oldest(&mut self, count: usize) {
        let mut seen = HashSet::new();
        let mut has_later_win: Vec<bool> =
            self.wins.iter().rev().map(|win| !seen.insert(win.winner.clone())).collect();
        let mut left = count;
        self.wins.retain(|_| {
            let goes = has_later_win.pop() == Some(true) && left > 0;
            if goes {
                left -= 1;
            }
            !goes
        });
        self.wins.drain(..left);
    }
}

/// Prize by prize in the typed order.
pub fn wins_in<P: Clone>(drawn: &Drawn, people: &[P]) -> Vec<Win<P>> {
    let won = drawn.shares().into_iter().filter(|share| !share.reward.is_blank());
    let win = |share: Share| {
        Some(Win {
            draw: drawn.id(),
            winner: people[drawn.participants().column_of(share.person)?].clone(),
            reward: share.reward.to_string(),
            forfeited: false,
            drawn_as: share.name.clone(),
        })
    };
    won.filter_map(win).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{CoinFlip, Draw, Height, Lineup, Secret};
    use crate::room::{draws::Participants, ids::Ids};
    use crate::testing::{numbered_players, rewards};

    fn everyone_wins(ledger: &mut Ledger<usize>, people: impl Iterator<Item = usize>) {
        let people: Vec<usize> = people.collect();
        let lineup = Lineup::new(numbered_players(people.len()), rewards(vec!["x"; people.len()]));
        let secret = Secret::from_bytes([0; 16]);
        let draw = Draw::new(lineup.unwrap(), Height::new(1).unwrap(), &secret, &CoinFlip);
        let mut ids = Ids::default();
        let ids = people.iter().map(|_| ids.person()).collect();
        let participants = Participants::of_people(Purpose::Prizes, draw.players().clone(), ids);
        ledger.record(&Drawn::new(1, draw.into(), participants.into(), secret), &people);
    }

    #[test]
    fn a_full_ledger_drops_repeated_wins_before_anyones_only_one() {
        let mut ledger = Ledger::new();
        everyone_wins(&mut ledger, 0..1);
        (0..3).for_each(|_| everyone_wins(&mut ledger, 1..=MOST_WINS / 2));
        assert_eq!((ledger.wins().len(), ledger.dropped()), (MOST_WINS, MOST_WINS / 2 + 1));
        assert_eq!(ledger.latest_win(&0), Some(0));

        ledger.set_repeat(Repeat::No);
        assert!(!ledger.is_full());
        everyone_wins(&mut ledger, MOST_WINS..2 * MOST_WINS);
        assert_eq!(ledger.sitting_out().len(), 1 + MOST_WINS / 2 + MOST_WINS);
        assert!(ledger.is_full());
    }
}
