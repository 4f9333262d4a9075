//! A row for each player or each win, in every format.

use std::io::{self, Write};

use anyhow::Context;
use jiff::tz::TimeZone;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::Printer;
use super::listing::{column, first_columns};
use super::rows::{Row, Selection};
use crate::event::PastDraw;
use crate::history::StoredDraw;
use crate::text;

pub struct Table<W> {
    out: W,
    selection: Selection,
    zone: TimeZone,
}

impl<W: Write> Table<W> {
    pub fn begin(out: W, selection: Selection) -> io::Result<Self> {
        let mut table = Self { out, selection, zone: TimeZone::system() };
        table.line(&first_columns("id", "time", "room"), "name", "reward", "status")?;
        Ok(table)
    }

    fn line(&mut self, start: &str, name: &str, reward: &str, status: &str) -> io::Result<()> {
        writeln!(self.out, "{start}{}{}{status}", column(name, 16), column(reward, 12))
    }
}

impl<W: Write> Printer for Table<W> {
    fn print(&mut self, StoredDraw { record, .. }: &StoredDraw) -> anyhow::Result<()> {
        let time = PastDraw::local_time(&record.time, &self.zone);
        let start = first_columns(&record.id.to_string(), &time, &record.room);
        for Row { name, reward, status, .. } in self.selection.rows(record) {
            self.line(&start, name, reward, status.unwrap_or_default())?;
        }
        Ok(())
    }
}

pub struct JsonLines<W> {
    pub out: W,
    pub selection: Selection,
}

impl<W: Write> Printer for JsonLines<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        for row in self.selection.rows(&stored.record) {
            writeln!(self.out, "{}", serde_json::to_string(&row)?)?;
        }
        Ok(())
    }
}

pub struct Csv<W> {
    out: W,
    selection: Selection,
}

impl<W: Write> Csv<W> {
    pub fn begin(mut out: W, selection: Selection) -> io::Result<Self> {
        // Without the byte order mark, Excel takes Hangul for the local code page.
        write!(out, "\u{feff}{}\r\n", selection.headings().join(","))?;
        Ok(Self { out, selection })
    }
}

impl<W: Write> Printer for Csv<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        // Through a buffer, because the crate's own error would hide that a pipe was closed.
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for row in self.selection.rows(&stored.record) {
            writer.write_record(row.cells().into_iter().map(without_formula))?;
        }
        Ok(self.out.write_all(&writer.into_inner()?)?)
    }
}

/// Quoting does not stop a spreadsheet from running a formula. A leading apostrophe does.
fn without_formula(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(|c| matches!(text::narrow(c), '=' | '+' | '-' | '@'));
    if is_formula { format!("'{cell}") } else { cell }
}

/// Every cell is text, so that a spreadsheet makes no date of `1-1` and no number of `001`.
pub struct Xlsx<W> {
    out: W,
    selection: Selection,
    sheet: Worksheet,
    next_row: u32,
}

impl<W: Write> Xlsx<W> {
    pub fn begin(out: W, selection: Selection) -> Result<Self, XlsxError> {
        let mut sheet = Worksheet::new();
        let headings = selection.headings().iter().copied();
        sheet.write_row_with_format(0, 0, headings, &text_format().set_bold())?;
        sheet.set_freeze_panes(1, 0)?;
        Ok(Self { out, selection, sheet, next_row: 1 })
    }
}

impl<W: Write> Printer for Xlsx<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let format = text_format();
        for row in self.selection.rows(&stored.record) {
            (self.sheet.write_row_with_format(self.next_row, 0, row.cells(), &format))
                .context("this does not fit in one sheet; use --winners, --room or --format csv")?;
            self.next_row += 1;
        }
        Ok(())
    }

    fn finish(&mut self) -> anyhow::Result<()> {
        self.sheet.autofit();
        let mut workbook = Workbook::new();
        workbook.push_worksheet(std::mem::take(&mut self.sheet));
        Ok(self.out.write_all(&workbook.save_to_buffer()?)?)
    }
}

/// It keeps a cell text even after someone edits it.
fn text_format() -> Format {
    Format::new().set_num_format("@")
}
