//! Every event and key that the page declares is one that the server can send.
//!
//! Both sides are read as text. An event's keys are those of its declaration and of every type that
//! this names, at any depth.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

const PAGE: &str = include_str!("../../src/web/page/connection/events.js");

/// Where the server declares what it sends. Of two types with one name, the earlier is meant.
const SERVER: [&str; 4] =
    ["src/view/json", "src/view/stored.rs", "src/event", "src/input/teams.rs"];

/// The text of each type, by its name.
type Declarations = HashMap<String, String>;

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn first_word(text: &str) -> &str {
    text.split(|letter| !is_word(letter)).find(|word| !word.is_empty()).unwrap_or_default()
}

/// Splits at the first `end` that stands in no brackets.
fn up_to(text: &str, end: char) -> (&str, &str) {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        match letter {
            _ if letter == end && depth == 0 => return (&text[..at], &text[at + 1..]),
            '{' | '(' | '[' => depth += 1,
            '}' | ')' | ']' => depth -= 1,
            _ => {}
        }
    }
    (text, "")
}

fn keys<'a>(text: &'a str, types: &'a Declarations) -> BTreeSet<&'a str> {
    let (mut keys, mut seen, mut unread) = (BTreeSet::new(), BTreeSet::new(), vec![text]);
    while let Some(text) = unread.pop() {
        for piece in text.split_inclusive(|letter| !is_word(letter)) {
            let word = first_word(piece);
            if piece.ends_with([':', '?']) && !word.is_empty() {
                keys.insert(word);
            } else if let Some(named) = types.get(word).filter(|_| seen.insert(word)) {
                unread.push(named);
            }
        }
    }
    keys
}

/// The page's types, and its events.
fn page() -> (Declarations, Declarations) {
    let (mut types, mut events) = (Declarations::new(), Declarations::new());
    let mut owner = "";
    for (tag, rest) in PAGE.split('@').filter_map(|tag| tag.split_once(" {")) {
        let (text, rest) = up_to(rest, '}');
        let name = first_word(rest);
        if tag == "typedef" {
            owner = name;
            types.insert(name.into(), text.into());
        } else if owner == "Events" {
            events.insert(name.into(), text.into());
        } else {
            types.get_mut(owner).unwrap().push_str(&format!(" {name}: {text}"));
        }
    }
    // A receipt passes through as it was stored, and frozen fixtures hold its keys. A fall is a map
    // of the bridge, which is an event of its own.
    types.retain(|name, _| name != "Receipt" && name != "Events");
    (types, events)
}

fn code_in(path: &Path) -> String {
    let Ok(entries) = fs::read_dir(path) else { return fs::read_to_string(path).unwrap() };
    let paths: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.iter().map(|path| code_in(path)).collect()
}

/// The server's types that can be sent, and its events.
fn server() -> (Declarations, Declarations) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code: String = SERVER.iter().map(|path| code_in(&root.join(path))).collect();
    let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut types = Declarations::new();
    for item in code.split("#[derive(").filter(|item| up_to(item, ')').0.contains("Serialize")) {
        let Some((head, rest)) = item.split_once('{') else { continue };
        let Some((_, name)) = head.split_once("struct ").or(head.split_once("enum ")) else {
            continue;
        };
        let body = up_to(rest, '}').0;
        let tags_and_renames = head.split("tag = ").skip(1).chain(body.split("rename = ").skip(1));
        let made: String = tags_and_renames.map(|key| format!(" {}:", first_word(key))).collect();
        let text = format!("{body}{made}");
        types.entry(first_word(name).into()).or_insert(text);
    }

    let wire = types.remove("Wire").unwrap();
    let (mut events, mut rest) =
        (Declarations::new(), wire.trim_end().strip_suffix("type:").unwrap());
    while !rest.trim().is_empty() {
        let (variant, others) = up_to(rest, ',');
        let name = first_word(variant);
        events.insert(name.to_lowercase(), variant.replacen(name, "", 1));
        rest = others;
    }
    (types, events)
}

#[test]
fn the_server_has_every_event_and_key_that_the_page_declares() {
    let ((page_types, page_events), (server_types, server_events)) = (page(), server());
    assert!(keys(&page_events["welcome"], &page_types).is_superset(&["owns", "kind"].into()));
    let mut missing = BTreeSet::new();
    for (event, declared) in &page_events {
        let Some(sent) = server_events.get(&event.replace('_', "")) else {
            missing.insert(event.clone());
            continue;
        };
        let (declared, sent) = (keys(declared, &page_types), keys(sent, &server_types));
        missing.extend(declared.difference(&sent).map(|key| format!("{event}.{key}")));
    }
    assert!(missing.is_empty(), "the server does not send {missing:?}");
}
