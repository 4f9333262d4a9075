//! Reads the configuration file into plain entries that remember their line.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::keys::{self, KEYS, Key, SECTIONS};
use super::values::BACKSLASH_ADVICE;
use super::{ConfigError, Takes};
use crate::text;

const MAX_BYTES: u64 = 1 << 20;

pub struct Entry {
    pub key: &'static Key,
    pub value: String,
    /// Such as `config/sadari.toml, line 3: server.port`.
    pub origin: String,
}

pub fn read(path: &Path) -> Result<Vec<Entry>, ConfigError> {
    let file = path.display();
    let unreadable =
        |why: &str| ConfigError(format!("cannot read the configuration {file}: {why}"));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&error.to_string()))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(unreadable("it is larger than 1 MiB"));
    }
    let source = text::decode_saved(&bytes).ok_or_else(|| unreadable("save it as UTF-8"))?;
    let (source, file) = (source.replace("\r\n", "\n").replace('\r', "\n"), file.to_string());
    // Word processors and web pages curl quotes and harden spaces. In a valid file they are meant.
    let plain_typed = || source.replace(['“', '”'], "\"").replace(['\u{a0}', '\u{3000}'], " ");
    parse(&source, &file).or_else(|_| parse(&plain_typed(), &file))
}

fn parse(source: &str, file: &str) -> Result<Vec<Entry>, ConfigError> {
    let line_of =
        |span: Range<usize>| source.bytes().take(span.start).filter(|&b| b == b'\n').count();
    let at = |span| format!("{file}, line {}", line_of(span) + 1);
    let document = DeTable::parse(source).map_err(|error| {
        let span = error.span().unwrap_or_default();
        // Only the key is quoted back, because the value may be the host key.
        let line = source.lines().nth(line_of(span.clone())).unwrap_or_default();
        let key = line.split_once('=').map(|(key, _)| format!(" at {:?}", key.trim()));
        let (place, key, message) = (at(span), key.unwrap_or_default(), error.message());
        let advice = if line.contains('\\') { format!("; {BACKSLASH_ADVICE}") } else { "".into() };
        ConfigError(format!("{place}: not valid TOML{key}: {message}{advice}"))
    })?;

    let mut entries = Vec::new();
    for (section, table) in document.get_ref() {
        let (place, section) = (at(section.span()), section.get_ref().as_ref());
        let Some(table) = table.get_ref().as_table().filter(|_| SECTIONS.contains(&section)) else {
            return Err(unknown(&place, section, None));
        };
        for (name, value) in table {
            let (place, name) = (at(name.span()), name.get_ref().as_ref());
            let key = keys::find(name).filter(|key| key.section == Some(section));
            let key = key.ok_or_else(|| unknown(&place, name, Some(section)))?;
            let origin = format!("{place}: {section}.{name}");
            if hides_an_escape(key, source.get(value.span()).unwrap_or_default()) {
                return Err(ConfigError(format!(
                    r"{origin} has the escape \x; {BACKSLASH_ADVICE}"
                )));
            }
            let value = plain(value.get_ref(), key).ok_or_else(|| {
                ConfigError(format!("{origin} cannot be of type {}", value.get_ref().type_str()))
            })?;
            entries.push(Entry { key, value, origin });
        }
    }
    Ok(entries)
}

/// The `\xfe` of `"D:\xfer"` turns into a letter, so the path itself no longer shows the slip.
fn hides_an_escape(key: &Key, written: &str) -> bool {
    let is_path = key.flag.is_some_and(|flag| matches!(flag.takes, Takes::Path(_)));
    is_path && written.starts_with('"') && written.replace(r"\\", "").contains(r"\x")
}

/// The value as it would be written in a flag.
fn plain(value: &DeValue, key: &Key) -> Option<String> {
    let is_switch = key.flag.is_some_and(|flag| matches!(flag.takes, Takes::Nothing));
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(integer) => {
            i128::from_str_radix(integer.as_str(), integer.radix()).ok().map(|n| n.to_string())
        }
        DeValue::Boolean(is_on) if is_switch => Some(is_on.to_string()),
        DeValue::Array(items) if key.name == "web_hosts" => {
            let items = items.iter().map(|item| item.get_ref().as_str());
            Some(items.collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}

fn unknown(place: &str, name: &str, section: Option<&str>) -> ConfigError {
    let remedy = match keys::find(name) {
        Some(Key { section: Some(home), .. }) => format!("it belongs under [{home}]"),
        Some(key) => format!("give it as the flag {}", key.as_flag()),
        None if section.is_none() => "the tables are [server] and [limits]".to_owned(),
        None => {
            let known = KEYS.iter().filter(|key| key.section == section).map(|key| key.name);
            format!("the keys here are {}", known.collect::<Vec<_>>().join(", "))
        }
    };
    ConfigError(format!("{place}: unknown key {name:?}; {remedy}"))
}
