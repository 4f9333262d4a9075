//! Tells the page what a pasted text or a file would add. Nothing is kept, and no room is changed.
//!
//! Only reading a workbook tells how large it is. So every table is first read with a small
//! allowance, and one that exceeds it starts again in a queue of its own.

mod question;

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use question::Question;
use serde_json::json;
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::config::Config;
use crate::event::Fault;
use crate::input::Lang;
use crate::input::table::{Allowance, MOST_BYTES, Table, TableError};
use crate::view::catalogue::errors;

/// A preview holds its place from the first byte of its file to the last of its answer.
pub const MOST_AT_ONCE: usize = 8;

/// The other places stay free for small tables.
const MOST_LARGE: usize = MOST_AT_ONCE / 2;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(40);

pub struct Previews {
    places: Arc<Semaphore>,
    large_places: Semaphore,
    /// Each queue reads one table at a time, because a workbook unpacks to many times its size.
    small_turn: Arc<Mutex<()>>,
    large_turn: Arc<Mutex<()>>,
}

/// It is shared with the thread that reads it, which goes on even if the client has left.
struct Upload {
    question: Question,
    file: Result<Bytes, TableError>,
}

/// An answer that frees its place once it has been sent.
struct Answer {
    json: String,
    _place: OwnedSemaphorePermit,
}

impl Previews {
    pub fn new() -> Self {
        Self {
            places: Arc::new(Semaphore::new(MOST_AT_ONCE)),
            large_places: Semaphore::new(MOST_LARGE),
            small_turn: Arc::default(),
            large_turn: Arc::default(),
        }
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
        let upload = Arc::new(Upload { question, file: file.map_err(|_| TableError::TooLarge) });
        match self.read(upload).await {
            Ok((status, json)) => {
                respond(status, Bytes::from_owner(Answer { json, _place: place }))
            }
            Err(Fault::ServerFull) => {
                refuse(StatusCode::TOO_MANY_REQUESTS, &Fault::ServerFull, lang)
            }
            Err(fault) => refuse(StatusCode::INTERNAL_SERVER_ERROR, &fault, lang),
        }
    }

    async fn read(&self, upload: Arc<Upload>) -> Result<(StatusCode, String), Fault> {
        let small = Arc::clone(&upload).answer_in_turn(&self.small_turn, Allowance::SMALL).await?;
        if small.0 != StatusCode::PAYLOAD_TOO_LARGE || upload.file.is_err() {
            return Ok(small);
        }
        let _place = self.large_places.try_acquire().map_err(|_| Fault::ServerFull)?;
        upload.answer_in_turn(&self.large_turn, Allowance::FULL).await
    }
}

impl Upload {
    async fn answer_in_turn(
        self: Arc<Self>,
        turn: &Arc<Mutex<()>>,
        allowance: Allowance,
    ) -> Result<(StatusCode, String), Fault> {
        let turn = Arc::clone(turn).lock_owned().await;
        let reading = spawn_blocking(move || {
            let _turn = turn;
            let open = |file: Bytes| Table::from_bytes(&file, &self.question.columns, allowance);
            let (status, json) = self.question.answer(&self.file.clone().and_then(open));
            (status, json.to_string())
        });
        reading.await.map_err(|_| Fault::Internal)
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

#[cfg(test)]
mod tests {
    use super::*;

    async fn status(previews: &Previews, list: String) -> StatusCode {
        previews.answer(Request::new(Body::from(list)), &Config::default()).await.status()
    }

    #[tokio::test]
    async fn a_small_list_is_read_while_large_ones_wait() {
        let previews = Arc::new(Previews::new());
        let large = || "Abcdefghijklmnopqrstuvwxyz\n".repeat(6000);
        let busy = previews.large_turn.lock().await;
        let mut waiting = tokio::task::JoinSet::new();
        for _ in 0..=MOST_LARGE {
            let previews = Arc::clone(&previews);
            waiting.spawn(async move { status(&previews, large()).await });
        }
        assert_eq!(waiting.join_next().await.unwrap().unwrap(), StatusCode::TOO_MANY_REQUESTS);
        assert_eq!(status(&previews, "Ann\nBen".into()).await, StatusCode::OK);
        drop(busy);
        assert_eq!(waiting.join_all().await, [StatusCode::OK; MOST_LARGE]);
    }
}
