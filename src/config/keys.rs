//! The one table of settings, which the file, the environment and the flags all go through.

use strum::VariantNames;

use super::Takes::{Nothing, OneOf, Path, Text, Texts};
use super::Topic::{Columns, Games, General, Server};
use super::values::{
    LARGEST, address, address_or_name, boolean_or_auto, choice, column, filled, host_key, hosts,
    lines, number, path, port, seconds, seed, size, strict, switch, unless_zero, width,
};
use super::{Config, ConfigError, Flag, Newline, Start, Telnet};
use crate::input::Lang;

pub const SECTIONS: [&str; 2] = ["server", "limits"];

pub struct Key {
    pub name: &'static str,
    /// Its table in the file. `None` for what holds for one run only, such as the switches of
    /// scripted tests, which a forgotten file must not be able to turn on.
    pub section: Option<&'static str>,
    pub flag: Option<Flag>,
    apply: Apply,
}

/// Stores the value, or says what is accepted.
type Apply = fn(&mut Config, &str) -> Result<(), String>;

impl Key {
    /// `origin` says where the value came from, for the error.
    pub fn set(&self, config: &mut Config, value: &str, origin: &str) -> Result<(), ConfigError> {
        (self.apply)(config, value).map_err(|accepted| {
            ConfigError(format!("{origin} is {value:?}, but must be {accepted}"))
        })
    }

    /// As it is typed, such as `--web-port`.
    pub fn as_flag(&self) -> String {
        format!("--{}", self.flag.map_or(self.name, |flag| flag.long))
    }

    const fn with(self, flag: Flag) -> Self {
        Self { flag: Some(flag), ..self }
    }
}

pub fn find(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name == name)
}

const fn server(name: &'static str, apply: Apply) -> Key {
    Key { name, section: Some(SECTIONS[0]), flag: None, apply }
}

const fn limit(name: &'static str, apply: Apply) -> Key {
    Key { name, section: Some(SECTIONS[1]), flag: None, apply }
}

const fn per_run(name: &'static str, apply: Apply) -> Key {
    Key { name, section: None, flag: None, apply }
}

#[rustfmt::skip]
pub const KEYS: &[Key] = &[
    server("lang", |c, v| choice(v).map(|lang| c.lang = lang))
        .with(General.flag("lang", OneOf("LANG", Lang::VARIANTS), "The language [default: ko]").everyday()),
    server("bind", |c, v| address(v).map(|bind| c.bind = bind))
        .with(Server.flag("bind", Text("ADDR"), "The address to listen on [default: every interface]")),
    server("address", |c, v| address_or_name(v).map(|(address, name)| c.set_address(address, name)))
        .with(Server.flag("address", Text("ADDR"), "The address or host name to give to others [default: the likeliest of this machine]")),
    server("port", |c, v| port(v).map(|port| c.port = port))
        .with(Server.flag("port", Text("N"), "The port for nc and telnet; 0 picks a free one [default: 4242]").everyday()),
    server("web_port", |c, v| switch(v, port).map(|port| c.web_port = port))
        .with(Server.flag("web-port", Text("N|off"), "The port for browsers [default: 4243, or a free one with --port 0]").everyday()),
    server("web_hosts", |c, v| hosts(v).map(|hosts| c.set_web_hosts(hosts))),
    server("start", |c, v| choice(v).map(|start| c.start = start))
        .with(Server.flag("start", OneOf("PLACE", Start::VARIANTS), "Where a connection begins [default: menu]")),
    server("width", |c, v| width(v).map(|width| c.width = width)),
    server("color", |c, v| boolean_or_auto(v).map(|color| c.color = color))
        .with(Games.flag("color", Nothing, "Give every terminal the colour view [default: those who press Enter at the menu]").everyday()),
    server("newline", |c, v| choice(v).map(|newline| c.newline = newline))
        .with(Server.flag("newline", OneOf("END", Newline::VARIANTS), "Line endings [default: auto, which follows each client]")),
    server("telnet", |c, v| choice(v).map(|telnet| c.telnet = telnet))
        .with(Server.flag("telnet", OneOf("WHEN", Telnet::VARIANTS), "When to ask telnet clients for eight-bit text [default: auto]")),
    server("host_key", |c, v| host_key(v).map(|key| c.host_key = key))
        .with(Server.flag("host-key", Text("KEY"), "Whoever types /claim KEY becomes the host of a room").everyday()),
    server("history", |c, v| switch(v, path).map(|file| c.history = file))
        .with(Server.flag("history", Path("FILE|off"), "Where draws are stored [default: sadari/history.db in the data folder; off with --seed]")),
    server("pictures", |c, v| path(v).map(|folder| c.pictures = Some(folder).filter(|_| !v.is_empty())))
        .with(Server.flag("pictures", Path("FOLDER"), "The projector's background, logo and pictures of prizes")),

    limit("connections", |c, v| size(v).map(|n| c.limits.connections = n)),
    limit("page_connections", |c, v| size(v).map(|n| c.limits.page_connections = n)),
    limit("connections_per_address", |c, v| unless_zero(v).map(|n| c.limits.connections_per_address = n)),
    limit("rooms", |c, v| size(v).map(|n| c.limits.rooms = n)),
    limit("room_members", |c, v| size(v).map(|n| c.limits.room_members = n)),
    limit("name_characters", |c, v| number(v, 5..=100).map(|n| c.limits.name_characters = n)),
    limit("line_bytes", |c, v| size(v).map(|n| c.limits.line_bytes = n)),
    limit("output_bytes", |c, v| size(v).map(|n| c.limits.output_bytes = n)),
    limit("broadcasts_per_second", |c, v| unless_zero(v).map(|n| c.limits.broadcasts_per_second = n.map(|n| n as u32))),
    limit("idle_seconds", |c, v| unless_zero(v).map(|n| c.limits.idle = n.map(seconds))),
    limit("seat_seconds", |c, v| number(v, 0..=LARGEST).map(|n| c.limits.seat = seconds(n))),

    per_run("list", |c, v| path(v).map(|file| c.list = Some(file)))
        .with(Server.flag("list", Path("FILE"), "A list of people for the lobby: CSV, xlsx, xls or ods").everyday()),
    per_run("list_name", |c, v| column(v).map(|column| c.list_columns.name = column))
        .with(Columns.flag("name", Text("COL"), "The names; 2+3 joins columns, and all takes every cell [default: found by heading or content]")),
    per_run("list_group", |c, v| column(v).map(|column| c.list_columns.group = column))
        .with(Columns.flag("group", Text("COL"), "The groups; 0 is none [default: found by heading]")),
    per_run("list_tickets", |c, v| column(v).map(|column| c.list_columns.tickets = column))
        .with(Columns.flag("tickets", Text("COL"), "The tickets; 0 is none [default: found by heading]")),
    per_run("list_sheet", |c, v| filled(v, "a sheet's name, or a number from 1").map(|sheet| c.list_columns.sheet = sheet))
        .with(Columns.flag("sheet", Text("NAME|N"), "The sheet of a workbook [default: the first that has anything]")),
    per_run("list_heading", |c, v| filled(v, "a row's number, or 0").map(|row| c.list_columns.heading = row))
        .with(Columns.flag("heading", Text("ROW"), "The heading's row; 0 is none [default: found by its words]")),
    per_run("list_encoding", |c, v| filled(v, "a label such as euc-kr").map(|label| c.list_columns.encoding = label))
        .with(Columns.flag("encoding", Text("LABEL"), "The encoding of a text file, such as euc-kr or gbk [default: guessed]")),
    per_run("list_hidden", |c, v| filled(v, "skip or read").map(|hidden| c.list_columns.hidden = hidden))
        .with(Columns.flag("hidden", OneOf("WHAT", &["skip", "read"]), "What to do with hidden or filtered rows [default: refuse the list]")),
    per_run("list_only", |c, v| lines(v, "COLUMN:VALUE").map(|only| c.list_columns.only.extend(only)))
        .with(Columns.flag("only", Texts("COL:VALUE"), "Read only the rows that have this value; it can be repeated")),
    per_run("list_id", |c, v| column(v).map(|column| c.list_columns.id = column))
        .with(Columns.flag("id", Text("COL"), "What tells namesakes apart, such as a staff number; 0 is none [default: found by heading]")),
    per_run("list_apart", |c, v| column(v).map(|column| c.list_columns.apart = column))
        .with(Columns.flag("apart", Text("COL"), "The partners or households to keep apart")),
    per_run("seed", |c, v| seed(v).map(|entropy| c.rules.entropy = entropy))
        .with(Games.flag("seed", Text("TEXT"), "Make games repeatable, and therefore draws predictable")),
    per_run("bridge", |c, v| Ok(v.trim().parse().map(|pattern| c.rules.bridge = Some(pattern))?))
        .with(Games.flag("bridge", Text("PATTERN"), "Fix the bridge's cells, such as UDD, repeated or cut to its length")),
    per_run("rungs", |c, v| Ok(v.trim().parse().map(|pattern| c.rules.rungs = Some(pattern))?))
        .with(Games.flag("rungs", Text("ROWS"), "Fix the rungs of the solo ladder and shape, such as 101,010,100")),
    per_run("strict", |c, v| strict(v).map(|syntax| c.rules.syntax = syntax))
        .with(Games.flag("strict", Nothing, "Play the solo games to the letter of the original exercises")),
];
