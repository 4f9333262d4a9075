//! Checks that a receipt's results follow from its secret, and that its ladder leads to them.

use std::collections::HashSet;

use super::{LAYOUT, Receipt, ReceiptError};
use crate::game::{Dice, Fair, Height, Ladder, Secret, Strategy};

impl Receipt {
    /// Checks the commitment, the tickets and the ladder.
    ///
    /// What is left to the reader is to compare the commitment, the names and the rewards with
    /// what the room saw.
    ///
    /// # Errors
    ///
    /// [`ReceiptError::DoesNotHold`], with the first thing that does not.
    pub fn verify(&self) -> Result<(), ReceiptError> {
        self.first_flaw().map_err(ReceiptError::DoesNotHold)
    }

    fn first_flaw(&self) -> Result<(), String> {
        let secret = self.check_commitment()?;
        self.check_lists()?;
        let outcome = secret.outcome(&self.names, &self.rewards);
        self.check_results("the tickets give", |column| &self.rewards[outcome[column]])?;
        let ladder = Ladder::from_digits(self.names.len(), &self.rungs).map_err(|row| {
            let row = row + 1;
            format!("row {row} of the rungs needs a 0 or 1 for each gap, and no rungs that touch")
        })?;
        self.check_results("the ladder leads to", |column| &self.bottom[ladder.landing(column)])?;
        match self.layout {
            Some(LAYOUT) => self.check_layout(&secret, &outcome, &ladder),
            _ => Ok(()),
        }
    }

    fn check_commitment(&self) -> Result<Secret, &'static str> {
        let secret =
            Secret::from_hex(&self.secret).ok_or("the secret is not 32 lower-case hex digits")?;
        let sealed = secret.commitment().to_string().eq_ignore_ascii_case(&self.commitment);
        sealed.then_some(secret).ok_or("the commitment is not the SHA-256 of the secret")
    }

    fn check_lists(&self) -> Result<(), String> {
        let players = self.names.len();
        if players == 0 {
            return Err("there are no names".into());
        }
        let lists =
            [("rewards", &self.rewards), ("bottom", &self.bottom), ("results", &self.results)];
        if let Some((key, list)) = lists.iter().find(|(_, list)| list.len() != players) {
            return Err(format!("there are {players} names, but \"{key}\" has {}", list.len()));
        }
        let mut seen = HashSet::new();
        match self.names.iter().find(|&name| !seen.insert(name)) {
            Some(name) => Err(format!("the name {name:?} is listed twice")),
            None => Ok(()),
        }
    }

    fn check_results<'a>(
        &self,
        evidence: &str,
        reward_of: impl Fn(usize) -> &'a String,
    ) -> Result<(), String> {
        self.names.iter().zip(&self.results).enumerate().try_for_each(|(column, (name, result))| {
            match reward_of(column) {
                reward if reward == result => Ok(()),
                reward => {
                    Err(format!("the result of {name:?} is {result:?}, but {evidence} {reward:?}"))
                }
            }
        })
    }

    /// Catches even a change that alters no result, such as a rung between two blanks.
    fn check_layout(
        &self,
        secret: &Secret,
        outcome: &[usize],
        ladder: &Ladder,
    ) -> Result<(), String> {
        let height = Height::new(self.rungs.len()).map_err(|_| "the rungs have too many rows")?;
        let laid = Fair.lay(outcome, height, &mut Dice::new(secret));
        let bottom = laid.bottom.iter().map(|&typed| &self.rewards[typed]);
        if laid.ladder == *ladder && bottom.eq(&self.bottom) {
            return Ok(());
        }
        Err("the rungs are not the ladder that the secret lays for these names and rewards".into())
    }
}
