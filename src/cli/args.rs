//! The flags. Values stay text here, and `config` validates them as it does those of the file.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Parser, ValueHint};
use strum::VariantNames;

use crate::config::{Config, ConfigError, Newline, Sources, Start, Telnet};
use crate::input::Lang;

const RECIPE: &str = "\
Each flag can also be set by a variable, such as SADARI_PORT. Logs follow RUST_LOG.

For scripted tests, read the port from the first line of output, and end your lines with LF:
  sadari --bind 127.0.0.1 --port 0 --web-port off --start ladder --strict --seed 1";

/// Draw lots together on a Korean ladder (사다리 타기), over nc, telnet or a phone.
///
/// With no subcommand, it serves.
#[derive(Parser)]
#[command(name = "sadari", version, args_conflicts_with_subcommands = true, after_help = RECIPE)]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub serve: Serve,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Run the server (the default)
    #[command(after_help = RECIPE)]
    Serve(Serve),
    /// Play a solo game in this terminal, with no server
    Play(Play),
    /// Check a draw's receipt
    #[command(after_help = "Exits 0 if it holds, 1 if it does not, and 2 if it is not a receipt.")]
    Verify(super::verify::Args),
    /// List the stored draws, or show one
    History(super::history::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct Serve {
    /// The address to listen on [default: every interface]
    #[arg(long, value_name = "ADDR")]
    bind: Option<String>,
    /// The port for nc and telnet; 0 picks a free one [default: 4242]
    #[arg(long, value_name = "N")]
    port: Option<String>,
    /// The port for browsers [default: 4243, or a free one with --port 0]
    #[arg(long, value_name = "N|off")]
    web_port: Option<String>,
    /// Where a connection begins [default: menu]
    #[arg(long, value_name = "PLACE", value_parser = words::<Start>(), ignore_case = true)]
    start: Option<String>,
    /// Line endings [default: auto, which follows each client]
    #[arg(long, value_name = "END", value_parser = words::<Newline>(), ignore_case = true)]
    newline: Option<String>,
    /// When to ask telnet clients for eight-bit text [default: auto]
    #[arg(long, value_name = "WHEN", value_parser = words::<Telnet>(), ignore_case = true)]
    telnet: Option<String>,
    /// Whoever types /claim KEY becomes the host of a room
    #[arg(long, value_name = "KEY")]
    host_key: Option<String>,
    /// Where draws are stored [default: sadari/history.db in the data folder; off with --seed]
    #[arg(long, value_name = "FILE|off", value_hint = ValueHint::FilePath)]
    history: Option<String>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub struct Play {
    #[arg(value_parser = ["ladder", "bridge", "shape"])]
    pub game: String,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
pub struct Common {
    /// The configuration [default: config/sadari.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The language [default: ko]
    #[arg(long, value_parser = words::<Lang>(), ignore_case = true)]
    lang: Option<String>,
}

#[derive(clap::Args)]
struct Games {
    /// Make games repeatable, and therefore draws predictable
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Fix the bridge's cells, such as UDD, repeated or cut to its length
    #[arg(long, value_name = "PATTERN")]
    bridge: Option<String>,
    /// Play the solo games to the letter of the original exercises
    #[arg(long)]
    strict: bool,
}

type Flags = Vec<(&'static str, Option<String>)>;

/// The settings, and the file that was read for them.
type Loaded = Result<(Config, Option<PathBuf>), ConfigError>;

impl Serve {
    pub fn load(self) -> Loaded {
        let mut flags = self.games.flags();
        flags.extend([
            ("bind", self.bind),
            ("port", self.port),
            ("web_port", self.web_port),
            ("start", self.start),
            ("newline", self.newline),
            ("telnet", self.telnet),
            ("host_key", self.host_key),
            ("history", self.history),
        ]);
        self.common.load(flags, false)
    }
}

impl Play {
    pub fn load(&self) -> Loaded {
        self.common.load(self.games.flags(), true)
    }
}

impl Common {
    pub fn load(&self, mut flags: Flags, only_flagged_keys: bool) -> Loaded {
        flags.push(("lang", self.lang.clone()));
        let environment = &|name: &str| std::env::var_os(name);
        Sources { file: self.config.clone(), environment, flags: &flags, only_flagged_keys }.load()
    }
}

impl Games {
    fn flags(&self) -> Flags {
        let strict = self.strict.then(|| "true".into());
        vec![("seed", self.seed.clone()), ("bridge", self.bridge.clone()), ("strict", strict)]
    }
}

/// Lists the choices for `--help` and for shell completion.
fn words<T: VariantNames>() -> PossibleValuesParser {
    T::VARIANTS.into()
}
