//! Which file names stand for which picture.

use unicode_normalization::UnicodeNormalization;

use crate::game::Reward;
use crate::text::{first_characters, fold};

const BACKGROUND: &str = "background";
const LOGO: &str = "logo";

/// A file's name cannot hold some of these, and people put the others in their place.
const IGNORED: &str = r#"/\:*?"<>| _-"#;

/// What a picture shows.
pub enum Subject {
    Background,
    Logo,
    Prize(String),
}

impl Subject {
    /// The keys that its file may have, the best first.
    pub fn keys(&self) -> Vec<String> {
        match self {
            Self::Background => vec![BACKGROUND.into()],
            Self::Logo => vec![LOGO.into()],
            Self::Prize(name) => prize_keys(first_characters(name, Reward::LONGEST)),
        }
    }
}

/// A key that is equal for names that differ only in letter case, Unicode form or separators.
pub fn key(name: &str) -> String {
    fold(&name.nfkc().collect::<String>()).replace(|c| IGNORED.contains(c), "")
}

/// A grade is any words in front of a prize's name, and its group follows in brackets. The file's
/// name may leave out either.
fn prize_keys(name: &str) -> Vec<String> {
    let ungrouped = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let (prize, group) = name.split_at(ungrouped.map_or(name.len(), |(prize, _)| prize.len()));
    let later_words = prize.match_indices(' ').map(|(space, _)| &prize[space..]);
    let endings = [prize].into_iter().chain(later_words);
    let keys = endings.flat_map(|ending| [key(&format!("{ending}{group}")), key(ending)]);
    keys.filter(|key| !["", BACKGROUND, LOGO].contains(&key.as_str())).collect()
}
