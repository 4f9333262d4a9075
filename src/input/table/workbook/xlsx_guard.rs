//! Gives the library a copy of an xlsx that has only its texts and its visible sheets.
//!
//! The library copies a font into every style and a path into every sheet that names it, so a few
//! kilobytes could grow to gigabytes. So the copy has no styles, and their formats are read apart.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use ssfmt::DateSystem;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::common::{Archive, attribute, for_each_tag, is_set, part};
use super::sheets::MOST_SHEETS;
use crate::input::table::error::TableError;

const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The parts that hold cells, each by its index in the archive.
pub struct Contents {
    /// With their names. No two have the same part.
    pub sheets: Vec<(String, usize)>,
    texts: Option<usize>,
    pub styles: Option<usize>,
    pub date_system: DateSystem,
}

/// The archive's parts by their paths, in which case and the kind of slash mean nothing.
struct Paths(HashMap<String, usize>);

impl Paths {
    fn of(archive: &Archive) -> Self {
        let keys = archive.file_names_raw().map(|name| Self::key(&String::from_utf8_lossy(name)));
        Self(keys.zip(0..).collect())
    }

    fn key(path: &str) -> String {
        path.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
    }

    fn find(&self, folder: &str, path: &str) -> Option<usize> {
        let folder = if path.starts_with('/') { "" } else { folder };
        self.0.get(&Self::key(&format!("{folder}{path}"))).copied()
    }
}

impl Contents {
    pub fn of(archive: &mut Archive) -> Result<Self, TableError> {
        let paths = Paths::of(archive);
        let book = book_path(archive, &paths);
        let (folder, file) = book.split_at(book.rfind('/').map_or(0, |slash| slash + 1));

        let mut texts = paths.find(folder, "sharedStrings.xml");
        let mut styles = paths.find(folder, "styles.xml");
        let mut worksheets = HashMap::new();
        let links = part(archive, paths.find(folder, &format!("_rels/{file}.rels")))?;
        for_each_tag(&links, |link| {
            let target = || paths.find(folder, &attribute(link, "Target")?);
            match attribute(link, "Type").unwrap_or_default().rsplit('/').next() {
                Some("worksheet") => worksheets.extend(attribute(link, "Id").zip(target())),
                Some("sharedStrings") => texts = target(),
                Some("styles") => styles = target(),
                _ => {}
            }
        })?;

        let (mut sheets, mut named) = (Vec::new(), 0);
        let mut date_system = DateSystem::Date1900;
        for_each_tag(&part(archive, paths.find(folder, file))?, |tag| {
            if tag.local_name().as_ref() == "workbookPr" && is_set(tag, "date1904") {
                date_system = DateSystem::Date1904;
            }
            if tag.local_name().as_ref() != "sheet" {
                return;
            }
            named += 1;
            let is_visible = attribute(tag, "state").is_none_or(|state| state == "visible");
            let part = attribute(tag, "id").and_then(|id| worksheets.remove(&id));
            sheets.extend(attribute(tag, "name").zip(part).filter(|_| is_visible));
        })?;
        if named > MOST_SHEETS {
            return Err(TableError::TooLarge);
        }
        let is_shared = |at: usize| sheets[..at].iter().any(|(_, part)| *part == sheets[at].1);
        if sheets.is_empty() || (0..sheets.len()).any(is_shared) {
            return Err(TableError::NotATable);
        }
        Ok(Self { sheets, texts, styles, date_system })
    }

    /// Each sheet is named by its index.
    pub fn safe_copy(&self, archive: &mut Archive) -> zip::result::ZipResult<Cursor<Vec<u8>>> {
        let mut copy = ZipWriter::new(Cursor::default());
        let link = |id: &str, kind: &str, target: &str| {
            format!(r#"<Relationship Id="{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
        };
        let (mut sheets, mut links) = (String::new(), String::new());
        for (index, (_, part)) in self.sheets.iter().enumerate() {
            let path = format!("sheet{index}.xml");
            sheets += &format!(r#"<sheet name="{index}" r:id="{path}"/>"#);
            links += &link(&path, "worksheet", &path);
            copy.raw_copy_file_rename(archive.by_index_raw(*part)?, format!("xl/{path}"))?;
        }
        if let Some(texts) = self.texts {
            copy.raw_copy_file_rename(archive.by_index_raw(texts)?, "xl/sharedStrings.xml")?;
        }
        let root = link("book", "officeDocument", "xl/workbook.xml");
        for (path, text) in [
            ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
            ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
            ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ] {
            copy.start_file(path, SimpleFileOptions::default())?;
            copy.write_all(text.as_bytes())?;
        }
        copy.finish()
    }
}

/// Where the archive says that its workbook is, or else the usual place.
fn book_path(archive: &mut Archive, paths: &Paths) -> String {
    const MOST_PATH_BYTES: usize = 256;
    let mut path = None;
    let root = part(archive, paths.find("", "_rels/.rels")).unwrap_or_default();
    let _ = for_each_tag(&root, |link| {
        if attribute(link, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
            path = attribute(link, "Target").filter(|path| path.len() <= MOST_PATH_BYTES);
        }
    });
    path.unwrap_or_else(|| "xl/workbook.xml".into())
}
