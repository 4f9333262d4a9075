//! What is said about a list that was read from a table. Each text is one line.

mod account;
mod en;
mod ko;
mod words;

use account::Correction;
pub use words::Way;
use words::{Fact, import_line, quote_cell};

use crate::input::Lang;
use crate::input::table::{Changed, Origin, PrizeReading, Reading, Skipped, TableError};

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
    let mut facts = vec![(people, vec![])];
    facts.extend(account::of(&reading.account, &reading.columns, column_form(lang)));
    facts.extend(reading.chosen.apart.map(|_| (Fact::Apart(reading.apart.len()), vec![])));
    lines(lang, facts, way, "/who", |key, value| match way {
        Way::Import => {
            Some(format!("/undo -> {}", import_line(&reading.account.asked, false, key, value)))
        }
        _ => way.example(key, value),
    })
}

/// How the prizes were read. For [`Way::Import`], each line is a hint.
pub fn prize_reading(lang: Lang, reading: &PrizeReading, way: Way) -> Vec<String> {
    let prizes = Fact::Prizes {
        kinds: reading.prizes.len(),
        count: reading.prizes.iter().map(|it| it.count).sum(),
        ends: ends(reading.prizes.iter().map(|it| it.reward.as_ref())),
    };
    let mut facts = vec![(prizes, vec![])];
    facts.extend(account::of(&reading.account, &reading.columns, column_form(lang)));
    if reading.starts_with_the_first_prize() {
        facts.push((Fact::FirstPrizeFirst, vec![("reverse", String::new())]));
    }
    lines(lang, facts, way, "/prizes", |key, value| {
        (way == Way::Import).then(|| match key {
            "reverse" => "/prizes reverse".to_owned(),
            _ => import_line(&reading.account.asked, true, key, value),
        })
    })
}

/// The other sheets of a file and the guess at its encoding, each with its flag.
pub fn alternatives(lang: Lang, origin: &Origin) -> Vec<String> {
    let with_example = |(fact, correction): (Fact, Correction)| {
        let (key, value) = correction.first()?;
        Some(format!("{} ({})", sentence(lang, &fact), Way::Flags.example(key, value)?))
    };
    account::of_origin(origin).into_iter().filter_map(with_example).collect()
}

/// `listing` is the command that shows the outcome in a room.
fn lines(
    lang: Lang,
    facts: Vec<(Fact, Correction)>,
    way: Way,
    listing: &str,
    example: impl Fn(&str, &str) -> Option<String>,
) -> Vec<String> {
    let (to_change, or, to_see) = match lang {
        Lang::Ko => (ko::TO_CHANGE, ko::OR, ko::TO_SEE),
        Lang::En => (en::TO_CHANGE, en::OR, en::TO_SEE),
    };
    let line = |(fact, correction): (Fact, Correction)| {
        let sentence = sentence(lang, &fact);
        let examples = correction.iter().filter_map(|(key, value)| example(key, value));
        match (way, examples.collect::<Vec<_>>().join(or).as_str()) {
            (Way::Import, "") => format!("  {sentence} ({to_see} {listing})"),
            (Way::Import, examples) => format!("  {sentence} ({to_change} {examples})"),
            (_, "") => sentence,
            (_, examples) => format!("{sentence} ({to_change} {examples})"),
        }
    };
    facts.into_iter().map(line).collect()
}

fn column_form(lang: Lang) -> fn(usize) -> String {
    match lang {
        Lang::Ko => ko::column,
        Lang::En => en::column,
    }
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
    fn a_suggestion_in_a_room_repeats_the_choices_that_were_made() {
        let table = |rows: [&str; 3]| Table::from_lines(&rows.map(String::from)).unwrap();
        let people = table(["name,reply,laps", "Ann,yes,7", "Ben,yes,2"]);
        let people = people.read(&Columns::parse("only=reply:yes").unwrap(), 30).unwrap();
        let said = reading(Lang::En, &people, Way::Import).join("\n");
        assert!(said.contains("/undo -> /import only=reply:yes tickets=3)"), "{said}");

        let prizes = table(["grade,what,many", "1st,TV,1", "2nd,Mug,9"]);
        let read = |choices| prizes.read_prizes(&Columns::parse(choices).unwrap());
        let said = error(Lang::En, &read("name=2").unwrap_err(), Way::Import);
        assert!(said.contains("/import prizes name=2 count=3"), "{said}");
        let said = prize_reading(Lang::En, &read("name=2 count=3").unwrap(), Way::Import);
        assert!(said.last().unwrap().ends_with("(to change: /prizes reverse)"), "{said:?}");
    }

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
