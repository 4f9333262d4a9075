//! A flag beats its environment variable, which beats the file, which beats the default.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::keys::KEYS;
use super::{Config, ConfigError, file};

const DEFAULT_FILE: &str = "config/sadari.toml";

/// Everything that the command line knows about the settings.
pub struct Sources<'a> {
    pub file: Option<PathBuf>,
    pub environment: &'a dyn Fn(&str) -> Option<OsString>,
    /// Each flag that the subcommand has, by key, with its value if it was given.
    pub flags: &'a [(&'a str, Option<String>)],
    /// Whether to leave out the keys that have no flag here, so that a bad `SADARI_PORT` cannot
    /// break a subcommand that opens no port.
    pub only_flagged_keys: bool,
}

impl Sources<'_> {
    /// The settings, and the file that was read for them.
    pub fn load(self) -> Result<(Config, Option<PathBuf>), ConfigError> {
        let variable = |name: &str| (self.environment)(name).filter(|value| !value.is_empty());
        let default_file = || Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists());
        let path = (self.file.clone())
            .or_else(|| variable("SADARI_CONFIG").map(PathBuf::from))
            .or_else(|| default_file().map(PathBuf::from));
        let entries = path.as_deref().map(file::read).transpose()?.unwrap_or_default();

        let mut config = Config::default();
        for key in KEYS {
            let flag = self.flags.iter().find(|(name, _)| *name == key.name);
            if flag.is_none() && self.only_flagged_keys {
                continue;
            }
            if let Some(entry) = entries.iter().find(|entry| entry.key.name == key.name) {
                key.set(&mut config, &entry.value, &entry.origin)?;
            }
            let name = format!("SADARI_{}", key.name.to_uppercase());
            if let Some((_, Some(value))) = flag {
                key.set(&mut config, value, &key.as_flag())?;
            } else if let Some(value) = variable(&name) {
                let value =
                    value.to_str().ok_or_else(|| ConfigError(format!("{name} is not UTF-8")))?;
                key.set(&mut config, value, &name)?;
            }
        }
        Ok((config, path))
    }
}
