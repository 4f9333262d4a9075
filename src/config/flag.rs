//! How a setting appears on the command line.

/// A heading of `--help`. Each subcommand takes the flags of some topics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    General,
    Server,
    Games,
    Columns,
}

#[derive(Clone, Copy)]
pub enum Takes {
    /// The flag alone switches the setting on.
    Nothing,
    /// Each of these has the word that stands for the value in the help.
    Text(&'static str),
    /// The flag may be repeated, and its values are given to the key a line each.
    Texts(&'static str),
    Path(&'static str),
    OneOf(&'static str, &'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Flag {
    pub topic: Topic,
    /// Without its dashes.
    pub long: &'static str,
    pub takes: Takes,
    pub help: &'static str,
    /// Whether `-h` shows it. `--help` shows every flag.
    pub is_everyday: bool,
}

impl Topic {
    pub const fn flag(self, long: &'static str, takes: Takes, help: &'static str) -> Flag {
        Flag { topic: self, long, takes, help, is_everyday: false }
    }
}

impl Flag {
    pub const fn everyday(self) -> Self {
        Self { is_everyday: true, ..self }
    }
}
