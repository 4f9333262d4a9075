//! The bridge game: at each cell only one of two sides holds.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{Dice, Invalid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Up,
    Down,
}

impl Side {
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BridgeLength(usize);

impl BridgeLength {
    pub const RANGE: RangeInclusive<usize> = 3..=20;

    /// In a room, unless the host says otherwise.
    pub const DEFAULT: Self = Self(8);

    pub fn cells(self) -> usize {
        self.0
    }

    pub fn new(cells: usize) -> Result<Self, Invalid> {
        Self::RANGE.contains(&cells).then_some(Self(cells)).ok_or(Invalid::BadLength)
    }
}

/// At least one side, repeated or cut to make a bridge that a test can predict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Arc<[Side]>);

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let sides: Option<Arc<[Side]>> =
            letters.to_ascii_uppercase().chars().map(Side::from_letter).collect();
        sides.filter(|sides| !sides.is_empty()).map(Self).ok_or("the letters U and D, such as UDD")
    }
}

/// The side that holds, for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bridge(Vec<Side>);

impl Bridge {
    /// Random, unless there is a pattern.
    pub fn new(length: BridgeLength, pattern: Option<&Pattern>, dice: &mut Dice) -> Self {
        match pattern {
            Some(pattern) => Self::patterned(length, pattern),
            None => Self::random(length, dice),
        }
    }

    fn random(length: BridgeLength, dice: &mut Dice) -> Self {
        Self((0..length.0).map(|_| if dice.flip() { Side::Up } else { Side::Down }).collect())
    }

    fn patterned(length: BridgeLength, pattern: &Pattern) -> Self {
        Self(pattern.0.iter().copied().cycle().take(length.0).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub side: Side,
    pub held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Crossing,
    Fell,
    Crossed,
}

#[derive(Debug)]
struct Attempt {
    number: u64,
    steps: Vec<Step>,
}

/// One bridge, and the attempts to cross it.
#[derive(Debug)]
pub struct BridgeGame {
    bridge: Bridge,
    attempt: Attempt,
}

impl BridgeGame {
    pub fn new(bridge: Bridge) -> Self {
        Self { bridge, attempt: Attempt { number: 1, steps: Vec::new() } }
    }

    /// Takes a step, unless the attempt is already over.
    pub fn step(&mut self, side: Side) {
        if self.progress() == Progress::Crossing {
            let held = self.bridge.0[self.steps().len()] == side;
            self.attempt.steps.push(Step { side, held });
        }
    }

    pub fn retry(&mut self) {
        self.attempt = Attempt { number: self.attempt.number + 1, steps: Vec::new() };
    }

    pub fn progress(&self) -> Progress {
        match self.steps() {
            [.., Step { held: false, .. }] => Progress::Fell,
            steps if steps.len() == self.bridge.0.len() => Progress::Crossed,
            _ => Progress::Crossing,
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.attempt.steps
    }

    pub fn attempts(&self) -> u64 {
        self.attempt.number
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{Down, Up};
    use super::*;
    use crate::game::Secret;

    fn bridge(length: usize, pattern: &str) -> Bridge {
        Bridge::patterned(BridgeLength::new(length).unwrap(), &pattern.parse().unwrap())
    }

    #[test]
    fn a_bridge_has_3_to_20_cells() {
        let accepted: Vec<_> = (0..30).filter(|&cells| BridgeLength::new(cells).is_ok()).collect();
        assert_eq!(accepted, Vec::from_iter(3..=20));
    }

    #[test]
    fn one_is_up_and_zero_is_down() {
        let secret = Secret::from_bytes([1; 16]);
        let bridge = Bridge::random(BridgeLength(20), &mut Dice::new(&secret));
        let mut same_dice = Dice::new(&secret);
        assert!(bridge.0.iter().all(|&side| (side == Up) == same_dice.flip()));
        assert!(bridge.0.contains(&Up) && bridge.0.contains(&Down));
    }

    #[test]
    fn a_pattern_is_repeated_or_cut() {
        assert_eq!(bridge(5, "ud").0, [Up, Down, Up, Down, Up]);
        assert_eq!(bridge(3, "DDDUU").0, [Down, Down, Down]);
        assert!("".parse::<Pattern>().is_err() && "UX".parse::<Pattern>().is_err());
    }

    #[test]
    fn a_retry_keeps_the_bridge_and_counts() {
        let mut game = BridgeGame::new(bridge(3, "UDD"));
        [Up, Up].into_iter().for_each(|side| game.step(side));
        assert_eq!(game.progress(), Progress::Fell);
        game.retry();
        assert_eq!(game.steps(), []);
        [Up, Down, Down].into_iter().for_each(|side| game.step(side));
        assert_eq!((game.progress(), game.attempts()), (Progress::Crossed, 2));
    }
}
