//! What a person sees, read from an emulated terminal.

use std::num::NonZeroU16;

use super::*;

const KOREAN: &str = "김민수,이영희,박지훈,최수진,정다은,강하늘,조현우,윤서연,장민재,임지우,한예린,오세훈,\
    서지민,신동욱,권나연,황철호,안소희,송민호,류지원,홍길동,문채원,배준서,백승아,남궁민수";
const ENGLISH: &str = "Ann,Chris,Priya,Michael Stone,Jo Kim,Alexandra Smith,Daniel Park,Mei Ling,\
    Tom Baker,Sofia Rossi,Omar,Nguyen Thi Mai,Liam,Emma Wilson,Noah,Olivia Brown,Lucas,Mia Chen,\
    Ethan,Ava Patel,Benjamin,Zoe,Christopher Lee,Hannah";

/// Longer than a path runs.
const QUIET: Duration = Duration::from_secs(3);

/// `nc` in a terminal of 24 rows, which echoes keys and keeps a line until Enter.
struct Terminal {
    client: Client,
    emulator: vt100::Parser,
    typed: String,
}

impl Terminal {
    async fn enter(hub: &Arc<Hub>, name: &str, columns: u16) -> Self {
        let [rows, columns] = [24, columns].map(|size| NonZeroU16::new(size).unwrap());
        let emulator = vt100::Parser::new(rows, columns, 0);
        let mut terminal = Self { client: hub.connect(), emulator, typed: String::new() };
        terminal.screen().await;
        terminal.says("").await;
        terminal.says(name).await;
        terminal
    }

    fn types(&mut self, keys: &str) {
        self.typed += keys;
        self.emulator.process(keys.as_bytes());
    }

    async fn says(&mut self, keys: &str) -> String {
        self.types(keys);
        self.emulator.process(b"\r\n");
        self.client.send(std::mem::take(&mut self.typed) + "\n").await;
        self.screen().await
    }

    async fn screen(&mut self) -> String {
        self.screen_after(QUIET).await
    }

    async fn screen_after(&mut self, time: Duration) -> String {
        let mut bytes = Vec::new();
        timeout(time, self.client.0.read_to_end(&mut bytes)).await.unwrap_err();
        // The terminal's driver adds the CR. The emulator knows ESC D only as a bare line feed.
        let output = String::from_utf8(bytes).unwrap().replace('\n', "\r\n").replace("\x1bD", "\n");
        self.emulator.process(output.as_bytes());
        self.emulator.screen().contents()
    }
}

/// The host, the second of the class, and all their names.
async fn class(lang: &str) -> (Terminal, Terminal, Vec<&'static str>) {
    let hub = hub(&[("lang", lang), ("bridge", "UDU")]);
    let names: Vec<_> = if lang == "ko" { KOREAN } else { ENGLISH }.split(',').collect();
    let mut host = Terminal::enter(&hub, names[0], 80).await;
    let guest = Terminal::enter(&hub, names[1], 80).await;
    host.says(&format!("/add {}", names[2..].join(","))).await;
    (host, guest, names)
}

/// The rows from the heading of the results on.
#[track_caller]
fn results(screen: &str) -> &str {
    let headings = ["\nResults\n", "\n실행 결과\n", "\nWho gives to whom\n"];
    headings.iter().find_map(|heading| screen.rsplit_once(heading)).expect(screen).1
}

#[tokio::test(start_paused = true)]
async fn only_enter_after_reading_the_menu_gives_the_colour_view() {
    let is_coloured = async |settings: &[(&str, &str)], delay_ms, first_line: &str| {
        let mut client = hub(settings).connect();
        client.until("입력하세요").await;
        sleep(Duration::from_millis(delay_ms)).await;
        let answer = client.ask(&format!("{first_line}\n\n/help")).await;
        assert_eq!(answer.contains('\x1b'), answer.contains("/color off"), "{answer}");
        answer.contains('\x1b')
    };
    assert!(is_coloured(&[], 300, "").await);
    assert!(!is_coloured(&[], 290, "").await);
    for first_line in ["1", "/ping"] {
        assert!(!is_coloured(&[], 5000, first_line).await);
    }
    for setting in [("color", "false"), ("strict", "true"), ("start", "room")] {
        assert!(!is_coloured(&[setting], 5000, "").await, "{setting:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_typed_line_stays_whole_through_chat_and_a_running_path() {
    let (mut host, mut guest, _) = class("ko").await;
    guest.screen().await;
    guest.types("내 생각에는 철");
    host.says(&"빨리 뽑아요 ".repeat(10)).await;
    let screen = guest.screen().await;
    assert!(
        screen.ends_with("\n  빨리 뽑아요 빨리 뽑아요 빨리 뽑아요 빨리 뽑아요\n내 생각에는 철"),
        "{screen}"
    );

    host.client.send("/pick 커피\n").await;
    let running = guest.screen_after(Duration::from_secs(1)).await;
    assert!(running.contains('#') && !running.contains("실행 결과"), "{running}");
    guest.types("수가");
    assert!(guest.screen().await.ends_with("\n내 생각에는 철수가"));
    guest.says(" 사야 해").await;
    assert!(host.screen().await.ends_with("\n<이영희> 내 생각에는 철수가 사야 해"));
}

#[tokio::test(start_paused = true)]
async fn an_order_and_teams_fit_the_screen_with_ones_own_marked() {
    for lang in ["ko", "en"] {
        let (mut host, mut guest, names) = class(lang).await;
        for (command, most_rows) in [("/order", 8), ("/teams of 2", 12), ("/teams 4", 8)] {
            host.says(command).await;
            let screen = guest.screen().await;
            let results = results(&screen);
            assert!(names.iter().all(|name| results.contains(name)), "{screen}");
            // One's own result and the seal follow.
            assert!(results.lines().count() <= most_rows + 2, "{screen}");
            let marked: Vec<_> = results.split("> ").skip(1).collect();
            assert_eq!(marked.len(), 1, "{screen}");
            let own = format!("\n{} : ", names[1]);
            let reward = results.split_once(&own).unwrap().1.lines().next().unwrap();
            assert!(marked[0].trim_start().starts_with(reward.trim_end_matches('번')), "{screen}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_prize_shows_one_window_the_winner_and_ones_own_result() {
    let (mut host, mut guest, _) = class("en").await;
    for lines in [&["/pick coffee"][..], &["/start", "coffee,miss*", "", "all"]] {
        for line in lines {
            host.says(line).await;
        }
        let screen = guest.screen().await;
        assert!(screen.contains("Down goes Chris."), "{screen}");
        let rows: Vec<_> = results(&screen).lines().collect();
        assert!(rows[0] == "miss (23)" && rows[1].starts_with("coffee: "), "{screen}");
        assert!(rows[2].starts_with("Chris : ") && rows.len() == 4, "{screen}");
        assert!(guest.emulator.screen().cell(22, 0).unwrap().dim(), "the seal is dim");
    }
    host.says("/kick all").await;
    host.says("/add 1..11").await;
    let screen = host.says("/pick coffee").await;
    assert!(results(&screen).starts_with("miss (12): "), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn a_ring_says_who_gives_to_whom() {
    let (mut host, mut guest, _) = class("en").await;
    host.says("/secret santa").await;
    let envelope = guest.says("/envelope").await;
    let receiver = envelope.split_once("your gift is for: ").unwrap().1.lines().next().unwrap();
    host.says("/reveal all").await;
    let screen = guest.screen().await;
    assert_eq!(results(&screen).matches(" -> ").count(), 24, "{screen}");
    assert!(screen.contains(&format!("> Chris -> {receiver}")), "{screen}");
}

#[tokio::test(start_paused = true)]
async fn every_gap_of_thirty_players_stays_on_the_screen() {
    let (mut host, mut guest, _) = class("en").await;
    host.says("/add 101..106").await;
    let gaps = |screen: &str| {
        let board = screen.rsplit_once("  Ann ").unwrap().1;
        let cells = board.split('|').map(|cell| cell.trim_matches([' ', '-']));
        cells.filter_map(|cell| cell.parse().ok()).collect::<Vec<usize>>()
    };
    host.says("/open TV,miss*").await;
    assert_eq!(gaps(&guest.screen().await), Vec::from_iter(1..30));
    host.says("17").await;
    let screen = guest.screen().await;
    assert!(screen.contains("-17-") && screen.contains("type the number"), "{screen}");
    assert_eq!(gaps(&screen), Vec::from_iter(1..30));
}

#[tokio::test(start_paused = true)]
async fn long_lists_give_a_screenful_and_the_way_to_the_rest() {
    let (mut host, _guest, names) = class("en").await;
    let who = host.says("/who").await;
    assert!(names.iter().all(|name| who.rsplit_once("(24)").unwrap().1.contains(name)), "{who}");

    host.says("/add 1..500").await;
    let who = host.says("/who").await;
    assert!(who.contains("/who\nIn this room (524)\n  Ann (host)"), "{who}");
    assert!(who.contains("484 more: /who all"), "{who}");
    assert!(host.says("/who all").await.ends_with("500 (player, no device)"));

    for prize in 1..=30 {
        host.says(&format!("/pick mug{prize}")).await;
    }
    let winners = host.says("/winners").await;
    assert!(winners.contains("Winners (30)") && winners.contains("#30 mug30: "), "{winners}");
    assert!(winners.contains("/winners all") && !winners.contains("#1 mug1: "), "{winners}");
    host.says("/pick 500 pen").await;
    let winners = host.says("/winners").await;
    assert!(winners.contains("Winners (530)\n#31 pen: "), "{winners}");
    assert!(host.client.ask("/winners all").await.contains("#1 mug1: "));
}

#[tokio::test(start_paused = true)]
async fn a_followed_hint_does_not_come_again_and_the_seal_is_not_explained() {
    let hub = hub(&[("lang", "en")]);
    let mut host = Terminal::enter(&hub, "Ann", 80).await;
    let welcome = host.screen().await;
    assert!(welcome.contains("/pick coffee") && !welcome.contains("/color on"), "{welcome}");
    host.says("/add Ben").await;
    let round = "/open tea,miss*\n/go\nall";
    let first = host.client.ask(round).await;
    assert!(!(welcome + &first).contains("/help receipt"), "{first}");
    assert!(first.contains("When ready, /go"), "{first}");
    assert!(!host.client.ask(round).await.contains("When ready, /go"));
    assert!(host.client.ask(&format!("/color off\n{round}")).await.contains("When ready, /go"));
}

#[tokio::test(start_paused = true)]
async fn neither_a_narrow_terminal_nor_a_wrapped_typed_line_costs_a_result() {
    let hub = hub(&[("lang", "en")]);
    let mut host = Terminal::enter(&hub, "Ann", 80).await;
    let mut narrow = Terminal::enter(&hub, "Ben", 50).await;
    let (first, second) = ("a".repeat(60), "b".repeat(60));
    host.says(&first).await;
    host.says(&second).await;
    let screen = narrow.screen().await.replace('\n', "");
    assert!(screen.contains(&first) && screen.contains(&second), "{screen}");

    let long_line = "x".repeat(70);
    narrow.types(&long_line);
    host.says(&format!("/add {}", ENGLISH.split_once(',').unwrap().1)).await;
    host.says("/teams 5").await;
    let screen = narrow.screen().await;
    let teams = results(&screen).replace(['\n', ' '], "");
    assert!(ENGLISH.replace(' ', "").split(',').all(|name| teams.contains(name)), "{screen}");
    narrow.says("").await;
    assert!(host.screen().await.ends_with(&format!("<Ben> {long_line}")));
}

#[tokio::test(start_paused = true)]
async fn the_longest_bridge_fits() {
    let hub = hub(&[("lang", "en"), ("bridge", &"U".repeat(20))]);
    let mut walker = Terminal::enter(&hub, "Ann", 80).await;
    walker.client.send(format!("/bridge 20\n{}", "U\n".repeat(20))).await;
    let screen = walker.screen().await;
    assert!(screen.contains(&format!("Final result\n[ {} ]\n", ["O"; 20].join("|"))), "{screen}");
}
