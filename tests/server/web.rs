//! The browser door, as a program sees it.

use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::harness::{Client, PATIENCE, Server};

pub struct Browser(WebSocket<TcpStream>);

impl Browser {
    pub fn open(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(tungstenite::client(format!("ws://{address}/ws?start=menu"), stream).unwrap().0)
    }

    /// The events up to and including one of this type.
    fn until(&mut self, kind: &str) -> Vec<Value> {
        let mut events: Vec<Value> = Vec::new();
        while events.last().is_none_or(|event| event["type"] != kind) {
            if let Message::Text(text) = self.0.read().unwrap() {
                events.push(serde_json::from_str(&text).unwrap());
            }
        }
        events
    }

    fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.map(|frame| frame.code.into());
            }
        }
    }

    pub fn ask(&mut self, lines: &[&str]) -> Vec<Value> {
        lines.iter().chain(&["/ping"]).for_each(|line| self.0.send(Message::text(*line)).unwrap());
        self.until("pong")
    }

    /// Gives the `welcome`.
    pub fn enter(&mut self, name: &str) -> Value {
        first(&self.ask(&["/join lobby", name]), "welcome")
    }

    fn resume(&mut self, welcome: &Value) -> Vec<Value> {
        self.ask(&[&format!("/resume {}", welcome["resume"].as_str().unwrap())])
    }
}

#[track_caller]
fn first(events: &[Value], kind: &str) -> Value {
    events
        .iter()
        .find(|event| event["type"] == kind)
        .unwrap_or_else(|| panic!("no {kind} in {events:?}"))
        .clone()
}

fn start(variables: &[(&str, &str)]) -> (Server, SocketAddr) {
    let mut server = Server::start_with("", variables);
    let web = server.web_address();
    (server, web)
}

/// The status line, the headers and the body.
pub fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    let mut client = Client::connect(address);
    client.send(&format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n"));
    client.rest()
}

/// The status and the body of the answer to a preview that `origin` asked for.
fn preview(address: SocketAddr, query: &str, origin: &str, list: &str) -> (u16, Value) {
    let mut client = Client::connect(address);
    client.send(&format!(
        "POST /list/preview{query} HTTP/1.1\r\nHost: localhost\r\nOrigin: http://{origin}\r\n\
         Content-Length: {}\r\n\r\n{list}",
        list.len()
    ));
    let response = client.rest();
    let body = serde_json::from_str(response.lines().last().unwrap()).unwrap_or_default();
    (response[9..12].parse().unwrap(), body)
}

#[test]
fn a_browser_and_a_terminal_share_one_draw() {
    let (server, web) = start(&[]);
    let mut phone = Browser::open(web);
    phone.enter("이영희");
    let mut terminal = server.member("lobby", "홍길동");
    let events = phone.ask(&["/draw 커피,꽝"]);
    assert_eq!(first(&events, "ladder")["names"], json!(["이영희", "홍길동"]));
    let own = &first(&events, "results")["results"][1];
    assert!(
        terminal.until("끝.").contains(&format!("홍길동 : {}\n", own["reward"].as_str().unwrap()))
    );
}

#[test]
fn in_a_big_room_the_results_event_holds_ones_own_result() {
    let (_server, web) = start(&[]);
    let mut phone = Browser::open(web);
    phone.enter("me");
    let names: Vec<_> = (0..149).map(|number| format!("p{number}")).collect();
    let events = phone.ask(&[&format!("/add {}", names.join(",")), "/draw 꽝*"]);
    let (ladder, results) = (first(&events, "ladder"), first(&events, "results"));
    assert_eq!(
        [&ladder["first"], &ladder["total"], &ladder["names"][0]],
        [&json!(0), &json!(150), &json!("me")]
    );
    assert_eq!(results["results"], json!([{"name": "me", "reward": "꽝"}]));
    assert_eq!(results["counts"], json!([{"reward": "꽝", "count": 150}]));
}

#[test]
fn a_dropped_browser_keeps_its_seat_and_one_that_quits_does_not() {
    let (server, web) = start(&[]);
    let mut host = server.member("lobby", "host");
    let welcome = Browser::open(web).enter("phone");
    while !host.ask("/who").contains("phone (참가, 연결 끊김)") {}
    host.ask("/pick 2");

    let mut phone = Browser::open(web);
    let events = phone.resume(&welcome);
    assert_eq!(first(&events, "results")["results"][1], json!({"name": "phone", "reward": "당첨"}));
    phone.0.send(Message::text("/quit")).unwrap();
    assert_eq!(host.until("퇴장"), "phone 님이 퇴장했습니다. (1명)\n");
}

#[test]
fn a_held_seat_expires() {
    let (server, web) = start(&[("SADARI_SEAT_SECONDS", "1")]);
    let mut host = server.member("lobby", "host");
    let welcome = Browser::open(web).enter("phone");
    host.until("phone 님이 퇴장했습니다. (1명)");
    assert_eq!(first(&Browser::open(web).resume(&welcome), "error")["code"], "wrong_code");
}

#[test]
fn nothing_from_a_browser_can_act_on_a_terminal() {
    let (server, web) = start(&[]);
    let mut terminal = server.member("lobby", "host");
    let mut phone = Browser::open(web);
    phone.enter("a\x1b[2J\nb");
    phone.ask(&["one\r\nhost : 당첨\u{2028}\x1b]0;title\x07\u{9b}2J"]);
    assert_eq!(terminal.ask(""), "ab 님이 입장했습니다. (2명)\n<ab> onehost : 당첨\n");
}

#[test]
fn bad_messages_are_refused_and_only_a_huge_one_closes() {
    let (_server, web) = start(&[("SADARI_LINE_BYTES", "100")]);
    let mut phone = Browser::open(web);
    phone.0.send(Message::binary(b"1".to_vec())).unwrap();
    let events = phone.ask(&[&"a".repeat(101), "/format text", "/charset cp949"]);
    let codes: Vec<_> = events.iter().filter_map(|event| event["code"].as_str()).collect();
    assert_eq!(codes, ["binary_message", "line_too_long", "unavailable", "unavailable"]);

    // More than the kernel buffers, so it can only be sent if the server drains it.
    phone.0.send(Message::text("a".repeat(16 << 20))).unwrap();
    assert_eq!(first(&phone.until("error"), "error")["code"], "line_too_long");
    assert_eq!(phone.close_code(), Some(1009));
}

#[test]
fn other_sites_are_refused() {
    let (_server, web) = start(&[("SADARI_WEB_HOSTS", "lots.example")]);
    let refusal = get(web, "/", "Host: evil.example");
    assert!(
        refusal.starts_with("HTTP/1.1 403") && refusal.contains("server.web_hosts"),
        "{refusal}"
    );
    assert!(get(web, "/", "Host: lots.example:80").starts_with("HTTP/1.1 200"));

    let upgrade = |host: &str, origin: &str| {
        let mut client = Client::connect(web);
        client.send(&format!(
            "GET /ws HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        ));
        client.until("HTTP")[9..12].to_owned()
    };
    assert_eq!(upgrade("localhost:1", "http://localhost:1"), "101");
    for origin in
        ["http://evil.example", "http://localhost:2", "http://localhost:1.evil.example", "null"]
    {
        assert_eq!(upgrade("localhost:1", origin), "403", "{origin}");
    }
    assert_eq!(upgrade("evil.example", "http://evil.example"), "403");
}

#[test]
fn every_route_answers_with_the_security_policy() {
    let (server, web) = start(&[]);
    let invitation =
        format!("\"nc\":\"nc 127.0.0.1 {}\",\"join\":\"/join 방\"", server.address.port());
    for (path, expected) in [
        ("/", "text/html"),
        ("/r/%EB%B0%A9", "text/html"),
        ("/r/a/screen", "text/html"),
        ("/r/a/qr.svg", "<svg"),
        ("/r/%EB%B0%A9/invitation", &invitation),
        ("/r/%3Cb%3E/invitation", "404"),
        ("/page/..%2Fmod.rs", "404"),
        ("/ws", "400"),
    ] {
        let response = get(web, path, "Host: localhost");
        assert!(
            response.contains(expected) && response.contains("default-src 'self'"),
            "{path}: {response}"
        );
    }
}

#[test]
fn the_policy_names_the_vetted_host_for_websockets() {
    let (_server, web) = start(&[]);
    let page = get(web, "/", "Host: localhost:81");
    assert!(page.contains("connect-src 'self' ws://localhost:81 wss://localhost:81\r"), "{page}");
    assert!(!get(web, "/", "Host: evil.example").contains("evil.example"));
}

#[test]
fn browsers_and_terminals_count_against_one_limit() {
    let (server, web) = start(&[("SADARI_CONNECTIONS", "2")]);
    let _terminal = server.member("lobby", "a");
    let mut phone = Browser::open(web);
    phone.enter("b");
    assert!(server.connect().rest().starts_with("[ERROR] "));
    let mut refused = Browser::open(web);
    assert_eq!(refused.until("error")[0]["code"], "server_full");
    assert_eq!(refused.close_code(), Some(1013));
}

#[test]
#[cfg(target_os = "linux")]
fn a_websocket_returns_to_its_idle_size() {
    const MESSAGE_KIB: usize = 128;
    const PHONES: usize = 64;
    let (server, web) = start(&[("SADARI_LINE_BYTES", "200000")]);
    let resident_kib = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id()));
        let status = status.unwrap();
        let figure = status.split("RssAnon:").nth(1).unwrap().split_whitespace().next();
        figure.unwrap().parse::<usize>().unwrap()
    };
    let text = "x".repeat(MESSAGE_KIB << 10);
    let echo = |_| {
        let mut phone = Browser::open(web);
        phone.0.send(Message::text(format!("/ping {text}"))).unwrap();
        assert_eq!(first(&phone.until("pong"), "pong")["text"], text);
        phone
    };
    let _warm_up: Vec<_> = (0..4).map(echo).collect();
    let before = resident_kib();
    let _phones: Vec<_> = (0..PHONES).map(echo).collect();
    let growth = resident_kib().saturating_sub(before);
    assert!(growth < PHONES * MESSAGE_KIB / 2, "it grew by {growth} KiB");
}

#[test]
fn fetching_the_page_has_its_own_bound_and_takes_no_members_place() {
    let (server, web) = start(&[("SADARI_CONNECTIONS", "1"), ("SADARI_PAGE_CONNECTIONS", "4")]);
    let loading: Vec<_> = (0..4).map(|_| Client::connect(web)).collect();
    let refusal = get(web, "/", "Host: localhost");
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("server is full"), "{refusal}");
    let _terminal = server.member("lobby", "a");

    for mut client in loading {
        client.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        assert!(client.rest().starts_with("HTTP/1.1 200"));
    }
}

#[test]
fn a_preview_tells_who_would_be_added() {
    let (_server, web) = start(&[]);
    let list = "이름,부서,응모권,별 명\n김민수,영업,2,민\n김민수,개발,1,수\n박다온,개발,many,온\n";
    let (status, answer) = preview(web, "?lang=en", "localhost", list);
    assert_eq!(status, 200);
    assert_eq!(answer["chosen"], json!({"name": 1, "group": 2, "tickets": 3}));
    assert_eq!(
        answer["people"][0],
        json!({"name": "김민수 (영업)", "group": "영업", "tickets": 2})
    );
    assert_eq!(answer["changed"][1], json!({"row": 3, "name": "김민수 (개발)"}));
    assert_eq!(answer["columns"][3]["heading"], "별 명");
    let skipped = &answer["skipped"][0];
    assert_eq!([&skipped["row"], &skipped["code"]], [&json!(4), &json!("bad_tickets")]);
    assert!(skipped["text"].as_str().unwrap().starts_with("Row 4"));

    let (_, answer) = preview(web, "?name=%EB%B3%84+%EB%AA%85&group=&tickets=0", "localhost", list);
    assert_eq!(answer["chosen"], json!({"name": 4, "group": 2, "tickets": null}));
    assert_eq!(answer["people"][2], json!({"name": "온", "group": "개발", "tickets": 1}));
}

#[test]
fn a_preview_that_cannot_be_given_says_why() {
    let (_server, web) = start(&[]);
    assert_eq!(preview(web, "", "evil.example", "ann\nbob").0, 403);
    let (status, answer) = preview(web, "", "localhost", "Ann,Oslo\nBob,Lima\nCho,Rome\n");
    assert_eq!((status, &answer["code"]), (422, &json!("which_column")));
    assert_eq!(answer["columns"][1]["sample"], json!(["Oslo", "Lima", "Rome"]));
    assert_eq!(preview(web, "", "localhost", "").1["code"], "empty_list");
    let (status, answer) = preview(web, "", "localhost", &"a".repeat(16 << 20));
    assert_eq!((status, &answer["code"]), (413, &json!("list_too_large")));
}

#[test]
fn an_invitation_gives_the_advertised_address() {
    let (_server, web) = start(&[("SADARI_ADDRESS", "192.0.2.9")]);
    for host in ["Host: localhost", "Host: 198.51.100.1"] {
        let response = get(web, "/r/a/invitation", host);
        assert!(response.contains(&format!("http://192.0.2.9:{}/r/a", web.port())), "{response}");
        assert!(response.contains("nc 192.0.2.9 "), "{response}");
    }
}

#[test]
fn a_stalled_download_of_a_picture_holds_up_no_draw_and_no_other_picture() {
    let folder = tempfile::tempdir().unwrap();
    let mut background = b"\xff\xd8\xff".to_vec();
    background.resize(20 << 20, 0);
    std::fs::write(folder.path().join("background.jpg"), background).unwrap();
    let (_server, web) = start(&[("SADARI_PICTURES", folder.path().to_str().unwrap())]);
    let stall = |_| {
        let mut client = Client::connect(web);
        client.send("GET /pictures/background HTTP/1.1\r\nHost: localhost\r\n\r\n");
        client.stream().peek(&mut [0]).unwrap();
        client
    };
    let _stalled: Vec<_> = (0..4).map(stall).collect();

    let mut host = Browser::open(web);
    host.enter("pobi");
    host.ask(&["/add honux", "/pick 1 Mug"]);
    assert_eq!(first(&host.ask(&["/winners"]), "winners")["wins"][0]["reward"], "Mug");

    let get = |path| get(web, path, "Host: localhost");
    let mug = "/pictures/prize?name=1%EB%93%B1+Mug";
    for missing in [mug, "/pictures/", "/pictures/prize", "/pictures/background.jpg"] {
        assert!(get(missing).starts_with("HTTP/1.1 404"), "{missing}");
    }
    std::fs::write(folder.path().join("mug.webp"), "RIFF....WEBP").unwrap();
    let added = get(mug);
    assert!(added.contains("image/webp") && added.ends_with("RIFF....WEBP"), "{added}");
}
