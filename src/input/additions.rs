//! What `/add` is given: names, their tickets, and ranges of numbers.

use std::sync::Arc;

use super::list::{self, Copies, Item};
use super::{BadInput, Line, number};
use crate::game::{Entry, IdHash, Invalid, Name, Tickets};
use crate::text;

/// Phones turn two dots into an ellipsis.
const RANGE_MARKS: [&str; 4] = ["...", "..", "…", "~"];

/// More characters than this, with spaces among them, are several names.
const LONGEST_FULL_NAME: usize = 60;

/// Someone to put on a list. What is `None` stays as it is, if they are already there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addition {
    pub name: Name,
    pub tickets: Option<Tickets>,
    pub group: Option<Arc<str>>,
    pub id: Option<IdHash>,
}

impl Addition {
    pub fn of(name: Name) -> Self {
        Self { name, tickets: None, group: None, id: None }
    }

    pub fn applied_to(&self, entry: &Entry) -> Entry {
        Entry {
            name: entry.name.clone(),
            tickets: self.tickets.unwrap_or(entry.tickets),
            group: self.group.clone().unwrap_or_else(|| Arc::clone(&entry.group)),
            id: self.id.or(entry.id),
        }
    }
}

impl From<&Entry> for Addition {
    fn from(entry: &Entry) -> Self {
        Self {
            name: entry.name.clone(),
            tickets: Some(entry.tickets).filter(|&tickets| tickets != Tickets::ONE),
            group: Some(Arc::clone(&entry.group)).filter(|group| !group.is_empty()),
            id: entry.id,
        }
    }
}

/// At least one addition. Ranges stop a little past `most`, which is enough to be refused.
pub fn read(line: &Line, name_limit: usize, most: usize) -> Result<Vec<Addition>, BadInput> {
    let items = list::split_entries(line)?;
    let mut additions = Vec::new();
    for item in &items {
        let tickets = match item.copies {
            Copies::Times(count) => Some(Tickets::new(count).ok_or(BadInput::BadTickets)?),
            Copies::Once | Copies::Fill => None,
        };
        let numbers = if item.quoted { None } else { range(&item.text)? };
        let names = match numbers {
            Some(numbers) => {
                let space = (most + 1).saturating_sub(additions.len());
                let name = |digits: String| Name::within(&digits, name_limit);
                numbers.take(space).map(name).collect::<Result<_, _>>()?
            }
            None => vec![name(item, items.len() == 1, name_limit)?],
        };
        additions.extend(names.into_iter().map(|name| Addition { tickets, ..Addition::of(name) }));
    }
    if additions.is_empty() { Err(Invalid::NoNames.into()) } else { Ok(additions) }
}

/// The two numbers of a lone `1-100`, or of `A1..A5` or `1번~30번`. Each of those is one name,
/// although it may have been meant as a range.
pub fn doubtful_range(line: &Line) -> Option<(usize, usize)> {
    let typed = text::keyword(&line.text());
    let dashed = typed
        .split_once('-')
        .and_then(|(first, last)| Some((number(first.trim())?, number(last.trim())?)));
    let lettered = || {
        let items = list::split_entries(line).ok()?;
        items.iter().filter(|item| !item.quoted).find_map(|item| lettered_range(&item.text))
    };
    dashed.or_else(lettered).filter(|(first, last)| first < last)
}

/// The words of a lone name such as `Ann Ben Cy` or `철수 영희`, which may be several people.
pub fn doubtful_words(line: &Line) -> Option<Vec<String>> {
    let [item] = <[Item; 1]>::try_from(list::split_entries(line).ok()?).ok()?;
    let words: Vec<String> = item.text.split_whitespace().map(String::from).collect();
    let are_korean =
        words.len() > 1 && words.iter().all(|word| word.chars().all(text::is_hangul_syllable));
    (!item.quoted && (words.len() > 2 || are_korean)).then_some(words)
}

fn lettered_range(typed: &str) -> Option<(usize, usize)> {
    let (first, last) = ends(typed)?;
    let digits = |end: &str| number(end.trim_matches(|c: char| !c.is_numeric()));
    let is_true_range = number(first).and(number(last)).is_some();
    digits(first).zip(digits(last)).filter(|_| !is_true_range)
}

fn name(item: &Item, is_alone: bool, limit: usize) -> Result<Name, BadInput> {
    let name = Name::within(&item.text, limit).and_then(Name::for_a_room);
    if !item.quoted {
        let has_semicolon = item.text.contains(|c| text::narrow(c) == ';');
        let is_short = text::characters(&item.text) <= Name::SHORT;
        let words: Vec<&str> = item.text.split_whitespace().collect();
        // A full name can be somewhat over the limit, and is then told so.
        let is_far_too_long = text::characters(&item.text) > limit.max(LONGEST_FULL_NAME);
        let is_several = words.len() > 1
            && (is_far_too_long || words.iter().all(|word| text::is_korean_name(word)));
        if is_several || (has_semicolon && (is_alone || !is_short)) {
            return Err(BadInput::WrongSeparator);
        }
    }
    if item.text.contains(list::COMMAS) {
        return Err(Invalid::NameHasComma.into());
    }
    Ok(name?)
}

/// The numbers of `1..100`. Those of `001..100` keep their zeros.
pub(super) fn range(typed: &str) -> Result<Option<impl Iterator<Item = String> + use<>>, BadInput> {
    let typed = text::keyword(typed);
    let Some((first, last)) = ends(&typed) else { return Ok(None) };
    let width = first.len();
    match (number(first), number(last)) {
        (Some(first), Some(last)) if first <= last && last < usize::MAX => {
            Ok(Some((first..=last).map(move |number| format!("{number:0>width$}"))))
        }
        (Some(_), Some(_)) => Err(BadInput::BadRange),
        _ => Ok(None),
    }
}

fn ends(typed: &str) -> Option<(&str, &str)> {
    let (first, last) = RANGE_MARKS.iter().find_map(|mark| typed.split_once(mark))?;
    Some((first.trim(), last.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn added(typed: &str) -> Result<String, BadInput> {
        let shown = |it: &Addition| match it.tickets {
            Some(tickets) => format!("{}×{tickets}", it.name),
            None => it.name.to_string(),
        };
        Ok(read(&Line::new(typed), 30, 5)?.iter().map(shown).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn names_tickets_and_ranges_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("Michael,Jo Kim，남궁 민수", "Michael|Jo Kim|남궁 민수"),
            ("김가람*3, Ben ＊ １０００", "김가람×3|Ben×1000"),
            ("\"a*3\",\"1..2\",\"Jo Kim\"*2", "a*3|1..2|Jo Kim×2"),
            ("*,a*,*3,a*b", "*|a*|*3|a*b"),
            ("1..2,８～９,10 … 10", "1|2|8|9|10"),
            ("008..010*2", "008×2|009×2|010×2"),
            ("1..999999999,1..9", "1|2|3|4|5|6"),
            ("1-100,a~b", "1-100|a~b"),
            ("\"김철수 이영희\"", "김철수 이영희"),
        ] {
            assert_eq!(added(typed).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn what_may_be_several_people_is_refused() {
        for (typed, cause) in [
            ("a;b", BadInput::WrongSeparator),
            ("a,Michael;Jennifer", BadInput::WrongSeparator),
            ("김철수 이영희 박민수", BadInput::WrongSeparator),
            (&"Abigail Benjamin Christopher Daniel ".repeat(2), BadInput::WrongSeparator),
            ("a*1001", BadInput::BadTickets),
            ("a*0", BadInput::BadTickets),
            ("9..1", BadInput::BadRange),
        ] {
            assert_eq!(added(typed), Err(cause), "{typed}");
        }
    }

    #[test]
    fn a_long_full_name_is_told_the_limit() {
        let name = "Maria Fernanda Gonzalez Rodriguez Lopez";
        assert_eq!(added(name), Err(Invalid::NameTooLong { name: name.into(), limit: 30 }.into()));
    }

    #[test]
    fn only_a_rising_pair_of_numbers_looks_like_a_range() {
        let dashed = |typed| doubtful_range(&Line::new(typed));
        assert_eq!(
            ["1-100", "3-2", "1-5,2-6", "a-1"].map(dashed),
            [Some((1, 100)), None, None, None]
        );
        for typed in ["A1..A5", "Ann, a1 ~ 5", "1번~5번", "A-1..A-5*2"] {
            assert_eq!(dashed(typed), Some((1, 5)), "{typed}");
        }
        assert_eq!(["1..5", "1..5*2", "a..b", "\"A1..A5\""].map(dashed), [None; 4]);
    }
}
