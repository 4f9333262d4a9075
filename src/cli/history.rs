//! `sadari history`: lists the stored draws.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::{ValueEnum, ValueHint};
use jiff::tz::TimeZone;

use super::args::Common;
use super::complain;
use crate::config::{Config, Switch};
use crate::event::{Event, PastDraw, Picture};
use crate::history::{History, HistoryError, StoredDraw};
use crate::input::{Line, Style};
use crate::record::Record;
use crate::{text, view};

#[derive(clap::Args)]
pub struct Args {
    /// Show this draw's ladder and results, or with --format json its receipt
    pub id: Option<u64>,
    /// The history to read [default: the server's]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    history: Option<String>,
    /// Only the draws of this room
    #[arg(long, value_name = "NAME")]
    pub room: Option<String>,
    /// csv has a row for each player, and json a receipt on each line
    #[arg(long, default_value = "table", ignore_case = true)]
    pub format: Listing,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Listing {
    Table,
    Csv,
    Json,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (config, _) = args.common.load(vec![("history", args.history)], true)?;
    let (history, unreadable) = open(&config)?;
    let room = args.room.map(|room| Line::new(&room).text().into_owned());
    let style = Style { lang: config.lang, ..Style::default() };
    let mut printer = Printer {
        out: BufWriter::new(io::stdout().lock()),
        format: args.format,
        style,
        zone: TimeZone::system(),
    };

    let draws = history.draws(room.as_deref());
    let mut code = ExitCode::SUCCESS;
    if let Some(id) = args.id {
        let Some(row) = draws.find(id).context(unreadable)? else {
            complain(format_args!("there is no finished draw #{id}; `sadari history` lists them"));
            return Ok(ExitCode::FAILURE);
        };
        printer.one(&row.read()?)?;
    } else {
        let next_page = |after| draws.page(after).context(unreadable.clone());
        let mut page = next_page(0)?;
        printer.header()?;
        while let Some(last) = page.last().map(|row| row.id) {
            for row in page {
                match row.read() {
                    Ok(stored) => printer.row(&stored)?,
                    Err(error) => {
                        complain(format_args!("{error}, so it is left out"));
                        code = ExitCode::FAILURE;
                    }
                }
            }
            page = next_page(last)?;
        }
    }
    printer.out.flush()?;
    Ok(code)
}

/// The history, and how to begin an error about it.
fn open(config: &Config) -> anyhow::Result<(History, String)> {
    let path = match &config.history {
        Switch::Chosen(path) => path.clone(),
        Switch::Default => {
            Config::default_history().context("there is no home folder; use --history FILE")?
        }
        Switch::Off => bail!("the history is off, so there is no file to read; use --history FILE"),
    };
    let unreadable = format!("cannot read the history {}", path.display());
    match History::open_existing(&path) {
        Err(HistoryError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no history at {} yet; name another file with --history", path.display())
        }
        opened => Ok((opened.context(unreadable.clone())?, unreadable)),
    }
}

struct Printer<W> {
    out: W,
    format: Listing,
    style: Style,
    zone: TimeZone,
}

impl<W: Write> Printer<W> {
    fn header(&mut self) -> io::Result<()> {
        match self.format {
            Listing::Table => self.table_row("id", "time", "room", "results"),
            // Without the byte order mark, Excel takes Hangul for the local code page.
            Listing::Csv => self.out.write_all("\u{feff}id,time,room,name,reward\r\n".as_bytes()),
            Listing::Json => Ok(()),
        }
    }

    fn row(&mut self, stored: &StoredDraw) -> io::Result<()> {
        let receipt = &stored.record;
        match self.format {
            Listing::Table => {
                let draw = PastDraw::of(receipt, &self.zone);
                let winners = view::stored::winners(&draw, self.style);
                self.table_row(&draw.id.to_string(), &draw.local_time, &receipt.room, &winners)
            }
            Listing::Csv => self.out.write_all(&csv_rows(receipt)?),
            Listing::Json => writeln!(self.out, "{}", stored.json),
        }
    }

    fn one(&mut self, stored: &StoredDraw) -> anyhow::Result<()> {
        let receipt = &stored.record;
        if self.format != Listing::Table {
            self.header()?;
            return Ok(self.row(stored)?);
        }
        let picture = Picture::of_stored(&receipt.names, &receipt.rungs, &receipt.bottom)
            .context("the stored ladder is damaged")?;
        let time = PastDraw::of(receipt, &self.zone).local_time;
        let heading = text::printable(&format!("#{} {time} [{}]", receipt.id, receipt.room));
        let ladder = view::text_of(&Event::Ladder(picture), self.style);
        Ok(write!(self.out, "{heading}\n{ladder}\n{}", view::stored::stored_results(receipt))?)
    }

    fn table_row(&mut self, id: &str, time: &str, room: &str, results: &str) -> io::Result<()> {
        let room = text::printable(room);
        let padding = 12_usize.saturating_sub(text::columns(&room));
        writeln!(self.out, "{id:>5}  {time:<16}  {room}{:padding$}  {results}", "")
    }
}

fn csv_rows(receipt: &Record) -> io::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    let id = receipt.id.to_string();
    for (name, reward) in receipt.names.iter().zip(&receipt.results) {
        let cells = [&id, &receipt.time, &receipt.room, name, reward].map(|cell| as_text(cell));
        writer.write_record(cells.iter().map(|cell| cell.as_bytes()))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Quoting does not stop a spreadsheet from running a formula. A leading apostrophe does.
fn as_text(cell: &str) -> String {
    let cell = text::printable(cell);
    let is_formula =
        cell.trim_start().starts_with(|c| matches!(text::narrow(c), '=' | '+' | '-' | '@'));
    if is_formula { format!("'{cell}") } else { cell }
}
