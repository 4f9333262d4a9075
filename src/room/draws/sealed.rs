//! A secret draw, from when it is stored until it is revealed.
//!
//! Its only result that gets out is the one in the envelope that is being opened.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::{Drawn, Envelope, Participants, Proof, Purpose};
use crate::event::{Event, Fault, Gift, Letter, RingChange, SecretListing, Shut};
use crate::game::{Commitment, Name, Reward};
use crate::input::EnvelopeCode;
use crate::record::Record;
use crate::room::ids::{Badge, PersonId};

#[derive(Clone, Debug)]
pub struct Sealed {
    drawn: Drawn,
    /// What joins the history's draws when the secret ends.
    record: Arc<Record>,
    /// By column.
    envelopes: Vec<Envelope>,
    /// The columns that were taken out of a ring.
    removed: BTreeSet<usize>,
}

/// A look into an envelope that has been allowed, and is yet to happen.
#[derive(Debug)]
pub struct Look {
    pub owner: PersonId,
    pub before: Envelope,
    pub after: Envelope,
    pub letter: Letter,
    /// Someone else whose envelope was opened at the same seat, if this breaks a seal.
    pub opened_here: Option<PersonId>,
}

impl Sealed {
    /// `envelopes` has one for each player.
    pub fn new(drawn: Drawn, record: Record, envelopes: Vec<Envelope>) -> Self {
        Self { drawn, record: Arc::new(record), envelopes, removed: BTreeSet::new() }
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
        let (secret, dealt, commitment) = (self.listing(), self.dealt(), self.commitment());
        terms
            .into_iter()
            .chain([Event::Sealed { secret, dealt, commitment, next_commitment }])
            .collect()
    }

    /// Each role with its count, the rarest first. That order tells nothing of who has which.
    pub fn dealt(&self) -> Vec<(Reward, usize)> {
        let mut counts = BTreeMap::new();
        for role in self.drawn.draw().results().filter(|_| !self.is_ring()) {
            counts.entry(role.as_ref()).or_insert((role.clone(), 0)).1 += 1;
        }
        let mut dealt = Vec::from_iter(counts.into_values());
        dealt.sort_by_key(|&(_, count)| count);
        dealt
    }

    /// Everyone who has an envelope, in column order.
    pub fn holders(&self) -> impl Iterator<Item = (PersonId, &Envelope)> {
        let people = self.participants().people().iter();
        people.filter_map(|&person| Some((person, self.envelope(person)?)))
    }

    /// `None` if they did not play, or were removed.
    pub fn envelope(&self, person: PersonId) -> Option<&Envelope> {
        self.envelopes.get(self.column_of(person)?)
    }

    pub fn has_in_ring(&self, person: PersonId) -> bool {
        self.is_ring() && self.column_of(person).is_some()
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
            self.envelopes[column] = envelope;
        }
    }

    /// Also those of people who were removed.
    pub fn all_envelopes(&self) -> impl Iterator<Item = (PersonId, &Envelope)> {
        self.participants().people().iter().copied().zip(&self.envelopes)
    }

    pub fn opened(&self) -> usize {
        let is_open = |(column, it): &(usize, &Envelope)| {
            it.opened.is_some() && !self.removed.contains(column)
        };
        self.envelopes.iter().enumerate().filter(is_open).count()
    }

    /// Those whose seal has been broken more than once, by their names at the draw.
    pub fn reopened(&self) -> Vec<Name> {
        let envelopes = self.participants().players().iter().zip(&self.envelopes);
        envelopes.filter(|(_, it)| it.openings > 1).map(|(name, _)| name.clone()).collect()
    }

    /// By their names at the draw.
    pub fn removed_names(&self) -> Vec<Name> {
        self.removed.iter().map(|&column| self.participants().players()[column].clone()).collect()
    }

    /// Whether there is anything for them to read, which there is not for one alone in a ring.
    pub fn has_letter_for(&self, person: PersonId) -> bool {
        self.column_of(person)
            .is_some_and(|column| !self.is_ring() || self.receiver_of(column).is_some())
    }

    /// Decides a look into someone's envelope. `ask` is whom a refusal sends them to, and
    /// `name_now` gives what people are called by now.
    pub fn look<'a>(
        &self,
        owner: &Badge,
        proof: Proof,
        ask: Name,
        now: Timestamp,
        name_now: impl Fn(PersonId) -> Option<&'a Name>,
    ) -> Result<Look, Fault> {
        let name = || owner.name.clone();
        if self.removed().any(|person| person == owner.id) {
            return Err(Fault::OutOfTheRing(name()));
        }
        let found = self.envelope(owner.id).zip(self.contents(owner.id));
        let (before, (drawn_as, receiver)) = found.ok_or_else(|| Fault::NoEnvelope(name()))?;
        let Some((after, code)) = before.look_into(proof, now) else {
            let (has_wrong_code, story) = (proof.code.is_some(), before.story.clone());
            let shut = Box::new(Shut { name: name(), ask, has_wrong_code, story });
            return Err(match before.opened {
                Some(opened) => Fault::EnvelopeOpened(shut, opened.at),
                None => Fault::InvitationNeeded(shut),
            });
        };

        let reward = receiver.and_then(name_now).map_or(drawn_as.clone(), Reward::from);
        let letter = Letter {
            secret: self.listing(),
            name: name(),
            drawn_as: (reward != drawn_as).then_some(drawn_as),
            reward,
            openings: after.openings,
            code,
            is_handed: proof.seat.is_none(),
            story: after.story.clone(),
        };
        let opened_here =
            self.all_envelopes().find(|(_, it)| it.opened.is_some() && it.is_at(proof.seat));
        let opened_here = opened_here.map(|(person, _)| person).filter(|_| code.is_some());
        Ok(Look { owner: owner.id, before: before.clone(), after, letter, opened_here })
    }

    /// Their reward as it was drawn and, in a ring, whose name that was.
    fn contents(&self, person: PersonId) -> Option<(Reward, Option<PersonId>)> {
        let column = self.column_of(person)?;
        if !self.is_ring() {
            return Some((self.drawn.draw().result(column).clone(), None));
        }
        let receiver = self.drawn.share(self.receiver_of(column)?);
        Some((receiver.name.into(), Some(receiver.person)))
    }

    #[cfg(test)]
    pub fn reward_of(&self, person: PersonId) -> Option<Reward> {
        Some(self.contents(person)?.0)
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
        self.envelopes.iter_mut().for_each(|envelope| envelope.is_stale = envelope.openings > 0);
    }

    /// What is shown when the secret ends.
    pub fn unsealed(&self) -> Unsealed {
        let drawn = self.drawn.as_given_in(&self.final_record());
        let name = |column: usize| self.participants().players()[column].clone();
        let changed_gift = |giver: usize| {
            let receiver =
                self.participants().players().find(drawn.share(giver).reward.as_ref())?;
            let gift = Gift { giver: name(giver), receiver: name(receiver) };
            (self.next_of(giver) != Some(receiver)).then_some(gift)
        };
        let change = (!self.removed.is_empty()).then(|| RingChange {
            changes: drawn.columns().into_iter().filter_map(changed_gift).collect(),
            removed: self.removed_names(),
        });
        Unsealed { drawn, change, reopened: self.reopened() }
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
#[derive(Clone, Debug)]
pub struct Unsealed {
    pub drawn: Drawn,
    pub change: Option<RingChange>,
    pub reopened: Vec<Name>,
}
