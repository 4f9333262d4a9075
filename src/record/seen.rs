//! Ties a record to the draw that someone watched. Anyone can make up a record that holds.

use super::{Flaw, Record};

/// The first digits, in lower case, of what a room was shown before its draw.
pub struct Seen<'a> {
    pub commitment: Option<&'a str>,
    pub terms: Option<&'a str>,
}

impl Seen<'_> {
    pub fn is_empty(&self) -> bool {
        self.commitment.is_none() && self.terms.is_none()
    }

    pub fn compare(&self, record: &Record) -> Result<(), Flaw> {
        let differs = |found: &str, seen| !found.to_lowercase().starts_with(seen);
        if let Some(seen) = self.commitment
            && differs(&record.commitment, seen)
        {
            let found = record.commitment.clone();
            return Err(Flaw::OtherCommitment { found, seen: seen.into() });
        }
        match (self.terms, record.terms()) {
            (Some(_), None) => Err(Flaw::NoTerms),
            (Some(seen), Some(found)) if differs(found, seen) => {
                Err(Flaw::OtherTerms { found: found.into(), seen: seen.into() })
            }
            _ => Ok(()),
        }
    }
}
