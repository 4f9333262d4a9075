//! OpenDocument spreadsheets, read as a stream.
//!
//! The format says "this cell, a million times" in a few bytes. The library that reads the other
//! workbooks would build all of that, up to gigabytes, and has no setting to stop it sooner.

use std::collections::HashSet;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::common::{Archive, attribute, damaged, part, plain, stored};
use super::sheets::{Book, MOST_SHEETS};
use crate::input::number;
use crate::input::table::error::TableError;
use crate::input::table::grid::{Grid, NO_VALUE};
use crate::input::table::row::Stored;

pub const CONTENT: &str = "content.xml";

type Xml<'a> = Reader<&'a [u8]>;

pub struct OdsBook {
    content: String,
    /// The name of each visible sheet, and its place in the content.
    sheets: Vec<(String, Range<usize>)>,
}

impl OdsBook {
    pub fn open(archive: &mut Archive) -> Result<Self, TableError> {
        let mut named = |name| part(archive, archive.index_for_name(name));
        if !named("mimetype")?.contains("spreadsheet") {
            return Err(TableError::NotATable);
        }
        if named("META-INF/manifest.xml").is_ok_and(|it| it.contains("encryption-data")) {
            return Err(TableError::HasPassword);
        }
        let content = named(CONTENT)?;
        // The parser counts its places from after a byte order mark.
        let content = content.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(content);
        Ok(Self { sheets: visible_sheets(&mut reader(&content))?, content })
    }
}

impl Book for OdsBook {
    fn names(&self) -> Vec<String> {
        self.sheets.iter().map(|(name, _)| name.clone()).collect()
    }

    fn read(&mut self, index: usize, grid: &mut Grid) -> Result<(), TableError> {
        let xml = self.content.get(self.sheets[index].1.clone()).ok_or(TableError::NotATable)?;
        read_sheet(&mut reader(xml), grid)
    }
}

fn reader(text: &str) -> Xml<'_> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    xml
}

/// It stops at one more than a workbook may have.
fn visible_sheets(xml: &mut Xml) -> Result<Vec<(String, Range<usize>)>, TableError> {
    let mut sheets = Vec::new();
    let mut hidden_styles = HashSet::new();
    let mut style = None;
    while sheets.len() <= MOST_SHEETS {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "name"),
            "style:table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                hidden_styles.insert(style.take());
            }
            "table:table" => {
                let place = xml.read_to_end(tag.name()).map_err(damaged)?;
                if !hidden_styles.contains(&attribute(&tag, "style-name")) {
                    let name = attribute(&tag, "name").unwrap_or_default();
                    sheets.push((name, place.start as usize..place.end as usize));
                }
            }
            _ => {}
        }
    }
    Ok(sheets)
}

fn read_sheet(xml: &mut Xml, grid: &mut Grid) -> Result<(), TableError> {
    let (mut rows, mut columns, mut described_columns) = (1..1, 0..0, 0..0);
    while !grid.has_enough() {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        let count = |name| attribute(&tag, name).and_then(|it| number(&it)).unwrap_or(1);
        let after = |last: Range<usize>, name| last.end..last.end.saturating_add(count(name));
        let is_hidden = || attribute(&tag, "visibility").is_some_and(|it| it != "visible");
        match tag.name().as_ref() {
            "table:table-column" => {
                described_columns = after(described_columns, "number-columns-repeated");
                if is_hidden() {
                    grid.hidden_columns.add(described_columns.clone());
                }
            }
            "table:table-row" => {
                rows = after(rows, "number-rows-repeated");
                columns = 0..0;
                if is_hidden() {
                    grid.hidden_rows.add(rows.clone());
                }
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = after(columns, "number-columns-repeated");
                let (text, stored) = value(&tag, shown_text(xml, &tag)?);
                grid.fill(rows.clone(), columns.clone(), &text, stored)?;
                grid.merge(
                    after(0..rows.start, "number-rows-spanned"),
                    after(0..columns.start, "number-columns-spanned"),
                );
            }
            _ => {}
        }
    }
    Ok(())
}

/// Programs may write a value and leave it to the spreadsheet to show it.
fn value(cell: &BytesStart, shown: String) -> (String, Stored) {
    let is_formula = attribute(cell, "formula").is_some();
    let is_error = shown.trim_start().starts_with('#') || shown.contains("Err:");
    let number = attribute(cell, "value").and_then(|it| it.parse().ok()).filter(|_| !is_error);
    let stored = number.map_or(Stored::Text, |number| stored(number, is_formula));
    if !shown.trim().is_empty() {
        return (shown, stored);
    }
    // Even the empty result of a formula has a paragraph or a type.
    if is_formula && shown.is_empty() && attribute(cell, "value-type").is_none() {
        return (NO_VALUE.to_owned(), stored);
    }
    (number.map(plain).or_else(|| attribute(cell, "string-value")).unwrap_or_default(), stored)
}

/// The text that a cell shows, without its comment.
fn shown_text(xml: &mut Xml, opening: &BytesStart) -> Result<String, TableError> {
    let mut shown = String::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Text(text) => shown.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => {
                let escaped = format!("&{};", entity.xml10_content());
                shown.push_str(&quick_xml::escape::unescape(&escaped).map_err(damaged)?);
            }
            Event::Start(tag) => match tag.name().as_ref() {
                "text:p" | "text:line-break" => shown.push('\n'),
                "text:s" | "text:tab" => shown.push(' '),
                "text:span" | "text:a" => {}
                _ => {
                    xml.read_to_end(tag.name()).map_err(damaged)?;
                }
            },
            Event::End(tag) if tag.name() == opening.name() => return Ok(shown),
            Event::Eof => return Err(TableError::NotATable),
            _ => {}
        }
    }
}
