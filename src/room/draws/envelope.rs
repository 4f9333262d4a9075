//! Whether one person's envelope has been opened, and who may look into it again.

use jiff::Timestamp;

use crate::input::{CodeDigest, EnvelopeCode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Envelope {
    /// `None` while it is sealed.
    pub opened: Option<Opened>,
    pub openings: u32,
    /// The ring has changed since it was last looked into.
    pub is_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    pub at: Timestamp,
    pub code: CodeDigest,
    /// The resume code of the seat that needs no code.
    pub seat: Option<CodeDigest>,
}

/// What someone has to show that an envelope is theirs.
#[derive(Clone, Copy)]
pub struct Proof {
    /// The resume code of the owner's seat, if that is where it is being opened.
    pub seat: Option<CodeDigest>,
    pub code: Option<EnvelopeCode>,
}

impl Envelope {
    /// Gives the envelope after a look into it, and its new code if that broke the seal. The error
    /// is when somebody else opened it.
    pub fn look_into(
        self,
        proof: Proof,
        now: Timestamp,
    ) -> Result<(Self, Option<EnvelopeCode>), Timestamp> {
        let Some(mut opened) = self.opened else {
            let code = EnvelopeCode::random();
            let opened = Some(Opened { at: now, code: code.digest(), seat: proof.seat });
            let openings = self.openings.saturating_add(1);
            return Ok((Self { opened, openings, is_stale: false }, Some(code)));
        };
        let has_the_code = proof.code.is_some_and(|code| self.has_code(code));
        if !has_the_code && !self.was_opened_at(proof.seat) {
            return Err(opened.at);
        }
        opened.seat = proof.seat.or(opened.seat);
        Ok((Self { opened: Some(opened), is_stale: false, ..self }, None))
    }

    pub fn has_code(self, code: EnvelopeCode) -> bool {
        self.opened.is_some_and(|opened| opened.code == code.digest())
    }

    pub fn was_opened_at(self, seat: Option<CodeDigest>) -> bool {
        seat.is_some() && self.opened.is_some_and(|opened| opened.seat == seat)
    }
}
