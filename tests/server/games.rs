//! The solo games, byte for byte, on a socket and through `sadari play`.

use std::process::Stdio;

use crate::harness::{Home, Server, finish, fixture};

/// Plays a game both ways, checks that they agree, and gives the output.
fn play(game: &str, flags: &str, typed: &str) -> String {
    let piped = Home::new().run(&format!("play {game} {flags}"), typed);
    assert_eq!((piped.code, piped.err.as_str()), (0, ""), "{}", piped.out);

    let server = Server::start(&format!("--start {game} {flags}"));
    // Twice, because each game starts the generator afresh. The server closes without being asked.
    for _ in 0..2 {
        let mut client = server.connect();
        client.send(typed);
        assert_eq!(client.rest(), piped.out);
    }
    piped.out
}

/// In a transcript, `> ` marks what is typed.
fn assert_transcript(game: &str, flags: &str, file: &str) {
    let transcript = std::fs::read_to_string(fixture(file)).unwrap();
    let lines = || transcript.split_inclusive('\n');
    let typed: String = lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let shown: String = lines().filter(|line| !line.starts_with("> ")).collect();
    assert_eq!(play(game, flags, &typed), shown);
}

#[test]
fn the_bridge_follows_both_transcripts_of_the_exercise() {
    for flags in ["--bridge UDD", "--bridge UDD --strict"] {
        assert_transcript("bridge", flags, "bridge-success.txt");
        assert_transcript("bridge", flags, "bridge-failure.txt");
    }
}

/// If a test of seeded output fails, so will those of our users: fix the code, never the text.
#[test]
fn seeded_games_never_change() {
    assert_transcript("ladder", "--seed 916", "ladder.txt");
    assert_transcript("shape", "--seed 3", "shape.txt");
    let sample = "pobi,honux,crong,jk\n꽝,5000,꽝,3000\n5\npobi\nall\n";
    insta::assert_snapshot!("strict_ladder", play("ladder", "--strict --seed 1", sample));
    let low = "김철수,이영희,a,b,c,d\n1,2,3,4,5,6\n2\nall\n";
    insta::assert_snapshot!("low_ladder", play("ladder", "--seed 1", low));
    let tall = "a,b,c,d,e,f,g,h,i,j,k,l\n1,2,3,4,5,6,7,8,9,10,11,12\n14\nall\n";
    insta::assert_snapshot!("tall_ladder", play("ladder", "--seed 1 --lang en", tall));
    insta::assert_snapshot!("bridge", play("bridge", "--seed 1", "6\nD\nD\nD\nD\nD\nU\n"));
}

/// Each step is some wrong answers and then the right one. The wrong ones must add nothing to
/// the output but an error and the same prompt again.
fn assert_recovers(game: &str, flags: &str, steps: &[(&[&str], &str)]) {
    let clean: String = steps.iter().map(|(_, right)| format!("{right}\n")).collect();
    let messy: String =
        steps.iter().map(|(wrong, right)| format!("{}\n{right}\n", wrong.join("\n"))).collect();
    let output = play(game, flags, &messy);
    let (mut kept, mut errors) = (Vec::new(), 0);
    let mut lines = output.split_inclusive('\n');
    while let Some(line) = lines.next() {
        if line.starts_with("[ERROR] ") {
            assert_eq!(lines.next(), kept.last().copied(), "after {line}");
            errors += 1;
        } else {
            kept.push(line);
        }
    }
    assert_eq!(errors, steps.iter().map(|(wrong, _)| wrong.len()).sum::<usize>(), "{output}");
    assert_eq!(kept.concat(), play(game, flags, &clean));
}

#[test]
fn the_bridge_asks_again_after_each_wrong_answer() {
    assert_recovers(
        "bridge",
        "--strict --bridge UDD",
        &[
            (&["2", "21", "", "3.5", "-1", "3a", "1e1", "99999999999999999999999"], "3"),
            (&["u", "X", "UD", "", "R", "/help"], "D"),
            (&["r", "U", "", "/lang en"], "Q"),
        ],
    );
}

#[test]
fn the_ladder_asks_again_after_each_wrong_answer() {
    let crowd = (0..201).map(|number| format!("p{number}")).collect::<Vec<_>>().join(",");
    assert_recovers(
        "ladder",
        "--strict --seed 1",
        &[
            (&["", "honux1", "a,,b", "a,A", "all", "a;b", &crowd], "a,b"),
            (&["", "x", "x,y,z", "x*2", "x，y"], "/x,y"),
            (&["0", "", "201", "x"], "1"),
            (&["c", "", "ALL", "y"], "all"),
        ],
    );
    assert_recovers("shape", "--seed 1", &[(&["", "abcdef", "/what"], "a"), (&["0"], "200")]);
}

#[test]
fn input_as_people_type_it_gives_the_same_game() {
    let clean = play("ladder", "--seed 1", "한솔,Bob,c\n꽝,꽝,\"5,000원\"\n12\nBob\nall\n");
    let typed = "\u{feff}\u{1112}\u{1161}\u{11ab}솔\t Bob，c,\n꽝*、5,000원\n１２\u{3000}\nx\x7fbOB\u{200b}\nＡＬＬ\n";
    assert_eq!(play("ladder", "--seed 1", typed), clean);
    let windows = Home::new().run("play ladder --seed 1", typed.trim_end().replace('\n', "\r\n"));
    assert_eq!(windows.out, clean);
}

#[test]
fn the_menu_leads_to_each_game_and_back() {
    let server = Server::start("--bridge U");
    let output = server.script("5\n3\n3\nu\nu\nu\nSHAPE\na\n1\n\n");
    let menu = "  함께 뽑으려면 먼저 Enter 를 누르세요. 우리끼리 방은 그다음에 /join 방이름\n1. 함께 사다리 타기\n2. 혼자 사다리 타기\n3. 다리 건너기\n4. 사다리 모양만 그리기\n번호를 입력하세요. (도움말: /help)\n";
    let banner = "사다리 타기 서버입니다.\n(English: /lang en | Broken text: /charset cp949)\n\n";
    assert!(
        output.starts_with(&(format!("{banner}{menu}").replace('\n', "\r\n") + "[ERROR] ")),
        "{output}"
    );
    assert!(output.contains(&format!("총 시도한 횟수: 1\n\n{menu}\n참여할 사람")), "{output}");
    assert!(
        output.ends_with(&format!("    |\n\n{menu}\n사용할 이름을 입력하세요. (최대 5글자)\n")),
        "{output}"
    );
}

#[test]
fn a_solo_game_speaks_json() {
    let server = Server::start("--start bridge --strict --bridge U");
    let output = server.script("/format json\n3\nD\n?\nQ\n");
    insta::assert_snapshot!(output);
}

#[test]
fn play_ends_as_a_shell_expects() {
    let home = Home::new();
    let cut_short = home.run("play bridge", "3\n");
    assert_eq!(
        (cut_short.code, cut_short.err.as_str()),
        (1, "sadari: the input ended before the game did\n")
    );
    let quit = home.run("play ladder", "/lang en\n/help\n/ping\n/quit\nignored\n");
    assert!(
        quit.code == 0 && quit.out.contains("/quit") && quit.out.contains("[ERROR] /ping cannot"),
        "{}",
        quit.out
    );

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut play = home.sadari("play bridge");
    play.stdin(Stdio::null()).stdout(writer).stderr(Stdio::piped());
    let unread = finish(play.spawn().unwrap());
    assert!(unread.status.success() && unread.stderr.is_empty());
}

#[test]
fn fixed_rungs_let_a_test_state_its_results_but_never_reach_a_room() {
    let solo = Home::new().run("play ladder --rungs 101,010", "a,b,c,d\n1,2,3,4\n2\nall\n").out;
    assert!(
        solo.ends_with("a : 3\nb : 1\nc : 4\nd : 2\n") && !solo.contains("섞었습니다"),
        "{solo}"
    );
    let shape = Home::new().run("play shape --rungs 10", "a,b,c\n2\n").out;
    assert!(shape.ends_with(&"    |-----|     |\n".repeat(2)), "{shape}");

    let room = |flags: &str| {
        Server::start(&format!("--start room --seed 1 {flags}")).script("a\n/add b,c\n/order\n")
    };
    assert_eq!(room("--rungs 10"), room(""));
}
