//! `sadari history`: lists the stored draws.

mod listing;
mod output;
mod printer;
mod selection;
mod sheets;
mod since;
mod source;
mod standing;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::{ValueEnum, ValueHint};
use output::OutputFile;
use printer::Printer;
use selection::{JoinedList, Selection};
use since::Since;
use source::Source;

use super::settings::{Settings, Topics};
use super::trouble::complain;
use crate::config::{Config, Topic};
use crate::input::{Line, Style};
use crate::list_file;
use crate::view::catalogue::lists;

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
    /// Leave out what came before this draw, or before a local date such as 2026-12-24
    #[arg(long, value_name = "ID|DATE", value_parser = Since::parse, conflicts_with = "id")]
    since: Option<Since>,
    /// Only the wins, each marked as won, forfeited or void
    #[arg(long)]
    winners: bool,
    /// Leave out the wins that are forfeited or void
    #[arg(long, requires = "winners")]
    standing: bool,
    /// Add this list's other columns to each win
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "winners")]
    list: Option<PathBuf>,
    /// csv and xlsx have a row for each player, json has a receipt on each line, and db is a backup
    /// [default: the extension of --output, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings<Self>,
}

impl Topics for Args {
    const TOPICS: &[Topic] = &[Topic::General, Topic::Columns];
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
    Xlsx,
    #[value(aliases = ["sqlite", "sqlite3", "bak", "backup"])]
    Db,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut keys = vec![("history", args.history.clone())];
    if args.list.is_some() {
        keys.push(("name_characters", None));
    } else if let Some(flag) = args.settings.given().find(|flag| flag.topic == Topic::Columns) {
        bail!("--{} says how a list is read, but there is no list; name it with --list", flag.long);
    }
    let (config, _) = args.settings.load(keys, true)?;
    let room = args.room.as_ref().map(|room| Line::new(room).text().into_owned());
    let source = Source::open(&config, room, args.since.unwrap_or(Since::Draw(0)))?;
    if args.format() == Format::Db {
        return args.back_up(&source);
    }
    let mut out = BufWriter::new(args.destination(&source)?);

    let mut code = ExitCode::SUCCESS;
    if let Some(id) = args.id {
        let Some(row) = source.find(id)? else {
            complain(format_args!("there is no finished draw #{id}; `sadari history` lists them"));
            return Ok(ExitCode::FAILURE);
        };
        let stored = row.read()?;
        let mut printer = args.printer(&mut out, &source, &config)?;
        printer.print(&stored)?;
        printer.finish()?;
    } else {
        // This comes before a heading is written, so that a damaged history gives no output at all.
        source.check()?;
        let mut printer = args.printer(&mut out, &source, &config)?;
        source.visit(|draw| match draw {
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
        // A file that is just called `backup` is meant as one too.
        let ending =
            |path: &Path| Some(path.extension().or(path.file_name())?.to_str()?.to_owned());
        let of_file = |path: &Path| Format::from_str(&ending(path)?, true).ok();
        self.format.or_else(|| of_file(self.output.as_deref()?)).unwrap_or(Format::Table)
    }

    /// `None` for standard output.
    fn output_file(&self, source: &Source) -> anyhow::Result<Option<&Path>> {
        match self.output.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) if is_same_file(path, source.path()) => {
                bail!("{} is the history itself; give --output another file", path.display())
            }
            Some(path) if self.list.as_ref().is_some_and(|list| is_same_file(path, list)) => {
                bail!("{} is the list itself; give --output another file", path.display())
            }
            other => Ok(other),
        }
    }

    fn back_up(&self, source: &Source) -> anyhow::Result<ExitCode> {
        if self.id.is_some() || self.room.is_some() || self.since.is_some() || self.winners {
            bail!(
                "a backup is of the whole history; leave out any id, --room, --since and --winners"
            )
        }
        let path = self.output_file(source)?;
        let path = path.context("a backup is not text; name a file for it with --output")?;
        source.back_up(path)?;
        complain(format_args!(
            "{} is a whole backup; it holds secret draws and owners' codes, so keep it private",
            path.display()
        ));
        Ok(ExitCode::SUCCESS)
    }

    fn destination(&self, source: &Source) -> anyhow::Result<Box<dyn Write>> {
        match self.output_file(source)? {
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
        config: &Config,
    ) -> anyhow::Result<Box<dyn Printer + 'a>> {
        let style = Style { lang: config.lang, ..Style::default() };
        let selection =
            || if self.winners { self.wins(source, config) } else { self.players(source) };
        Ok(match self.format() {
            Format::Table if self.winners => Box::new(sheets::Aligned::begin(out, selection()?)?),
            Format::Table if self.id.is_some() => Box::new(listing::Ladders { out, style }),
            Format::Table => Box::new(listing::Summaries::begin(out, style)?),
            Format::Json if self.winners => Box::new(sheets::JsonLines::new(out, selection()?)),
            Format::Json => Box::new(listing::Receipts(out)),
            Format::Csv => Box::new(sheets::Csv::begin(out, selection()?)?),
            Format::Xlsx => Box::new(sheets::Xlsx::begin(out, selection()?)?),
            Format::Db => bail!("a backup is no listing"),
        })
    }

    /// Only a later draw tells that a win was forfeited, so this reads the history beforehand.
    fn wins(&self, source: &Source, config: &Config) -> anyhow::Result<Selection> {
        let list = self.list.as_deref().map(|path| {
            let list = joined_list(path, config).map(Box::new);
            list.with_context(|| format!("cannot use {} as the list", path.display()))
        });
        let list = list.transpose()?;
        let mut forfeits = HashSet::new();
        source.visit(|draw| {
            let standing = draw.ok().filter(|stored| !stored.record.void);
            forfeits.extend(standing.and_then(|stored| stored.record.replaces));
            Ok(())
        })?;
        if self.standing && self.id.is_none() {
            // Without the list, which would report its missing winners too soon.
            let forfeits = forfeits.clone();
            let mut wins = Selection::Winners { forfeits, list: None, only_standing: true };
            standing::check(source, &mut wins, self.since.is_some())?;
        }
        Ok(Selection::Winners { forfeits, list, only_standing: self.standing })
    }

    fn players(&self, source: &Source) -> anyhow::Result<Selection> {
        if let Some(id) = self.id {
            let draw = source.find(id)?.and_then(|row| row.read().ok());
            return Ok(Selection::Players { has_void: draw.is_some_and(|it| it.record.void) });
        }
        let mut has_void = false;
        source.visit(|draw| {
            has_void |= draw.is_ok_and(|stored| stored.record.void);
            Ok(())
        })?;
        Ok(Selection::Players { has_void })
    }
}

fn joined_list(path: &Path, config: &Config) -> anyhow::Result<JoinedList> {
    let (table, reading) = list_file::read(File::open(path)?, config)?;
    // Another sheet or encoding may be why a winner is not found.
    lists::alternatives(config.lang, table.origin()).into_iter().for_each(complain);
    Ok(JoinedList::new(table.details(&reading), path.display().to_string()))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
