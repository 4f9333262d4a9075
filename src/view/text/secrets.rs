//! Envelopes, in text.

use super::join;
use crate::event::{Deed, Envelopes, Letter};
use crate::game::{Name, Reward};
use crate::input::Lang;
use crate::record::Kind;
use crate::view::catalogue::lines::{Phrase, phrase};

pub fn letter(letter: &Letter, lang: Lang) -> String {
    let Letter { secret, name, reward, drawn_as, openings, code, is_handed, story } = letter;
    let result = if secret.kind == Kind::Ring { Phrase::GivesTo } else { Phrase::HasDrawn };
    let code = code.map(|code| code.disclose());
    // An envelope that has only been opened by its player has nothing to tell.
    let has_story = story.len() > 1 || story.iter().any(|it| it.what == Deed::Handed && !is_handed);
    let lines = [
        Some(result(secret.id, name, reward.as_ref())),
        drawn_as.as_ref().map(|name| Phrase::DrawnAs(name.as_ref())),
        (*openings > 1).then_some(Phrase::Openings(*openings)),
        has_story.then_some(Phrase::Story(story)),
        code.as_deref().map(|code| {
            if *is_handed { Phrase::HandedCode(name, code) } else { Phrase::EnvelopeCode(code) }
        }),
    ];
    lines.into_iter().flatten().map(|line| phrase(lang, line)).collect::<Vec<_>>().join("\n")
}

pub fn envelopes(envelopes: &Envelopes, lang: Lang) -> String {
    let Envelopes { secret, dealt, opened, waiting, removed, reopened, invitations } = envelopes;
    let mut lines = vec![phrase(lang, Phrase::SecretPending(*secret))];
    lines.extend(self::dealt(dealt, lang));
    for (label, names) in [
        (Phrase::HaveOpened(opened.len()), opened),
        (Phrase::HaveNotOpened(waiting.len()), waiting),
        (Phrase::WereRemoved, removed),
        (Phrase::WereReopened, reopened),
    ] {
        if !names.is_empty() {
            lines.push(format!(
                "  {}: {}",
                phrase(lang, label),
                join(names, ", ", Name::to_string)
            ));
        }
    }
    if !invitations.is_empty() {
        lines.push(phrase(lang, Phrase::Invitations));
        lines.extend(
            invitations
                .iter()
                .map(|(name, code)| format!("  {name}: /envelope {}", code.disclose())),
        );
    }
    lines.join("\n")
}

/// `None` for a ring.
pub fn dealt(roles: &[(Reward, usize)], lang: Lang) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let named = &roles[..roles.len().min(MOST_NAMED)];
    let mut list =
        join(named, ", ", |(role, count)| phrase(lang, Phrase::Copies(role.as_ref(), *count)));
    if roles.len() > named.len() {
        list += ", ...";
    }
    (!roles.is_empty()).then(|| phrase(lang, Phrase::Dealt(&list)))
}
