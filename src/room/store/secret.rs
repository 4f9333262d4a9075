//! Turns a secret draw into what is stored, and back.

use jiff::Timestamp;

use super::format::{StoredEnvelope, StoredId, StoredOpening, StoredSecret};
use super::numbering::{Lookup, Numbering};
use crate::record::Record;
use crate::room::draws::{Drawn, Envelope, Opened, Sealed};

pub fn write_secret(sealed: &Sealed, numbering: &mut Numbering) -> StoredSecret {
    let used = sealed.all_envelopes().filter(|(_, envelope)| **envelope != Envelope::default());
    let envelopes = used.filter_map(|(owner, it)| Some(write_envelope(numbering.id(owner)?, it)));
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
    let envelopes = vec![Envelope::default(); drawn.participants().len()];
    let mut sealed = Sealed::new(drawn, record, envelopes);
    sealed.set_removed(&lookup.all(&stored.removed)?, true);
    for envelope in &stored.envelopes {
        sealed.set_envelope(lookup.person(envelope.owner)?, read_envelope(envelope.clone()));
    }
    Some(sealed)
}

fn write_envelope(owner: StoredId, envelope: &Envelope) -> StoredEnvelope {
    let Envelope { opened, seat, invitation, openings, is_stale, story } = envelope.clone();
    let opened = opened.map(|it| StoredOpening { at: it.at.as_second(), code: it.code, seat });
    let seat = seat.filter(|_| opened.is_none());
    StoredEnvelope { owner, openings, opened, stale: is_stale, seat, invitation, story }
}

fn read_envelope(stored: StoredEnvelope) -> Envelope {
    let StoredEnvelope { openings, opened, stale, seat, invitation, story, .. } = stored;
    let seat = opened.map_or(seat, |it| it.seat);
    let at = |it: StoredOpening| Timestamp::from_second(it.at).unwrap_or_default();
    let opened = opened.map(|it| Opened { at: at(it), code: it.code });
    Envelope { opened, seat, invitation, openings, is_stale: stale, story }
}
