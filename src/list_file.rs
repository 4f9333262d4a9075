//! Reads a list that was named on the command line, and says in words what came of it.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};

use crate::config::{Config, LobbyList};
use crate::game::{Seating, Tickets};
use crate::input::table::{Columns, Reading, Table};
use crate::view::catalogue::lists::{self, Way};

/// The people of a table, by the choices in `config`.
pub fn read(source: impl Read, config: &Config) -> anyhow::Result<(Table, Reading)> {
    let explain = |error| lists::error(config.lang, &error, Way::Flags);
    let table = Table::from_reader(source, &config.list_columns)?;
    let table = table.map_err(|error| anyhow!(explain(error)))?;
    match table.read(&config.list_columns, config.limits.name_characters) {
        Ok(reading) => Ok((table, reading)),
        Err(error) => {
            let mut sentences = vec![explain(error)];
            sentences.extend(lists::alternatives(config.lang, table.origin()));
            bail!(sentences.join("\n"))
        }
    }
}

/// How the list was read, or nothing where nothing was guessed or left unread.
pub fn account(reading: &Reading, config: &Config) -> Vec<String> {
    if reading.account.is_plain() {
        return Vec::new();
    }
    lists::reading(config.lang, reading, Way::Flags)
}

/// The people whom the lobby opens with. What was changed, skipped or guessed also goes to the log.
pub fn for_lobby(config: &Config) -> anyhow::Result<Option<Arc<LobbyList>>> {
    let Some(path) = &config.list else {
        if config.list_columns != Columns::default() {
            bail!("a column was chosen, but no list; name it with --list");
        }
        return Ok(None);
    };
    let (file, lang) = (path.display(), config.lang);
    let mut reading =
        read_for_room(path, config).with_context(|| format!("cannot use {file} as the list"))?;
    // The cells of the other columns must reach neither a log nor a projector.
    reading.columns.clear();
    let changed: Vec<_> = reading.changed.iter().map(|it| lists::changed(lang, it)).collect();
    let skipped: Vec<_> = reading.skipped.iter().map(|it| lists::skipped(lang, it)).collect();
    let account = account(&reading, config);
    changed.iter().for_each(|sentence| tracing::info!("{file}: {sentence}"));
    skipped.iter().for_each(|sentence| tracing::warn!("{file}: {sentence}"));
    account.iter().for_each(|sentence| tracing::info!("{file}: {sentence}"));

    let sentences = [account, first_few(changed), first_few(skipped)].concat();
    Ok(Some(Arc::new(LobbyList { people: reading.people, apart: reading.apart, sentences })))
}

/// More lines would push the QR code off the screen.
fn first_few(mut sentences: Vec<String>) -> Vec<String> {
    const MOST: usize = 3;
    if sentences.len() > MOST {
        let others = sentences.split_off(MOST).len();
        sentences[MOST - 1] += &format!(" (+{others})");
    }
    sentences
}

fn read_for_room(path: &Path, config: &Config) -> anyhow::Result<Reading> {
    let (_, reading) = read(File::open(path)?, config)?;
    let (people, most) = (reading.people.len(), config.limits.room_members);
    if people > most {
        bail!(
            "it has {people} people, and a room holds {most}; shorten it, or raise limits.room_members"
        );
    }
    if reading.apart.len() > Seating::MOST_APART_SETS {
        bail!(
            "it keeps {} sets of people apart, and a room takes {}",
            reading.apart.len(),
            Seating::MOST_APART_SETS
        );
    }
    let tickets: usize = reading.people.iter().map(|person| person.tickets.count()).sum();
    if tickets > Tickets::MOST_IN_A_ROOM {
        bail!("it has {tickets} tickets, and a room holds {}", Tickets::MOST_IN_A_ROOM);
    }
    Ok(reading)
}
