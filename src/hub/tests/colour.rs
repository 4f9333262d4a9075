//! The colour view: what it may emit, and when.

use super::*;

/// Without its colours. It fails on any other control character, and on a colour that outlives
/// its line.
#[track_caller]
fn uncoloured(screen: &str) -> String {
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
async fn a_whole_evening_emits_only_colours_and_the_bell_whatever_is_typed() {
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
    assert!(
        !guest.ask("/format json\n/who").await.lines().skip(1).any(|line| line.contains('\x1b'))
    );
}

#[tokio::test(start_paused = true)]
async fn a_class_of_thirty_fits_a_screen() {
    let hub = hub(&[("color", "on")]);
    let mut teacher = hub.member("a", "host").await;
    let class: Vec<_> = (10..40).map(|number| format!("Student Number {number}")).collect();
    teacher.ask(&format!("/watch\n/add {}", class.join(","))).await;
    for command in ["/order", "/teams 6", "/teams 15"] {
        let screen = uncoloured(&teacher.ask(command).await);
        assert_eq!(screen.lines().find(|line| crate::text::columns(line) > 80), None);
        let last_screenful = screen.lines().rev().take(23).collect::<String>();
        assert!(class.iter().all(|name| last_screenful.contains(name)), "{screen}");
        assert!(!screen.contains("(1명)") && screen.matches("내려갑니다").count() == 1, "{screen}");
    }
    let pick = uncoloured(&teacher.ask("/pick 3").await);
    assert!(pick.contains("꽝 (27명)\n"), "{pick}");
    let board = uncoloured(&teacher.ask("/open TV,꽝*").await);
    assert!(
        board.contains("Number 38 |29|")
            && board.split_once("결과: ").unwrap().1.lines().count() < 20,
        "{board}"
    );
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
async fn after_all_a_loser_also_sees_the_winners_path() {
    let hub = hub(&[]);
    let (mut plain, mut fancy) = pair(&hub).await;
    plain.ask("/color on").await;
    let seen = [plain.ask("/start\nTV,꽝\n\nall").await, fancy.ask("").await];
    let mut paths = seen.map(|screen| screen.matches("내려갑니다").count());
    paths.sort_unstable();
    assert_eq!(paths, [1, 2]);
}

#[tokio::test(start_paused = true)]
async fn the_bridge_says_who_fell() {
    let hub = hub(&[("color", "on"), ("bridge", "UUU")]);
    let mut teacher = hub.member("a", "선생님").await;
    let screen = uncoloured(&teacher.ask("/bridge 3\nU\nD").await);
    assert_eq!(screen.matches("선생님이 떨어졌습니다").count(), 1, "{screen}");
}
