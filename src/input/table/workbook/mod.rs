//! Workbooks into cells: the first visible sheet that has anything.
//!
//! A small workbook can describe a huge sheet. So its unpacked size is measured first, and its
//! cells go into the bounded [`Grid`] without a whole sheet being built beyond those bounds.

mod ods;
mod xls;
mod xls_guard;
mod xlsx;

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Sheet, SheetType, SheetVisible};
use zip::ZipArchive;

use super::grid::Grid;
use super::{TableError, heading};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

const MOST_UNPACKED_BYTES: u64 = 64 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_FILE_SIGNATURE)
}

pub fn read(bytes: &[u8]) -> Result<Grid, TableError> {
    // The library indexes by numbers from the file, and so may panic on a damaged one.
    std::panic::catch_unwind(|| read_by_kind(bytes)).unwrap_or(Err(TableError::NotATable))
}

fn read_by_kind(bytes: &[u8]) -> Result<Grid, TableError> {
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return xls::read(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::read(&mut archive)
    } else {
        xlsx::read(&mut archive)
    }
}

/// By unpacking, since the sizes that an archive declares need not be true.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), TableError> {
    let mut left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let declared = part.size();
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        if size > left {
            return Err(TableError::TooLarge);
        }
        if size != declared {
            return Err(TableError::NotATable);
        }
        left -= size;
    }
    Ok(())
}

fn damaged(_: impl std::error::Error) -> TableError {
    TableError::NotATable
}

fn visible_names(sheets: &[Sheet]) -> Vec<String> {
    let is_shown =
        |it: &&Sheet| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// The first sheet that has anything, unless it looks like a cover for the real list.
fn choose_sheet(
    sheets: impl Iterator<Item = Result<Grid, TableError>>,
) -> Result<Grid, TableError> {
    /// Any number of sheets can name the same large part.
    const MOST_SHEETS: usize = 10;
    let is_empty = |sheet: &Result<Grid, _>| sheet.as_ref().is_ok_and(|it| it.rows().is_empty());
    let mut filled = sheets.take(MOST_SHEETS).filter(|sheet| !is_empty(sheet));
    let first = filled.next().ok_or(TableError::Empty)??;
    let is_likelier = |later: Grid| {
        later.rows().len() > first.rows().len() && heading::has_word_for_names(later.rows())
    };
    if !heading::has_word_for_names(first.rows()) && filled.map_while(Result::ok).any(is_likelier) {
        return Err(TableError::WhichSheet);
    }
    Ok(first)
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        // A spreadsheet shows 15 digits, so that a sum which is a hair under 3 is 3.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        other => other.to_string(),
    }
}

fn note_merged(grid: &mut Grid, merged: &[Dimensions]) {
    for Dimensions { start, end } in merged {
        grid.merge(start.1 as usize, start.0 as usize + 1, end.0 as usize + 1);
    }
}
