//! Who has won what since a room opened or was reset, and who that keeps out of the next draw.
//!
//! Who sits out is worked out from the wins each time, so taking a draw back needs only its wins
//! to go.

use std::collections::{BTreeSet, HashSet};

use super::push_bounded;
use crate::game::Name;
use crate::input::Repeat;
use crate::room::draws::{Drawn, Purpose, Share, WinId};
use crate::room::ids::PersonId;

/// Past this, the oldest wins go, but never the one win of someone whom `repeat no` keeps out.
const MOST_WINS: usize = 20_000;

/// The series before the present one goes on if the draw that began this one is voided.
const KEPT_SERIES: usize = 2;
const KEPT_WITHOUT_WINNER: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// Oldest first, and within one draw prize by prize.
    wins: Vec<Win>,
    /// How many older wins have had to go.
    dropped: usize,
    series: Vec<Series>,
    /// The latest draws that had only blanks. After one, nobody won last.
    without_winner: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub draw: u64,
    pub winner: PersonId,
    pub reward: String,
    /// The name that the draw has for them, which they may have changed since.
    pub won_as: Name,
    pub forfeited: bool,
    /// The draw in which this prize was first drawn, and the rule that stood for it.
    pub first_draw: u64,
    pub rule: Repeat,
    pub replaces: Option<WinId>,
    /// Its draw shared different rewards out among all its players, so nobody was singled out.
    pub is_a_share: bool,
}

/// `/next` draws among the players of this draw who have won nothing since.
#[derive(Clone, Debug)]
pub struct Series {
    pub draw: u64,
    pub players: Vec<PersonId>,
}

impl Win {
    pub fn id(&self) -> WinId {
        WinId { draw: self.draw, winner: self.winner }
    }
}

impl Ledger {
    pub fn new(
        wins: Vec<Win>,
        dropped: usize,
        series: Vec<Series>,
        without_winner: Vec<u64>,
    ) -> Self {
        Self { wins, dropped, series, without_winner }
    }

    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// Those that were not forfeited.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &Win> {
        self.wins.iter().filter(|win| !win.forfeited)
    }

    pub fn has_won(&self, person: PersonId) -> bool {
        self.wins.iter().any(|win| win.winner == person)
    }

    /// Whether a reset would leave it as it is.
    pub fn is_empty(&self) -> bool {
        self.wins.is_empty() && self.without_winner.is_empty()
    }

    pub fn dropped(&self) -> usize {
        self.dropped
    }

    pub fn series(&self) -> &[Series] {
        &self.series
    }

    pub fn without_winner(&self) -> &[u64] {
        &self.without_winner
    }

    /// Those whom this rule keeps out of the next draw for a prize.
    pub fn sitting_out(&self, rule: Repeat) -> HashSet<PersonId> {
        match rule {
            Repeat::Yes => HashSet::new(),
            Repeat::No => self.wins.iter().map(|win| win.winner).collect(),
            Repeat::NotLast => self.last_winners_before(u64::MAX),
        }
    }

    /// Those whom the rule of its time kept from this prize, and everyone who won in its draw.
    pub fn barred_from(&self, prize: WinId) -> HashSet<PersonId> {
        let Some(prize) = self.find(prize) else { return HashSet::new() };
        let mut barred = match prize.rule {
            Repeat::NotLast => self.last_winners_before(prize.first_draw),
            rule => self.sitting_out(rule),
        };
        let of_its_draw = self.wins.iter().filter(|win| win.first_draw == prize.first_draw);
        barred.extend(of_its_draw.map(|win| win.winner));
        barred
    }

    /// Whom `/next` draws among.
    pub fn left_in_series(&self) -> HashSet<PersonId> {
        self.series.last().map(|series| self.left_in(series)).unwrap_or_default()
    }

    /// Whether this rule needs every win that there is room for.
    pub fn is_full(&self, rule: Repeat) -> bool {
        rule == Repeat::No
            && self.wins.len() >= MOST_WINS
            && self.sitting_out(rule).len() >= MOST_WINS
    }

    /// Everyone whom the ledger refers to.
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        let in_series = self.series.iter().flat_map(|series| series.players.iter().copied());
        self.wins.iter().map(|win| win.winner).chain(in_series)
    }

    pub(super) fn record(&mut self, drawn: &Drawn, rule: Repeat) {
        let mut wins = wins_in(drawn, rule);
        match drawn.purpose() {
            Purpose::Order
            | Purpose::Teams
            | Purpose::NewTeams
            | Purpose::Ring
            | Purpose::Secret => return,
            Purpose::Prizes => {
                let players = drawn.participants().people().to_vec();
                push_bounded(&mut self.series, Series { draw: drawn.id(), players }, KEPT_SERIES);
            }
            // A series leaves its winners out, whatever the room's rule.
            Purpose::Next => wins.iter_mut().for_each(|win| win.rule = Repeat::No),
            Purpose::Redraw(replaced) => self.forfeit(replaced, &mut wins),
        }
        if wins.is_empty() {
            push_bounded(&mut self.without_winner, drawn.id(), KEPT_WITHOUT_WINNER);
        }
        self.wins.extend(wins);
        self.trim(rule);
    }

    /// These draws, the redraws that replaced their wins, and theirs. The ids are in order.
    pub fn with_redraws(&self, draws: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let mut all = BTreeSet::from_iter(draws);
        for win in &self.wins {
            if win.replaces.is_some_and(|replaced| all.contains(&replaced.draw)) {
                all.insert(win.draw);
            }
        }
        all.into_iter().collect()
    }

    /// It is as if these draws had not happened. Their ids are in order.
    pub(super) fn void(&mut self, draws: &[u64]) {
        let is_void = |draw: u64| draws.binary_search(&draw).is_ok();
        let void_wins = self.wins.iter().filter(|win| is_void(win.draw));
        let standing_again: HashSet<WinId> = void_wins.filter_map(|win| win.replaces).collect();
        self.wins.retain(|win| !is_void(win.draw));
        for win in self.wins.iter_mut().filter(|win| standing_again.contains(&win.id())) {
            win.forfeited = false;
        }
        self.series.retain(|series| !is_void(series.draw));
        self.without_winner.retain(|&draw| !is_void(draw));
    }

    /// The series goes on, still without those who won in it.
    pub(super) fn reset(&mut self) {
        let mut series = self.series.clone();
        for one in &mut series {
            let left = self.left_in(one);
            one.players.retain(|player| left.contains(player));
        }
        *self = Self { series, ..Self::default() };
    }

    pub(super) fn end_series(&mut self) {
        self.series = Vec::new();
    }

    fn find(&self, id: WinId) -> Option<&Win> {
        self.wins.iter().rfind(|win| win.id() == id)
    }

    fn left_in(&self, series: &Series) -> HashSet<PersonId> {
        let mut left: HashSet<PersonId> = series.players.iter().copied().collect();
        for win in self.wins.iter().filter(|win| win.draw >= series.draw) {
            left.remove(&win.winner);
        }
        left
    }

    /// The winners of the last draw before this one, and of the redraws that followed it.
    fn last_winners_before(&self, draw: u64) -> HashSet<PersonId> {
        let earlier = || self.wins.iter().filter(|win| win.draw < draw && !win.is_a_share);
        let without_winner = self.without_winner.iter().copied().filter(|&it| it < draw);
        let last = earlier().map(|win| win.first_draw).chain(without_winner).max().unwrap_or(0);
        earlier().filter(|win| win.draw >= last && !win.forfeited).map(|win| win.winner).collect()
    }

    fn forfeit(&mut self, id: WinId, heirs: &mut [Win]) {
        let Some(lost) = self.wins.iter_mut().rfind(|win| win.id() == id) else { return };
        lost.forfeited = true;
        for heir in heirs {
            heir.first_draw = lost.first_draw;
            heir.rule = lost.rule;
            heir.replaces = Some(id);
            heir.is_a_share = lost.is_a_share;
        }
    }

    /// The wins of people who have won again go first, since one is enough to keep someone out.
    fn trim(&mut self, rule: Repeat) {
        let excess = self.wins.len().saturating_sub(MOST_WINS);
        if excess == 0 {
            return;
        }
        let mut seen = HashSet::new();
        let newest_first = (0..self.wins.len()).rev();
        let (mut going, only): (Vec<_>, Vec<_>) =
            newest_first.partition(|&index| !seen.insert(self.wins[index].winner));
        going.reverse();
        if rule != Repeat::No {
            going.extend(only.into_iter().rev());
            going.truncate(excess);
        }
        let going: HashSet<usize> = going.into_iter().collect();
        let wins = std::mem::take(&mut self.wins).into_iter().enumerate();
        self.wins = wins.filter(|(index, _)| !going.contains(index)).map(|(_, win)| win).collect();
        self.dropped += going.len();
    }
}

/// Prize by prize in the typed order.
fn wins_in(drawn: &Drawn, rule: Repeat) -> Vec<Win> {
    if !drawn.purpose().gives_wins() {
        return Vec::new();
    }
    let shares = drawn.shares();
    let is_a_share = !shares.iter().any(|share| share.reward.is_blank())
        && shares.windows(2).any(|two| two[0].reward != two[1].reward);
    let win = |share: Share| Win {
        draw: drawn.id(),
        winner: share.person,
        reward: share.reward.to_string(),
        won_as: share.name.clone(),
        forfeited: false,
        first_draw: drawn.id(),
        rule,
        replaces: None,
        is_a_share,
    };
    shares.into_iter().filter(|share| !share.reward.is_blank()).map(win).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{CoinFlip, Draw, Height, Lineup, Secret};
    use crate::room::draws::Participants;
    use crate::room::ids::Ids;
    use crate::testing::{numbered_players, rewards};

    fn everyone_wins(ledger: &mut Ledger, people: &[PersonId], rule: Repeat) {
        let lineup = Lineup::new(numbered_players(people.len()), rewards(vec!["x"; people.len()]));
        let secret = Secret::from_bytes([0; 16]);
        let draw = Draw::new(lineup.unwrap(), Height::new(1).unwrap(), &secret, &CoinFlip);
        let players =
            Participants::of_people(Purpose::Prizes, draw.players().clone(), people.into());
        ledger.record(&Drawn::new(1, draw.into(), players.into(), secret), rule);
    }

    #[test]
    fn a_full_ledger_drops_repeated_wins_before_anyones_only_one() {
        let (mut ledger, mut ids) = (Ledger::default(), Ids::default());
        let people: Vec<_> = (0..2 * MOST_WINS).map(|_| ids.person()).collect();
        everyone_wins(&mut ledger, &people[..1], Repeat::Yes);
        (0..3).for_each(|_| everyone_wins(&mut ledger, &people[1..=MOST_WINS / 2], Repeat::Yes));
        assert_eq!((ledger.wins().len(), ledger.dropped()), (MOST_WINS, MOST_WINS / 2 + 1));
        assert_eq!(ledger.wins()[0].winner, people[0]);

        assert!(!ledger.is_full(Repeat::No));
        everyone_wins(&mut ledger, &people[MOST_WINS..], Repeat::No);
        assert_eq!(ledger.sitting_out(Repeat::No).len(), 1 + MOST_WINS / 2 + MOST_WINS);
        assert!(ledger.is_full(Repeat::No));
    }
}
