//! Files and folders that only their user can read, since they hold names, secrets and codes.

use std::fs::{DirBuilder, File};
use std::io;
use std::path::Path;

/// Opens a file for writing, and creates it if need be. One that is there stays as it is.
pub fn file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

pub fn folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
