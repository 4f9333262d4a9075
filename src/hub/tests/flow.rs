//! No connection hurts another: slow readers, floods, silence, panics and shutdown.

use std::task::{Context, Poll};

use super::*;
use crate::input::{Charset, Format, Setting};

fn numbered_chat(lines: usize) -> String {
    (0..lines).map(|number| format!("{number:0>200}\n")).collect()
}

#[tokio::test(start_paused = true)]
async fn a_member_who_never_reads_is_dropped_and_the_others_miss_nothing() {
    let hub = hub(&[("output_bytes", "4096"), ("broadcasts_per_second", "0")]);
    let mut talker = hub.member("a", "talk").await;
    let mut listener = hub.member("a", "hear").await;
    let mut deaf = hub.connect_through(1024);
    deaf.ask("/join a\ndeaf").await;

    let start = Instant::now();
    talker.ask(&numbered_chat(2000)).await;
    let heard = listener.ask("").await;
    let chat: String = heard
        .lines()
        .filter_map(|line| Some(format!("{}\n", line.strip_prefix("<talk> ")?)))
        .collect();
    assert_eq!(chat, numbered_chat(2000));
    assert!(heard.contains("deaf 님이 퇴장했습니다. (2명)"));
    assert_eq!(start.elapsed(), Duration::ZERO, "the room waited");

    let last = deaf.rest().await;
    assert!(last.len() < 10_000 && last.lines().last().unwrap().starts_with("[ERROR] "), "{last}");
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_who_half_closed_gets_every_byte_of_its_own_long_answers() {
    let hub = hub(&[("output_bytes", "4096")]);
    let names: Vec<_> = (0..150).map(|number| format!("p{number}")).collect();
    let script = format!(
        "2\n{}\n꽝*\n200\nall\n/join a\nme\n/add {0}\n/order\n/results\n/who\n/receipt\n/ping end\n",
        names.join(",")
    );
    let mut slow = hub.connect_through(2048);
    slow.send(&script).await;
    slow.0.shutdown().await.unwrap();
    let mut received = Vec::new();
    while (&mut slow.0).take(1000).read_to_end(&mut received).await.unwrap() > 0 {
        sleep(Duration::from_millis(100)).await;
    }
    let received = String::from_utf8(received).unwrap();
    assert_eq!(received.lines().filter(|line| line.matches('|').count() == 150).count(), 200);
    assert_eq!(received.matches(" : ").count(), 150 + 1 + 151);
    assert!(received.ends_with("pong end\n"));
}

#[tokio::test(start_paused = true)]
async fn a_client_that_does_not_read_stops_being_read_and_is_closed_in_the_end() {
    let hub = hub(&[]);
    let mut client = hub.connect_through(1024);
    let flood = client.0.write_all(&b"/help\n".repeat(100_000)).await;
    assert!(flood.is_err(), "all of it was read");
    hub.assert_nothing_remains().await;
}

#[tokio::test(start_paused = true)]
async fn broadcasts_are_delayed_after_a_burst_but_never_dropped() {
    let hub = hub(&[]);
    let mut talker = hub.member("a", "talk").await;
    let mut other = hub.member("a", "other").await;
    let start = Instant::now();
    talker.ask(&numbered_chat(20)).await;
    talker.ask(&"/who\n/dance\n".repeat(30)).await;
    assert_eq!(start.elapsed(), Duration::ZERO);

    talker.send(numbered_chat(10)).await;
    other.send("meanwhile\n").await;
    talker.until("<other> meanwhile").await;
    assert_eq!(start.elapsed(), Duration::ZERO, "a paced member still hears the room");
    talker.ask("/start").await;
    let paced = start.elapsed();
    assert_eq!(paced.as_millis() / 10, 220);
    talker.ask(&format!("꽝*\n5\n{}all", "talk\n".repeat(30))).await;
    assert_eq!(start.elapsed(), paced, "the host's answers are not paced");
    assert_eq!(other.ask("").await.matches("<talk>").count(), 30);
}

#[tokio::test(start_paused = true)]
async fn going_in_and_out_of_a_room_is_paced_like_any_broadcast() {
    let hub = hub(&[]);
    for way_back in ["/join a\nme", "/screen a"] {
        let mut restless = hub.member("a", "me").await;
        let start = Instant::now();
        restless.ask(&format!("/menu\n{way_back}\n").repeat(30)).await;
        assert_eq!(start.elapsed().as_secs(), 2, "{way_back}");
        restless.ask("/menu").await;
    }
}

#[tokio::test(start_paused = true)]
async fn only_someone_outside_a_room_can_idle() {
    let hub = hub(&[("idle_seconds", "10")]);
    let mut member = hub.member("a", "pobi").await;
    let mut idler = hub.connect();
    let start = Instant::now();
    sleep(Duration::from_secs(9)).await;
    idler.ask("3").await;
    assert!(idler.rest().await.starts_with("[ERROR] 10초"));
    assert_eq!(start.elapsed().as_secs(), 19);
    sleep(FOR_EVER).await;
    assert!(member.ask("/who").await.contains("pobi"));
}

#[tokio::test(start_paused = true)]
async fn a_room_with_added_names_waits_and_then_nothing_remains() {
    let hub = hub(&[]);
    hub.member("class", "me").await.ask("/add a,b").await;
    sleep(Duration::from_secs(599)).await;
    assert!(hub.connect().ask("/rooms").await.ends_with("[class] (2명, 방장: 없음)\n"));
    hub.assert_nothing_remains().await;
}

/// A door that panics when its client asks for CP949.
struct Trapdoor(TcpDoor<DuplexStream>);

impl Door for Trapdoor {
    const FORMAT: Format = Format::Text;
    const HOLDS_SEAT: bool = false;

    fn poll_receive(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival> {
        self.0.poll_receive(cx, outbox)
    }
    fn poll_send(
        &mut self,
        cx: &mut Context<'_>,
        outbox: &mut Vec<u8>,
    ) -> Poll<std::io::Result<()>> {
        self.0.poll_send(cx, outbox)
    }
    async fn close(&mut self) {}
    fn adopt(&mut self, _: Setting) -> bool {
        panic!("on purpose")
    }
    fn charset(&self) -> Charset {
        Charset::Utf8
    }
    fn uses_crlf(&self) -> bool {
        false
    }
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_connection_frees_its_name_and_its_count() {
    let hub = hub(&[]);
    let mut other = hub.member("a", "other").await;
    let (mut near, far) = duplex(WIDE_PIPE);
    let permit = hub.admit(Ipv4Addr::LOCALHOST.into()).ok().unwrap();
    hub.serve(Trapdoor(TcpDoor::new(far, &hub.config)), Start::Menu, permit);
    near.write_all(b"/join a\npobi\n/charset cp949\n").await.unwrap();
    other.until("pobi 님이 퇴장했습니다. (1명)").await;
    drop((hub.member("a", "pobi").await, other));
    hub.assert_nothing_remains().await;
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_room_closes_only_that_room() {
    let hub = hub(&[]);
    let doomed = hub.member("a", "pobi").await;
    let mut spared = hub.member("b", "pobi").await;
    hub.panic_in_a_room();
    assert!(doomed.rest().await.starts_with("[ERROR] 서버 오류"));
    assert!(spared.ask("/join a\n/pick 1").await.contains("pobi : 당첨"));
    drop(spared);
    hub.assert_nothing_remains().await;
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_reveals_says_goodbye_and_waits_two_seconds_at_most() {
    let hub = hub(&[]);
    let mut host = hub.member("a", "host").await;
    host.ask("/add b\n/start\n꽝*\n5").await;
    let mut stuck = hub.connect_through(64);
    stuck.send("/help\n").await;
    let at_menu = hub.connect();
    let start = Instant::now();
    hub.shut_down().await;
    assert_eq!(start.elapsed().as_secs(), 2);
    let last = host.rest().await;
    assert!(last.contains("b : 꽝\n\n추첨 #1 끝.") && last.ends_with("안녕히 가세요.\n"), "{last}");
    assert!(at_menu.rest().await.contains("안녕히 가세요."));
    hub.assert_nothing_remains().await;
}

#[tokio::test(start_paused = true)]
async fn an_empty_saved_room_leaves_memory_and_comes_back_as_it_was() {
    let hub = hub(&[("seed", "1")]);
    let mut host = hub.member("r", "host").await;
    let before = host.ask("/add a,b\n/set save yes\n/pick").await;
    drop(host);
    sleep(Duration::from_secs(601)).await;
    assert!(hub.rooms.all().is_empty());

    let after = hub.connect().ask("/join r\nhost\n/next x,꽝*").await;
    let seal = before.trim_end().rsplit(' ').next().unwrap();
    assert!(after.contains(seal) && after.contains("추첨 #2 끝."), "{after}");
}
