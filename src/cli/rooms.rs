//! `sadari rooms`: lists the saved rooms.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::columns::column;
use super::history_file::{HistoryFlags, failure};
use super::trouble::complain;
use crate::event::PastDraw;
use crate::history::RoomOverview;
use crate::text;

/// Each heading with the width of its column. The code is last, so that it is easily left out.
const COLUMNS: [(&str, usize); 7] = [
    ("room", 20),
    ("owner", 16),
    ("people", 6),
    ("draws", 6),
    ("last use", 16),
    ("secret", 7),
    ("code", 0),
];
const NOTHING: &str = "-";

#[derive(clap::Args)]
pub struct Args {
    /// Add each owner's code, which makes whoever types /claim CODE the owner
    #[arg(long)]
    codes: bool,
    #[command(flatten)]
    history: HistoryFlags,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (history, path) = args.history.open()?;
    let rooms = history.overview().with_context(|| failure(&path))?;
    let shown = &COLUMNS[..COLUMNS.len() - usize::from(!args.codes)];
    let line = |cells: [String; 7]| -> String {
        cells.iter().zip(shown).map(|(cell, &(_, width))| column(cell, width)).collect()
    };

    let (mut out, zone) = (BufWriter::new(io::stdout().lock()), TimeZone::system());
    writeln!(out, "{}", line(COLUMNS.map(|(heading, _)| heading.to_owned())).trim_end())?;
    for room in &rooms {
        writeln!(out, "{}", line(cells(room, &zone)).trim_end())?;
    }
    out.flush()?;

    if rooms.iter().flat_map(|room| &room.book).any(|book| book.owner.is_none()) {
        complain("a room of an earlier release gets its owner and code when this server starts");
    }
    let mut code = ExitCode::SUCCESS;
    for room in rooms.iter().filter(|room| room.book.is_none()) {
        complain(format_args!(
            "what the room '{}' keeps cannot be read",
            text::printable(&room.name)
        ));
        code = ExitCode::FAILURE;
    }
    Ok(code)
}

fn cells(room: &RoomOverview, zone: &TimeZone) -> [String; 7] {
    let book = room.book.as_ref();
    let owner = book.and_then(|book| book.owner.as_ref());
    let last_use = room.stored_at.and_then(|time| Timestamp::from_millisecond(time).ok());
    let cells = [
        Some(room.name.clone()),
        owner.map(|owner| owner.name.clone()),
        book.map(|book| book.people().to_string()),
        Some(room.draws.to_string()),
        last_use.map(|time| PastDraw::local_time(&time.to_string(), zone)),
        book.filter(|book| book.has_secret()).map(|_| "waiting".to_owned()),
        owner.map(|owner| owner.code.disclose()),
    ];
    cells.map(|cell| cell.unwrap_or_else(|| NOTHING.to_owned()))
}
