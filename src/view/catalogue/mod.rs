//! The words, with a folder for each topic and in it a file for each language.
//!
//! Each language matches on every message, so the compiler finds any that is missing. English is
//! plain ASCII, so that it survives any terminal. No wording may contain ` : `, which marks a
//! result line for scripts.

pub mod errors;
pub mod help;
pub mod lines;
pub mod lists;
pub mod notices;
pub mod records;
pub mod screen;
pub mod startup;
pub mod steps;

use crate::game::Name;
use crate::text;

/// The word after the slash, if this word is a command.
pub fn command_in(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches('(').strip_prefix('/')?;
    rest.split(|c: char| !c.is_alphabetic()).next().filter(|verb| !verb.is_empty())
}

/// A message up to its first sentence that names a command, for a page, where nobody types any.
pub fn brief(message: &str) -> String {
    let is_advice = |part: &str| part.split_whitespace().any(|word| command_in(word).is_some());
    let sentences = message.split_inclusive('\n').flat_map(|line| line.split_inclusive(". "));
    let kept: String = sentences.take_while(|sentence| !is_advice(sentence)).collect();
    kept.trim().to_owned()
}

/// Something typed, quoted back and cut short.
fn quote(typed: &str) -> String {
    const MOST_CODE_POINTS: usize = 24;
    let start: String = typed.chars().take(MOST_CODE_POINTS).collect();
    let more = if start.len() < typed.len() { "..." } else { "" };
    format!("'{}{more}'", text::printable(&start))
}

/// An English noun with its count.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A name with the Korean honorific, unless it ends in that already, as `선생님` does.
fn nim(name: &(impl AsRef<str> + ?Sized)) -> String {
    let name = name.as_ref();
    if name.ends_with('님') { name.to_owned() } else { format!("{name} 님") }
}

fn listed(names: &[Name]) -> String {
    names.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ")
}

/// The lines that would take each of these places.
fn name_lines(names: &[Name]) -> String {
    names.iter().map(|name| format!("/name {name}")).collect::<Vec<_>>().join(" | ")
}
