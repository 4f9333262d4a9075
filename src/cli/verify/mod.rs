//! `sadari verify`: checks a receipt, or several.

mod report;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use super::trouble::{TROUBLE, complain};
use crate::input::Lang;
use crate::record::{self, Record, SavedText, Seen, Unreadable};
use crate::text;
use crate::view::catalogue::records::{Remark, remark};

#[derive(clap::Args)]
pub struct Args {
    /// A receipt, or one on each line; - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,
    /// The seal (봉인 코드) that the room saw before the draw: 32 to 64 hex digits
    #[arg(long, visible_alias = "seal", value_name = "HEX", value_parser = digits)]
    commitment: Option<String>,
    /// The terms (약속 코드) that the room saw before the ladder: 32 to 64 hex digits
    #[arg(long, value_name = "HEX", value_parser = digits)]
    terms: Option<String>,
    /// The language [default: SADARI_LANG, or else en]
    #[arg(long, value_parser = PossibleValuesParser::new(Lang::VARIANTS), ignore_case = true)]
    lang: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let check = Check {
        file: args.file.display().to_string(),
        seen: Seen { commitment: args.commitment.as_deref(), terms: args.terms.as_deref() },
        lang: language(args.lang.clone())?,
    };
    let bytes = read(&args.file).with_context(|| check.say(Remark::CannotRead(&check.file)))?;
    let saved = SavedText::decode(&bytes).map_err(|cause| check.refusal(&cause))?;
    match saved.whole() {
        Ok(record) => check.one(&record),
        Err(_) if saved.lines().any(|(_, line)| line.is_ok()) => check.several(&saved),
        Err(cause) => Err(check.refusal(&cause)),
    }
}

struct Check<'a> {
    file: String,
    seen: Seen<'a>,
    lang: Lang,
}

impl Check<'_> {
    fn one(&self, record: &Record) -> anyhow::Result<ExitCode> {
        if let Err(flaw) = record.verify().and_then(|()| self.seen.compare(record)) {
            self.complain(&[Remark::DoesNotHold(&flaw)]);
            return Ok(ExitCode::FAILURE);
        }
        io::stdout().write_all(report::full(record, &self.seen, self.lang).as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }

    /// Every receipt must hold, and one of them must be the draw that was seen.
    fn several(&self, saved: &SavedText) -> anyhow::Result<ExitCode> {
        let (mut total, mut holding, mut has_junk) = (0, 0, false);
        let mut lacks_the_one_seen = !self.seen.is_empty();
        let mut out = io::stdout().lock();
        for (number, line) in saved.lines() {
            total += 1;
            let record = match line {
                Ok(record) => record,
                Err(cause) => {
                    self.complain(&[Remark::Line(number), Remark::NotAReceipt(&cause)]);
                    has_junk = true;
                    continue;
                }
            };
            if let Err(flaw) = record.verify() {
                self.complain(&[Remark::Line(number), Remark::DoesNotHold(&flaw)]);
                continue;
            }
            holding += 1;
            let report = if !self.seen.is_empty() && self.seen.compare(&record).is_ok() {
                lacks_the_one_seen = false;
                report::full(&record, &self.seen, self.lang) + "\n"
            } else {
                report::brief(&record, self.lang)
            };
            // A reader that has gone, as in `| head`, must not end the check with a success.
            let _ = out.write_all(report.as_bytes());
        }
        let _ = writeln!(out, "{}", self.say(Remark::Tally { holding, total }));
        if lacks_the_one_seen {
            self.complain(&[Remark::NoneIsTheOneSeen]);
        }
        Ok(if has_junk {
            TROUBLE.into()
        } else if holding < total || lacks_the_one_seen {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }

    fn say(&self, what: Remark) -> String {
        remark(self.lang, what)
    }

    fn complain(&self, parts: &[Remark]) {
        let parts: Vec<_> = parts.iter().map(|&part| self.say(part)).collect();
        complain(format_args!("{}: {}", self.file, parts.join(": ")));
    }

    fn refusal(&self, cause: &Unreadable) -> anyhow::Error {
        anyhow!("{}: {}", self.file, self.say(Remark::NotAReceipt(cause)))
    }
}

/// English unless asked otherwise, whatever a configuration file says, because scripts read it.
fn language(flag: Option<String>) -> anyhow::Result<Lang> {
    let variable = || std::env::var("SADARI_LANG").ok().filter(|value| !value.is_empty());
    let Some(typed) = flag.or_else(variable) else { return Ok(Lang::En) };
    match text::keyword(typed.trim()).parse() {
        Ok(lang) => Ok(lang),
        Err(_) => bail!("SADARI_LANG must be one of {}", Lang::VARIANTS.join(", ")),
    }
}

/// Reads one byte too many at most, so that an endless input is refused too.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn digits(typed: &str) -> Result<String, &'static str> {
    let digits = text::keyword(&text::clean(typed));
    let is_valid =
        (32..=64).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit());
    is_valid.then_some(digits).ok_or("it must be 32 to 64 hex digits")
}
