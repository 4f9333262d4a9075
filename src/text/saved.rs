//! Reads a file in whichever encoding an editor or a shell saved it.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// Decodes UTF-8, UTF-16 or CP949 to NFC. `None` if the bytes are none of them.
pub fn decode_saved(bytes: &[u8]) -> Option<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    Some(if text.is_ascii() { text.into_owned() } else { text.nfc().collect() })
}

/// Receipts and configurations start with an ASCII character, so a zero byte there means UTF-16.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => EUC_KR,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let forms: [&[u8]; 7] = [
            "a꽝".as_bytes(),
            "\u{feff}a꽝".as_bytes(),
            "a\u{1101}\u{116a}\u{11bc}".as_bytes(),
            b"\xff\xfea\0\x5d\xaf",
            b"\xfe\xff\0a\xaf\x5d",
            b"a\0\x5d\xaf",
            b"a\xb2\xce",
        ];
        for bytes in forms {
            assert_eq!(decode_saved(bytes).as_deref(), Some("a꽝"), "{bytes:x?}");
        }
        assert_eq!(decode_saved(b"a\xff\xff"), None);
    }
}
