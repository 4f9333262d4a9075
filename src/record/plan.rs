//! A draw that has been decided on, and is yet to be made.

use super::{Agreed, FAIR_LAYOUT, Kind, OPEN_LAYOUT, Record, Replaces};
use crate::game::{Conditions, Draw, Fair, Height, Lineup, Secret};

/// All that decides a draw. A room hands it over, so that the work is done away from its lock.
#[derive(Debug)]
pub struct Plan {
    lineup: Lineup,
    /// In an open round, the rows under the placed rungs.
    height: Height,
    stamp: Stamp,
    /// Its results stay hidden for a while after it is stored.
    pub is_staged: bool,
    /// `None` if the secret alone decides the draw.
    pub conditions: Option<Conditions>,
    pub kind: Kind,
    pub replaces: Option<Replaces>,
}

/// The circumstances of a draw: what its record says besides the draw itself.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub room: String,
    pub host: String,
    pub secret: Secret,
    pub seeded: bool,
}

impl Plan {
    pub fn new(lineup: Lineup, height: Height, stamp: Stamp) -> Self {
        let kind = Kind::default();
        Self { lineup, height, stamp, is_staged: false, conditions: None, kind, replaces: None }
    }

    /// About how large the receipt will be, found without making the draw.
    pub fn stored_bytes(&self) -> usize {
        /// The keys, the hashes and the circumstances.
        const FIXED: usize = 320;
        /// Two quotes and a comma.
        const ITEM: usize = 3;
        fn listed(items: &[impl AsRef<str>]) -> usize {
            items.iter().map(|item| item.as_ref().len() + ITEM).sum()
        }

        let players = self.lineup.players();
        // As typed, under the ladder, and as results.
        let rewards = 3 * listed(self.lineup.rewards());
        let rungs = self.height.rows() * (players.len() - 1 + ITEM);
        let conditions =
            self.conditions.as_ref().map_or(0, |it| listed(&it.groups) + ITEM * it.tickets.len());
        FIXED + listed(players) + rewards + rungs + conditions
    }

    /// The record has no id or time until it is stored.
    pub fn draw(self) -> (Draw, Record) {
        let Self { lineup, height, stamp, conditions, .. } = self;
        let draw = match &conditions {
            None => Draw::new(lineup, height, &stamp.secret, &Fair),
            Some(conditions) => Draw::under(conditions, lineup, height, &stamp.secret),
        };
        let players = draw.players().len();
        let is_open = conditions.as_ref().is_some_and(Conditions::has_open_ladder);
        let record = Record {
            id: 0,
            time: String::new(),
            room: stamp.room,
            host: stamp.host,
            commitment: stamp.secret.commitment().to_string(),
            secret: stamp.secret.disclose(),
            seeded: stamp.seeded,
            names: strings(draw.players().iter()),
            rewards: strings(draw.rewards()),
            rungs: draw.ladder().digits(0..players),
            bottom: strings(draw.bottom()),
            results: strings(draw.results()),
            layout: Some(if is_open { OPEN_LAYOUT } else { FAIR_LAYOUT }),
            kind: Some(self.kind),
            blanks: Some(strings(draw.lineup().blanks())),
            replaces: self.replaces,
            agreed: conditions.zip(draw.terms()).map(|(it, terms)| Agreed::new(it, players, terms)),
        };
        (draw, record)
    }
}

fn strings(items: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    items.into_iter().map(|item| item.as_ref().to_owned()).collect()
}
