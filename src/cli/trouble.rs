//! How a subcommand tells of trouble.

use std::io::{self, Write};

/// The command could not do its job. An exit code of 1 is kept for "it did, and the answer is no".
pub const TROUBLE: u8 = 2;

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "sadari: {message}");
}
