//! Reads the answers to prompts. Solo games and rooms share these, so they cannot drift apart.

use super::list::{self, Item};
use super::{BadInput, Line, Syntax, number};
use crate::game::{BridgeLength, Height, Invalid, Name, Side};
use crate::text;

pub fn bridge_length(line: &Line) -> Result<BridgeLength, BadInput> {
    Ok(BridgeLength::new(number(&line.text()).ok_or(Invalid::BadLength)?)?)
}

pub fn height(line: &Line) -> Result<Height, BadInput> {
    Ok(Height::new(number(&line.text()).ok_or(Invalid::BadHeight)?)?)
}

pub fn side(line: &Line, syntax: Syntax) -> Result<Side, BadInput> {
    one_of(line, syntax, [("U", Side::Up), ("D", Side::Down)]).ok_or(BadInput::BadMove)
}

/// Also the prompt's own words, and what U and D give on a Korean keyboard.
pub fn side_in_room(line: &Line) -> Result<Side, BadInput> {
    match line.text().to_lowercase().as_str() {
        "up" | "위" | "ㅕ" => Ok(Side::Up),
        "down" | "아래" | "ㅇ" => Ok(Side::Down),
        _ => side(line, Syntax::Lenient),
    }
}

pub fn wants_retry(line: &Line, syntax: Syntax) -> Result<bool, BadInput> {
    one_of(line, syntax, [("R", true), ("Q", false)]).ok_or(BadInput::BadRetry)
}

fn one_of<T>(line: &Line, syntax: Syntax, choices: [(&str, T); 2]) -> Option<T> {
    choices.into_iter().find(|(word, _)| syntax.is_word(line, word)).map(|(_, meaning)| meaning)
}

/// One's own name, of up to `limit` characters.
pub fn name(line: &Line, limit: usize) -> Result<Name, BadInput> {
    Ok(lenient_name(&line.text(), limit)?.for_a_room()?)
}

/// A list of at least one name. Repeats are left to the caller, who knows who else is there.
pub fn names(line: &Line, syntax: Syntax, limit: usize) -> Result<Vec<Name>, BadInput> {
    let items = list::split_names(line, syntax)?;
    let read = |item: &Item| {
        let name = match syntax {
            Syntax::Lenient => lenient_name(&item.text, limit),
            Syntax::Strict => Name::new(&item.text),
        };
        let too_long = matches!(name, Err(Invalid::NameTooLong { .. }));
        let has = |wanted: fn(char) -> bool| !item.quoted && item.text.contains(wanted);
        if has(|c| text::narrow(c) == ';') && (too_long || items.len() == 1)
            || has(char::is_whitespace) && too_long
        {
            return Err(BadInput::WrongSeparator);
        }
        Ok(name?)
    };
    if items.is_empty() { Err(Invalid::NoNames.into()) } else { items.iter().map(read).collect() }
}

fn lenient_name(typed: &str, limit: usize) -> Result<Name, Invalid> {
    if typed.contains(list::COMMAS) {
        Err(Invalid::NameHasComma)
    } else {
        Name::within(typed, limit)
    }
}

#[cfg(test)]
mod tests {
    use super::Syntax::{Lenient, Strict};
    use super::*;

    fn names_of(typed: &str, syntax: Syntax) -> Result<String, BadInput> {
        let names = names(&Line::new(typed), syntax, Name::SHORT)?;
        Ok(names.iter().map(Name::as_ref).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn a_number_is_only_digits() {
        assert_eq!(["7", "007", "１２"].map(number), [Some(7), Some(7), Some(12)]);
        assert_eq!(["3.5", "-1", "+3", "3a", "1e1", "", "1 2", "٣"].map(number), [None; 8]);
        assert_eq!(height(&Line::new(&"9".repeat(400))), Err(Invalid::BadHeight.into()));
    }

    #[test]
    fn only_strict_minds_case_and_width() {
        for typed in ["u", "Ｕ", "ｕ"] {
            assert_eq!(side(&Line::new(typed), Lenient), Ok(Side::Up));
            assert_eq!(side(&Line::new(typed), Strict), Err(BadInput::BadMove));
        }
        assert_eq!(wants_retry(&Line::new(" R "), Strict), Ok(true));
        assert_eq!(wants_retry(&Line::new("RQ"), Lenient), Err(BadInput::BadRetry));
    }

    #[test]
    fn a_room_takes_the_prompts_words_and_a_korean_keyboards_keys() {
        for (words, side) in [("u Up 위 ㅕ", Side::Up), ("D down 아래 ㅇ", Side::Down)] {
            words
                .split(' ')
                .for_each(|word| assert_eq!(side_in_room(&Line::new(word)), Ok(side), "{word}"));
        }
    }

    #[test]
    fn no_name_starts_a_line_like_an_error_or_like_chat() {
        for typed in ["[ERROR] x", "[error]", "<Ann> hi", "<a>"] {
            assert_eq!(
                name(&Line::new(typed), 30),
                Err(Invalid::NameReserved(typed.into()).into())
            );
        }
        assert!(["<3", "[HR] Ann"].iter().all(|typed| name(&Line::new(typed), 30).is_ok()));
    }

    #[test]
    fn names_are_read_as_people_type_and_paste_them() {
        for typed in
            ["a,b c,김", " a , b c ,김, ", "a，b c、김", "a\tb c\t김\t", "a,\tb c\t,\"김\""]
        {
            assert_eq!(names_of(typed, Lenient).as_deref(), Ok("a|b c|김"), "{typed}");
        }
        assert_eq!(names_of("a，b,\"c\",d\te,", Strict).as_deref(), Ok("a，b|\"c\"|d e"));
    }

    #[test]
    fn a_bad_list_names_its_cause() {
        for (typed, fault) in [
            ("", Invalid::NoNames.into()),
            ("a,,b", BadInput::EmptyItem { position: 2 }),
            ("a\t\tb", BadInput::EmptyItem { position: 2 }),
            (",a", BadInput::EmptyItem { position: 1 }),
            ("a,b,,", BadInput::EmptyItem { position: 3 }),
            ("a,\"b", BadInput::UnclosedQuote { position: 2 }),
            ("a;b", BadInput::WrongSeparator),
            ("pobi honux", BadInput::WrongSeparator),
            ("a,pobi;honux", BadInput::WrongSeparator),
            ("a,honux1", Invalid::NameTooLong { name: "honux1".into(), limit: 5 }.into()),
            ("\"a,b\"", Invalid::NameHasComma.into()),
        ] {
            assert_eq!(names_of(typed, Lenient), Err(fault), "{typed}");
        }
        assert_eq!(names_of("a;b,c", Lenient).as_deref(), Ok("a;b|c"));
    }
}
