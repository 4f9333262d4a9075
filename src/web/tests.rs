//! The waits of the browser door, on in-memory pipes with paused time.

use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};
use tokio::time::{Instant, sleep};

use super::*;
use crate::config::Config;
use crate::history::History;

const UPGRADE: &[u8] = b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/// Sends `opening`, then `drip` every few seconds. Gives the seconds until the server closes.
async fn seconds_until_closed(opening: &[u8], drip: &'static [u8]) -> u64 {
    let hub = Hub::new(Config::default(), History::in_memory().unwrap());
    let address = SocketAddr::from(([127, 0, 0, 1], 1));
    let (near, far) = duplex(1 << 16);
    let admission = hub.admit(address.ip()).map(Arc::new).map_err(Arc::new);
    hub.spawn(serve_http(far, routes::router(Arc::clone(&hub), address, address), admission));

    let (mut from_server, mut to_server) = tokio::io::split(near);
    to_server.write_all(opening).await.unwrap();
    let start = Instant::now();
    tokio::spawn(async move {
        while to_server.write_all(drip).await.is_ok() {
            sleep(Duration::from_secs(3)).await;
        }
    });
    from_server.read_to_end(&mut Vec::new()).await.unwrap();
    start.elapsed().as_secs()
}

#[tokio::test(start_paused = true)]
async fn headers_must_arrive_within_ten_seconds() {
    assert_eq!(seconds_until_closed(b"", b"").await, 10);
    assert_eq!(seconds_until_closed(b"GET / HTTP/1.1\r\n", b"Slow: header\r\n").await, 10);
}

#[tokio::test(start_paused = true)]
async fn a_websocket_lives_only_as_long_as_it_answers_pings() {
    const MASKED_PONG: &[u8] = b"\x8a\x80\0\0\0\0";
    assert!((60..120).contains(&seconds_until_closed(UPGRADE, b"").await));
    let idle = Config::default().limits.idle.unwrap();
    assert!(seconds_until_closed(UPGRADE, MASKED_PONG).await >= idle.as_secs());
}
