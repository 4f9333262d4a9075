//! `sadari forget`: deletes a room, or its older draws.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::Context;
use jiff::Timestamp;

use super::date;
use super::history_file::HistoryFlags;
use super::trouble::complain;
use crate::history::Deletion;
use crate::input::Line;
use crate::text;

const LONGEST_ANSWER: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The room to delete, with all its draws
    room: String,
    /// Delete only its draws from before a local date such as 2026-12-24. A saved room keeps its
    /// standing wins and its secret draw
    #[arg(long, value_name = "DATE", value_parser = date::parse)]
    before: Option<Timestamp>,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    history: HistoryFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (mut history, path) = args.history.open()?;
    let (room, path) = (Line::new(&args.room).text().into_owned(), path.display());
    let failure = || format!("cannot forget the room '{room}' in {path}");
    let Some(deletion) = history.deletion(&room, args.before).with_context(failure)? else {
        complain(format_args!(
            "{path} has no room '{room}'; `sadari rooms` and `sadari history` show what it has"
        ));
        return Ok(ExitCode::FAILURE);
    };

    let what = format!("{} of the room '{room}' in {path}", args.describe(&deletion));
    let is_nothing = args.before.is_some() && deletion.draws.is_empty();
    if !is_nothing {
        if !args.yes
            && !is_confirmed(&format!("This deletes, for good, {what}.{}", spared(&deletion)))?
        {
            complain("nothing was deleted; answer yes, or add --yes");
            return Ok(ExitCode::FAILURE);
        }
        history.forget(&deletion).with_context(failure)?;
        history.compact().with_context(|| {
            format!("deleted {what}, but traces may stay in its free space until the next forget")
        })?;
    }
    writeln!(io::stdout(), "Deleted {what}.{}", spared(&deletion))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn describe(&self, deletion: &Deletion) -> String {
        let draws = match deletion.draws.as_slice() {
            [] => "no draws".to_owned(),
            [only] => format!("1 draw (#{only})"),
            all @ [first, .., last] => format!("{} draws (#{first} to #{last})", all.len()),
        };
        if self.before.is_some() || !deletion.is_saved {
            return draws;
        }
        let secret = if deletion.has_secret { ", the unrevealed secret draw" } else { "" };
        format!("{draws}{secret} and the saved list, rules and wins")
    }
}

fn spared(deletion: &Deletion) -> String {
    match deletion.spared {
        0 => String::new(),
        1 => " 1 older draw stays for its standing wins.".to_owned(),
        count => format!(" {count} older draws stay for its standing wins."),
    }
}

/// Anything but a yes is a no, and so is the end of the input.
fn is_confirmed(consequence: &str) -> anyhow::Result<bool> {
    // As text, because a closed pipe would otherwise pass for success.
    write!(io::stderr(), "{consequence}\nGo on? [y/N] ")
        .map_err(|error| anyhow::anyhow!("cannot ask: {error}"))?;
    let mut answer = Vec::new();
    io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut answer)?;
    let answer = text::keyword(String::from_utf8_lossy(&answer).trim());
    Ok(["y", "yes", "네", "예"].contains(&&*answer))
}
