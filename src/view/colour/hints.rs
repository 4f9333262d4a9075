//! Leaves out the hints that a reader has no more use for.

use super::wrap::BETWEEN_PARTS;
use crate::event::Notice;
use crate::input::Verb;
use crate::view::catalogue::command_in;

/// A set of commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Verbs(u64);

impl Verbs {
    /// Those that a text names.
    pub(super) fn in_text(text: &str) -> Self {
        let verbs = text.split_whitespace().filter_map(|word| command_in(word)?.parse().ok());
        verbs.fold(Self::default(), Self::with)
    }

    pub fn with(self, verb: Verb) -> Self {
        Self(self.0 | 1 << verb as u32)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

/// What is left of a notice's lines, for a reader who has used these commands.
pub fn still_useful(notice: &Notice, lines: &str, used: Verbs) -> String {
    if !only_teaches(notice) {
        return lines.to_owned();
    }
    let used = used.with(Verb::Color);
    let is_useful = |part: &&str| {
        let verbs = Verbs::in_text(part);
        let is_followed = verbs != Verbs::default() && verbs.is_within(used);
        // Whoever wonders about the seal and the terms can ask for this help themselves.
        !is_followed && !part.contains("/help receipt")
    };
    let mut out = String::new();
    for line in lines.lines() {
        let Some(hint) = line.strip_prefix("  ") else {
            out += &format!("{line}\n");
            continue;
        };
        let parts: Vec<_> = hint.split(BETWEEN_PARTS).filter(is_useful).collect();
        if !parts.is_empty() {
            out += &format!("  {}\n", parts.join(BETWEEN_PARTS));
        }
    }
    out
}

/// Other hints tell of something that has just happened, such as a name that may play twice, and
/// are needed each time.
fn only_teaches(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::HostHint
            | Notice::GuestHint { .. }
            | Notice::SavedRoom { .. }
            | Notice::TicketsCount(_)
            | Notice::TermsHint
            | Notice::GoHint
            | Notice::NextHint
            | Notice::SecretHint
            | Notice::RehearsalHint { .. }
            | Notice::UndoHint { .. }
    )
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_command_has_a_bit() {
        assert!(Verb::iter().count() <= u64::BITS as usize);
    }

    #[test]
    fn only_the_followed_parts_of_a_lesson_go() {
        let lines = "Saved.\n  Welcome | Next: /next | The list: /prizes | /color on\n";
        let used = Verbs::default().with(Verb::Next);
        let left = "Saved.\n  Welcome | The list: /prizes\n";
        assert_eq!(still_useful(&Notice::NextHint, lines, used), left);
        assert_eq!(still_useful(&Notice::RangeHint(1, 9), lines, used), lines);
    }
}
