//! `sadari history`: lists the stored draws.

mod listing;
mod output;
mod rows;
mod sheets;
mod source;

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use clap::{ValueEnum, ValueHint};
use output::OutputFile;
use rows::Selection;
use source::Source;

use super::args::Common;
use super::complain;
use crate::history::StoredDraw;
use crate::input::{Line, Style};

#[derive(clap::Args)]
pub struct Args {
    /// Show this draw's ladder and results, or with --format json its receipt
    id: Option<u64>,
    /// The history to read [default: the server's]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    history: Option<String>,
    /// Only the draws of this room
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// Only the wins, each marked as won or forfeited
    #[arg(long)]
    winners: bool,
    /// csv and xlsx have a row for each player, and json a receipt on each line
    /// [default: the extension of --output, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
    Xlsx,
}

/// One way of writing draws down.
trait Printer {
    fn print(&mut self, stored: &StoredDraw) -> anyhow::Result<()>;

    fn finish(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (config, _) = args.common.load(vec![("history", args.history.clone())], true)?;
    let room = args.room.as_ref().map(|room| Line::new(room).text().into_owned());
    let source = Source::open(&config, room)?;
    let style = Style { lang: config.lang, ..Style::default() };
    let mut out = BufWriter::new(args.destination(&source)?);

    let mut code = ExitCode::SUCCESS;
    if let Some(id) = args.id {
        let Some(row) = source.find(id)? else {
            complain(format_args!("there is no finished draw #{id}; `sadari history` lists them"));
            return Ok(ExitCode::FAILURE);
        };
        let stored = row.read()?;
        let mut printer = args.printer(&mut out, &source, style)?;
        printer.print(&stored)?;
        printer.finish()?;
    } else {
        // Read before a heading is written, so that a damaged history gives no output at all.
        let first_page = source.page(0)?;
        let mut printer = args.printer(&mut out, &source, style)?;
        source.visit_from(first_page, |row| match row.read() {
            Ok(stored) => printer.print(&stored),
            Err(error) => {
                complain(format_args!("{error}, so it is left out"));
                code = ExitCode::FAILURE;
                Ok(())
            }
        })?;
        printer.finish()?;
    }
    out.flush()?;
    Ok(code)
}

impl Args {
    fn format(&self) -> Format {
        let of_file = |path: &Path| Format::from_str(path.extension()?.to_str()?, true).ok();
        self.format.or_else(|| of_file(self.output.as_deref()?)).unwrap_or(Format::Table)
    }

    fn destination(&self, source: &Source) -> anyhow::Result<Box<dyn Write>> {
        match self.output.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) if source.is_at(path) => {
                bail!("{} is the history itself; give --output another file", path.display())
            }
            Some(path) => Ok(Box::new(OutputFile::new(path))),
            None if self.format() == Format::Xlsx && io::stdout().is_terminal() => {
                bail!("a workbook is not text; name a file for it with --output")
            }
            None => Ok(Box::new(io::stdout().lock())),
        }
    }

    fn printer<'a>(
        &self,
        out: impl Write + 'a,
        source: &Source,
        style: Style,
    ) -> anyhow::Result<Box<dyn Printer + 'a>> {
        let selection = if self.winners { winners(source)? } else { Selection::Players };
        Ok(match self.format() {
            Format::Table if self.winners => Box::new(sheets::Table::begin(out, selection)?),
            Format::Table if self.id.is_some() => Box::new(listing::Ladders { out, style }),
            Format::Table => Box::new(listing::Summaries::begin(out, style)?),
            Format::Json if self.winners => Box::new(sheets::JsonLines { out, selection }),
            Format::Json => Box::new(listing::Receipts(out)),
            Format::Csv => Box::new(sheets::Csv::begin(out, selection)?),
            Format::Xlsx => Box::new(sheets::Xlsx::begin(out, selection)?),
        })
    }
}

/// Only a later draw tells that a win was forfeited, so this reads the whole history beforehand.
fn winners(source: &Source) -> anyhow::Result<Selection> {
    let mut forfeits = HashSet::new();
    source.visit_from(source.page(0)?, |row| {
        forfeits.extend(row.read().ok().and_then(|stored| stored.record.replaces));
        Ok(())
    })?;
    Ok(Selection::Winners { forfeits })
}
