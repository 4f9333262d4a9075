//! The waits and bounds of the browser door, on in-memory pipes with paused time.

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::time::{Instant, sleep};

use super::*;
use crate::config::Config;
use crate::history::History;

const UPGRADE: &[u8] = b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

const PAGE: &[u8] = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// The browser door, with everyone behind one address that is not loopback.
struct Site {
    hub: Arc<Hub>,
    gate: Arc<Gate>,
    router: axum::Router,
}

impl Site {
    fn new() -> Self {
        Self::with(Config::default())
    }

    fn with(config: Config) -> Self {
        let hub = Hub::new(config, History::in_memory().unwrap());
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

    /// A WebSocket that has sent these frames, and has read nothing but the handshake.
    async fn open(&self, frames: &[u8]) -> DuplexStream {
        let mut socket = self.connect();
        ask(&mut socket, &[UPGRADE, frames].concat(), "\r\n\r\n").await;
        socket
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

/// Short lines as a client's frames, with a mask of zeros.
fn frames(lines: &[&str]) -> Vec<u8> {
    let frame = |line: &&str| {
        let length = u8::try_from(line.len()).unwrap();
        [&[0x81, 0x80 | length, 0, 0, 0, 0], line.as_bytes()].concat()
    };
    lines.iter().flat_map(frame).collect()
}

/// Reads to the end, which must be a Close.
async fn close_code(mut socket: DuplexStream) -> Option<u16> {
    let mut bytes = Vec::new();
    socket.read_to_end(&mut bytes).await.unwrap();
    match bytes[..] {
        [.., 0x88, 2, high, low] => Some(u16::from_be_bytes([high, low])),
        [.., 0x88, 0] => None,
        _ => panic!("no Close ends {}", bytes.escape_ascii()),
    }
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
async fn a_websocket_is_closed_with_the_code_of_its_error() {
    let cases: [(&str, &[u8], _); 9] = [
        ("no mask", b"\x81\x01a", Some(1002)),
        ("an unknown opcode", b"\x83\x80\0\0\0\0", Some(1002)),
        ("a reserved close code", b"\x88\x82\0\0\0\0\x03\xed", Some(1002)),
        ("not UTF-8", b"\x81\x81\0\0\0\0\xff", Some(1007)),
        ("a gigabyte", b"\x81\xff\0\0\0\0\x40\0\0\0\0\0\0\0", Some(1009)),
        ("no answer to pings", &frames(&["/join a", "ann"]), Some(1008)),
        (
            "three wrong codes",
            &frames(&["/resume x", "/resume y", "/resume z", "/quit"]),
            Some(1008),
        ),
        ("a goodbye after a mere error", &frames(&["/nonsense", "/quit"]), None),
        ("a Close with no code", b"\x88\x80\0\0\0\0", None),
    ];
    for (case, frames, code) in cases {
        assert_eq!(close_code(Site::new().open(frames).await).await, code, "{case}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_websocket_is_closed_with_1008() {
    let mut config = Config::default();
    config.limits.idle = Some(Duration::from_secs(1));
    let mut socket = Site::with(config).open(b"").await;
    ask(&mut socket, b"", "\"idle\"").await;
    assert_eq!(close_code(socket).await, Some(1008));
}

#[tokio::test(start_paused = true)]
async fn a_websocket_that_falls_behind_is_closed_with_1008() {
    let mut config = Config::default();
    config.limits.output_bytes = 1000;
    config.limits.broadcasts_per_second = None;
    let site = Site::with(config);
    let mut slow = site.open(&frames(&["/join a", "slow"])).await;
    ask(&mut slow, b"", "\"welcome\"").await;
    let mut talker = site.open(&frames(&["/join a", "talk"])).await;
    let chat = frames(&[&"x".repeat(100), "/ping"]);
    for _ in 0..1000 {
        ask(&mut talker, &chat, "\"pong\"").await;
    }
    ask(&mut slow, b"", "\"too_slow\"").await;
    assert_eq!(close_code(slow).await, Some(1008));
}

#[tokio::test(start_paused = true)]
async fn a_websocket_past_a_limit_is_closed_with_1013() {
    let (mut full, mut crowded) = (Config::default(), Config::default());
    full.limits.connections = 1;
    crowded.limits.connections_per_address = Some(1);
    for config in [full, crowded] {
        let site = Site::with(config);
        let _first = site.open(b"").await;
        assert_eq!(close_code(site.open(b"").await).await, Some(1013));
    }
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_closes_with_1001_at_the_menu_and_in_a_room() {
    let site = Site::new();
    let visitor = site.open(b"").await;
    let mut member = site.open(&frames(&["/join a", "ann"])).await;
    ask(&mut member, b"", "\"welcome\"").await;
    let (_, visitor, member) =
        tokio::join!(site.hub.shut_down(), close_code(visitor), close_code(member));
    assert_eq!([visitor, member], [Some(1001); 2]);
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

#[tokio::test(start_paused = true)]
async fn a_posted_fragment_goes_into_the_qr_code() {
    let site = Site::new();
    let answer = async |method: &str, body: &str| {
        let length = body.len();
        let request = format!(
            "{method} /r/a/qr.svg HTTP/1.1\r\nHost: 192.0.2.7\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let (mut stream, mut answer) = (site.connect(), String::new());
        stream.write_all(request.as_bytes()).await.unwrap();
        stream.read_to_string(&mut answer).await.unwrap();
        answer
    };
    let picture = |url: &str| {
        qrcode::QrCode::new(url).unwrap().render::<qrcode::render::svg::Color>().build()
    };
    assert!(answer("GET", "").await.ends_with(&picture("http://192.0.2.7/r/a")));
    assert!(answer("POST", "code=x").await.ends_with(&picture("http://192.0.2.7/r/a#code=x")));
    assert!(answer("POST", &"x".repeat(2001)).await.starts_with("HTTP/1.1 413"));
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_its_room_closes_a_websocket_as_an_internal_error() {
    let site = Site::new();
    let mut member = site.open(&frames(&["/join lobby", "phone"])).await;
    ask(&mut member, b"", "\"welcome\"").await;
    site.hub.panic_in_a_room();
    assert_eq!(close_code(member).await, Some(1011));
}
