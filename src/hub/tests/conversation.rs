use proptest::prelude::{Strategy, prop, prop_assert, prop_oneof, proptest};
use strum::IntoEnumIterator;

use super::*;
use crate::input::Verb;
use crate::testing::seeded;

const MENU: &str = "번호를 입력하세요. (도움말: /help)\n";
const NAME: &str = "사용할 이름을 입력하세요. (최대 5글자)\n";
const HEIGHT: &str = "최대 사다리 높이는 몇 개인가요?\n";

#[track_caller]
fn assert_refused(answer: &str, then: &str) {
    let (error, rest) = answer.split_once('\n').unwrap();
    assert!(error.starts_with("[ERROR] ") && rest == then, "{answer}");
}

#[tokio::test(start_paused = true)]
async fn a_waiting_prompt_is_repeated_only_when_it_should_be() {
    let hub = hub(&[]);
    let mut host = hub.member("a", "pobi").await;
    host.ask("/start\n꽝").await;
    for bad in ["0", "/dance", "/pick 1", "/receipt", "/resume nope", &"9".repeat(20_000)] {
        assert_refused(&host.ask(bad).await, HEIGHT);
    }
    for repeats in ["/help", "/resume", "/width 0", "/lang ko", "/charset utf-8", "/format text"] {
        assert!(host.ask(repeats).await.ends_with(HEIGHT), "{repeats}");
    }
    for quiet in ["/who", "/say hi", "/rooms", "/history", "/lock", "/ping", "no\x03/who"] {
        assert!(!host.ask(quiet).await.contains(HEIGHT), "{quiet}");
    }
    assert!(host.ask("1\nall").await.contains("pobi : 꽝\n"));
}

#[tokio::test(start_paused = true)]
async fn a_refused_join_leaves_you_where_you_were() {
    let hub = hub(&[("rooms", "3")]);
    let mut locked = hub.member("locked", "x").await;
    locked.ask("/lock").await;
    let _namesake = hub.member("b", "POBI").await;
    let mut pobi = hub.member("a", "pobi").await;
    pobi.ask("/start\n꽝").await;
    for refused in ["/join Locked", "/join fourth", "/join A", "/join a b"] {
        assert_refused(&pobi.ask(refused).await, HEIGHT);
    }
    assert_refused(&pobi.ask("/join b").await, NAME);
    assert_eq!(pobi.ask("/cancel").await, HEIGHT);
    assert!(pobi.ask("/join\nb\npobi2").await.contains("[b] 방에 입장했습니다. (2명, 방장: POBI)"));
    assert_eq!(pobi.ask("/rooms").await, "[b] (2명, 방장: POBI)\n");

    let mut solo = hub.connect();
    solo.ask("4\na,b\n/join locked").await;
    assert_refused(&solo.ask("me").await, HEIGHT);
    assert!(solo.ask("1").await.ends_with(MENU));
    assert_refused(&solo.ask("/who").await, MENU);
}

#[tokio::test(start_paused = true)]
async fn a_name_is_the_same_name_however_it_is_composed() {
    let hub = hub(&[("start", "room")]);
    let _first = hub.member("lobby", "한").await;
    let mut second = hub.connect();
    second.until(NAME).await;
    for bad in ["\u{1112}\u{1161}\u{11ab}", "\x7f\x08", "\x1b[2J", "\u{3164}"] {
        assert_refused(&second.ask(bad).await, NAME);
    }
}

#[tokio::test(start_paused = true)]
async fn escape_sequences_reach_nobody() {
    let hub = hub(&[]);
    let mut host = hub.member("a", "ho\x1b[2Jst").await;
    let mut guest = hub.member("a", "guest").await;
    host.ask("/say hi\x1b[2J\u{202e}\tthere\n/draw co\x1b[2Jla*2").await;
    let seen = guest.until("끝.").await;
    assert!(seen.contains("<host> hi there\n") && seen.contains("guest : cola\n"), "{seen}");
    assert!(!seen.contains(|c: char| c.is_control() && c != '\n'));
}

#[tokio::test(start_paused = true)]
async fn resuming_takes_the_seat_and_closes_the_old_connection() {
    let hub = hub(&[]);
    let mut old = hub.member("a", "pobi").await;
    let mut guest = hub.member("a", "guest").await;
    let shown = old.ask("/start\n꽝*\n/resume").await;
    let command =
        shown.lines().find_map(|line| line.find("/resume ").map(|at| &line[at..])).unwrap();
    let mut new = hub.connect();
    let answer = new.ask(&command.to_uppercase()).await;
    assert!(
        answer.ends_with(&format!("추첨을 시작합니다. (2명: pobi, guest)\n{HEIGHT}")),
        "{answer}"
    );
    assert!(old.rest().await.contains("이 연결을 닫습니다"));
    new.ask(&format!("{command}\n5\nall")).await;
    assert!(!guest.until("끝.").await.contains("퇴장"));
}

#[tokio::test(start_paused = true)]
async fn the_key_opens_a_locked_room_and_three_wrong_guesses_close_the_connection() {
    let hub = hub(&[("host_key", "열려라 참깨")]);
    let mut squatter = hub.member("lobby", "x").await;
    squatter.ask("/lock").await;
    let mut owner = hub.connect();
    assert!(owner.ask("/claim 열려라 참깨\n1\nboss").await.contains("(2명, 방장: boss)"));
    squatter.send("/claim 1\n/resume 2\n/claim 3\n/claim 열려라 참깨\n").await;
    assert_eq!(squatter.rest().await.matches("[ERROR]").count(), 3);
    owner.until("x 님이 퇴장했습니다. (1명)").await;
}

#[tokio::test(start_paused = true)]
async fn a_kicked_member_is_told_and_closed() {
    let hub = hub(&[]);
    let mut host = hub.member("a", "host").await;
    let pest = hub.member("a", "pest").await;
    host.ask("before\n/kick pest\nafter").await;
    assert_eq!(pest.rest().await, "<host> before\n방장이 방에서 내보냈습니다.\n");
    drop(host);
    hub.assert_nothing_remains().await;
}

#[tokio::test(start_paused = true)]
async fn receipts_are_only_of_this_rooms_finished_draws() {
    let hub = hub(&[]);
    let mut other = hub.member("other", "x").await;
    other.ask("/pick 1").await;
    let mut host = hub.member("a", "host").await;
    host.ask("/pick 1\n/start\n꽝\n1").await;
    for hidden in ["/receipt 1", "/receipt 3", "/receipt 4"] {
        assert!(host.ask(hidden).await.starts_with("[ERROR]"));
    }
    assert!(host.ask("/receipt").await.contains("\"id\":2"));
    assert_eq!(host.ask("/history").await.lines().count(), 1);
    assert!(host.ask("all\n/receipt").await.contains("\"id\":3"));
}

#[tokio::test(start_paused = true)]
async fn each_member_gets_a_broadcast_in_their_own_view() {
    let hub = hub(&[]);
    let mut members = Vec::new();
    for (name, setting) in
        [("a", "/lang en"), ("b", "/format json"), ("c", "/charset cp949"), ("d", "/width 20")]
    {
        members.push(hub.member("r", name).await);
        members.last_mut().unwrap().send(format!("{setting}\n")).await;
        members.last_mut().unwrap().bytes_until(setting).await;
    }
    members[0].send("/teams 2\n").await;
    assert!(members[0].until("is over").await.contains("team 1 (2): "));
    assert!(members[1].until("finished").await.lines().all(|line| line.starts_with("{\"type\":")));
    assert!(
        members[2].bytes_until("#1").await.windows(6).any(|it| it == b"\xbb\xe7\xb4\xd9\xb8\xae")
    );
    assert!(members[3].until("끝.").await.contains("[2/2]"));
}

fn typed_line() -> impl Strategy<Value = String> {
    let verbs: Vec<&str> = Verb::iter()
        .filter(|verb| ![Verb::Quit, Verb::End].contains(verb))
        .map(Into::into)
        .collect();
    let text = || prop_oneof!["[0-5]|[UDRQ]|all|a|a,b|꽝\\*|en|json|20|", "\\PC{0,6}"];
    prop_oneof![2 => text(), 1 => (prop::sample::select(verbs), text()).prop_map(|(verb, rest)| format!("/{verb} {rest}"))]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_input_panics_a_dialogue(lines in prop::collection::vec(typed_line(), 0..40), strict in "true|false") {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        let transcript = runtime.unwrap().block_on(async {
            let hub = hub(&[("strict", &strict), ("seed", "1")]);
            let mut client = hub.connect();
            client.send("/charset utf-8\n".to_owned() + &lines.join("\n") + "\n/menu\n/format text\n/ping alive\n").await;
            client.0.shutdown().await.unwrap();
            let transcript = client.rest().await;
            hub.assert_nothing_remains().await;
            transcript
        });
        let was_shut_out = transcript.contains("세 번 틀려") || transcript.contains("three wrong");
        prop_assert!(transcript.contains("pong alive\n") || was_shut_out, "{}", transcript);
    }
}
