//! One person's envelope: who may look into it, and what has been done to it.

use jiff::Timestamp;

use crate::event::{Deed, Happening};
use crate::game::Name;
use crate::input::{CodeDigest, EnvelopeCode};

/// Past this, a story loses its second line, and keeps the first and the latest.
const LONGEST_STORY: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Envelope {
    /// `None` while it is sealed.
    pub opened: Option<Opened>,
    /// The resume code of the seat that needs no code: its player's at the draw, or the last at
    /// which it was read.
    pub seat: Option<CodeDigest>,
    /// What breaks its seal at any other seat. A draw from before invitations opens by name.
    pub invitation: Option<EnvelopeCode>,
    pub openings: u32,
    /// The ring has changed since it was last looked into.
    pub is_stale: bool,
    pub story: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    pub at: Timestamp,
    pub code: CodeDigest,
}

/// Someone who asks to look, with what they have to show that they may.
#[derive(Clone, Copy)]
pub struct Proof<'a> {
    pub reader: &'a Name,
    /// The resume code of the player's seat, if that is where it is being opened.
    pub seat: Option<CodeDigest>,
    pub code: Option<EnvelopeCode>,
    /// They need no invitation to break the seal.
    pub is_trusted: bool,
}

impl Envelope {
    pub fn new(seat: Option<CodeDigest>) -> Self {
        Self { seat, invitation: Some(EnvelopeCode::random()), ..Self::default() }
    }

    /// Gives the envelope after a look into it, and its new code if that broke the seal. `None` if
    /// the proof will not do.
    pub fn look_into(&self, proof: Proof, now: Timestamp) -> Option<(Self, Option<EnvelopeCode>)> {
        let has_proof =
            self.is_at(proof.seat) || proof.code.is_some_and(|code| self.has_code(code));
        let mut after = Self { is_stale: false, ..self.clone() };
        if self.opened.is_some() {
            after.seat = proof.seat.or(self.seat);
            return has_proof.then_some((after, None));
        }
        if !has_proof && !proof.is_trusted && self.invitation.is_some() {
            return None;
        }
        let code = EnvelopeCode::random();
        after.opened = Some(Opened { at: now, code: code.digest() });
        after.seat = proof.seat;
        after.openings = self.openings.saturating_add(1);
        after.tell(
            if proof.seat.is_some() { Deed::Opened } else { Deed::Handed },
            proof.reader,
            now,
        );
        Some((after, Some(code)))
    }

    /// No seat, code or invitation that it has had opens it any more.
    pub fn sealed_again(&self, by: &Name, now: Timestamp) -> Self {
        let invitation = self.invitation.map(|_| EnvelopeCode::random());
        let mut after = Self { opened: None, seat: None, invitation, ..self.clone() };
        if self.opened.is_some() {
            after.tell(Deed::Resealed, by, now);
        }
        after
    }

    /// `None` once it has been used.
    pub fn open_invitation(&self) -> Option<EnvelopeCode> {
        self.invitation.filter(|_| self.opened.is_none())
    }

    pub fn has_code(&self, code: EnvelopeCode) -> bool {
        self.opened.map_or(self.invitation == Some(code), |opened| opened.code == code.digest())
    }

    pub fn is_at(&self, seat: Option<CodeDigest>) -> bool {
        seat.is_some() && self.seat == seat
    }

    fn tell(&mut self, what: Deed, by: &Name, time: Timestamp) {
        if self.story.len() >= LONGEST_STORY {
            self.story.remove(1);
        }
        self.story.push(Happening { by: by.clone(), time, what });
    }
}
