//! Turns a record back into a draw, for a room that goes on after a restart.

use super::{Basis, Record};
use crate::game::{Draw, Ladder, Lineup, Name, Players, Reward, Rewards, Secret, placed_rows_on};
use crate::text;

/// The server that stored a name may have had a higher limit than this one has.
const NAME_CHARACTERS: usize = 100;

impl Record {
    /// `None` if the record is damaged.
    pub fn secret(&self) -> Option<Secret> {
        Secret::from_hex(&self.secret)
    }

    /// The draw as it was stored. `None` if its parts do not fit each other or today's rules.
    pub fn to_draw(&self) -> Option<Draw> {
        let name = |stored: &String| Name::within(&text::printable(stored), NAME_CHARACTERS).ok();
        let players = Players::new(self.names.iter().map(name).collect::<Option<_>>()?).ok()?;
        let ladder = Ladder::from_digits(players.len(), &self.rungs).ok()?;
        let lineup = Lineup::new(players, self.typed(&self.rewards))?;
        let draw = Draw::restore(lineup, ladder, self.typed(&self.bottom))?;

        match &self.basis {
            Basis::Secret => Some(draw),
            Basis::Terms(agreed) => {
                let terms = agreed.agreement(self).terms(self.secret()?.commitment());
                let placed_rows = placed_rows_on(draw.ladder(), agreed.gaps())?;
                Some(draw.with_terms(terms, placed_rows))
            }
            Basis::Seating(seated) => {
                let seating = seated.seating(self).ok()?;
                let terms = seating.terms(self.secret()?.commitment(), &self.names, &self.rewards);
                Some(draw.with_seating(terms, &seating, seated.is_mended))
            }
        }
    }

    fn typed(&self, labels: &[String]) -> Rewards {
        let reward = |label: &String| {
            let shown = text::printable(label).into();
            if self.is_blank(label) { Reward::Blank(shown) } else { Reward::Named(shown) }
        };
        labels.iter().map(reward).collect()
    }
}
