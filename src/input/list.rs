//! Splits a typed or pasted list into its items.

use super::{BadInput, Line, Syntax, number};
use crate::text::narrow;

pub const COMMAS: [char; 3] = [',', '，', '、'];

/// Phones and word processors curl the quotes that people type.
const QUOTES: [char; 4] = ['"', '“', '”', '＂'];

/// No reward is long enough for more, and stopping here keeps a long list of numbers linear.
const MOST_GROUPS: usize = 10;

#[derive(Debug, Default)]
pub struct Item {
    pub text: String,
    pub quoted: bool,
    pub copies: Copies,
    /// An amount such as `1,500원` in it, which might also have been meant as two items.
    pub doubtful_amount: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Copies {
    #[default]
    Once,
    Times(usize),
    Fill,
}

impl Copies {
    pub fn count(self, free_places: usize) -> usize {
        match self {
            Self::Once => 1,
            Self::Times(count) => count,
            Self::Fill => free_places,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grammar {
    Strict,
    Names,
    /// Also knows `*3`.
    Entries,
    /// Also knows `*` and amounts.
    Rewards,
}

pub fn split_names(line: &Line, syntax: Syntax) -> Result<Vec<Item>, BadInput> {
    split(line, if syntax == Syntax::Strict { Grammar::Strict } else { Grammar::Names })
}

pub fn split_entries(line: &Line) -> Result<Vec<Item>, BadInput> {
    split(line, Grammar::Entries)
}

pub fn split_rewards(line: &Line, syntax: Syntax) -> Result<Vec<Item>, BadInput> {
    split(line, if syntax == Syntax::Strict { Grammar::Strict } else { Grammar::Rewards })
}

/// The text inside the quotes, if all of this is one quoted item.
pub fn unquoted(typed: &str) -> Option<String> {
    let [item] = <[Item; 1]>::try_from(split(&Line::new(typed), Grammar::Names).ok()?).ok()?;
    item.quoted.then_some(item.text)
}

fn split(line: &Line, grammar: Grammar) -> Result<Vec<Item>, BadInput> {
    let characters: Vec<char> = line.with_tabs().chars().collect();
    let mut scanner = Scanner { rest: &characters, grammar };
    let mut items = Vec::new();
    while !scanner.rest.is_empty() {
        let position = items.len() + 1;
        let item = scanner.item().ok_or(BadInput::UnclosedQuote { position })?;
        if item.text.is_empty() {
            return Err(BadInput::EmptyItem { position });
        }
        if item.copies == Copies::Times(0) && grammar == Grammar::Rewards {
            return Err(BadInput::BadRepeat { position });
        }
        items.push(item);
        scanner.skip_separator();
    }
    Ok(items)
}

struct Scanner<'a> {
    rest: &'a [char],
    grammar: Grammar,
}

impl Scanner<'_> {
    /// Reads up to the next separator. `None` if a quote is never closed.
    fn item(&mut self) -> Option<Item> {
        let start = self.rest;
        if self.grammar != Grammar::Strict && start.first().is_some_and(|c| QUOTES.contains(c)) {
            let text = self.quoted()?;
            let after = self.plain(true);
            if after.text.is_empty() {
                return Some(Item { text, quoted: true, ..after });
            }
            // As in `"Best" prize`, where the quotes are part of the text.
            self.rest = start;
        }
        Some(self.plain(false))
    }

    fn quoted(&mut self) -> Option<String> {
        let mut inside = Vec::new();
        self.rest = &self.rest[1..];
        loop {
            let (next, rest) = match self.rest {
                // A spreadsheet doubles a quote inside quotes.
                ['"', '"', rest @ ..] => ('"', rest),
                [next, rest @ ..] if QUOTES.contains(next) => {
                    self.rest = rest;
                    return Some(tidy(&inside));
                }
                [next, rest @ ..] => (*next, rest),
                [] => return None,
            };
            inside.push(next);
            self.rest = rest;
        }
    }

    fn plain(&mut self, follows_quotes: bool) -> Item {
        let mut item = Item::default();
        let mut end = 0;
        while self.rest.get(end).is_some_and(|&c| !self.is_separator(c)) {
            let amount = (self.grammar == Grammar::Rewards).then(|| amount_at(self.rest, end));
            let amount = amount.flatten();
            if let Some(Amount { length, doubtful: true }) = amount {
                item.doubtful_amount = Some(tidy(&self.rest[end..=end + length]));
            }
            end += amount.map_or(1, |amount| amount.length);
        }
        let (mut text, rest) = self.rest.split_at(end);
        self.rest = rest;
        let (stem, repeat) = split_repeat(text);
        let counts = match self.grammar {
            Grammar::Rewards => true,
            // A name may be `*3` or end in `*`.
            Grammar::Entries => repeat != Copies::Fill && (follows_quotes || !stem.is_empty()),
            Grammar::Names | Grammar::Strict => false,
        };
        if counts {
            text = stem;
            item.copies = repeat;
        }
        Item { text: tidy(text), ..item }
    }

    /// Skips one comma with the blanks around it, or else one tab. A second tab is an empty cell.
    fn skip_separator(&mut self) {
        let blanks = |text: &[char]| text.iter().take_while(|c| c.is_whitespace()).count();
        let before = blanks(self.rest);
        let length = match &self.rest[before..] {
            [comma, after @ ..] if self.is_separator(*comma) => before + 1 + blanks(after),
            _ => {
                self.rest.iter().skip(1).take_while(|&&c| c.is_whitespace() && c != '\t').count()
                    + 1
            }
        };
        self.rest = self.rest.get(length..).unwrap_or_default();
    }

    fn is_separator(&self, c: char) -> bool {
        match self.grammar {
            Grammar::Strict => c == ',',
            _ => c == '\t' || COMMAS.contains(&c),
        }
    }
}

fn tidy(text: &[char]) -> String {
    String::from_iter(text).replace('\t', " ").trim().to_owned()
}

/// Takes a `*3` or a `*` off the end.
fn split_repeat(text: &[char]) -> (&[char], Copies) {
    let Some(star) = text.iter().rposition(|&c| narrow(c) == '*') else {
        return (text, Copies::Once);
    };
    let count = tidy(&text[star + 1..]);
    match number(&count) {
        Some(count) => (&text[..star], Copies::Times(count)),
        None if count.is_empty() => (&text[..star], Copies::Fill),
        None => (text, Copies::Once),
    }
}

#[derive(Clone, Copy)]
struct Amount {
    length: usize,
    /// Only the letter after it says that it is an amount.
    doubtful: bool,
}

/// The amount that starts at `start`, if its commas group thousands and do not separate items.
fn amount_at(text: &[char], start: usize) -> Option<Amount> {
    let at = |index: usize| text.get(index).map(|&c| narrow(c));
    let digits_from = |index: usize| {
        (index..index + 4).take_while(|&i| at(i).is_some_and(|c| c.is_ascii_digit())).count()
    };
    let before = start.checked_sub(1).and_then(at);
    let leading = digits_from(start);
    let continues = before.is_some_and(|c| c.is_ascii_digit() || c == '*');
    if !(1..=3).contains(&leading) || at(start) == Some('0') || continues {
        return None;
    }
    let commas = (start + leading..).step_by(4).take(MOST_GROUPS);
    let commas = commas.take_while(|&comma| at(comma) == Some(',') && digits_from(comma + 1) == 3);
    let end = commas.clone().last()? + 4;
    let certain = before.is_some_and(is_currency_sign)
        || commas.into_iter().any(|comma| at(comma + 1) == Some('0'));
    let has_unit = at(end).is_some_and(char::is_alphabetic);
    (certain || has_unit).then_some(Amount { length: end - start, doubtful: !certain })
}

fn is_currency_sign(c: char) -> bool {
    // The won key of a Korean keyboard types a backslash.
    matches!(c, '$' | '\\' | '¢'..='¥' | '฿' | '\u{20a0}'..='\u{20cf}' | '￠' | '￡' | '￥' | '￦')
}
