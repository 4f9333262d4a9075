//! Envelopes, in text.

use super::join;
use crate::event::{Letter, SecretListing};
use crate::game::Name;
use crate::input::Lang;
use crate::record::Kind;
use crate::view::catalogue::lines::{Phrase, phrase};

pub fn letter(letter: &Letter, lang: Lang) -> String {
    let Letter { secret, name, reward, drawn_as, openings, code, is_handed } = letter;
    let result = if secret.kind == Kind::Ring { Phrase::GivesTo } else { Phrase::HasDrawn };
    let code = code.map(|code| code.disclose());
    let lines = [
        Some(result(secret.id, name, reward.as_ref())),
        drawn_as.as_ref().map(|name| Phrase::DrawnAs(name.as_ref())),
        (*openings > 1).then_some(Phrase::Openings(*openings)),
        code.as_deref().map(|code| {
            if *is_handed { Phrase::HandedCode(name, code) } else { Phrase::EnvelopeCode(code) }
        }),
    ];
    lines.into_iter().flatten().map(|line| phrase(lang, line)).collect::<Vec<_>>().join("\n")
}

pub fn envelopes(secret: SecretListing, opened: &[Name], waiting: &[Name], lang: Lang) -> String {
    let mut lines = vec![phrase(lang, Phrase::SecretPending(secret))];
    for (label, names) in [
        (Phrase::HaveOpened(opened.len()), opened),
        (Phrase::HaveNotOpened(waiting.len()), waiting),
    ] {
        if !names.is_empty() {
            lines.push(format!(
                "  {}: {}",
                phrase(lang, label),
                join(names, ", ", Name::to_string)
            ));
        }
    }
    lines.join("\n")
}
