//! The files of the folder, and which of them are pictures. Everything here blocks.
//!
//! A request only chooses among the folder's own entries. Its text never becomes part of a path.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;
use std::time::UNIX_EPOCH;

use super::names::{self, Subject};

pub const MOST_MIB: u64 = 20;
pub const MOST_FILES: usize = 5000;

const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];

/// Windows leaves these in a folder of pictures, as macOS leaves names that start with a dot.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

pub struct Entry {
    pub name: String,
    /// It is the key of the name without its extension.
    pub key: String,
    entry: DirEntry,
}

/// A file that is open at its start, and may be sent.
pub struct Picture {
    pub file: File,
    /// Its media type.
    pub kind: &'static str,
    pub bytes: u64,
    /// It changes when the file does, and is in its quotes.
    pub tag: String,
}

/// Why an entry is not served.
pub enum Flaw {
    /// It is a folder, a device, or a link, which could lead out of the folder.
    NotAFile,
    WrongFormat,
    TooLarge,
    Unreadable(io::Error),
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

/// The entries that someone put there, in the order of their names.
pub fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries: Vec<_> =
        fs::read_dir(folder)?.take(MOST_FILES).flatten().map(Entry::new).collect();
    entries.retain(|it| !it.name.starts_with('.') && !SYSTEM_FILES.contains(&it.name.as_str()));
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(entries)
}

pub fn find(folder: &Path, subject: &Subject) -> io::Result<Picture> {
    let entries = entries(folder)?;
    let keys = subject.keys();
    let mut named = keys.iter().flat_map(|key| entries.iter().filter(move |it| it.key == *key));
    named.find_map(|entry| entry.open().ok()).ok_or(ErrorKind::NotFound.into())
}

impl Entry {
    fn new(entry: DirEntry) -> Self {
        let name = entry.file_name().to_string_lossy().into_owned();
        let key = names::key(name.rsplit_once('.').map_or(&name, |(stem, _)| stem));
        Self { name, key, entry }
    }

    pub fn open(&self) -> Result<Picture, Flaw> {
        if !self.entry.file_type()?.is_file() {
            return Err(Flaw::NotAFile);
        }
        let path = self.entry.path();
        let extension = path.extension().unwrap_or_default();
        if !EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return Err(Flaw::WrongFormat);
        }
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        let bytes = metadata.len();
        if bytes > MOST_MIB << 20 {
            return Err(Flaw::TooLarge);
        }
        let kind = kind_of(&mut file)?.ok_or(Flaw::WrongFormat)?;
        let changed = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(Picture { file, kind, bytes, tag: format!("\"{bytes:x}-{:x}\"", changed.as_nanos()) })
    }
}

/// The first bytes decide, because a picture that was saved from the web often has a wrong extension.
fn kind_of(file: &mut File) -> io::Result<Option<&'static str>> {
    let mut start = Vec::new();
    file.take(12).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(match start[..] {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P'] => Some("image/webp"),
        _ => None,
    })
}
