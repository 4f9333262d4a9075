//! A line for each draw, or one draw in full.

use std::io::Write;

use anyhow::Context;
use jiff::tz::TimeZone;

use super::printer::{Printer, first_columns};
use super::selection::VOID;
use crate::event::{Event, PastDraw, Picture};
use crate::history::StoredDraw;
use crate::input::Style;
use crate::{text, view};

/// Each draw with its winners, for people.
pub struct Summaries<W> {
    out: W,
    style: Style,
    zone: TimeZone,
}

/// Each draw's ladder and results.
pub struct Ladders<W> {
    pub out: W,
    pub style: Style,
}

/// Each draw's receipt as it was stored.
pub struct Receipts<W>(pub W);

impl<W: Write> Summaries<W> {
    pub fn begin(mut out: W, style: Style) -> anyhow::Result<Self> {
        writeln!(out, "{}results", first_columns("id", "time", "room"))?;
        Ok(Self { out, style, zone: TimeZone::system() })
    }
}

impl<W: Write> Printer for Summaries<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let draw = PastDraw::of(&stored.record, &self.zone);
        let start = first_columns(&draw.id.to_string(), &draw.local_time, &stored.record.room);
        Ok(writeln!(self.out, "{start}{}", view::stored::winners(&draw, self.style))?)
    }
}

impl<W: Write> Printer for Ladders<W> {
    fn print(&mut self, StoredDraw { record, .. }: &StoredDraw) -> anyhow::Result<()> {
        let picture = Picture::of_stored(&record.names, &record.rungs, &record.bottom)
            .context("the stored ladder is damaged")?;
        let time = PastDraw::local_time(&record.time, &TimeZone::system());
        let mut heading = text::printable(&format!("#{} {time} [{}]", record.id, record.room));
        if record.void {
            heading += &format!(" ({VOID})");
        }
        let ladder = view::text_of(&Event::Ladder(picture), self.style);
        Ok(write!(self.out, "{heading}\n{ladder}\n{}", view::stored::stored_results(record))?)
    }
}

impl<W: Write> Printer for Receipts<W> {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        Ok(writeln!(self.0, "{}", stored.json)?)
    }
}
