//! Reads a receipt as people save it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{FORMAT, Receipt, ReceiptError};
use crate::text;

/// Just enough to tell a receipt from the event that carries one, and to learn its format.
/// Other keys are skipped without being built, so junk costs neither memory nor stack.
#[derive(Deserialize)]
struct Envelope<'a> {
    format: Option<u64>,
    #[serde(borrow)]
    receipt: Option<&'a RawValue>,
}

impl Receipt {
    /// No real receipt comes near this size, so nothing larger is read.
    pub(crate) const MAX_BYTES: usize = 64 << 20;

    /// Reads a receipt, or the JSON event that carried it, in UTF-8, UTF-16 or CP949.
    /// It says nothing of whether the draw was fair: see [`Receipt::verify`].
    ///
    /// # Errors
    ///
    /// [`ReceiptError::Unreadable`] if the bytes are anything else, or more than 64 MiB.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReceiptError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(unreadable("it is larger than 64 MiB"));
        }
        let json = text::decode_saved(bytes)
            .ok_or_else(|| unreadable("it is not text in UTF-8, UTF-16 or CP949"))?;
        // A copy from a terminal may have line breaks wherever the long line wrapped.
        from_json(&json).or_else(|error| from_json(&json.replace(['\r', '\n'], "")).or(Err(error)))
    }
}

fn from_json(json: &str) -> Result<Receipt, ReceiptError> {
    // A chat or a notes program may have put it in a code block.
    let json = json.trim().trim_matches('`').trim_start_matches("json").trim();
    let outer = envelope(json)?;
    let (json, format) = match outer.receipt {
        Some(inner) if outer.format.is_none() => (inner.get(), envelope(inner.get())?.format),
        _ => (json, outer.format),
    };
    match format {
        Some(FORMAT) => serde_json::from_str(json).map_err(unreadable),
        Some(other) => Err(unreadable(format!(
            "it has format {other}, and this release reads format {FORMAT}; try a newer sadari"
        ))),
        None => Err(unreadable("it has no \"format\" key")),
    }
}

fn envelope(json: &str) -> Result<Envelope<'_>, ReceiptError> {
    if !json.starts_with('{') {
        return Err(unreadable(
            "it does not start with {; save only the line that /receipt prints",
        ));
    }
    let mut values = serde_json::Deserializer::from_str(json).into_iter();
    let first = values.next().ok_or_else(|| unreadable("it is empty"))?.map_err(unreadable)?;
    if values.byte_offset() < json.len() {
        return Err(unreadable("more follows the closing }; give one receipt at a time"));
    }
    Ok(first)
}

/// The reason may quote the file, so it is shortened and made safe to print.
fn unreadable(reason: impl ToString) -> ReceiptError {
    let reason: String = reason.to_string().chars().take(200).collect();
    ReceiptError::Unreadable(text::printable(&reason))
}
