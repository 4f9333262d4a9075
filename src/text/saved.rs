//! Files of text, as editors, shells and spreadsheets save and open them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

/// Windows calls these code pages by names that are not among the standard labels.
const CODE_PAGES: [(&str, &str); 5] = [
    ("cp874", "windows-874"),
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
];

/// Text in NFC. A byte order mark decides its encoding, whatever was guessed or asked for.
pub struct Decoded {
    pub text: String,
    pub encoding: &'static str,
    pub is_guess: bool,
}

/// For files that sadari's own users wrote: where the bytes leave a doubt, Korean wins.
/// `None` if the text is damaged.
pub fn decode_saved(bytes: &[u8]) -> Option<String> {
    Some(decode(bytes, guess(bytes, Some(b"kr")))?.text)
}

/// For names from anywhere. A hint of Korean would turn Chinese into Hangul.
pub fn decode_list(bytes: &[u8]) -> Option<Decoded> {
    let encoding = guess(bytes, None);
    let is_guess = encoding != UTF_8 && Encoding::for_bom(bytes).is_none();
    Some(Decoded { is_guess, ..decode(bytes, encoding)? })
}

/// `None` if the label is unknown, or the text is not in that encoding.
pub fn decode_labelled(bytes: &[u8], label: &str) -> Option<Decoded> {
    let code_page = CODE_PAGES.iter().find(|(name, _)| name.eq_ignore_ascii_case(label));
    let label = code_page.map_or(label, |(_, standard)| standard);
    decode(bytes, Encoding::for_label_no_replacement(label.as_bytes())?)
}

fn guess(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country, Utf8Detection::Allow)
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> Option<Decoded> {
    let (text, used, is_damaged) = encoding.decode(bytes);
    (!is_damaged).then(|| Decoded {
        text: text.nfc().collect(),
        encoding: used.name(),
        is_guess: false,
    })
}

/// Writes CSV that quotes a cell with `;` too. Some spreadsheets split there, and would take what
/// follows for a formula.
pub fn csv_writer() -> csv::WriterBuilder {
    let mut builder = csv::WriterBuilder::new();
    // The crate quotes every cell that has the mark of a comment anywhere in it.
    builder.comment(Some(b';'));
    builder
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
