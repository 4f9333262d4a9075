//! The servers that are compared, their programs, and the two kinds of crowd.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, strum::Display)]
pub enum Contender {
    #[strum(to_string = "sadari")]
    Sadari,
    /// Beside the plain view: sadari giving every terminal the colour view. Up to 1,000 players,
    /// a draw then includes the two seconds in which a path runs.
    #[strum(to_string = "sadari in colour")]
    SadariColour,
    /// The sadari that `--baseline` names. It serves terminals only.
    #[strum(to_string = "baseline")]
    Baseline,
    /// Beside the phones: sadari sending the same JSON over plain TCP.
    #[strum(to_string = "sadari on TCP")]
    SadariTcp,
    #[strum(to_string = "floor")]
    Floor,
    /// It has no WebSocket.
    Redis,
    #[strum(to_string = "NATS")]
    Nats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Clients {
    /// Plain TCP. sadari speaks text.
    Terminals,
    /// WebSockets. sadari speaks JSON.
    Phones,
}

/// What a load speaks to its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    SadariText,
    SadariColour,
    SadariJson,
    Floor,
    Redis,
    Nats,
}

impl Contender {
    pub fn program(self, baseline: Option<&Path>) -> Result<PathBuf> {
        match self {
            Self::Sadari | Self::SadariColour | Self::SadariTcp => {
                Ok(env!("CARGO_BIN_EXE_sadari").into())
            }
            Self::Baseline => {
                let path = baseline.context("there is no --baseline")?;
                path.canonicalize().with_context(|| format!("cannot find {}", path.display()))
            }
            Self::Floor => Ok(env::current_exe()?),
            Self::Redis => installed("redis-server"),
            Self::Nats => installed("nats-server"),
        }
    }

    pub fn serves(self, clients: Clients) -> bool {
        match self {
            Self::SadariColour | Self::Baseline | Self::Redis => clients == Clients::Terminals,
            Self::SadariTcp => clients == Clients::Phones,
            Self::Sadari | Self::Floor | Self::Nats => true,
        }
    }

    pub fn dialect(self, clients: Clients) -> Dialect {
        match self {
            Self::SadariColour => Dialect::SadariColour,
            Self::Floor => Dialect::Floor,
            Self::Redis => Dialect::Redis,
            Self::Nats => Dialect::Nats,
            _ if clients == Clients::Phones => Dialect::SadariJson,
            _ => Dialect::SadariText,
        }
    }

    pub fn uses_websocket(self, clients: Clients) -> bool {
        clients == Clients::Phones && self != Self::SadariTcp
    }
}

fn installed(name: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    // Debian puts nats-server in a folder that is only on root's path.
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.with_context(|| format!("`{name}` is not installed"))
}
