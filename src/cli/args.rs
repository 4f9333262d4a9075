//! The subcommands, and which of the settings each of them takes as flags.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::settings::{Settings, Topics};
use crate::config::Topic;

const MORE: &str = "--help lists every flag.";

const RECIPE: &str = "\
Each flag can also be set by a variable, such as SADARI_PORT. Logs follow RUST_LOG.

For scripted tests, read the port from the first line of output, and end your lines with LF:
  sadari --bind 127.0.0.1 --port 0 --web-port off --start ladder --strict --seed 1";

/// Draw lots together on a Korean ladder (사다리 타기), over nc, telnet or a phone.
///
/// With no subcommand, it serves.
#[derive(Parser)]
#[command(name = "sadari", version)]
#[command(after_help = MORE, after_long_help = RECIPE)]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub serve: Serve,
}

impl Args {
    /// Exits on a usage error. Only `--config` and `--lang` may stand before a subcommand.
    pub fn from_command_line() -> Self {
        let args = Self::parse();
        let misplaced = args.serve.settings.given().find(|flag| flag.topic != Topic::General);
        if let (Some(flag), Some(_)) = (misplaced, &args.subcommand) {
            let message = format!("--{} cannot stand before a subcommand", flag.long);
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        args
    }
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Run the server (the default)
    #[command(after_help = MORE, after_long_help = RECIPE)]
    Serve(Serve),
    /// Play a solo game in this terminal, with no server
    Play(Play),
    /// Show how a list of people is read
    #[command(after_help = "Exits 0, or 1 if a row was skipped, or 2 if the list cannot be used.")]
    List(super::list::Args),
    /// Check a draw's receipt
    #[command(after_help = "Exits 0 if it holds, 1 if it does not, and 2 if it is not a receipt.")]
    Verify(super::verify::Args),
    /// List the stored draws, show one, or back them up
    History(super::history::Args),
    /// List the saved rooms and their owners
    Rooms(super::rooms::Args),
    /// Delete a room and its draws from the history
    #[command(
        after_help = "Exits 0, or 1 if there is no such room or you decline, or 2 on failure."
    )]
    Forget(super::forget::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    pub settings: Settings<Self>,
}

impl Topics for Serve {
    const TOPICS: &[Topic] = &[Topic::General, Topic::Server, Topic::Columns, Topic::Games];
}

#[derive(clap::Args)]
pub struct Play {
    #[arg(value_parser = ["ladder", "bridge", "shape"])]
    pub game: String,
    #[command(flatten)]
    pub settings: Settings<Self>,
}

impl Topics for Play {
    const TOPICS: &[Topic] = &[Topic::General, Topic::Games];
}
