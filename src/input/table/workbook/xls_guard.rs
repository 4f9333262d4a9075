//! Keeps an xls from growing to gigabytes in the library, which bounds only the number of cells.
//!
//! The library copies a shared text into each cell that uses it, and spells out each formula. So
//! the texts are added up here first, and the formulas are emptied, which leaves their results.
//! The record types and their fields are those of Microsoft's specification \[MS-XLS\].

use std::io::{self, Cursor, Read, Write};
use std::iter;
use std::ops::Range;

use cfb::CompoundFile;

use super::common::damaged;
use crate::input::table::bounds::Allowance;
use crate::input::table::error::TableError;

pub const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const CONTINUE: u16 = 0x3c;
const PASSWORD: u16 = 0x2f;
const SHEET: u16 = 0x85;
const SHARED_TEXTS: u16 = 0xfc;
const SHARED_TEXT_CELL: u16 = 0xfd;
const BEGINNING: u16 = 0x809;

/// Where a formula's record has the length of the formula.
const FORMULA_LENGTH: Range<usize> = 20..22;

pub fn safe_records(bytes: &[u8], allowance: Allowance) -> Result<Vec<u8>, TableError> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx with a password is wrapped in the container of the older format.
    if file.exists("EncryptedPackage") {
        return Err(TableError::HasPassword);
    }
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut book = Vec::new();
    stream.map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut book).map_err(damaged)?;

    for formula in check_size(&book, allowance)? {
        book[formula].get_mut(FORMULA_LENGTH).ok_or(TableError::NotATable)?.fill(0);
    }
    Ok(book)
}

/// The records as a file.
pub fn wrap(book: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::default())?;
    let mut stream = file.create_stream("Workbook")?;
    stream.write_all(book)?;
    stream.flush()?;
    drop(stream);
    Ok(file.into_inner())
}

/// Gives the places of the formulas.
fn check_size(book: &[u8], allowance: Allowance) -> Result<Vec<Range<usize>>, TableError> {
    let globals = || records(book, 0);
    if globals().any(|(kind, _)| kind == PASSWORD) {
        return Err(TableError::HasPassword);
    }
    if globals().filter(|(kind, _)| *kind == SHARED_TEXTS).count() > 1 {
        return Err(TableError::NotATable);
    }
    let mut texts = globals().skip_while(|(kind, _)| *kind != SHARED_TEXTS);
    let parts = texts.next().into_iter().chain(texts.take_while(|(kind, _)| *kind == CONTINUE));
    let lengths = SharedTexts { part: &[], later: parts.map(|(_, at)| &book[at]) }.lengths();

    let mut size = 0;
    let mut formulas = Vec::new();
    for start in sheet_starts(book)? {
        for (kind, place) in records(book, start) {
            size += 4 + place.len();
            if kind == SHARED_TEXT_CELL {
                let length = number(&book[place], 6..10).and_then(|index| lengths.get(index));
                size += 2 * length.ok_or(TableError::NotATable)?;
            } else if kind == FORMULA {
                formulas.push(place);
            }
            if size > allowance.unpacked_bytes {
                return Err(TableError::TooLarge);
            }
        }
    }
    Ok(formulas)
}

pub fn sheet_starts(book: &[u8]) -> Result<Vec<usize>, TableError> {
    let sheets = records(book, 0).filter(|(kind, _)| *kind == SHEET);
    sheets.map(|(_, place)| number(&book[place], 0..4).ok_or(TableError::NotATable)).collect()
}

/// The type of each record and the place of its data, from `start` to the end of that section.
pub fn records(book: &[u8], mut start: usize) -> impl Iterator<Item = (u16, Range<usize>)> {
    // A sheet can hold a chart, which has a beginning and an end of its own.
    let mut depth = 0;
    iter::from_fn(move || {
        let record = book.get(start..)?;
        let (kind, length) = (number(record, 0..2)? as u16, number(record, 2..4)?);
        let data = start + 4..start + 4 + length;
        start = data.end;
        match kind {
            BEGINNING => depth += 1,
            END if depth <= 1 => return None,
            END => depth -= 1,
            _ => {}
        }
        (data.end <= book.len()).then_some((kind, data))
    })
}

pub fn number(data: &[u8], place: Range<usize>) -> Option<usize> {
    Some(data.get(place)?.iter().rev().fold(0, |high, &byte| high << 8 | usize::from(byte)))
}

/// Walks the table of shared texts, which is cut into parts at any point.
struct SharedTexts<'a, Parts> {
    part: &'a [u8],
    later: Parts,
}

impl<'a, Parts: Iterator<Item = &'a [u8]>> SharedTexts<'a, Parts> {
    fn lengths(mut self) -> Vec<usize> {
        const COUNTS: usize = 8;
        self.skip(COUNTS);
        iter::from_fn(|| self.next_length()).collect()
    }

    fn next_length(&mut self) -> Option<usize> {
        let (length, flags) = (self.take(2)?, self.take(1)?);
        let format_runs = if flags & 8 != 0 { self.take(2)? } else { 0 };
        let phonetic_bytes = if flags & 4 != 0 { self.take(4)? } else { 0 };
        // Each part says anew whether its characters take one byte or two.
        let (mut left, mut width) = (length, 1 + (flags & 1));
        while left * width > self.part.len() {
            left -= self.part.len() / width;
            self.part = &[];
            width = 1 + (self.take(1)? & 1);
        }
        self.skip((left * width + format_runs * 4).saturating_add(phonetic_bytes));
        Some(length)
    }

    /// A number of so many bytes, which is never cut in two.
    fn take(&mut self, bytes: usize) -> Option<usize> {
        while self.part.is_empty() {
            self.part = self.later.next()?;
        }
        let number = number(self.part, 0..bytes)?;
        self.part = &self.part[bytes..];
        Some(number)
    }

    fn skip(&mut self, mut bytes: usize) {
        while bytes > self.part.len() {
            bytes -= self.part.len();
            self.part = &[];
            let Some(next) = self.later.next() else { return };
            self.part = next;
        }
        self.part = &self.part[bytes..];
    }
}
