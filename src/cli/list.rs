//! `sadari list`: shows how a list is read.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

use super::settings::{Settings, Topics};
use super::trouble::complain;
use crate::config::Topic;
use crate::input::table;
use crate::list_file;
use crate::view::catalogue::lists;

#[derive(clap::Args)]
pub struct Args {
    /// A CSV, a plain column, or an xlsx, xls or ods workbook; - is standard input
    #[arg(value_name = "FILE|-", value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    settings: Settings<Self>,
}

impl Topics for Args {
    const TOPICS: &[Topic] = &[Topic::General, Topic::Columns];
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (config, _) = args.settings.load(vec![("name_characters", None)], true)?;
    let (file, lang) = (args.file.display(), config.lang);
    let source: Box<dyn Read> = if args.file == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(&args.file).with_context(|| format!("cannot read {file}"))?)
    };
    let (_, reading) = list_file::read(source, &config).with_context(|| file.to_string())?;

    // Through a buffer, so that a closed pipe is seen for what it is.
    let mut printed = Vec::new();
    table::print(&reading.people, &mut printed)?;
    io::stdout().write_all(&printed)?;
    reading.changed.iter().for_each(|changed| complain(lists::changed(lang, changed)));
    reading.skipped.iter().for_each(|skipped| complain(lists::skipped(lang, skipped)));
    list_file::account(&reading, &config).into_iter().for_each(complain);
    Ok(if reading.skipped.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
