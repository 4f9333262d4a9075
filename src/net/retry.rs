//! What a listener does when accepting fails.

use std::io::{self, ErrorKind};
use std::time::Duration;

const BACKOFF: Duration = Duration::from_millis(100);

/// Trouble of the server's own, such as too many open files, is logged once and waited out.
pub async fn keep_trying<T, F>(mut accept: impl FnMut() -> F) -> T
where
    F: Future<Output = io::Result<T>>,
{
    let mut has_warned = false;
    loop {
        match accept().await {
            Ok(connection) => return connection,
            Err(error) if is_vanished_client(&error) => {}
            Err(error) => {
                if !has_warned {
                    tracing::warn!(%error, "cannot accept connections for now");
                    has_warned = true;
                }
                tokio::time::sleep(BACKOFF).await;
            }
        }
    }
}

/// Whether the error is that of one waiting connection, so that the next may be fine. Unix calls
/// such a connection aborted and Winsock calls it reset. Linux also passes on its network errors.
///
/// A network that is down is left out: Winsock means the listener by it, and the loop would spin.
fn is_vanished_client(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EPROTO | libc::EHOSTDOWN)) {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::ConnectionAborted
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionRefused
            | ErrorKind::HostUnreachable
            | ErrorKind::NetworkUnreachable
            | ErrorKind::TimedOut
    )
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use tokio::time::Instant;

    use super::*;

    /// The time taken and the lines logged, when these system errors come before a connection.
    async fn cost_of(codes: &[i32]) -> (Duration, usize) {
        let log = tempfile::NamedTempFile::new().unwrap();
        let subscriber = tracing_subscriber::fmt().with_writer(log.reopen().unwrap()).finish();
        let _logging = tracing::subscriber::set_default(subscriber);
        let mut errors = codes.iter().copied().map(io::Error::from_raw_os_error);
        let start = Instant::now();
        keep_trying(|| ready(errors.next().map_or(Ok(()), Err))).await;
        assert_eq!(errors.len(), 0);
        (start.elapsed(), io::read_to_string(log).unwrap().lines().count())
    }

    #[tokio::test(start_paused = true)]
    async fn a_vanished_client_is_not_logged_and_delays_nobody() {
        #[cfg(unix)]
        let codes = [
            libc::ECONNABORTED,
            libc::ECONNRESET,
            libc::ECONNREFUSED,
            libc::EHOSTUNREACH,
            libc::ENETUNREACH,
            libc::ETIMEDOUT,
            libc::EPROTO,
            libc::EHOSTDOWN,
        ];
        // These are Winsock's numbers for the first six.
        #[cfg(windows)]
        let codes = [10053, 10054, 10061, 10065, 10051, 10060];
        for code in codes {
            assert_eq!(cost_of(&[code]).await, (Duration::ZERO, 0), "error {code}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn too_many_open_files_are_logged_once_and_waited_out() {
        #[cfg(unix)]
        let too_many_files = libc::EMFILE;
        #[cfg(windows)]
        let too_many_files = 10024;
        assert_eq!(cost_of(&[too_many_files; 3]).await, (3 * BACKOFF, 1));
    }
}
