//! A secret draw, from when it is stored until it is revealed.
//!
//! Its only result that gets out is the one in the envelope that is being opened.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Drawn, Envelope, Participants, Purpose};
use crate::event::{Event, Gift, RingChange, SecretListing};
use crate::game::{Commitment, Name, Reward};
use crate::input::EnvelopeCode;
use crate::record::Record;
use crate::room::ids::PersonId;

#[derive(Clone, Debug)]
pub struct Sealed {
    drawn: Drawn,
    /// What joins the history's draws when the secret ends.
    record: Arc<Record>,
    /// By column. One that is not here has never been opened.
    envelopes: BTreeMap<usize, Envelope>,
    /// The columns that were taken out of a ring.
    removed: BTreeSet<usize>,
}

/// What is in an envelope.
pub struct Contents {
    pub reward: Reward,
    /// In a ring, whose name that was.
    pub receiver: Option<PersonId>,
}

impl Sealed {
    pub fn new(drawn: Drawn, record: Record) -> Self {
        Self {
            drawn,
            record: Arc::new(record),
            envelopes: BTreeMap::new(),
            removed: BTreeSet::new(),
        }
    }

    pub fn listing(&self) -> SecretListing {
        let count = self.participants().len() - self.removed.len();
        SecretListing { id: self.drawn.id(), kind: self.drawn.purpose().kind(), count }
    }

    pub fn participants(&self) -> &Participants {
        self.drawn.participants()
    }

    pub fn id(&self) -> u64 {
        self.drawn.id()
    }

    /// As it was drawn.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// As the history gets it, with those who were removed.
    pub fn final_record(&self) -> Box<Record> {
        let removed = self.removed.iter().map(|&column| self.record.names[column].clone());
        Box::new(Record { removed: removed.collect(), ..Record::clone(&self.record) })
    }

    pub fn commitment(&self) -> Commitment {
        self.drawn.secret().commitment()
    }

    pub fn is_ring(&self) -> bool {
        self.drawn.purpose() == Purpose::Ring
    }

    /// What the room is told in place of a ladder.
    pub fn announcement(&self, next_commitment: Commitment) -> Vec<Event> {
        let terms = self.drawn.draw().terms().map(|terms| Event::Terms { terms, word_from: None });
        let (secret, commitment) = (self.listing(), self.commitment());
        terms.into_iter().chain([Event::Sealed { secret, commitment, next_commitment }]).collect()
    }

    /// Everyone who has an envelope, in column order.
    pub fn holders(&self) -> impl Iterator<Item = (PersonId, Envelope)> {
        let people = self.participants().people().iter();
        people.filter_map(|&person| Some((person, self.envelope(person)?)))
    }

    /// `None` if they did not play, or were removed.
    pub fn envelope(&self, person: PersonId) -> Option<Envelope> {
        Some(self.envelopes.get(&self.column_of(person)?).copied().unwrap_or_default())
    }

    pub fn name_on_envelope(&self, person: PersonId) -> Option<&Name> {
        Some(&self.participants().players()[self.column_of(person)?])
    }

    /// Whose envelope was drawn under the name with this key.
    pub fn drawn_as(&self, key: &str) -> Option<PersonId> {
        let person = self.participants().people()[self.participants().players().find(key)?];
        self.envelope(person).map(|_| person)
    }

    pub fn is_code_of(&self, person: PersonId, typed: &str) -> bool {
        self.envelope(person)
            .zip(EnvelopeCode::parse(typed))
            .is_some_and(|(it, code)| it.has_code(code))
    }

    pub fn set_envelope(&mut self, person: PersonId, envelope: Envelope) {
        if let Some(column) = self.participants().column_of(person) {
            self.envelopes.insert(column, envelope);
        }
    }

    /// Those that have ever been opened, also of people who were removed since.
    pub fn used_envelopes(&self) -> impl Iterator<Item = (PersonId, Envelope)> {
        self.envelopes.iter().map(|(&column, &it)| (self.participants().people()[column], it))
    }

    pub fn opened(&self) -> usize {
        let is_open = |(column, it): &(&usize, &Envelope)| {
            it.opened.is_some() && !self.removed.contains(column)
        };
        self.envelopes.iter().filter(is_open).count()
    }

    /// `None` if they have no envelope, or are alone in the ring.
    pub fn contents(&self, person: PersonId) -> Option<Contents> {
        let column = self.column_of(person)?;
        if !self.is_ring() {
            return Some(Contents {
                reward: self.drawn.draw().result(column).clone(),
                receiver: None,
            });
        }
        let receiver = self.drawn.share(self.receiver_of(column)?);
        Some(Contents { reward: receiver.name.into(), receiver: Some(receiver.person) })
    }

    pub fn removed(&self) -> impl Iterator<Item = PersonId> {
        self.removed.iter().map(|&column| self.participants().people()[column])
    }

    /// Takes people out of the ring, or puts them back. Every envelope goes stale, since to mark
    /// only the giver's would show who that is to anyone who enters under their name.
    pub fn set_removed(&mut self, people: &[PersonId], are_removed: bool) {
        for column in people.iter().filter_map(|&it| self.drawn.participants().column_of(it)) {
            if are_removed {
                self.removed.insert(column);
            } else {
                self.removed.remove(&column);
            }
        }
        self.envelopes.values_mut().for_each(|envelope| envelope.is_stale = true);
    }

    /// Ends the secret.
    pub fn open(self) -> Unsealed {
        let columns = (0..self.participants().len()).filter(|it| !self.removed.contains(it));
        let gifts: Vec<_> = columns
            .filter(|_| self.is_ring())
            .filter_map(|it| Some((it, self.receiver_of(it)?)))
            .collect();
        let name = |column: usize| self.drawn.share(column).name.clone();
        let changed =
            gifts.iter().filter(|&&(giver, receiver)| self.next_of(giver) != Some(receiver));
        let change = RingChange {
            changes: changed
                .map(|&(from, to)| Gift { giver: name(from), receiver: name(to) })
                .collect(),
            removed: self.removed.iter().copied().map(name).collect(),
        };
        let people = self.participants().people();
        Unsealed {
            pairs: gifts
                .iter()
                .map(|&(giver, receiver)| vec![people[giver], people[receiver]])
                .collect(),
            change: (!change.removed.is_empty()).then_some(change),
            drawn: self.drawn,
        }
    }

    fn column_of(&self, person: PersonId) -> Option<usize> {
        self.participants().column_of(person).filter(|column| !self.removed.contains(column))
    }

    /// As it was drawn.
    fn next_of(&self, column: usize) -> Option<usize> {
        self.participants().players().find(self.drawn.draw().result(column).as_ref())
    }

    /// A giver takes over the receiver of whoever was removed.
    fn receiver_of(&self, giver: usize) -> Option<usize> {
        let onwards = std::iter::successors(self.next_of(giver), |&column| self.next_of(column));
        let mut within_reach = onwards.take(self.removed.len() + 1);
        within_reach.find(|it| !self.removed.contains(it)).filter(|&receiver| receiver != giver)
    }
}

/// A secret draw whose time has come.
pub struct Unsealed {
    pub drawn: Drawn,
    /// In a ring, each giver with whom they really gave to.
    pub pairs: Vec<Vec<PersonId>>,
    pub change: Option<RingChange>,
}
