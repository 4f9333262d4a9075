//! What the formats have in common: the parts of an archive, their XML, and a cell's value.

use std::io::{Cursor, Read};

use calamine::Dimensions;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::input::table::error::TableError;
use crate::input::table::grid::Grid;
use crate::input::table::row::Stored;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn damaged(_: impl std::error::Error) -> TableError {
    TableError::NotATable
}

pub fn part(archive: &mut Archive, index: Option<usize>) -> Result<String, TableError> {
    let mut part = archive.by_index(index.ok_or(TableError::NotATable)?).map_err(damaged)?;
    let mut text = String::new();
    part.read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

/// Shows `visit` each opening tag.
pub fn for_each_tag(xml: &str, mut visit: impl FnMut(&BytesStart)) -> Result<(), TableError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// By its name without the prefix, which each program chooses for itself.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let attribute = attributes.find(|it| it.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
}

pub fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// A number without a format. A spreadsheet shows 15 digits, so that a sum a hair under 3 is 3.
pub fn plain(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

pub fn stored(number: f64, is_formula: bool) -> Stored {
    if is_formula && number == 0.0 {
        return Stored::FormulaZero;
    }
    plain(number).parse().map_or(Stored::OtherNumber, Stored::Count)
}

pub fn note_merged(grid: &mut Grid, merged: &[Dimensions]) {
    for Dimensions { start, end } in merged {
        grid.merge(start.0 as usize + 1..end.0 as usize + 2, start.1 as usize..end.1 as usize + 1);
    }
}
