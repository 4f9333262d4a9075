//! A finished ladder with its names and rewards.

use std::collections::HashSet;
use std::sync::Arc;

use super::{
    Agreement, CannotKeepApart, Conditions, Dice, Fair, Height, Key, Ladder, Layout, Open, Players,
    Reward, Rewards, Seating, Secret, Strategy, Terms, placed_rows,
};

/// Players, and as many rewards in the order in which they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    players: Arc<Players>,
    rewards: Arc<[Reward]>,
}

impl Lineup {
    /// `None` if the counts differ.
    pub fn new(players: Players, rewards: Rewards) -> Option<Self> {
        (players.len() == rewards.len())
            .then(|| Self { players: players.into(), rewards: rewards.into() })
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn rewards(&self) -> &[Reward] {
        &self.rewards
    }

    /// The label of each blank, once.
    pub fn blanks(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let blanks = self.rewards.iter().filter(|reward| reward.is_blank());
        blanks.map(AsRef::as_ref).filter(|&label| seen.insert(label)).collect()
    }
}

/// A result is only ever found by following the ladder, so picture and result cannot disagree.
#[derive(Debug, PartialEq, Eq)]
pub struct Draw {
    lineup: Lineup,
    ladder: Ladder,
    bottom: Rewards,
    /// Where the ladder leads from each column.
    landings: Vec<usize>,
    terms: Option<Terms>,
    placed_rows: usize,
    repeats: Option<usize>,
    is_mended: bool,
}

impl Draw {
    /// A draw that the secret alone decides.
    pub fn new(lineup: Lineup, height: Height, secret: &Secret, strategy: &dyn Strategy) -> Self {
        let outcome = secret.outcome(&lineup.players, &lineup.rewards);
        Self::laid_out(lineup, strategy.lay(&outcome, height, &mut Dice::new(secret)))
    }

    /// A draw that the secret and the conditions decide together. If it is open, `height` counts
    /// only the rows under the placed rungs.
    pub fn under(conditions: &Conditions, lineup: Lineup, height: Height, secret: &Secret) -> Self {
        let agreement = Agreement::of(&lineup, conditions);
        let terms = agreement.terms(secret.commitment());
        let key = Key::new(secret, terms, conditions.word.as_ref().map_or("", |word| &word.text));
        let outcome = agreement.outcome(&key);

        let placed = placed_rows(outcome.len(), conditions.placed.iter().map(|rung| rung.gap));
        let strategy: &dyn Strategy =
            if conditions.has_open_ladder() { &Open(&placed) } else { &Fair };
        let layout = strategy.lay(&outcome, height, &mut Dice::of_key(&key));
        Self::laid_out(lineup, layout).with_terms(terms, placed.len())
    }

    /// A draw that the secret and the rules of a seating decide together.
    pub fn seated(
        seating: &Seating,
        lineup: Lineup,
        height: Height,
        secret: &Secret,
    ) -> Result<Self, CannotKeepApart> {
        let (names, rewards) = (lineup.players(), lineup.rewards());
        debug_assert_eq!(seating.check(names.len()), Ok(()));
        let terms = seating.terms(secret.commitment(), names, rewards);
        let key = Key::new(secret, terms, "");
        let outcome = seating.outcome(&key, names, rewards)?;
        let layout = Fair.lay(&outcome.won, height, &mut Dice::of_key(&key));
        Ok(Self::laid_out(lineup, layout).with_seating(terms, seating, outcome.is_mended))
    }

    /// A draw that was made earlier. `None` if the parts differ in width.
    pub fn restore(lineup: Lineup, ladder: Ladder, bottom: Rewards) -> Option<Self> {
        let fits = ladder.pillars() == lineup.players.len() && ladder.pillars() == bottom.len();
        fits.then(|| Self::traced(lineup, ladder, bottom))
    }

    pub fn with_terms(self, terms: Terms, placed_rows: usize) -> Self {
        Self { terms: Some(terms), placed_rows, ..self }
    }

    pub fn with_seating(self, terms: Terms, seating: &Seating, is_mended: bool) -> Self {
        let results: Vec<&Reward> = self.results().collect();
        let repeats = seating.repeats(self.players(), &results);
        Self { terms: Some(terms), repeats: Some(repeats), is_mended, ..self }
    }

    fn laid_out(lineup: Lineup, layout: Layout) -> Self {
        let bottom = layout.bottom.iter().map(|&typed| lineup.rewards[typed].clone()).collect();
        Self::traced(lineup, layout.ladder, bottom)
    }

    fn traced(lineup: Lineup, ladder: Ladder, bottom: Rewards) -> Self {
        Self {
            landings: ladder.landings(),
            lineup,
            ladder,
            bottom,
            terms: None,
            placed_rows: 0,
            repeats: None,
            is_mended: false,
        }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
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
        &self.bottom
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// `None` if the secret alone decided the draw.
    pub fn terms(&self) -> Option<Terms> {
        self.terms
    }

    /// How many pairs of neighbours were neighbours in an earlier draw. `None` if it is no seating.
    pub fn repeats(&self) -> Option<usize> {
        self.repeats
    }

    /// Whether it is a ring that the search alone did not find.
    pub fn is_mended(&self) -> bool {
        self.is_mended
    }

    /// How many rows at the top of the ladder hold placed rungs.
    pub fn placed_rows(&self) -> usize {
        self.placed_rows
    }

    /// The column at whose foot the player of `column` arrives.
    pub fn landing(&self, column: usize) -> usize {
        self.landings[column]
    }

    pub fn result(&self, column: usize) -> &Reward {
        &self.bottom[self.landing(column)]
    }

    /// Every player's result, in column order.
    pub fn results(&self) -> impl Iterator<Item = &Reward> {
        (0..self.players().len()).map(|column| self.result(column))
    }
}
