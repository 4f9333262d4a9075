//! What the start says about the folder. Everything here blocks.

use std::io;
use std::path::Path;

use super::folder::{self, Entry, Flaw, MOST_FILES, MOST_MIB};
use crate::config::Config;
use crate::input::Lang;
use crate::text::printable;

/// Gives the reason not to start, if `--pictures` names something that cannot serve as its folder.
pub fn check(config: &Config) -> Result<(), String> {
    let Some(path) = &config.pictures else { return Ok(()) };
    let entries = path.read_dir().map_err(|error| unreadable(path, &error))?;
    if entries.take(MOST_FILES + 1).count() > MOST_FILES {
        let path = path.display();
        return Err(format!("--pictures {path} holds more than {MOST_FILES} files"));
    }
    Ok(())
}

/// Gives a line with the pictures that were found, and one for each file that cannot be used.
pub fn report(config: &Config) -> Vec<String> {
    let Some(path) = &config.pictures else { return Vec::new() };
    let entries = match folder::entries(path) {
        Ok(entries) => entries,
        Err(error) => return vec![unreadable(path, &error)],
    };
    let lang = config.lang;
    let mut found: Vec<&Entry> = Vec::new();
    let mut refusals = Vec::new();
    for entry in &entries {
        let namesake = found.iter().find(|earlier| earlier.key == entry.key);
        match (entry.open(), namesake) {
            (Err(flaw), _) => refusals.push(not_used(lang, entry, &reason(lang, &flaw))),
            (Ok(_), Some(used)) => refusals.push(not_used(lang, entry, &same_name(lang, used))),
            (Ok(_), None) => found.push(entry),
        }
    }
    let lines = [summary(lang, &found)].into_iter().chain(refusals);
    lines.map(|line| printable(&line)).collect()
}

fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("cannot read the folder of --pictures {}: {error}", path.display())
}

fn summary(lang: Lang, found: &[&Entry]) -> String {
    let names: Vec<&str> = found.iter().map(|entry| entry.name.as_str()).collect();
    match (lang, names.len()) {
        (Lang::Ko, 0) => "그림: 아직 없습니다".into(),
        (Lang::En, 0) => "Pictures: none yet".into(),
        (Lang::Ko, count) => format!("그림 ({count}): {}", names.join(", ")),
        (Lang::En, count) => format!("Pictures ({count}): {}", names.join(", ")),
    }
}

fn not_used(lang: Lang, Entry { name, .. }: &Entry, reason: &str) -> String {
    match lang {
        Lang::Ko => format!("  {name} 파일은 쓰지 않습니다: {reason}"),
        Lang::En => format!("  {name} is not used: {reason}"),
    }
}

fn same_name(lang: Lang, Entry { name, .. }: &Entry) -> String {
    match lang {
        Lang::Ko => format!("이름이 같은 {name} 파일을 씁니다"),
        Lang::En => format!("{name} has the same name"),
    }
}

fn reason(lang: Lang, flaw: &Flaw) -> String {
    match (lang, flaw) {
        (Lang::Ko, Flaw::NotAFile) => "폴더나 링크는 읽지 않습니다".into(),
        (Lang::En, Flaw::NotAFile) => "folders and links are not read".into(),
        (Lang::Ko, Flaw::WrongFormat) => "PNG, JPEG, WebP 그림이 아닙니다".into(),
        (Lang::En, Flaw::WrongFormat) => "it is not a PNG, JPEG or WebP picture".into(),
        (Lang::Ko, Flaw::TooLarge) => format!("{MOST_MIB} MiB보다 큽니다"),
        (Lang::En, Flaw::TooLarge) => format!("it is larger than {MOST_MIB} MiB"),
        (Lang::Ko, Flaw::Unreadable(error)) => format!("읽을 수 없습니다 ({error})"),
        (Lang::En, Flaw::Unreadable(error)) => format!("it cannot be read ({error})"),
    }
}
