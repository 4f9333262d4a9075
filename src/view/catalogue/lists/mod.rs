//! What is said about a list that was read from a table. Each text is one line.

mod account;
mod en;
mod ko;
mod words;

use account::Correction;
pub use words::Way;
use words::{Fact, quote_cell};

use crate::input::Lang;
use crate::input::table::{Account, Changed, Origin, PrizeReading, Reading, Skipped, TableError};

pub fn error(lang: Lang, error: &TableError, way: Way) -> String {
    match lang {
        Lang::Ko => ko::error(error, way),
        Lang::En => en::error(error, way),
    }
}

/// Why a row was left out, with its number.
pub fn skipped(lang: Lang, skipped: &Skipped) -> String {
    match lang {
        Lang::Ko => ko::skipped(skipped),
        Lang::En => en::skipped(skipped),
    }
}

/// The name that a row was given, with its number.
pub fn changed(lang: Lang, changed: &Changed) -> String {
    match lang {
        Lang::Ko => ko::changed(changed),
        Lang::En => en::changed(changed),
    }
}

/// How the people were read. For [`Way::Import`], each line is a hint.
pub fn reading(lang: Lang, reading: &Reading, way: Way) -> Vec<String> {
    let names = reading.people.iter().map(|person| person.name.as_ref());
    let people = Fact::People { count: reading.people.len(), ends: ends(names) };
    lines(lang, people, &reading.account, way, "/who", |key, value| {
        let example = way.example(key, value)?;
        Some(if way == Way::Import { format!("/undo -> {example}") } else { example })
    })
}

/// How the prizes were read. For [`Way::Import`], each line is a hint.
pub fn prize_reading(lang: Lang, reading: &PrizeReading, way: Way) -> Vec<String> {
    let prizes = Fact::Prizes {
        kinds: reading.prizes.len(),
        count: reading.prizes.iter().map(|it| it.count).sum(),
        ends: ends(reading.prizes.iter().map(|it| it.reward.as_ref())),
    };
    lines(lang, prizes, &reading.account, way, "/prizes", |key, value| {
        way.prize_example(key, value)
    })
}

/// The other sheets of a file and the guess at its encoding, each with its flag.
pub fn alternatives(lang: Lang, origin: &Origin) -> Vec<String> {
    let with_example = |(fact, correction): (Fact, Correction)| {
        let (key, value) = correction?;
        Some(format!("{} ({})", sentence(lang, &fact), Way::Flags.example(key, value)?))
    };
    account::of_origin(origin).into_iter().filter_map(with_example).collect()
}

/// `listing` is the command that shows the outcome in a room.
fn lines(
    lang: Lang,
    total: Fact,
    account: &Account,
    way: Way,
    listing: &str,
    example: impl Fn(&str, String) -> Option<String>,
) -> Vec<String> {
    let (column, to_change, to_see): (fn(usize) -> String, _, _) = match lang {
        Lang::Ko => (ko::column, ko::TO_CHANGE, ko::TO_SEE),
        Lang::En => (en::column, en::TO_CHANGE, en::TO_SEE),
    };
    let line = |(fact, correction): (Fact, Correction)| {
        let sentence = sentence(lang, &fact);
        match (way, correction.and_then(|(key, value)| example(key, value))) {
            (Way::Import, Some(example)) => format!("  {sentence} ({to_change} {example})"),
            (Way::Import, None) => format!("  {sentence} ({to_see} {listing})"),
            (_, Some(example)) => format!("{sentence} ({to_change} {example})"),
            (_, None) => sentence,
        }
    };
    [(total, None)].into_iter().chain(account::of(account, column)).map(line).collect()
}

fn sentence(lang: Lang, fact: &Fact) -> String {
    match lang {
        Lang::Ko => ko::fact(fact),
        Lang::En => en::fact(fact),
    }
}

/// The first and the last, such as `'Ann' ... 'Cy'`.
fn ends<'a>(mut names: impl DoubleEndedIterator<Item = &'a str>) -> String {
    let ends: Vec<String> =
        names.next().into_iter().chain(names.next_back()).map(quote_cell).collect();
    ends.join(if names.next().is_some() { " ... " } else { ", " })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::table::{Columns, Table};

    #[test]
    fn in_a_room_every_line_of_a_reading_is_a_hint() {
        let rows = ["a : b", "no\tname\tc : d", "1\tAnn : Lee*2", "no\tname\tc : d", "2\tBen"];
        let table = Table::from_lines(&rows.map(String::from)).unwrap();
        let choices = Columns::parse("name=2").unwrap();
        let (people, prizes) =
            (table.read(&choices, 30).unwrap(), table.read_prizes(&choices).unwrap());
        for lang in [Lang::Ko, Lang::En] {
            let lines =
                [reading(lang, &people, Way::Import), prize_reading(lang, &prizes, Way::Import)];
            assert_eq!(lines.each_ref().map(Vec::len), [7, 7]);
            for line in lines.concat() {
                assert!(
                    line.starts_with("  ") && line.contains(" /") && !line.contains(" : "),
                    "{line}"
                );
            }
        }
    }
}
