//! The page's files, embedded so that the binary is all that a LAN needs.

use axum::http::header;
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "add-names.js",
    "address.js",
    "base.css",
    "bridge.js",
    "chat.js",
    "claim.js",
    "connection.js",
    "dom.js",
    "en.js",
    "entry.js",
    "events.js",
    "field.js",
    "history.js",
    "host.js",
    "icon.svg",
    "index.html",
    "invitation.js",
    "keep.js",
    "ko.js",
    "ladder.js",
    "main.css",
    "main.js",
    "messages.js",
    "outcome.js",
    "room-stage.js",
    "room-view.js",
    "room.js",
    "roster.js",
    "route.js",
    "same-name.js",
    "scoreboard.js",
    "screen.css",
    "screen.html",
    "screen.js",
    "seal.js",
    "seats.js",
    "solo.js",
    "stage-controls.js",
    "stage.css",
    "stage.js",
    "words.js",
];

pub fn file(name: &str) -> Option<Response> {
    let (_, content) = FILES.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(([(header::CONTENT_TYPE, kind)], *content).into_response())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_embedded_and_all_are_under_100_kb() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page");
        for entry in std::fs::read_dir(folder).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            assert!(file(&name).is_some(), "{name} is not served");
        }
        assert!(FILES.iter().map(|(_, content)| content.len()).sum::<usize>() < 100_000);
    }
}
