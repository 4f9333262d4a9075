//! The projector's pictures, from the folder that `--pictures` names.
//!
//! The folder is read for each request, so a picture that is added later needs no restart. A file
//! is sent piece by piece, so a slow download holds one piece of memory and no thread.

mod folder;
mod names;
mod report;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::Arc;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use folder::Picture;
use futures_util::stream;
pub use names::Subject;
pub use report::{check, report};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::assets;

const PIECE_BYTES: u64 = 64 << 10;

/// The history needs blocking threads too, so a slow drive may occupy only this many.
const MOST_READERS: usize = 2;

#[derive(Clone)]
pub struct Pictures {
    folder: Option<PathBuf>,
    readers: Arc<Semaphore>,
}

impl Pictures {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, readers: Arc::new(Semaphore::new(MOST_READERS)) }
    }

    pub async fn answer(&self, subject: Subject, request: &HeaderMap) -> Response {
        // This answer tells the projector that it need not ask again.
        let Some(folder) = self.folder.clone() else {
            return StatusCode::NO_CONTENT.into_response();
        };
        let Ok(picture) = self.read(move || folder::find(&folder, &subject)).await else {
            return StatusCode::NOT_FOUND.into_response();
        };
        let Picture { file, kind, bytes, tag } = picture;
        if assets::is_cached(request, &tag) {
            return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
        }
        let headers = [
            (header::CONTENT_TYPE, kind.to_owned()),
            (header::CONTENT_LENGTH, bytes.to_string()),
            (header::ETAG, tag),
        ];
        (headers, self.body(file.take(bytes))).into_response()
    }

    fn body(&self, file: io::Take<File>) -> Body {
        let pieces = stream::try_unfold((self.clone(), file), |(pictures, file)| async move {
            let (piece, file) = pictures.read(move || next_piece(file)).await?;
            io::Result::Ok((!piece.is_empty()).then_some((piece, (pictures, file))))
        });
        Body::from_stream(pieces)
    }

    /// Does a job with the drive, away from the runtime's workers.
    async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let turn = Arc::clone(&self.readers).acquire_owned().await.or(Err(ErrorKind::Other))?;
        let reading = spawn_blocking(move || {
            let _turn = turn;
            job()
        });
        reading.await?
    }
}

fn next_piece<R: Read>(mut file: R) -> io::Result<(Vec<u8>, R)> {
    let mut piece = Vec::new();
    file.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)?;
    Ok((piece, file))
}
