//! Defaults, file, environment and flags, resolved once into validated settings.

mod file;
mod flag;
mod keys;
mod load;
#[cfg(test)]
mod tests;
mod values;

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub(crate) use flag::{Flag, Takes, Topic};
pub(crate) use keys::KEYS;
pub(crate) use load::Sources;
use strum::{EnumString, VariantNames};

use crate::game::{Entropy, Entry, Pattern, RungPattern};
use crate::input::table::Columns;
use crate::input::{Lang, Syntax, Width};

/// The settings of a [`Server`](crate::Server).
///
/// It starts as the defaults of `sadari serve`, and reads no file or environment variable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// `None` is every interface.
    pub(crate) bind: Option<IpAddr>,
    /// What people are told to connect to. `None` leaves it to the ranking of the interfaces.
    pub(crate) address: Option<IpAddr>,
    /// It takes the place of `address`.
    pub(crate) address_name: Option<String>,
    pub(crate) port: u16,
    pub(crate) web_port: Switch<u16>,
    /// They include `address_name`.
    pub(crate) web_hosts: Vec<String>,
    pub(crate) start: Start,
    pub(crate) lang: Lang,
    pub(crate) width: Width,
    /// `None` gives the colour view to whoever seems to be a person.
    pub(crate) color: Option<bool>,
    pub(crate) newline: Newline,
    pub(crate) telnet: Telnet,
    pub(crate) host_key: Option<HostKey>,
    pub(crate) history: Switch<PathBuf>,
    /// The folder of the projector's pictures.
    pub(crate) pictures: Option<PathBuf>,
    pub(crate) list: Option<PathBuf>,
    pub(crate) list_columns: Columns,
    /// What is in `list`, once the server has read it.
    pub(crate) lobby_list: Option<Arc<LobbyList>>,
    pub(crate) rules: Rules,
    pub(crate) limits: Limits,
}

/// The list that the lobby opens with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LobbyList {
    pub people: Vec<Entry>,
    /// Those who are to be kept apart, as sets of places in the list.
    pub apart: Vec<Vec<usize>>,
    /// What was guessed or left out, for the start's text.
    pub sentences: Vec<String>,
}

/// A setting that cannot be used. The text names the key, where it was set, and what it accepts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct ConfigError(String);

impl Config {
    pub(crate) const DEFAULT_WEB_PORT: u16 = 4243;

    /// Sets one key, named and written as in the configuration file (`port`, `history`,
    /// `room_members`). The flags `seed`, `bridge`, `rungs`, `strict` and `list` are keys here too,
    /// and so are the list's choices: `list_name`, `list_group`, `list_tickets`, `list_sheet`,
    /// `list_heading`, `list_encoding`, `list_hidden`, `list_id`, `list_apart`, and `list_only`,
    /// which can be set more than once.
    ///
    /// # Errors
    ///
    /// If there is no such key, or it does not accept the value.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, ConfigError> {
        let known = keys::find(key).ok_or_else(|| ConfigError(format!("unknown key {key:?}")))?;
        known.set(&mut self, value, key)?;
        Ok(self)
    }

    fn set_address(&mut self, address: Option<IpAddr>, name: Option<String>) {
        self.web_hosts.extend(name.clone());
        (self.address, self.address_name) = (address, name);
    }

    fn set_web_hosts(&mut self, hosts: Vec<String>) {
        self.web_hosts = hosts.into_iter().chain(self.address_name.clone()).collect();
    }

    /// Where the platform keeps such data. `None` if it has no home directory.
    pub(crate) fn default_history() -> Option<PathBuf> {
        use etcetera::BaseStrategy;
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.data_dir().join(Path::new("sadari").join("history.db")))
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            bind: None,
            address: None,
            address_name: None,
            port: 4242,
            web_port: Switch::Default,
            web_hosts: Vec::new(),
            start: Start::Menu,
            lang: Lang::default(),
            width: Width::default(),
            color: None,
            newline: Newline::Auto,
            telnet: Telnet::Auto,
            host_key: None,
            history: Switch::Default,
            pictures: None,
            list: None,
            list_columns: Columns::default(),
            lobby_list: None,
            rules: Rules::default(),
            limits: Limits::default(),
        }
    }
}

/// A failing default is worth a warning, while a failing choice must stop the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Switch<T> {
    Default,
    Off,
    Chosen(T),
}

/// Where a connection begins. The last four are also the choices of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Start {
    Menu,
    Room,
    Ladder,
    Bridge,
    Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Newline {
    Auto,
    Crlf,
    Lf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Telnet {
    Auto,
    Always,
    Never,
}

/// How the games are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub syntax: Syntax,
    pub entropy: Entropy,
    pub bridge: Option<Pattern>,
    pub rungs: Option<RungPattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub connections: usize,
    pub page_connections: usize,
    pub connections_per_address: Option<usize>,
    pub rooms: usize,
    pub room_members: usize,
    pub name_characters: usize,
    pub line_bytes: usize,
    pub output_bytes: usize,
    pub broadcasts_per_second: Option<u32>,
    pub idle: Option<Duration>,
    pub seat: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 12_000,
            page_connections: 4096,
            connections_per_address: Some(256),
            rooms: 1000,
            room_members: 10_000,
            name_characters: 30,
            line_bytes: 16_384,
            output_bytes: 1 << 20,
            broadcasts_per_second: Some(5),
            idle: Some(Duration::from_secs(900)),
            seat: Duration::from_secs(600),
        }
    }
}

/// Only the key's digest is kept, so neither a log nor the time of a comparison can give it away.
#[derive(Clone, PartialEq, Eq)]
pub struct HostKey([u8; 32]);

impl HostKey {
    fn new(key: &str) -> Self {
        use sha2::Digest;
        Self(sha2::Sha256::digest(key).into())
    }

    pub fn matches(&self, typed: &str) -> bool {
        subtle::ConstantTimeEq::ct_eq(&self.0[..], &Self::new(typed).0[..]).into()
    }
}

impl std::fmt::Debug for HostKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("HostKey(..)")
    }
}
