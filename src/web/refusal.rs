//! The page for someone who cannot be given the real one yet. It needs no other file.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use crate::event::Fault;
use crate::input::Lang;
use crate::view::catalogue::errors;

const RETRY_SECONDS: u32 = 3;

/// Says why in the server's language and then in the other, and loads itself again.
pub fn page(fault: &Fault, lang: Lang) -> Response {
    let mut langs = [Lang::Ko, Lang::En];
    langs.sort_by_key(|&other| other != lang);
    let paragraph = |lang: Lang| {
        let tag: &str = lang.into();
        format!("<p lang=\"{tag}\">{}</p>", errors::fault(lang, fault))
    };
    let reasons = langs.map(paragraph).concat();
    let html = format!(
        "<!doctype html><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"refresh\" content=\"{RETRY_SECONDS}\">\
         <title>sadari</title>{reasons}<progress></progress>\n"
    );
    let headers = [
        (header::RETRY_AFTER, RETRY_SECONDS.to_string()),
        (header::CACHE_CONTROL, "no-store".to_owned()),
    ];
    (StatusCode::SERVICE_UNAVAILABLE, headers, Html(html)).into_response()
}
