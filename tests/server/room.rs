//! Several real connections in one room.

mod saved;
mod storage;

use std::sync::Barrier;
use std::thread;

use crate::harness::{Client, Server};

const NAMES: [&str; 4] = ["이영희", "홍길동", "Bob", "jk"];

/// Everyone has entered, and has read all that was said so far.
fn gather(server: &Server, room: &str) -> [Client; 4] {
    let mut members = NAMES.map(|name| server.member(room, name));
    members[0].ask("hello");
    members[1..].iter_mut().for_each(|member| drop(member.until("hello")));
    members
}

#[test]
fn everyone_sees_the_same_broadcasts_in_the_same_order() {
    let server = Server::start_with("", &[("SADARI_BROADCASTS_PER_SECOND", "0")]);
    let mut listeners = ["x", "y", "z"].map(|name| server.member("r", name));
    let mut talkers = gather(&server, "r");
    thread::scope(|scope| {
        for talker in &mut talkers {
            scope.spawn(|| {
                (0..20).for_each(|burst| drop(talker.ask(&format!("{burst}\n").repeat(10))))
            });
        }
    });
    let heard = listeners.each_mut().map(|listener| {
        listener.until("hello");
        listener.ask("")
    });
    assert_eq!(heard[0].lines().count(), 4 * 20 * 10);
    assert!(heard[0] == heard[1] && heard[1] == heard[2]);
}

#[test]
fn four_people_see_the_same_ladder_and_the_same_results() {
    let server = Server::start("");
    let [host, guests @ ..] = &mut gather(&server, "r");
    let seen = host.ask("/start\n꽝*3,커피\n5\nbob\nall");
    let is_prompt =
        |block: &&str| ["입력하세요", "인가요?", "사람은?"].iter().any(|end| block.contains(end));
    let without_prompts =
        seen.split("\n\n").filter(|block| !is_prompt(block)).collect::<Vec<_>>().join("\n\n");
    assert_eq!(seen.matches(" : ").count(), 1 + 4);
    for guest in guests {
        assert_eq!(guest.until("끝."), without_prompts);
    }
}

#[test]
fn a_host_who_hangs_up_at_any_stage_is_replaced() {
    let server = Server::start("");
    let stages = [
        ("", "방장이 되었습니다"),
        ("/start", "취소"),
        ("/start\n꽝*", "취소"),
        ("/start\n꽝*\n5", "Bob : 꽝\njk : 꽝\n\n추첨 #"),
        ("/start\n꽝*\n5\njk", "이영희 : 꽝"),
    ];
    for (number, (typed, outcome)) in stages.into_iter().enumerate() {
        let [mut host, mut heir, mut guest, _jk] = gather(&server, &format!("r{number}"));
        host.ask(typed);
        drop(host);
        let seen = guest.until("방장이 되었습니다") + &guest.ask("");
        assert!(
            seen.contains("이영희 님이 퇴장했습니다. (3명)\n홍길동 님이 방장이 되었습니다.\n"),
            "{seen}"
        );
        assert!(seen.contains(outcome), "{seen}");
        assert!(heir.ask("/pick 3").contains("홍길동 : 당첨"));
    }
}

#[test]
fn fifty_people_racing_for_one_name_give_one_winner() {
    let server = Server::start("--start room");
    let start = Barrier::new(50);
    let answers: Vec<(String, Client)> = thread::scope(|scope| {
        let race = || {
            let mut client = server.connect();
            start.wait();
            (client.ask("pobi"), client)
        };
        let racers: Vec<_> = (0..50).map(|_| scope.spawn(race)).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    });
    let count = |text| answers.iter().filter(|(answer, _)| answer.contains(text)).count();
    assert_eq!((count("방에 입장했습니다"), count("[ERROR] 이미 있는 이름")), (1, 49));
}

#[test]
fn a_seeded_room_depends_only_on_its_own_evening() {
    // The room closes between the evenings, and does not wait with its added names.
    let server = Server::start_with("--seed 1 --start room", &[("SADARI_SEAT_SECONDS", "0")]);
    let evening = "pobi\n/add honux,crong\n/pick 1\n/start\n1,2,3\n\nall\n";
    let first = server.script(evening);
    insta::assert_snapshot!(first);
    let _elsewhere = server.script("/join other\nx\n/pick 1\n");
    assert_eq!(server.script(evening).replace("#4", "#1").replace("#5", "#2"), first);
    assert!(server.script("a\n/receipt\n").contains("\"seeded\":true"));
}

#[test]
fn a_room_speaks_json() {
    let server = Server::start("--seed 1 --start room");
    let commands = "/add b,c\n/watch\n/play\n/who\n/rooms\n/lock\n/count x,꽝*\n/start\n/cancel\n/start\nx,꽝*\n1\n\
                    b\n/trace b\nall\n/teams 2\n/resume\n/history\n/receipt\n/ping p\n/quit\n";
    let output = server.script(&format!("/format json\na\n{commands}"));
    let steady = |line: &str| {
        let mut event: serde_json::Value = serde_json::from_str(line).unwrap();
        for varying in ["/resume", "/started_ms", "/receipt/time", "/draws/0/time", "/draws/1/time"]
        {
            event.pointer_mut(varying).into_iter().for_each(|value| *value = "...".into());
        }
        format!("{event}\n")
    };
    insta::assert_snapshot!(output.lines().skip(1).map(steady).collect::<String>());
}

#[test]
#[cfg(unix)]
fn a_signal_in_mid_reveal_gives_everyone_the_results() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start("");
        let mut members = gather(&server, "r");
        members[0].ask("/start\n1,2,3,4\n5\njk");
        let endings = members.map(|member| thread::spawn(|| member.rest()));
        assert_eq!(server.signal(signal), Some(0));
        for ending in endings.map(|reader| reader.join().unwrap()) {
            assert!(NAMES.iter().all(|name| ending.contains(&format!("\n{name} : "))), "{ending}");
            assert!(ending.ends_with("서버를 종료합니다. 안녕히 가세요.\n"), "{ending}");
        }
    }
}
