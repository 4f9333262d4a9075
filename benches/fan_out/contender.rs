//! The servers that are compared, and where their programs are.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::process::Process;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, strum::Display)]
pub enum Contender {
    #[strum(to_string = "sadari")]
    Sadari,
    #[strum(to_string = "floor")]
    Floor,
    Redis,
    #[strum(to_string = "NATS")]
    Nats,
}

impl Contender {
    pub fn program(self) -> Result<PathBuf> {
        match self {
            Self::Sadari => Ok(env!("CARGO_BIN_EXE_sadari").into()),
            Self::Floor => Ok(env::current_exe()?),
            Self::Redis => installed("redis-server"),
            Self::Nats => installed("nats-server"),
        }
    }

    /// The program's name and number, without the details of its build.
    pub fn version(self) -> Result<String> {
        let mut command = Command::new(self.program()?);
        let line = Process::start(command.arg("--version"), None)?.read_line()?;
        Ok(line.split(" sha=").next().unwrap_or_default().to_owned())
    }
}

fn installed(name: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    // Debian puts nats-server in a folder that is only on root's path.
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
    found.with_context(|| format!("`{name}` is not installed"))
}
