//! A draw that has been decided on, and is yet to be made.

use std::collections::BTreeMap;

use super::{Agreed, Basis, FAIR_LAYOUT, Kind, OPEN_LAYOUT, Record, Replaces, Seated};
use crate::game::{CannotKeepApart, Draw, Fair, Height, Lineup, Method, Secret};

/// All that decides a draw. A room hands it over, so that the work is done away from its lock.
#[derive(Debug)]
pub struct Plan {
    pub lineup: Lineup,
    /// In an open round, the rows under the placed rungs.
    pub height: Height,
    pub stamp: Stamp,
    pub method: Method,
    /// A seating is recorded with the kind of its shape instead, since that is part of its proof.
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
    /// About how large the receipt will be, found without making the draw.
    pub fn stored_bytes(&self) -> usize {
        /// The keys, the hashes and the circumstances.
        const FIXED: usize = 320;
        /// Two quotes and a comma.
        const ITEM: usize = 3;
        /// Up to three digits and a comma.
        const COLUMN: usize = 4;
        fn listed(items: &[impl AsRef<str>]) -> usize {
            items.iter().map(|item| item.as_ref().len() + ITEM).sum()
        }

        let players = self.lineup.players();
        // As typed, under the ladder, and as results.
        let rewards = 3 * listed(self.lineup.rewards());
        let rungs = self.height.rows() * (players.len() - 1 + ITEM);
        let method = match &self.method {
            Method::Secret => 0,
            Method::Terms(it) => listed(&it.groups) + ITEM * it.tickets.len(),
            Method::Seating(it) => {
                let columns: usize = it.apart.iter().chain(&it.earlier).map(Vec::len).sum();
                listed(&it.groups) + COLUMN * columns
            }
        };
        FIXED + listed(players) + rewards + rungs + method
    }

    /// About how many hashes it takes to make the draw, or as much other work.
    pub fn work(&self) -> usize {
        self.method.work(self.lineup.players().len())
    }

    /// The record has no id or time until it is stored.
    pub fn draw(self) -> Result<(Draw, Record), CannotKeepApart> {
        let Self { lineup, height, stamp, method, .. } = self;
        let players = lineup.players().len();
        let draw = match &method {
            Method::Secret => Draw::new(lineup, height, &stamp.secret, &Fair),
            Method::Terms(conditions) => Draw::under(conditions, lineup, height, &stamp.secret),
            Method::Seating(seating) => Draw::seated(seating, lineup, height, &stamp.secret)?,
        };
        let is_open = matches!(&method, Method::Terms(conditions) if conditions.has_open_ladder());
        let (kind, basis) = match (method, draw.terms()) {
            (Method::Secret, _) | (_, None) => (self.kind, Basis::Secret),
            (Method::Terms(conditions), Some(terms)) => {
                (self.kind, Basis::Terms(Agreed::new(conditions, players, terms)))
            }
            (Method::Seating(seating), Some(terms)) => (
                seating.shape.into(),
                Basis::Seating(Seated::new(seating, terms, draw.is_mended())),
            ),
        };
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
            kind: Some(kind),
            blanks: Some(strings(draw.lineup().blanks())),
            replaces: self.replaces,
            void: false,
            listed_as: BTreeMap::new(),
            removed: Vec::new(),
            basis,
        };
        Ok((draw, record))
    }
}

fn strings(items: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    items.into_iter().map(|item| item.as_ref().to_owned()).collect()
}
