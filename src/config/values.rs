//! Reads each kind of value from its text. An error says what is accepted.

use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use strum::VariantNames;

use super::{HostKey, Switch};
use crate::game::Entropy;
use crate::input::{self, Line, Syntax, Width};
use crate::text;

/// Far beyond any machine, and small enough that no sum of sizes or times can overflow.
pub const LARGEST: usize = 1_000_000_000;

/// Between double quotes, TOML reads the `\t` of `"D:\temp"` as a tab.
pub const BACKSLASH_ADVICE: &str = r"in the file, put a path in single quotes, as in 'D:\new.db'";

fn word(value: &str) -> String {
    text::keyword(value.trim())
}

pub fn choice<T: FromStr + VariantNames>(value: &str) -> Result<T, String> {
    word(value).parse().map_err(|_| format!("one of {}", T::VARIANTS.join(", ")))
}

pub fn number(value: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let number = input::number(value.trim()).filter(|number| range.contains(number));
    number.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))
}

pub fn size(value: &str) -> Result<usize, String> {
    number(value, 1..=LARGEST)
}

pub fn unless_zero(value: &str) -> Result<Option<usize>, String> {
    number(value, 0..=LARGEST).map(|number| Some(number).filter(|&number| number > 0))
}

pub fn seconds(count: usize) -> Duration {
    Duration::from_secs(count as u64)
}

pub fn port(value: &str) -> Result<u16, String> {
    number(value, 0..=u16::MAX.into()).map(|port| port as u16)
}

pub fn switch<T>(value: &str, chosen: fn(&str) -> Result<T, String>) -> Result<Switch<T>, String> {
    match word(value).as_str() {
        "" => Ok(Switch::Default),
        "off" => Ok(Switch::Off),
        _ => chosen(value).map(Switch::Chosen).map_err(|accepted| format!("{accepted}, or off")),
    }
}

pub fn address(value: &str) -> Result<Option<IpAddr>, String> {
    match word(value).trim_matches(['[', ']']) {
        "" => Ok(None),
        "localhost" => Ok(Some([127, 0, 0, 1].into())),
        ip => ip
            .parse()
            .map(Some)
            .map_err(|_| "an IP address without a port, such as 127.0.0.1".into()),
    }
}

/// A name does not end in a number, so a mistyped address is not taken for one.
pub fn address_or_name(value: &str) -> Result<(Option<IpAddr>, Option<String>), String> {
    if let Ok(address) = address(value) {
        return Ok((address, None));
    }
    let is_name = |name: &str| {
        let last = name.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
        last.contains(|c: char| c.is_ascii_alphabetic())
    };
    match hosts(value).as_deref() {
        Ok([name]) if is_name(name) => Ok((None, Some(name.clone()))),
        _ => Err("an IP address or a host name, without a scheme or port".into()),
    }
}

pub fn hosts(value: &str) -> Result<Vec<String>, String> {
    let names: Vec<String> = value.split(',').map(word).filter(|name| !name.is_empty()).collect();
    let is_bare =
        |name: &String| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let valid = names.iter().all(is_bare);
    valid.then_some(names).ok_or("host names without a scheme or port, such as lots.example".into())
}

pub fn width(value: &str) -> Result<Width, String> {
    let (least, most) = Width::RANGE.into_inner();
    let width = input::number(value.trim()).and_then(Width::new);
    width.ok_or_else(|| format!("0 for no limit, or a whole number from {least} to {most}"))
}

/// The key is cleaned as `/claim` will clean it, or a stray space would make it untypeable.
pub fn host_key(value: &str) -> Result<Option<HostKey>, String> {
    let key = Line::new(value);
    Ok((!key.is_empty()).then(|| HostKey::new(&key.text())))
}

/// No shell expands the `~` in a configuration file.
pub fn path(value: &str) -> Result<PathBuf, String> {
    if value.contains(char::is_control) {
        return Err(format!("a path without control characters; {BACKSLASH_ADVICE}"));
    }
    match value.strip_prefix("~/") {
        Some(rest) => Ok(etcetera::home_dir().map_err(|_| "a path without ~")?.join(rest)),
        None => Ok(value.into()),
    }
}

pub fn column(value: &str) -> Result<Option<Box<str>>, String> {
    filled(value, "a heading, or a number from 1")
}

/// Any text that is not empty. Only the table can tell whether it means anything.
pub fn filled(value: &str, accepted: &str) -> Result<Option<Box<str>>, String> {
    let value = text::clean(value);
    if value.is_empty() { Err(accepted.into()) } else { Ok(Some(value.into())) }
}

pub fn lines(value: &str, accepted: &str) -> Result<Vec<String>, String> {
    let lines: Vec<String> = value.lines().map(text::clean).filter(|it| !it.is_empty()).collect();
    if lines.is_empty() { Err(accepted.into()) } else { Ok(lines) }
}

pub fn seed(value: &str) -> Result<Entropy, String> {
    let seed = text::clean(value);
    if seed.is_empty() {
        Err("some text, such as 1".into())
    } else {
        Ok(Entropy::Seeded(seed.into()))
    }
}

fn boolean(value: &str) -> Result<bool, String> {
    match word(value).as_str() {
        "true" | "1" | "yes" | "on" => Ok(true),
        "false" | "0" | "no" | "off" => Ok(false),
        _ => Err("true or false".into()),
    }
}

pub fn boolean_or_auto(value: &str) -> Result<Option<bool>, String> {
    match word(value).as_str() {
        "auto" => Ok(None),
        _ => boolean(value).map(Some).map_err(|_| "auto, true or false".into()),
    }
}

pub fn strict(value: &str) -> Result<Syntax, String> {
    Ok(if boolean(value)? { Syntax::Strict } else { Syntax::Lenient })
}
