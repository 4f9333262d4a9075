//! Reads a receipt as people save it, and hands it to the reader of its format.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Basis, Record, Seated, format1, format2, format3};
use crate::text;

/// No real receipt comes near this size, so nothing larger is read.
pub const MAX_BYTES: usize = 64 << 20;

/// Why some bytes are not a receipt. The English is here because it is the library's error too.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is larger than 64 MiB")]
    TooLarge,
    #[error("it is not text in UTF-8, UTF-16 or CP949")]
    NotText,
    #[error("it does not start with {{; save only the line that /receipt prints")]
    NoObject,
    #[error(
        "more follows the closing }}; give one receipt at a time, or to sadari verify one on each line"
    )]
    MoreFollows,
    #[error("it has no \"format\" key")]
    NoFormat,
    #[error("it has format {0}, and this release reads formats 1 to 4; try a newer sadari")]
    UnknownFormat(u64),
    #[error("{0}")]
    Json(String),
}

impl From<serde_json::Error> for Unreadable {
    /// The reason may quote the file, so it is shortened and made safe to print.
    fn from(error: serde_json::Error) -> Self {
        let reason: String = error.to_string().chars().take(200).collect();
        Self::Json(text::printable(&reason))
    }
}

/// Just enough to tell a receipt from the event that carries one, and to learn its format.
/// Other keys are skipped without being built, so junk costs neither memory nor stack.
#[derive(Deserialize)]
struct Envelope<'a> {
    format: Option<u64>,
    #[serde(borrow)]
    receipt: Option<&'a RawValue>,
}

/// The text of a file that should hold a receipt, or one on each line.
pub struct SavedText(String);

impl SavedText {
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        text::decode_saved(bytes).map(Self).ok_or(Unreadable::NotText)
    }

    /// Reads it as one receipt. A copy from a terminal may have line breaks wherever the long line
    /// wrapped.
    pub fn whole(&self) -> Result<Record, Unreadable> {
        let json = without_code_block(&self.0);
        from_event(json).or_else(|error| from_event(&json.replace(['\r', '\n'], "")).or(Err(error)))
    }

    /// Reads each line that is not empty as a receipt, and gives its number from 1 with it.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Result<Record, Unreadable>)> {
        let numbered = (1..).zip(self.0.lines().map(without_code_block));
        numbered
            .filter(|(_, line)| !line.is_empty())
            .map(|(number, line)| (number, from_event(line)))
    }
}

impl Record {
    /// Reads exactly one JSON object, in any format that this release knows.
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        in_format(envelope(json)?.format, json)
    }

    /// As `from_json`, but of a later format it reads the keys that every format has. That is
    /// enough to list the draw, and not to check it.
    pub fn from_stored(json: &str) -> Result<Self, Unreadable> {
        match Self::from_json(json) {
            Err(Unreadable::UnknownFormat(_)) => Ok(format1::read(json)?),
            read => read,
        }
    }
}

/// A chat or a notes program may have put one around the receipt.
fn without_code_block(pasted: &str) -> &str {
    pasted.trim().trim_matches('`').trim_start_matches("json").trim()
}

/// Reads a receipt, with or without the event around it.
fn from_event(json: &str) -> Result<Record, Unreadable> {
    match envelope(json)? {
        Envelope { format: None, receipt: Some(inner) } => Record::from_json(inner.get()),
        Envelope { format, .. } => in_format(format, json),
    }
}

fn in_format(format: Option<u64>, json: &str) -> Result<Record, Unreadable> {
    let basis = match format {
        Some(format1::NUMBER) => Basis::Secret,
        Some(format2::NUMBER) => Basis::Terms(serde_json::from_str(json)?),
        Some(format3::NUMBER) => Basis::Seating(serde_json::from_str(json)?),
        Some(format3::NUMBER_IF_MENDED) => {
            Basis::Seating(Seated { is_mended: true, ..serde_json::from_str(json)? })
        }
        Some(other) => return Err(Unreadable::UnknownFormat(other)),
        None => return Err(Unreadable::NoFormat),
    };
    Ok(Record { basis, ..format1::read(json)? })
}

fn envelope(json: &str) -> Result<Envelope<'_>, Unreadable> {
    if !json.trim_start().starts_with('{') {
        return Err(Unreadable::NoObject);
    }
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let envelope = Envelope::deserialize(&mut deserializer)?;
    deserializer.end().map_err(|_| Unreadable::MoreFollows)?;
    Ok(envelope)
}
