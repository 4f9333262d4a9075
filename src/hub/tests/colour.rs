//! The colour view: what it may emit, and when.

use super::*;

/// Without its colours, and the moves that keep a typed line whole. It fails on any other control
/// character, and on a colour that outlives its line.
#[track_caller]
fn uncoloured(screen: &str) -> String {
    let moves = ["\x1bD\x1b[A\x1b7\x1b[L\r", "\x1b8\x1b[B", "\x1b[999B"];
    let screen = moves.iter().fold(screen.to_owned(), |screen, it| screen.replace(it, ""));
    let mut plain = String::new();
    for line in screen.split_inclusive('\n') {
        let mut pieces = line.split('\x1b');
        plain += pieces.next().unwrap();
        let mut last_code = "0";
        for piece in pieces {
            let (code, text) =
                piece.strip_prefix('[').and_then(|it| it.split_once('m')).expect(line);
            assert!(code.bytes().all(|byte| byte.is_ascii_digit()), "{line:?}");
            last_code = code;
            plain += text;
        }
        assert_eq!(last_code, "0", "{line:?}");
    }
    assert!(!plain.contains(|c: char| c.is_control() && !"\n\r\x07".contains(c)), "{plain:?}");
    plain
}

async fn pair(hub: &Arc<Hub>) -> (Client, Client) {
    let mut plain = hub.member("a", "plain").await;
    let mut fancy = hub.member("a", "fancy").await;
    fancy.ask("/colour on").await;
    plain.ask("ready").await;
    fancy.until("ready").await;
    (plain, fancy)
}

#[tokio::test(start_paused = true)]
async fn a_reveal_runs_for_two_seconds_in_order_and_holds_up_nobody_else() {
    let hub = hub(&[]);
    let (mut plain, mut fancy) = pair(&hub).await;
    let start = Instant::now();
    assert!(!plain.ask("/pick 2\nafter").await.contains(['\x1b', '\x07']));
    assert_eq!(start.elapsed(), Duration::ZERO);

    let first_row = uncoloured(&fancy.until("#").await);
    assert!(
        first_row.contains("fancy 님이 내려갑니다.")
            && start.elapsed() < Duration::from_millis(500)
    );
    fancy.send("/ping meanwhile\n").await;
    let run = uncoloured(&fancy.until("실행 결과").await);
    assert_eq!((start.elapsed().as_secs(), run.matches('\x07').count()), (2, 1));
    let rest = uncoloured(&fancy.until("pong meanwhile").await);
    assert!(
        rest.contains("fancy : 당첨\n") && rest.ends_with("<plain> after\npong meanwhile\n"),
        "{rest}"
    );
    assert!(start.elapsed() < Duration::from_millis(2100));
}

#[tokio::test(start_paused = true)]
async fn a_backlog_is_shown_without_delay() {
    let hub = hub(&[("output_bytes", "100000"), ("broadcasts_per_second", "0")]);
    let (mut plain, mut fancy) = pair(&hub).await;
    let start = Instant::now();
    plain.ask(&"/pick\n".repeat(10)).await;
    assert_eq!(uncoloured(&fancy.until("#9 끝.").await).matches("내려갑니다").count(), 9);
    assert_eq!(start.elapsed(), Duration::ZERO);

    plain.ask(&format!("{}last", format!("{}\n", "a".repeat(400)).repeat(50))).await;
    assert!(fancy.until("last").await.contains("#10 끝."));
    assert_eq!(start.elapsed(), Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn a_colour_viewer_who_never_reads_or_hangs_up_in_mid_run_keeps_nobody() {
    let hub = hub(&[("output_bytes", "4096"), ("broadcasts_per_second", "0"), ("color", "on")]);
    let mut host = hub.member("a", "host").await;
    let mut deaf = hub.connect_through(2048);
    deaf.ask("/join a\ndeaf").await;
    let start = Instant::now();
    assert!(
        host.ask(&format!("/color off\n{}", "/pick\n".repeat(100)))
            .await
            .contains("deaf 님이 퇴장")
    );
    host.send("/color on\n/pick\n").await;
    host.0.shutdown().await.unwrap();
    assert!(uncoloured(&host.rest().await).contains("#101 끝."));
    assert_eq!(start.elapsed(), Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn a_whole_evening_emits_only_its_own_escapes_whatever_is_typed() {
    let hub = hub(&[("color", "on"), ("bridge", "U")]);
    let mut guest = hub.member("a", "m\x1b[2J\x1f").await;
    let mut host = hub.member("a", "host").await;
    guest.ask("/host host").await;
    host.ask("/add \x1b]0;x\x07Ann\x1e\n/open co\x1b[Ala\x07,꽝*\n1\n/go m").await;
    let mut screen = guest.ask("\x1b[31mword\x1f\x08\x08d").await;
    host.ask("\x1b[Hm\nall\nhi \x07\x1b[5m m\n/watch\n/bridge 3").await;
    screen += &guest.ask("U\nU\nU\n/who\n/winners\n/history\n/trace\n/help\n/nothing").await;
    let plain = uncoloured(&screen);
    assert!(
        plain.contains("?") && plain.contains("cola") && plain.contains("<host> hi  m"),
        "{plain}"
    );
    // For the rung, the word, the turn and the crossing, and perhaps the prize.
    assert!((4..=6).contains(&plain.matches('\x07').count()), "{plain}");
    let json = guest.ask("/format json\n/who").await;
    assert!(json.contains("\n{\"type\":\"notice\""), "{json}");
    assert!(json.lines().skip(1).all(|line| line.starts_with('{') && !line.contains('\x1b')));
}

#[tokio::test(start_paused = true)]
async fn an_open_ladder_is_redrawn_with_each_rung_and_on_request() {
    let hub = hub(&[]);
    let (mut plain, mut fancy) = pair(&hub).await;
    plain.ask("/open TV,꽝*").await;
    assert!(!plain.ask("1").await.contains("|--"));
    assert!(plain.ask("/ladder").await.contains("[ERROR]"));
    assert!(fancy.ask("").await.contains("|--"));
    assert!(fancy.ask("/ladder").await.contains("|--"));
}

#[tokio::test(start_paused = true)]
async fn readers_share_a_line_unless_it_names_them() {
    let hub = hub(&[("color", "on")]);
    let mut host = hub.member("a", "host").await;
    let mut readers = [hub.member("a", "Ann").await, hub.member("a", "Ben").await];
    host.ask("Ben, is it you?").await;
    let mut seen = Vec::new();
    for reader in &mut readers {
        let lines = reader.until("is it you?").await;
        seen.push(lines.lines().last().unwrap().contains("\x1b[7mBen"));
    }
    assert_eq!(seen, [false, true]);
}

#[tokio::test(start_paused = true)]
async fn a_crowd_sees_the_winners_path_at_once_and_each_their_own_result() {
    let hub = hub(&[("color", "on"), ("room_members", "2000"), ("seed", "1")]);
    let mut host = hub.member("a", "host").await;
    host.ask("/add 1..999").await;
    assert!(uncoloured(&host.ask("/pick").await).contains("host 님이 내려갑니다"));
    host.ask("/add 1000").await;
    let start = Instant::now();
    let screen = uncoloured(&host.ask("/pick").await);
    assert_eq!(start.elapsed(), Duration::ZERO);
    let winner = screen.split_once("\n당첨: ").unwrap().1.lines().next().unwrap();
    assert!(screen.contains(&format!("\n{winner} 님이 내려갑니다")), "{screen}");
    assert!(screen.contains("\nhost : 꽝\n"), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn the_bridge_says_who_fell() {
    let hub = hub(&[("color", "on"), ("bridge", "UUU")]);
    let mut teacher = hub.member("a", "선생님").await;
    let screen = uncoloured(&teacher.ask("/bridge 3\nU\nD").await);
    assert_eq!(screen.matches("선생님이 떨어졌습니다").count(), 1, "{screen}");
}
