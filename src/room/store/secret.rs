//! Turns a secret draw into what is stored, and back.

use jiff::Timestamp;

use super::format::{StoredEnvelope, StoredOpening, StoredSecret};
use super::numbering::{Lookup, Numbering};
use crate::record::Record;
use crate::room::draws::{Drawn, Envelope, Opened, Sealed};

pub fn write_secret(sealed: &Sealed, numbering: &mut Numbering) -> StoredSecret {
    let opening =
        |it: Opened| StoredOpening { at: it.at.as_second(), code: it.code, seat: it.seat };
    let envelopes = sealed.used_envelopes().filter_map(|(owner, envelope)| {
        Some(StoredEnvelope {
            owner: numbering.id(owner)?,
            openings: envelope.openings,
            opened: envelope.opened.map(opening),
            stale: envelope.is_stale,
        })
    });
    StoredSecret {
        envelopes: envelopes.collect(),
        receipt: serde_json::to_string(sealed.record()).unwrap_or_default(),
        players: numbering.all(sealed.participants().people()),
        removed: numbering.all(&Vec::from_iter(sealed.removed())),
    }
}

pub fn read_secret(stored: &StoredSecret, lookup: &Lookup) -> Option<Sealed> {
    let record = Record::from_stored(&stored.receipt).ok()?;
    let drawn = Drawn::restore(&record, lookup.all(&stored.players)?)?;
    let mut sealed = Sealed::new(drawn, record);
    sealed.set_removed(&lookup.all(&stored.removed)?, true);

    let opening = |it: StoredOpening| Opened {
        at: Timestamp::from_second(it.at).unwrap_or_default(),
        code: it.code,
        seat: it.seat,
    };
    for &StoredEnvelope { owner, openings, opened, stale } in &stored.envelopes {
        let envelope = Envelope { opened: opened.map(opening), openings, is_stale: stale };
        sealed.set_envelope(lookup.person(owner)?, envelope);
    }
    Some(sealed)
}
