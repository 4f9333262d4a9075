//! The folders depend in the one direction that the architecture page gives.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            vec![path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect()
        }
    }
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("## Folders").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows = table.lines().filter_map(|row| {
        Some((row.strip_prefix("| `")?.split('`').next()?, row.ends_with("yes |")))
    });
    let layers: Vec<_> = rows.collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");

    for (depth, (layer, may_use_tokio)) in layers.iter().enumerate() {
        let mut files = sources(&root.join(layer));
        files.retain(|file| !file.strip_prefix(&root).unwrap().to_string_lossy().contains("tests"));
        assert!(!files.is_empty(), "there is no {layer}");
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            let uses = |below: &str| {
                let grouped = |line: &str| line.starts_with("use crate::{") && line.contains(below);
                source.contains(&format!("crate::{below}")) || source.lines().any(grouped)
            };
            assert_eq!(
                layers[depth + 1..].iter().find(|(below, _)| uses(below)),
                None,
                "{}",
                file.display()
            );
            assert!(*may_use_tokio || !source.contains("tokio"), "{}", file.display());
        }
    }
}
