//! Tells the page who a pasted text or a file would add. Nothing is kept, and no room is changed.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use serde_json::{Value, json};
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::config::Config;
use crate::event::Fault;
use crate::game::Entry;
use crate::input::table::{Columns, MOST_BYTES, Reading, Skipped, Table, TableError};
use crate::input::{Lang, Line};
use crate::view::catalogue::errors;
use crate::view::catalogue::lists::{self, Way};

/// A preview holds its place from the first byte of its file to the last of its answer.
pub const MOST_AT_ONCE: usize = 8;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(40);

pub struct Previews {
    places: Arc<Semaphore>,
    /// One table is read at a time, because a workbook unpacks to many times its size.
    reader: Arc<Mutex<()>>,
}

struct Question {
    columns: Columns,
    lang: Lang,
    name_characters: usize,
}

/// An answer that frees its place once it has been sent.
struct Answer {
    json: String,
    _place: OwnedSemaphorePermit,
}

impl Previews {
    pub fn new() -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_AT_ONCE)), reader: Arc::default() }
    }

    pub async fn answer(&self, request: Request, config: &Config) -> Response {
        let question = Question::new(request.uri().query().unwrap_or_default(), config);
        let lang = question.lang;
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else {
            return refuse(StatusCode::TOO_MANY_REQUESTS, &Fault::ServerFull, lang);
        };
        let upload = timeout(UPLOAD_TIMEOUT, to_bytes(request.into_body(), MOST_BYTES));
        let Ok(file) = upload.await else {
            let fault = Fault::Idle { seconds: UPLOAD_TIMEOUT.as_secs() };
            return refuse(StatusCode::REQUEST_TIMEOUT, &fault, lang);
        };
        // An upload fails by being too large, unless nobody is left to be told.
        let file = file.map_err(|_| TableError::TooLarge);

        let turn = Arc::clone(&self.reader).lock_owned().await;
        let reading = spawn_blocking(move || {
            let (status, json) = question.answer(file);
            drop(turn);
            respond(status, Bytes::from_owner(Answer { json: json.to_string(), _place: place }))
        });
        let failed = |_| refuse(StatusCode::INTERNAL_SERVER_ERROR, &Fault::Internal, lang);
        reading.await.unwrap_or_else(failed)
    }
}

impl Question {
    fn new(query: &str, config: &Config) -> Self {
        let value_of = |wanted: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            let (_, value) = pairs.find(|(key, _)| key == wanted)?;
            Some(Line::new(&value).text().into_owned()).filter(|value| !value.is_empty())
        };
        Self {
            columns: Columns {
                name: value_of("name"),
                group: value_of("group"),
                tickets: value_of("tickets"),
            },
            lang: value_of("lang").and_then(|lang| lang.parse().ok()).unwrap_or(config.lang),
            name_characters: config.limits.name_characters,
        }
    }

    fn answer(&self, file: Result<Bytes, TableError>) -> (StatusCode, Value) {
        let table = file.and_then(|file| Table::from_bytes(&file));
        match table.and_then(|table| table.read(&self.columns, self.name_characters)) {
            Ok(reading) => (StatusCode::OK, self.describe(&reading)),
            Err(error) => self.explain(&error),
        }
    }

    fn describe(&self, reading: &Reading) -> Value {
        let person = |entry: &Entry| {
            let Entry { name, group, tickets } = entry;
            json!({"name": name, "group": **group, "tickets": tickets})
        };
        let skipped = |skipped: &Skipped| {
            let text = lists::skipped(self.lang, skipped);
            json!({"row": skipped.row, "code": skipped.reason.code(), "text": text})
        };
        json!({
            "columns": reading.columns,
            "chosen": reading.chosen,
            "people": reading.people.iter().map(person).collect::<Value>(),
            "changed": reading.changed,
            "skipped": reading.skipped.iter().map(skipped).collect::<Value>(),
        })
    }

    fn explain(&self, error: &TableError) -> (StatusCode, Value) {
        let status = match error {
            TableError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let text = lists::error(self.lang, error, Way::Page);
        let columns = error.columns().unwrap_or_default();
        (status, json!({"code": error.code(), "text": text, "columns": columns}))
    }
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

fn refuse(status: StatusCode, fault: &Fault, lang: Lang) -> Response {
    let json = json!({"code": fault.code(), "text": errors::fault(lang, fault), "columns": []});
    respond(status, json.to_string().into())
}

fn respond(status: StatusCode, json: Bytes) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, Body::from(json)).into_response()
}
