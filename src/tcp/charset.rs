//! Decodes a line, and notices a Korean Windows console.

use encoding_rs::EUC_KR;

use crate::input::{BadInput, Charset, Line};

#[derive(Debug, Default)]
pub struct Decoder {
    charset: Charset,
    /// The client has chosen its character set, or shown it by sending Hangul in UTF-8.
    is_known: bool,
}

impl Decoder {
    pub fn charset(&self) -> Charset {
        self.charset
    }

    pub fn choose(&mut self, charset: Charset) {
        *self = Self { charset, is_known: true };
    }

    pub fn decode(&mut self, bytes: &[u8]) -> Result<Line, BadInput> {
        if self.charset == Charset::Utf8 {
            if let Ok(text) = str::from_utf8(bytes) {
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
