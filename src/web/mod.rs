//! The door for browsers: the page, and a WebSocket into the same loop as every other client.

mod assets;
mod guard;
mod invitation;
mod routes;
mod socket;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;

use crate::hub::{Hub, Permit, Refusal};
use crate::net::Listener;

/// It also closes a kept-alive connection that stays silent.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 32 << 10;

/// Bounds a client that never reads its responses. A WebSocket has left by then.
const HTTP_LIFETIME: Duration = Duration::from_secs(60);
const REFUSAL_LIFETIME: Duration = Duration::from_secs(2);

/// Whether a connection is within the limits. A WebSocket keeps the permit of its request.
type Admission = Result<Arc<Permit>, Arc<Refusal>>;

/// `terminals` is the address of the other door, for the projector to show.
pub async fn accept(hub: Arc<Hub>, listener: Listener, terminals: SocketAddr) {
    let router = routes::router(Arc::clone(&hub), listener.address(), terminals);
    loop {
        let (stream, address) = listener.accept().await;
        match hub.admit(address) {
            Err(Refusal { may_linger: None, .. }) => {}
            admission => {
                let admission = admission.map(Arc::new).map_err(Arc::new);
                hub.spawn(serve_http(stream, router.clone(), admission));
            }
        }
    }
}

/// Not `axum::serve`, which has no timeout for headers.
async fn serve_http(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    admission: Admission,
) {
    let lifetime = if admission.is_ok() { HTTP_LIFETIME } else { REFUSAL_LIFETIME };
    let service =
        TowerToHyperService::new(tower_layer::Layer::layer(&Extension(admission), router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    if let Ok(Err(error)) = timeout(lifetime, connection).await {
        tracing::debug!(?error, "an HTTP connection failed");
    }
}
