//! A player's name.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Invalid;
use crate::text;

/// Visible characters that cannot be mistaken for a list, a command or `all`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    shown: Arc<str>,
    key: Arc<str>,
}

impl Name {
    /// The exercises' limit, which solo games and the name prompt keep.
    pub const SHORT: usize = 5;

    /// The highest limit that a server can be given.
    pub const LONGEST: usize = 100;

    /// A name of up to five characters.
    pub fn new(typed: &str) -> Result<Self, Invalid> {
        Self::within(typed, Self::SHORT)
    }

    /// A name of up to `limit` characters.
    pub fn within(typed: &str, limit: usize) -> Result<Self, Invalid> {
        // One character can carry any number of marks, so bytes need a bound of their own.
        let most_bytes = limit.saturating_mul(12).max(128);
        if !text::is_visible(typed) {
            return Err(Invalid::NameEmpty);
        }
        if typed.contains(',') {
            return Err(Invalid::NameHasComma);
        }
        if !text::fits(typed, limit, most_bytes) {
            return Err(Invalid::NameTooLong { name: typed.to_owned(), limit });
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

    /// Refuses a new name that would make a line about its bearer start like an error or like chat.
    pub fn for_a_room(self) -> Result<Self, Invalid> {
        let word = text::keyword(&self.key);
        if word.starts_with("[error]") || word.starts_with('<') && word.contains('>') {
            return Err(Invalid::NameReserved(self.to_string()));
        }
        Ok(self)
    }

    /// Equal for names that count as the same name.
    pub fn key(&self) -> &Arc<str> {
        &self.key
    }

    /// This name with the first number on its end that makes it free, shortened if it
    /// would otherwise pass `limit` characters.
    pub fn free_variant(&self, limit: usize, is_taken: impl Fn(&Name) -> bool) -> Name {
        let numbered = |number: u32| {
            let digits = number.to_string();
            let stem = text::first_characters(&self.shown, limit.saturating_sub(digits.len()));
            Name::within(&format!("{stem}{digits}"), limit).or_else(|_| Name::new(&digits)).ok()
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

impl<'de> Deserialize<'de> for Name {
    /// A stored name stays a name, even on a server whose limit is lower today.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = text::printable(&String::deserialize(deserializer)?);
        Self::within(&text, Self::LONGEST).map_err(|_| de::Error::custom("not a name"))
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
            assert_eq!(Name::new(fine).unwrap().as_ref(), fine);
        }
        let heavy = format!("a{}", "\u{301}".repeat(64));
        for long in ["honux1", "남궁민수님들", &heavy] {
            assert_eq!(Name::new(long), Err(Invalid::NameTooLong { name: long.into(), limit: 5 }));
        }
    }

    #[test]
    fn a_full_name_has_the_limit_that_it_is_given() {
        assert_eq!(Name::within("Nguyễn Thị Mai", 14).unwrap().as_ref(), "Nguyễn Thị Mai");
        let too_long = Invalid::NameTooLong { name: "Nguyễn Thị Mai".into(), limit: 13 };
        assert_eq!(Name::within("Nguyễn Thị Mai", 13), Err(too_long));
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
        assert_eq!(name("김민수").free_variant(5, |_| false), name("김민수2"));
        assert_eq!(name("honux").free_variant(5, |taken| *taken == name("honu2")), name("honu3"));
    }
}
