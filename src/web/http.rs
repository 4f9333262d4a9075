//! One HTTP connection: its request, and then its end or its new life as a WebSocket.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::{Extension, Router};
use bytes::Bytes;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::time::timeout;
use tower_layer::Layer;

use super::socket::WebDoor;
use crate::config::Start;
use crate::event::Fault;
use crate::hub::{Hub, Permit, Refusal, Stream};
use crate::net::close_gently;

const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 32 << 10;

/// Bounds a client that never finishes its request, or never reads the response.
const LIFETIME: Duration = Duration::from_secs(60);
const REFUSAL_LIFETIME: Duration = Duration::from_secs(2);

/// How long input is drained after the last byte is sent.
const LINGER: Duration = Duration::from_secs(2);

/// What a connection and the route of its request tell each other.
pub struct Visit {
    /// Why the connection is past the page's bounds, if it is.
    pub refusal: Option<Fault>,
    /// Where the WebSocket begins, once a route has agreed to one.
    pub upgrade: OnceLock<Start>,
}

/// The connection counts against the page's bounds until it ends or is a member's.
pub async fn serve(
    hub: Arc<Hub>,
    router: Router,
    stream: impl Stream,
    address: IpAddr,
    admission: Result<Permit, Refusal>,
) {
    let refusal = admission.as_ref().err().map(|refusal| refusal.fault.clone());
    let lifetime = if refusal.is_some() { REFUSAL_LIFETIME } else { LIFETIME };
    let visit = Arc::new(Visit { refusal, upgrade: OnceLock::new() });
    let answering = timeout(lifetime, answer(stream, router, Arc::clone(&visit)));
    let (mut stream, already_read) = match answering.await {
        Ok(Ok(parts)) => parts,
        Ok(Err(error)) => return tracing::debug!(?error, "an HTTP connection failed"),
        Err(_) => return tracing::debug!("an HTTP connection took too long"),
    };
    let Some(&start) = visit.upgrade.get() else {
        drop(already_read);
        let _ = timeout(LINGER, close_gently(&mut stream)).await;
        return;
    };
    let door = WebDoor::new(stream, &already_read, hub.config.limits.line_bytes);
    match hub.admit(address) {
        Ok(permit) => hub.serve(door, start, permit),
        Err(Refusal { fault, .. }) => drop(timeout(LINGER, door.refuse(fault, hub.style())).await),
    }
}

/// Gives the stream back, with whatever was read behind the request. This is not `axum::serve`,
/// which has no timeout for headers and keeps the stream.
async fn answer<S: Stream>(
    stream: S,
    router: Router,
    visit: Arc<Visit>,
) -> hyper::Result<(S, Bytes)> {
    let service = TowerToHyperService::new(Extension(visit).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(HEADER_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(stream), service);
    let parts = Box::pin(connection.without_shutdown()).await?;
    Ok((parts.io.into_inner(), parts.read_buf))
}
