//! A row for each player or each win, in every format.

use std::io::{self, Write};
use std::iter;

use anyhow::Context;
use jiff::tz::TimeZone;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde::Serializer;
use serde_json::Value;

use super::printer::{Printer, first_columns};
use super::selection::{Outcome, Selection};
use crate::cli::columns::column;
use crate::event::PastDraw;
use crate::history::StoredDraw;
use crate::text;

/// Columns that line up in a terminal.
pub struct Aligned<W> {
    out: W,
    selection: Selection,
    zone: TimeZone,
}

impl<W: Write> Aligned<W> {
    pub fn begin(out: W, selection: Selection) -> io::Result<Self> {
        let headings = Outcome { name: "name", reward: "reward", more: selection.more_headings() };
        let mut table = Self { out, selection, zone: TimeZone::system() };
        table.line(&first_columns("id", "time", "room"), &headings)?;
        Ok(table)
    }

    fn line(&mut self, start: &str, Outcome { name, reward, more }: &Outcome) -> io::Result<()> {
        let more: String = more.iter().map(|cell| column(cell, 10)).collect();
        writeln!(self.out, "{start}{}{}{}", column(name, 16), column(reward, 12), more.trim_end())
    }
}

impl<W: Write> Printer for Aligned<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let record = &stored.record;
        let time = PastDraw::local_time(&record.time, &self.zone);
        let start = first_columns(&record.id.to_string(), &time, &record.room);
        for outcome in self.selection.outcomes(stored) {
            self.line(&start, &outcome)?;
        }
        Ok(())
    }
}

pub struct JsonLines<W> {
    out: W,
    selection: Selection,
    keys: Vec<String>,
}

impl<W> JsonLines<W> {
    /// A list may have an `id` or a `status` of its own, which becomes `id (2)`.
    pub fn new(out: W, selection: Selection) -> Self {
        let mut keys: Vec<String> = Vec::new();
        for heading in selection.headings() {
            let numbered = (2..).map(|number| format!("{heading} ({number})"));
            let free = iter::once(heading.clone()).chain(numbered).find(|key| !keys.contains(key));
            keys.extend(free);
        }
        Self { out, selection, keys }
    }
}

impl<W: Write> Printer for JsonLines<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let record = &stored.record;
        for Outcome { name, reward, more } in self.selection.outcomes(stored) {
            let texts = [&record.time, &record.room, name, reward].map(Value::from);
            let values =
                iter::once(record.id.into()).chain(texts).chain(more.into_iter().map(Value::from));
            // Through a buffer, because the crate's own error would hide that a pipe was closed.
            let mut line = Vec::new();
            serde_json::Serializer::new(&mut line).collect_map(self.keys.iter().zip(values))?;
            line.push(b'\n');
            self.out.write_all(&line)?;
        }
        Ok(())
    }
}

pub struct Csv<W> {
    out: W,
    selection: Selection,
}

impl<W: Write> Csv<W> {
    pub fn begin(mut out: W, selection: Selection) -> anyhow::Result<Self> {
        // Without the byte order mark, Excel takes Hangul for the local code page.
        write!(out, "\u{feff}")?;
        let headings = selection.headings();
        let mut csv = Self { out, selection };
        csv.write(vec![headings])?;
        Ok(csv)
    }

    fn write(&mut self, rows: Vec<Vec<String>>) -> anyhow::Result<()> {
        // Through a buffer, because the crate's own error would hide that a pipe was closed.
        let mut writer =
            text::csv_writer().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for cells in rows {
            writer.write_record(cells.into_iter().map(without_formula))?;
        }
        Ok(self.out.write_all(&writer.into_inner()?)?)
    }
}

impl<W: Write> Printer for Csv<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let rows = self.selection.cells(stored);
        self.write(rows)
    }
}

/// Quoting does not stop a spreadsheet from running a formula. A leading apostrophe does.
fn without_formula(cell: String) -> String {
    if text::is_formula(&cell) { format!("'{cell}") } else { cell }
}

/// Every cell is text, so that a spreadsheet makes no date of `1-1` and no number of `001`.
pub struct Xlsx<W> {
    out: W,
    selection: Selection,
    sheet: Worksheet,
    next_row: u32,
    /// In narrow letters. The library's own fitting takes a Hangul syllable for one of those.
    widths: Vec<usize>,
}

impl<W: Write> Xlsx<W> {
    pub fn begin(out: W, selection: Selection) -> Result<Self, XlsxError> {
        let headings = selection.headings();
        let widths = vec![0; headings.len()];
        let mut xlsx = Self { out, selection, sheet: Worksheet::new(), next_row: 0, widths };
        xlsx.sheet.set_freeze_panes(1, 0)?;
        xlsx.write(headings, &text_format().set_bold())?;
        Ok(xlsx)
    }

    fn write(&mut self, cells: Vec<String>, format: &Format) -> Result<(), XlsxError> {
        for (width, cell) in self.widths.iter_mut().zip(&cells) {
            *width = text::columns(cell).max(*width);
        }
        self.sheet.write_row_with_format(self.next_row, 0, cells, format)?;
        self.next_row += 1;
        Ok(())
    }
}

impl<W: Write> Printer for Xlsx<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let format = text_format();
        for cells in self.selection.cells(stored) {
            self.write(cells, &format)
                .context("this does not fit in one sheet; use --winners, --room or --format csv")?;
        }
        Ok(())
    }

    fn finish(&mut self) -> anyhow::Result<()> {
        const WIDEST_COLUMN: f64 = 255.0;
        for (column, &width) in (0..).zip(&self.widths) {
            // Capitals, bold letters and Hangul are a little wider than the digits that are the unit.
            let width = width as f64 * 1.1 + 2.0;
            self.sheet.set_column_width(column, width.min(WIDEST_COLUMN))?;
        }
        let mut workbook = Workbook::new();
        workbook.push_worksheet(std::mem::take(&mut self.sheet));
        Ok(self.out.write_all(&workbook.save_to_buffer()?)?)
    }
}

/// It keeps a cell text even after someone edits it.
fn text_format() -> Format {
    Format::new().set_num_format("@")
}
