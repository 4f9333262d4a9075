//! The flags that are settings, made from the one table of keys.
//!
//! Their values stay text here, and `config` validates them as it does those of the file.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::config::{Config, ConfigError, Flag, KEYS, Sources, Takes, Topic};

/// A subcommand, which says here which flags it takes.
pub trait Topics {
    const TOPICS: &[Topic];
}

/// Each key that a subcommand uses, with its value if a flag gave one.
type Flags = Vec<(&'static str, Option<String>)>;

pub struct Settings<T> {
    file: Option<PathBuf>,
    flags: Flags,
    subcommand: PhantomData<T>,
}

impl<T: Topics> Settings<T> {
    /// The settings, and the file that was read for them. `more` are keys that the subcommand uses
    /// beyond its topics. See [`Sources`] for `only_flagged_keys`.
    pub fn load(
        &self,
        more: Flags,
        only_flagged_keys: bool,
    ) -> Result<(Config, Option<PathBuf>), ConfigError> {
        let flags = &[more, self.flags.clone()].concat();
        let environment = &|name: &str| std::env::var_os(name);
        Sources { file: self.file.clone(), environment, flags, only_flagged_keys }.load()
    }

    /// The flags that were typed.
    pub fn given(&self) -> impl Iterator<Item = Flag> {
        let with_values = Self::keys().zip(&self.flags);
        with_values.filter(|(_, (_, value))| value.is_some()).map(|((_, flag), _)| flag)
    }

    fn keys() -> impl Iterator<Item = (&'static str, Flag)> {
        let flags = KEYS.iter().filter_map(|key| Some((key.name, key.flag?)));
        flags.filter(|(_, flag)| T::TOPICS.contains(&flag.topic))
    }
}

impl<T: Topics> clap::Args for Settings<T> {
    fn augment_args(command: Command) -> Command {
        let file = Arg::new("config")
            .long("config")
            .global(true)
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .help("The configuration [default: config/sadari.toml, if there is one]");
        let has_many = T::TOPICS.contains(&Topic::Server);
        command.arg(file).args(Self::keys().map(|(key, flag)| {
            // A subcommand with few flags shows them all.
            argument(key, flag).hide_short_help(!flag.is_everyday && has_many)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Topics> clap::FromArgMatches for Settings<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |key, takes| match takes {
            Takes::Nothing => matches.get_flag(key).then(|| "true".to_owned()),
            Takes::Texts(_) => {
                matches.get_many(key).map(|all| all.cloned().collect::<Vec<String>>().join("\n"))
            }
            _ => matches.get_one::<String>(key).cloned(),
        };
        let flags = Self::keys().map(|(key, flag)| (key, value(key, flag.takes))).collect();
        Ok(Self { file: matches.get_one("config").cloned(), flags, subcommand: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn argument(key: &'static str, flag: Flag) -> Arg {
    let heading = match flag.topic {
        Topic::General => None,
        Topic::Server => Some("Server"),
        Topic::Games => Some("Games"),
        Topic::Columns => Some("How the list is read (COL is a heading, or a number from 1)"),
    };
    let argument = Arg::new(key).long(flag.long).help(flag.help).help_heading(heading);
    let argument = argument.global(flag.topic == Topic::General);
    match flag.takes {
        Takes::Nothing => argument.action(ArgAction::SetTrue),
        Takes::Text(name) => argument.value_name(name).allow_negative_numbers(true),
        Takes::Texts(name) => argument.value_name(name).action(ArgAction::Append),
        Takes::Path(name) => argument.value_name(name).value_hint(ValueHint::FilePath),
        Takes::OneOf(name, words) => {
            argument.value_name(name).value_parser(words.to_vec()).ignore_case(true)
        }
    }
}
