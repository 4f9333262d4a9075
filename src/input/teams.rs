//! What follows `/teams`.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Line, Syntax, list, number};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    #[serde(flatten)]
    pub division: Division,
    /// Each group of the list is spread over the teams.
    #[serde(rename = "mix")]
    pub is_mixed: bool,
    /// Earlier teammates are avoided.
    #[serde(rename = "new")]
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Division {
    #[serde(rename = "count")]
    Count(usize),
    /// At most so many in each, unless someone would be alone.
    #[serde(rename = "size")]
    Of(usize),
    #[serde(rename = "names")]
    Named(Vec<String>),
}

impl Teams {
    pub fn parse(typed: &str) -> Option<Self> {
        let (mut rest, mut is_mixed, mut is_new) = (typed, false, false);
        // After a comma, `New` is a team's name.
        while let Some((front, word)) = rest.rsplit_once(char::is_whitespace)
            && !text::keyword(front.trim_end()).ends_with(',')
        {
            match text::keyword(word).as_str() {
                "mix" | "섞기" => is_mixed = true,
                "new" | "새로" => is_new = true,
                _ => break,
            }
            rest = front.trim_end();
        }
        let word = text::keyword(rest);
        if let Some(count) = word.strip_suffix("mix").and_then(number) {
            return Some(Self { division: Division::Count(count), is_mixed: true, is_new });
        }
        let size = word.strip_prefix("of").or(word.strip_suffix("명씩")).map(str::trim);
        let division = match (number(word.trim_start_matches('#')), size.and_then(number)) {
            (Some(count), _) => Division::Count(count),
            (None, Some(size)) => Division::Of(size),
            (None, None) => Division::Named(names(rest)?),
        };
        Some(Self { division, is_mixed, is_new })
    }

    /// How many teams it makes of these players. `None` if some team would have nobody.
    pub fn count(&self, players: usize) -> Option<usize> {
        let count = match self.division {
            Division::Count(count) => count,
            Division::Named(ref names) => names.len(),
            Division::Of(0) => return None,
            Division::Of(1) => players,
            Division::Of(size) => players.div_ceil(size).min(players / 2).max(1),
        };
        (1..=players).contains(&count).then_some(count)
    }
}

/// One name alone is more likely a mistyped count.
fn names(typed: &str) -> Option<Vec<String>> {
    let items = list::split_names(&Line::new(typed), Syntax::Lenient).ok()?;
    let names: Vec<String> = items.into_iter().map(|item| item.text).collect();
    let distinct: HashSet<String> = names.iter().map(|name| text::fold(name)).collect();
    (names.len() >= 2 && distinct.len() == names.len()).then_some(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_division_goes_with_mix_and_new_in_any_order() {
        let named = |names: [&str; 2]| Division::Named(names.map(String::from).to_vec());
        for (typed, division, is_mixed, is_new) in [
            ("3", Division::Count(3), false, false),
            ("3mix", Division::Count(3), true, false),
            ("3 NEW mix", Division::Count(3), true, true),
            ("of 4 mix new", Division::Of(4), true, true),
            ("4명씩 새로", Division::Of(4), false, true),
            ("Red, Blue new", named(["Red", "Blue"]), false, true),
            ("Old, New", named(["Old", "New"]), false, false),
            ("Office,Field", named(["Office", "Field"]), false, false),
        ] {
            assert_eq!(Teams::parse(typed), Some(Teams { division, is_mixed, is_new }), "{typed}");
        }
        for typed in ["new", "3 mixx", "of", "Red", "Red,red", "of four"] {
            assert_eq!(Teams::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn teams_of_a_size_leave_nobody_alone() {
        let count = |size, players| Teams::parse(&format!("of {size}")).unwrap().count(players);
        for (size, players, teams) in
            [(4, 28, 7), (4, 29, 8), (2, 7, 3), (2, 1, 1), (3, 4, 2), (9, 5, 1)]
        {
            assert_eq!(count(size, players), Some(teams), "{players} in teams of {size}");
        }
        assert_eq!(count(0, 5), None);
    }
}
