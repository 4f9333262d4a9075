//! Decodes a line, and notices a Korean Windows console.

use encoding_rs::EUC_KR;

use crate::input::{BadInput, Charset, Line};

#[derive(Debug, Default)]
pub struct Decoder {
    charset: Charset,
    /// The client has chosen its character set, or shown it by sending Hangul in UTF-8.
    is_known: bool,
    /// It has sent something beyond ASCII that was taken as UTF-8.
    has_used_utf8: bool,
}

impl Decoder {
    pub fn charset(&self) -> Charset {
        self.charset
    }

    pub fn choose(&mut self, charset: Charset) {
        *self = Self { charset, is_known: true, has_used_utf8: false };
    }

    pub fn decode(&mut self, bytes: &[u8]) -> Result<Line, BadInput> {
        if self.charset == Charset::Utf8 {
            let is_undecided = !self.is_known && !self.has_used_utf8;
            if let Ok(text) = str::from_utf8(bytes)
                && !(is_undecided && is_misread_cp949(text))
            {
                self.has_used_utf8 = self.has_used_utf8 || !text.is_ascii();
                self.is_known = self.is_known || text.chars().any(is_hangul);
                return Ok(Line::new(text));
            }
            if self.is_known || !is_common_cp949(bytes) {
                return Err(BadInput::BadEncoding);
            }
            self.choose(Charset::Cp949);
        }
        let text = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        text.map(|text| Line::new(&text)).ok_or(BadInput::BadEncoding)
    }
}

fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ' | '\u{1100}'..='\u{11ff}')
}

/// Some CP949 is also valid UTF-8: `황철호` reads as `Ȳöȣ`. Real accented letters stand among plain
/// ones, as in `José`, whereas misread syllables stand in runs of their own.
fn is_misread_cp949(text: &str) -> bool {
    if text.is_ascii() || !is_common_cp949(text.as_bytes()) {
        return false;
    }
    let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let words: Vec<Vec<char>> =
        words.filter(|word| !word.is_ascii()).map(|word| word.chars().collect()).collect();
    let is_syllables = |word: &Vec<char>| {
        // From 혜 to 황, these read as letters that hardly any language has.
        let has_rare_letter = word.iter().any(|c| matches!(c, '\u{221}'..='\u{23f}'));
        let has_letter = word.iter().any(|&c| c > '\u{bf}');
        has_rare_letter || (has_letter && word.iter().any(|&c| c != word[0]))
    };
    !words.iter().flatten().any(char::is_ascii) && words.iter().any(is_syllables)
}

/// Only ASCII and the 2,350 common syllables. The rest of CP949 would match damaged UTF-8 too.
fn is_common_cp949(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [] => return true,
            [0..=0x7f, rest @ ..] | [0xb0..=0xc8, 0xa1..=0xfe, rest @ ..] => rest,
            _ => return false,
        };
    }
}
