//! Output for Korean Windows consoles.

use encoding_rs::{EUC_KR, EncoderResult};

/// A character that CP949 lacks becomes `?`, where encoding_rs alone would write `&#8361;`.
pub fn cp949(text: &str, out: &mut Vec<u8>) {
    let mut encoder = EUC_KR.new_encoder();
    let text = text.replace('₩', "￦");
    let mut rest = text.as_str();
    while !rest.is_empty() {
        // No character is longer in CP949 than in UTF-8, and the encoder wants a little to spare.
        out.reserve(rest.len() + 4);
        let (result, read) = encoder.encode_from_utf8_to_vec_without_replacement(rest, out, true);
        if let EncoderResult::Unmappable(_) = result {
            out.push(b'?');
        }
        rest = &rest[read..];
    }
}

/// JSON with `\u` escapes loses nothing in any character set.
pub fn ascii_json(json: &str, out: &mut Vec<u8>) {
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => out.push(byte),
            _ => out.extend_from_slice(format!("\\u{unit:04x}").as_bytes()),
        }
    }
}
