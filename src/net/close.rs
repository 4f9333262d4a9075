//! Closing a connection without losing its last output.

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

/// Closing with unread input resets the connection, and the peer then loses what it has not read.
/// So this half-closes, and drains until the peer closes too. The caller sets the deadline.
pub async fn close_gently(stream: &mut (impl AsyncRead + AsyncWrite + Unpin)) {
    if stream.shutdown().await.is_ok() {
        let _ = tokio::io::copy(stream, &mut tokio::io::sink()).await;
    }
}
