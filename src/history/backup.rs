//! Copies a history while servers go on using it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{Result, private};
use crate::game::Entropy;

/// The copy gets its name only when it is whole, so an older backup outlasts any failure.
pub fn write(connection: &Connection, target: &Path) -> Result<()> {
    let target = replaceable(target)?;
    let mark = hex::encode(Entropy::system_bytes::<4>());
    let partial = with_suffix(&target, &format!(".{mark}.partial"));
    let written = fill(connection, &partial).and_then(|()| Ok(fs::rename(&partial, &target)?));
    if written.is_err() {
        // The error that matters is the first.
        let _ = fs::remove_file(&partial);
    }
    written
}

/// The file that `target` means, as an absolute path, which SQLite gives no meaning of its own.
fn replaceable(target: &Path) -> io::Result<PathBuf> {
    let target = target.canonicalize().or_else(|_| std::path::absolute(target))?;
    if target.exists() && !target.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    // SQLite would apply that journal to the new copy, and so damage it.
    let journal = with_suffix(&target, "-journal");
    if journal.exists() {
        return Err(io::Error::other(format!("{} shows that it is in use", journal.display())));
    }
    Ok(target)
}

fn fill(connection: &Connection, path: &Path) -> Result<()> {
    let file = private::file(path)?;
    // This is one read transaction, and copies no free space.
    connection.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_encoded_bytes()])?;
    Ok(file.sync_all()?)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
