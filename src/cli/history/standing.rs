//! Keeps a rehearsal or another room from slipping into the list that prizes are handed out by.

use std::collections::BTreeMap;

use anyhow::bail;

use super::selection::Selection;
use super::source::Source;
use crate::cli::trouble::complain;
use crate::text;

const MOST_NAMED: usize = 10;

/// A room with standing wins, and the first draw that has one.
struct Room {
    name: String,
    first_draw: u64,
}

/// Fails if it is not clear whether wins from before a `/reset` are meant.
pub fn check(source: &Source, wins: &mut Selection, has_start: bool) -> anyhow::Result<()> {
    let rooms = rooms_with_rows(source, wins)?;
    if rooms.len() > 1 {
        let names: Vec<&str> = rooms.iter().take(MOST_NAMED).map(|room| &*room.name).collect();
        let more = if rooms.len() > MOST_NAMED { ", ..." } else { "" };
        complain(format_args!(
            "these wins come from {} rooms ({}{more}); choose one with --room",
            rooms.len(),
            names.join(", ")
        ));
    }
    if has_start {
        return Ok(());
    }
    let mut choices = Vec::new();
    for Room { name, first_draw } in &rooms {
        if let Some(last) = source.last_before_reset(name)?.filter(|last| first_draw <= last) {
            let room = if rooms.len() > 1 { format!("--room {name} ") } else { String::new() };
            let next = last.saturating_add(1);
            choices
                .push(format!("  {room}--since {next} for the wins in '{name}' since its reset"));
        }
    }
    if !choices.is_empty() {
        let (choices, first) = (choices.join("\n"), rooms[0].first_draw);
        bail!(
            "some of these wins came before a /reset, and may be a rehearsal's; add one of\n\
             {choices}\n  --since {first} for all of them"
        );
    }
    Ok(())
}

/// In the order of their first rows.
fn rooms_with_rows(source: &Source, wins: &mut Selection) -> anyhow::Result<Vec<Room>> {
    let mut rooms = BTreeMap::new();
    source.visit(|draw| {
        if let Some(stored) = draw.ok().filter(|stored| !wins.outcomes(stored).is_empty()) {
            let (name, first_draw) = (text::printable(&stored.record.room), stored.record.id);
            rooms.entry(text::fold(&name)).or_insert(Room { name, first_draw });
        }
        Ok(())
    })?;
    let mut rooms: Vec<Room> = rooms.into_values().collect();
    rooms.sort_by_key(|room| room.first_draw);
    Ok(rooms)
}
