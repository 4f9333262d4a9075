//! A player's name.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Invalid;
use crate::text;

/// One to five visible characters that cannot be mistaken for a list, a command or `all`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    shown: Arc<str>,
    key: Arc<str>,
}

impl Name {
    pub const MAX_CHARACTERS: usize = 5;
    pub const MAX_BYTES: usize = 128;

    pub fn new(typed: &str) -> Result<Self, Invalid> {
        if !text::is_visible(typed) {
            return Err(Invalid::NameEmpty);
        }
        if typed.contains(',') {
            return Err(Invalid::NameHasComma);
        }
        if !text::fits(typed, Self::MAX_CHARACTERS, Self::MAX_BYTES) {
            return Err(Invalid::NameTooLong(typed.to_owned()));
        }
        let key = text::fold(typed);
        let word = text::keyword(&key);
        if word == "all" || word.starts_with('/') {
            return Err(Invalid::NameReserved(typed.to_owned()));
        }
        let shown = Arc::<str>::from(typed);
        let key = if key == typed { Arc::clone(&shown) } else { key.into() };
        Ok(Self { shown, key })
    }

    /// Equal for names that count as the same name.
    pub fn key(&self) -> &Arc<str> {
        &self.key
    }

    /// This name with the first number on its end that makes it free, shortened to leave room.
    pub fn free_variant(&self, is_taken: impl Fn(&Name) -> bool) -> Name {
        let numbered = |number: u32| {
            let digits = number.to_string();
            let stem = text::first_characters(&self.shown, Self::MAX_CHARACTERS - digits.len());
            Name::new(&format!("{stem}{digits}")).or_else(|_| Name::new(&digits)).ok()
        };
        (2..100_000).filter_map(numbered).find(|name| !is_taken(name)).unwrap_or(self.clone())
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.shown
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_ref())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::name;

    #[test]
    fn a_name_is_at_most_five_characters_as_a_reader_counts() {
        for fine in ["a", "honux", "남궁민수님", "a b", "👨‍👩‍👧🇰🇷🙂ab", "Post"]
        {
            assert_eq!(name(fine).as_ref(), fine);
        }
        let heavy = format!("a{}", "\u{301}".repeat(64));
        for long in ["honux1", "남궁민수님들", &heavy] {
            assert_eq!(Name::new(long), Err(Invalid::NameTooLong(long.into())));
        }
    }

    #[test]
    fn a_name_cannot_pass_for_something_else() {
        assert_eq!(Name::new(""), Err(Invalid::NameEmpty));
        assert_eq!(Name::new("\u{3164}"), Err(Invalid::NameEmpty));
        assert_eq!(Name::new("a,b"), Err(Invalid::NameHasComma));
        for reserved in ["all", "ALL", "ａｌｌ", "all\u{200d}", "/who", "／who"] {
            assert_eq!(Name::new(reserved), Err(Invalid::NameReserved(reserved.into())));
        }
    }

    #[test]
    fn a_suggested_name_is_free_and_fits() {
        assert_eq!(name("김민수").free_variant(|_| false), name("김민수2"));
        assert_eq!(name("honux").free_variant(|taken| *taken == name("honu2")), name("honu3"));
    }
}
