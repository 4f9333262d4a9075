//! Reads a file in whichever encoding an editor or a shell saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

/// Decodes to NFC. A byte order mark decides, and where the bytes leave a doubt, Korean wins.
/// `None` if the text is damaged.
pub fn decode_saved(bytes: &[u8]) -> Option<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (!is_damaged).then(|| text.nfc().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let forms: [&[u8]; 6] = [
            "a꽝".as_bytes(),
            "\u{feff}a꽝".as_bytes(),
            "a\u{1101}\u{116a}\u{11bc}".as_bytes(),
            b"\xff\xfea\0\x5d\xaf",
            b"\xfe\xff\0a\xaf\x5d",
            b"a\xb2\xce",
        ];
        for bytes in forms {
            assert_eq!(decode_saved(bytes).as_deref(), Some("a꽝"), "{bytes:x?}");
        }
        assert_eq!(decode_saved(b"Jos\xe9\nZo\xeb\n").as_deref(), Some("José\nZoë\n"));
        assert_eq!(decode_saved(b"\xef\xbb\xbfa\xff"), None);
    }
}
