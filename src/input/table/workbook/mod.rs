//! Workbooks into cells.
//!
//! A small workbook can describe a huge sheet. So its unpacked size is measured first, and its
//! cells go into the bounded [`Grid`] without a whole sheet being built beyond those bounds.

mod common;
mod formats;
mod ods;
mod sheets;
mod xls;
mod xls_guard;
mod xlsx;
mod xlsx_guard;

use std::io::{self, Cursor, Read};

use common::{Archive, damaged};
use sheets::Book;

use super::account::Origin;
use super::bounds::Allowance;
use super::error::TableError;
use super::grid::Grid;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_FILE_SIGNATURE)
}

pub fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    allowance: Allowance,
) -> Result<(Grid, Origin), TableError> {
    let read = || sheets::choose(open(bytes, allowance)?.as_mut(), sheet, allowance);
    // The library indexes by numbers from the file, and so may panic on a damaged one.
    std::panic::catch_unwind(read).unwrap_or(Err(TableError::NotATable))
}

fn open(bytes: &[u8], allowance: Allowance) -> Result<Box<dyn Book + '_>, TableError> {
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return Ok(Box::new(xls::XlsBook::open(bytes, allowance)?));
    }
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive, allowance)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        Ok(Box::new(ods::OdsBook::open(&mut archive)?))
    } else {
        Ok(Box::new(xlsx::XlsxBook::open(archive)?))
    }
}

/// By unpacking, since the sizes that an archive declares need not be true.
fn check_unpacked_size(archive: &mut Archive, allowance: Allowance) -> Result<(), TableError> {
    let mut left = allowance.unpacked_bytes as u64;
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
