//! The command line: its arguments, and one file for each subcommand.

mod args;
mod columns;
mod date;
mod forget;
mod history;
mod history_file;
mod list;
mod play;
mod rooms;
mod serve;
mod settings;
mod signals;
mod startup;
mod trouble;
mod verify;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use args::{Args, Subcommand};
use clap::CommandFactory;
use trouble::{TROUBLE, complain};

/// The entry point of the `sadari` binary. It is not part of the library's promises.
#[must_use]
pub fn main() -> ExitCode {
    let args = Args::from_command_line();
    let outcome = match args.subcommand.unwrap_or(Subcommand::Serve(args.serve)) {
        Subcommand::Serve(args) => serve::run(args),
        Subcommand::Play(args) => play::run(args),
        Subcommand::List(args) => list::run(&args),
        Subcommand::Verify(args) => verify::run(&args),
        Subcommand::History(args) => history::run(args),
        Subcommand::Rooms(args) => rooms::run(&args),
        Subcommand::Forget(args) => forget::run(&args),
        Subcommand::Completions { shell } => completions(shell),
    };
    match outcome {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("{error:#}"));
            TROUBLE.into()
        }
    }
}

/// As in `sadari history | head`, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    // Through a buffer, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "sadari", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
