//! The folders, and the floors of `room`, depend in the one direction that the architecture page gives.

use std::fs;
use std::path::{Path, PathBuf};

/// The first cell of each row of the table under this heading, and whether its last says yes.
fn table(heading: &str) -> Vec<(&'static str, bool)> {
    let page = include_str!("../../docs/architecture.md");
    let section = page.split(heading).nth(1).unwrap().split("\n#").next().unwrap();
    let row = |row: &'static str| {
        Some((row.strip_prefix("| `")?.split('`').next()?, row.ends_with("yes |")))
    };
    section.lines().filter_map(row).collect()
}

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The files of a module, without its tests.
fn files(module: &Path) -> Vec<PathBuf> {
    match fs::read_dir(module) {
        _ if module.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => {
            Some(module.with_extension("rs")).into_iter().filter(|file| file.exists()).collect()
        }
    }
}

fn uses(code: &str, parent: &str, module: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    code.split(&format!("{parent}::")).skip(1).any(|rest| match rest.strip_prefix('{') {
        Some(group) => {
            group.split(';').next().unwrap().split(|c| !is_word(c)).any(|word| word == module)
        }
        None => rest.split(|c| !is_word(c)).next() == Some(module),
    })
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let layers = table("## Folders");
    for (depth, (layer, may_use_tokio)) in layers.iter().enumerate() {
        let files = files(&source(layer));
        assert!(!files.is_empty(), "there is no {layer}");
        for file in files {
            let code = fs::read_to_string(&file).unwrap();
            let below = layers[depth + 1..].iter().find(|(below, _)| uses(&code, "crate", below));
            assert_eq!(below, None, "{}", file.display());
            assert!(*may_use_tokio || !code.contains("tokio"), "{}", file.display());
        }
    }
}

#[test]
fn each_floor_of_the_room_uses_only_those_above_it() {
    let floors: Vec<_> = table("### Floors").into_iter().map(|(floor, _)| floor).collect();
    let mut on_a_floor = vec![source("room/mod.rs")];
    for (depth, floor) in floors.iter().enumerate() {
        for file in files(&source("room").join(floor)) {
            let code = fs::read_to_string(&file).unwrap();
            // Only for a floor's first file is `super` the room.
            let is_first = file.ends_with(format!("{floor}/mod.rs"))
                || file.ends_with(format!("room/{floor}.rs"));
            let parents = ["crate::room", if is_first { "super" } else { "super::super" }];
            let mut forbidden = floors[depth + 1..].iter().chain(&["Room"]);
            assert_eq!(
                forbidden.find(|it| parents.iter().any(|parent| uses(&code, parent, it))),
                None,
                "{}",
                file.display()
            );
            on_a_floor.push(file);
        }
    }
    assert_eq!(files(&source("room")).iter().find(|file| !on_a_floor.contains(file)), None);
}

#[test]
fn commands_and_activities_cannot_change_a_room_themselves() {
    for file in ["room/commands", "room/activity"].iter().flat_map(|floor| files(&source(floor))) {
        let code = fs::read_to_string(&file).unwrap();
        assert!(
            !code.contains("&mut Context") && !code.contains("&mut Book"),
            "{}",
            file.display()
        );
    }
}
