//! The one table of settings, which the file, the environment and the flags all go through.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use strum::VariantNames;

use super::{Config, ConfigError, HostKey, Switch};
use crate::game::Entropy;
use crate::input::{self, Line, Syntax, Width};
use crate::text;

pub const SECTIONS: [&str; 2] = ["server", "limits"];

/// Far beyond any machine, and small enough that no sum of sizes or times can overflow.
const LARGEST: usize = 1_000_000_000;

pub struct Key {
    pub name: &'static str,
    /// Its table in the file. `None` for the switches of scripted tests, which a forgotten file
    /// must not be able to turn on.
    pub section: Option<&'static str>,
    apply: Apply,
}

/// Stores the value, or says what is accepted.
type Apply = fn(&mut Config, &str) -> Result<(), String>;

impl Key {
    /// `origin` says where the value came from, for the error.
    pub fn set(&self, config: &mut Config, value: &str, origin: &str) -> Result<(), ConfigError> {
        (self.apply)(config, value).map_err(|accepted| {
            ConfigError(format!("{origin} is {value:?}, but must be {accepted}"))
        })
    }
}

pub fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name == name)
}

const fn server(name: &'static str, apply: Apply) -> Key {
    Key { name, section: Some(SECTIONS[0]), apply }
}

const fn limit(name: &'static str, apply: Apply) -> Key {
    Key { name, section: Some(SECTIONS[1]), apply }
}

const fn flag(name: &'static str, apply: Apply) -> Key {
    Key { name, section: None, apply }
}

pub const KEYS: &[Key] = &[
    server("bind", |c, v| address(v).map(|bind| c.bind = bind)),
    server("port", |c, v| port(v).map(|port| c.port = port)),
    server("web_port", |c, v| switch(v, port).map(|port| c.web_port = port)),
    server("web_hosts", |c, v| hosts(v).map(|hosts| c.web_hosts = hosts)),
    server("start", |c, v| choice(v).map(|start| c.start = start)),
    server("lang", |c, v| choice(v).map(|lang| c.lang = lang)),
    server("width", |c, v| width(v).map(|width| c.width = width)),
    server("newline", |c, v| choice(v).map(|newline| c.newline = newline)),
    server("telnet", |c, v| choice(v).map(|telnet| c.telnet = telnet)),
    server("host_key", |c, v| host_key(v).map(|key| c.host_key = key)),
    server("history", |c, v| switch(v, path).map(|file| c.history = file)),
    limit("connections", |c, v| size(v).map(|n| c.limits.connections = n)),
    limit("connections_per_address", |c, v| {
        unless_zero(v).map(|n| c.limits.connections_per_address = n)
    }),
    limit("rooms", |c, v| size(v).map(|n| c.limits.rooms = n)),
    limit("room_members", |c, v| size(v).map(|n| c.limits.room_members = n)),
    limit("name_characters", |c, v| number(v, 5..=100).map(|n| c.limits.name_characters = n)),
    limit("line_bytes", |c, v| size(v).map(|n| c.limits.line_bytes = n)),
    limit("output_bytes", |c, v| size(v).map(|n| c.limits.output_bytes = n)),
    limit("broadcasts_per_second", |c, v| {
        unless_zero(v).map(|n| c.limits.broadcasts_per_second = n.map(|n| n as u32))
    }),
    limit("idle_seconds", |c, v| unless_zero(v).map(|n| c.limits.idle = n.map(seconds))),
    limit("seat_seconds", |c, v| number(v, 0..=LARGEST).map(|n| c.limits.seat = seconds(n))),
    flag("seed", |c, v| seed(v).map(|entropy| c.rules.entropy = entropy)),
    flag("bridge", |c, v| Ok(v.trim().parse().map(|pattern| c.rules.bridge = Some(pattern))?)),
    flag("strict", |c, v| strict(v).map(|syntax| c.rules.syntax = syntax)),
];

fn word(value: &str) -> String {
    text::keyword(value.trim())
}

fn choice<T: FromStr + VariantNames>(value: &str) -> Result<T, String> {
    word(value).parse().map_err(|_| format!("one of {}", T::VARIANTS.join(", ")))
}

fn number(value: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let number = input::number(value.trim()).filter(|number| range.contains(number));
    number.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))
}

fn size(value: &str) -> Result<usize, String> {
    number(value, 1..=LARGEST)
}

fn unless_zero(value: &str) -> Result<Option<usize>, String> {
    number(value, 0..=LARGEST).map(|number| Some(number).filter(|&number| number > 0))
}

fn seconds(count: usize) -> Duration {
    Duration::from_secs(count as u64)
}

fn port(value: &str) -> Result<u16, String> {
    number(value, 0..=u16::MAX.into()).map(|port| port as u16)
}

fn switch<T>(value: &str, chosen: fn(&str) -> Result<T, String>) -> Result<Switch<T>, String> {
    match word(value).as_str() {
        "" => Ok(Switch::Default),
        "off" => Ok(Switch::Off),
        _ => chosen(value).map(Switch::Chosen).map_err(|accepted| format!("{accepted}, or off")),
    }
}

fn address(value: &str) -> Result<Option<std::net::IpAddr>, String> {
    match word(value).trim_matches(['[', ']']) {
        "" => Ok(None),
        "localhost" => Ok(Some([127, 0, 0, 1].into())),
        ip => ip
            .parse()
            .map(Some)
            .map_err(|_| "an IP address without a port, such as 127.0.0.1".into()),
    }
}

fn hosts(value: &str) -> Result<Vec<String>, String> {
    let names: Vec<String> = value.split(',').map(word).filter(|name| !name.is_empty()).collect();
    let is_bare =
        |name: &String| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let valid = names.iter().all(is_bare);
    valid.then_some(names).ok_or("host names without a scheme or port, such as lots.example".into())
}

fn width(value: &str) -> Result<Width, String> {
    let (least, most) = Width::RANGE.into_inner();
    let width = input::number(value.trim()).and_then(Width::new);
    width.ok_or_else(|| format!("0 for no limit, or a whole number from {least} to {most}"))
}

/// The key is cleaned as `/claim` will clean it, or a stray space would make it untypeable.
fn host_key(value: &str) -> Result<Option<HostKey>, String> {
    let key = Line::new(value);
    Ok((!key.is_empty()).then(|| HostKey::new(&key.text())))
}

/// No shell expands the `~` in a configuration file.
fn path(value: &str) -> Result<PathBuf, String> {
    match value.strip_prefix("~/") {
        Some(rest) => Ok(etcetera::home_dir().map_err(|_| "a path without ~")?.join(rest)),
        None => Ok(value.into()),
    }
}

fn seed(value: &str) -> Result<Entropy, String> {
    let seed = text::clean(value);
    if seed.is_empty() {
        Err("some text, such as 1".into())
    } else {
        Ok(Entropy::Seeded(seed.into()))
    }
}

fn strict(value: &str) -> Result<Syntax, String> {
    match word(value).as_str() {
        "true" | "1" | "yes" | "on" => Ok(Syntax::Strict),
        "false" | "0" | "no" | "off" => Ok(Syntax::Lenient),
        _ => Err("true or false".into()),
    }
}
