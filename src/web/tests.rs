//! The waits and bounds of the browser door, on in-memory pipes with paused time.

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::time::{Instant, sleep};

use super::*;
use crate::config::Config;
use crate::history::History;

const UPGRADE: &[u8] = b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

const PAGE: &[u8] = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// The browser door at default settings, with everyone behind one address that is not loopback.
struct Site {
    hub: Arc<Hub>,
    gate: Arc<Gate>,
    router: axum::Router,
}

impl Site {
    fn new() -> Self {
        let hub = Hub::new(Config::default(), History::in_memory().unwrap());
        let address = SocketAddr::from(([127, 0, 0, 1], 1));
        let router = routes::router(Arc::clone(&hub), address, address);
        Self { gate: Gate::new(page_bounds(&hub.config.limits)), hub, router }
    }

    fn connect(&self) -> DuplexStream {
        let (near, far) = duplex(1 << 16);
        let address = [192, 0, 2, 1].into();
        let (hub, router) = (Arc::clone(&self.hub), self.router.clone());
        self.hub.spawn(http::serve(hub, router, far, address, self.gate.admit(address)));
        near
    }
}

/// Everything up to and including `end`.
async fn ask(stream: &mut DuplexStream, request: &[u8], end: &str) -> String {
    stream.write_all(request).await.unwrap();
    let mut bytes = Vec::new();
    while !bytes.ends_with(end.as_bytes()) {
        bytes.push(stream.read_u8().await.unwrap());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Sends `opening`, then `drip` every few seconds. Gives the seconds until the server closes.
async fn seconds_until_closed(opening: &[u8], drip: &'static [u8]) -> u64 {
    let site = Site::new();
    let (mut from_server, mut to_server) = tokio::io::split(site.connect());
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

#[tokio::test(start_paused = true)]
async fn two_hundred_phones_behind_one_address_all_get_in() {
    let site = Site::new();
    let mut loading: Vec<_> = (0..200 * CONNECTIONS_OF_A_BROWSER).map(|_| site.connect()).collect();
    let mut sockets: Vec<_> = (0..200).map(|_| site.connect()).collect();
    for socket in &mut sockets {
        assert!(ask(socket, UPGRADE, "\"prompt\"").await.starts_with("HTTP/1.1 101"));
    }
    for stream in &mut loading {
        assert!(ask(stream, PAGE, "\r\n").await.starts_with("HTTP/1.1 200"));
    }
}

#[tokio::test(start_paused = true)]
async fn past_its_bound_a_newcomer_is_told_why_and_a_websocket_still_gets_in() {
    let site = Site::new();
    let most = page_bounds(&site.hub.config.limits).per_address.unwrap();
    let _loading: Vec<_> = (0..most).map(|_| site.connect()).collect();
    let refusal = ask(&mut site.connect(), PAGE, "</progress>").await;
    for part in ["HTTP/1.1 503", "같은 주소", "your address", "http-equiv=\"refresh\""] {
        assert!(refusal.contains(part), "no {part} in {refusal}");
    }
    assert!(ask(&mut site.connect(), UPGRADE, "\"prompt\"").await.starts_with("HTTP/1.1 101"));
}

#[tokio::test(start_paused = true)]
async fn a_close_right_behind_the_handshake_and_a_line_is_answered_after_that_line() {
    let site = Site::new();
    let mut socket = site.connect();
    let (line, close) = (b"\x81\x87\0\0\0\0/ping x", b"\x88\x82\0\0\0\0\x03\xe9");
    socket.write_all(&[UPGRADE, line, close].concat()).await.unwrap();
    let mut answer = Vec::new();
    socket.read_to_end(&mut answer).await.unwrap();
    assert!(answer.ends_with(b"\x81\x1a{\"type\":\"pong\",\"text\":\"x\"}\x88\x02\x03\xe9"));
}

#[tokio::test(start_paused = true)]
async fn a_half_closed_request_is_answered() {
    let site = Site::new();
    let mut stream = site.connect();
    stream.write_all(PAGE).await.unwrap();
    stream.shutdown().await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("connection: close"), "{answer}");
}

#[tokio::test(start_paused = true)]
async fn stalled_uploads_are_few_and_give_up_their_places() {
    const UPLOAD: &[u8] =
        b"POST /list/preview HTTP/1.1\r\nHost: localhost\r\nContent-Length: 7\r\n\r\n";
    let site = Site::new();
    let mut stalled: Vec<_> = (0..preview::MOST_AT_ONCE).map(|_| site.connect()).collect();
    for stream in &mut stalled {
        stream.write_all(UPLOAD).await.unwrap();
    }
    let whole = [UPLOAD, b"ann\nbob"].concat();
    assert!(ask(&mut site.connect(), &whole, "\"server_full\"").await.starts_with("HTTP/1.1 429"));
    for stream in &mut stalled {
        assert!(ask(stream, b"", "\r\n").await.starts_with("HTTP/1.1 408"));
    }
    for _ in 0..=preview::MOST_AT_ONCE {
        assert!(ask(&mut site.connect(), &whole, "bob").await.starts_with("HTTP/1.1 200"));
    }
}

#[tokio::test(start_paused = true)]
async fn the_qr_code_is_compressed() {
    let site = Site::new();
    let mut stream = site.connect();
    let request = b"GET /r/a/qr.svg HTTP/1.1\r\nHost: 192.0.2.7\r\nAccept-Encoding: gzip\r\n\r\n";
    assert!(ask(&mut stream, request, "\r\n\r\n").await.contains("content-encoding: gzip"));
    let mut gzipped = Vec::new();
    stream.read_to_end(&mut gzipped).await.unwrap();
    let svg = std::io::read_to_string(flate2::read::GzDecoder::new(gzipped.as_slice())).unwrap();
    assert!(svg.ends_with("</svg>") && gzipped.len() < 2500, "{} bytes", gzipped.len());
}
