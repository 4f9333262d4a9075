//! The number formats of an xlsx, which make `3-1` of 46082. Nothing else of its styles is kept.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::common::{attribute, for_each_tag};
use crate::input::table::error::TableError;

/// A spreadsheet allows a few hundred codes, of up to 255 characters.
const MOST_CODES: usize = 1 << 16;
const MOST_CODE_CHARACTERS: usize = 255;

/// A parsed code takes many times the room of its text.
const MOST_PARSED: usize = 2000;

#[derive(Default)]
pub struct Formats {
    /// The id of each style's code.
    ids: Vec<u32>,
    codes: HashMap<u32, String>,
    /// Only those that a cell uses, by their id and by whether they are for whole numbers.
    parsed: HashMap<(u32, bool), Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    pub fn new(styles: &str, date_system: DateSystem) -> Result<Self, TableError> {
        let mut formats = Self::default();
        formats.options.date_system = date_system;
        let mut section = String::new();
        for_each_tag(styles, |tag| {
            let id = || attribute(tag, "numFmtId").and_then(|id| id.parse::<u32>().ok());
            match tag.local_name().as_ref() {
                name @ ("numFmts" | "cellStyleXfs" | "cellXfs" | "dxfs") => section = name.into(),
                "xf" if section == "cellXfs" => formats.ids.push(id().unwrap_or(0)),
                "numFmt" if section == "numFmts" && formats.codes.len() < MOST_CODES => {
                    let fits = |code: &String| code.chars().count() <= MOST_CODE_CHARACTERS;
                    formats.codes.extend(id().zip(attribute(tag, "formatCode").filter(fits)));
                }
                _ => {}
            }
        })?;
        Ok(formats)
    }

    /// A number as a cell of that style shows it. `None` if the style leaves it as it is.
    pub fn apply(&mut self, style: usize, number: f64) -> Result<Option<String>, TableError> {
        if self.parsed.len() > MOST_PARSED {
            return Err(TableError::TooLarge);
        }
        let (id, is_whole) = (self.ids.get(style).copied().unwrap_or(0), number.fract() == 0.0);
        let format = self.parsed.entry((id, is_whole)).or_insert_with(|| {
            parse(self.codes.get(&id).map(String::as_str).or(built_in(id))?, is_whole)
        });
        Ok(format.as_ref().map(|format| format.format(number, &self.options)))
    }
}

/// How the usual dates look depends on the reader's country, so they get the one unambiguous form.
fn built_in(id: u32) -> Option<&'static str> {
    match id {
        14 | 27..=31 | 34..=36 | 50..=58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        32 => Some("h:mm"),
        33 => Some("h:mm:ss"),
        _ => ssfmt::format_code_from_id(id),
    }
}

fn parse(code: &str, is_whole: bool) -> Option<NumberFormat> {
    // These would cut a long staff number to `2.02401E+11`.
    if code == "@" || code.eq_ignore_ascii_case("general") {
        return None;
    }
    // The library moves `General` in front of the words around it, and leaves `0` in its place.
    let with_digit = |(index, part): (usize, &str)| {
        let is_quoted = index % 2 == 1;
        if is_whole && !is_quoted { part.replace("General", "0") } else { part.to_owned() }
    };
    let parts: Vec<String> = code.split('"').enumerate().map(with_digit).collect();
    NumberFormat::parse(&parts.join("\"")).ok()
}
