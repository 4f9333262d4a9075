//! Finds a count that was typed as a part of a role. A secret draw shows nobody such a slip, and
//! the game would be played with one `mafia 2` in place of two mafia.

use super::list::{self, Copies, Item};
use super::{Line, Syntax, number};

/// The first such role, and the whole list as it was meant. Without a `*`, the number of players
/// shows the slip.
pub fn miscounted(line: &Line) -> Option<(String, String)> {
    let items = list::split_rewards(line, Syntax::Lenient).ok()?;
    items.iter().find(|item| item.copies != Copies::Once)?;
    let role = items.iter().find(|item| role_and_count(item).is_some())?.text.clone();
    Some((role, items.iter().map(as_meant).collect::<Vec<_>>().join(",")))
}

/// As in `mafia 2`, `mafia x2` and `마피아 2명`.
fn role_and_count(item: &Item) -> Option<(&str, usize)> {
    if item.quoted || item.copies != Copies::Once {
        return None;
    }
    let counted = item.text.strip_suffix('명');
    let text = counted.unwrap_or(&item.text);
    let role = text.trim_end_matches(char::is_numeric);
    let count = number(&text[role.len()..])?;
    let role = [" x", " X", "×", " "]
        .iter()
        .find_map(|mark| role.strip_suffix(mark))
        .or(counted.and(Some(role)))?;
    Some((role.trim_end(), count)).filter(|(role, _)| !role.is_empty())
}

fn as_meant(item: &Item) -> String {
    if let Some((role, count)) = role_and_count(item) {
        return format!("{role}*{count}");
    }
    let text = if item.quoted { format!("\"{}\"", item.text) } else { item.text.clone() };
    match item.copies {
        Copies::Once => text,
        Copies::Times(count) => format!("{text}*{count}"),
        Copies::Fill => text + "*",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_found_only_beside_a_star_and_outside_quotes() {
        for (typed, meant) in [
            ("mafia 2,citizen*", Some("mafia*2,citizen*")),
            ("mafia x2, doctor, citizen*4", Some("mafia*2,doctor,citizen*4")),
            ("마피아 2명,의사1명,시민*", Some("마피아*2,의사*1,시민*")),
            ("\"agent 7\",spy 2,rest*", Some("\"agent 7\",spy*2,rest*")),
            ("\"mafia 2\",citizen*", None),
            ("seat 1,seat 2", None),
            ("R2,7,room 1*2,rest*", None),
        ] {
            assert_eq!(miscounted(&Line::new(typed)).map(|it| it.1).as_deref(), meant, "{typed}");
        }
    }
}
