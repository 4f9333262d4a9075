//! OpenDocument spreadsheets, read as a stream.
//!
//! The format says "this cell, a million times" in a few bytes. The library that reads the other
//! workbooks would build all of that, up to gigabytes, and has no setting to stop it sooner.

use std::collections::HashSet;
use std::io::Read;
use std::iter;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Grid, TableError, choose_sheet, damaged};
use crate::input::number;
use crate::input::table::MOST_COLUMNS;
use crate::text;

pub const CONTENT: &str = "content.xml";

type Xml<'a> = Reader<&'a [u8]>;

pub fn read(archive: &mut Archive) -> Result<Grid, TableError> {
    if !part(archive, "mimetype")?.contains("spreadsheet") {
        return Err(TableError::NotATable);
    }
    if part(archive, "META-INF/manifest.xml").is_ok_and(|it| it.contains("encryption-data")) {
        return Err(TableError::HasPassword);
    }
    let content = part(archive, CONTENT)?;
    let mut xml = Reader::from_str(&content);
    xml.config_mut().expand_empty_elements = true;

    let mut hidden_styles = HashSet::new();
    choose_sheet(iter::from_fn(|| next_visible_sheet(&mut xml, &mut hidden_styles).transpose()))
}

fn next_visible_sheet(
    xml: &mut Xml,
    hidden_styles: &mut HashSet<Option<String>>,
) -> Result<Option<Grid>, TableError> {
    let mut style = None;
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(None),
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" if is_hidden(&tag) => {
                hidden_styles.insert(style.take());
            }
            "table:table" if !hidden_styles.contains(&attribute(&tag, "table:style-name")) => {
                return sheet(xml).map(Some);
            }
            _ => {}
        }
    }
}

fn is_hidden(properties: &BytesStart) -> bool {
    attribute(properties, "table:display").is_some_and(|shown| shown == "false")
}

fn part(archive: &mut Archive, name: &str) -> Result<String, TableError> {
    let mut text = String::new();
    archive.by_name(name).map_err(damaged)?.read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

fn sheet(xml: &mut Xml) -> Result<Grid, TableError> {
    let mut grid = Grid::default();
    let mut rows = 1..1_usize;
    let mut columns = 0..0_usize;
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok(grid),
            Event::Eof => return Err(TableError::NotATable),
            _ => continue,
        };
        let count = |name| attribute(&tag, name).and_then(|it| number(&it)).unwrap_or(1);
        match tag.name().as_ref() {
            "table:table-row" => {
                rows = rows.end..rows.end.saturating_add(count("table:number-rows-repeated"));
                columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count("table:number-columns-repeated");
                columns = columns.end..columns.end.saturating_add(repeats);
                let value = cell(xml, &tag)?;
                if !text::is_visible(&value) || columns.is_empty() {
                    continue;
                }
                if columns.end > MOST_COLUMNS {
                    return Err(TableError::TooManyColumns);
                }
                // The grid's bounds on rows and on text end these loops.
                for row in rows.clone() {
                    columns.clone().try_for_each(|column| grid.put(row, column, &value))?;
                }
                let below = count("table:number-rows-spanned").saturating_sub(1);
                grid.merge(columns.start, rows.start, rows.start.saturating_add(below));
            }
            _ => {}
        }
    }
}

/// The text that a cell shows, without its comment.
fn cell(xml: &mut Xml, opening: &BytesStart) -> Result<String, TableError> {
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
            Event::End(tag) if tag.name() == opening.name() => break,
            Event::Eof => return Err(TableError::NotATable),
            _ => {}
        }
    }
    if shown.trim().is_empty() {
        // Programs may write a value and leave it to the spreadsheet to show it.
        let values = ["office:value", "office:string-value"];
        return Ok(values.iter().find_map(|it| attribute(opening, it)).unwrap_or_default());
    }
    Ok(shown)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
}
