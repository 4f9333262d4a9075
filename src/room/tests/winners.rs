//! The ledger, the repeat rule, and what follows a person.

use super::*;

const FOUR: [&str; 4] = ["a", "b", "c", "d"];

/// A host who only watches, and four players.
fn party() -> Evening {
    let mut evening = Evening::of(&["host", "a", "b", "c", "d"]);
    evening.types("host", "/watch");
    evening
}

fn pick(evening: &mut Evening, command: &str) -> String {
    evening.types("host", command);
    evening.winners().remove(0)
}

#[test]
fn under_repeat_no_every_way_of_drawing_leaves_winners_out_until_a_reset() {
    let mut evening = party();
    evening.types("host", "/set repeat no");
    let draws = ["/draw Car,꽝*", "/draw Sweet,pass*", "/teams 2|/next TV,꽝*", "/start|Mug||all"];
    let mut winners = draws.map(|command| pick(&mut evening, command));
    evening.sees("a", &["규칙에 따라 빠집니다.\n", "(1명 제외)", "(2명 제외)", "(3명 제외)"]);
    winners.sort();
    assert_eq!(winners, FOUR);
    for refused in ["/pick", "/next x", "/start", "/redraw a"] {
        assert_eq!(evening.attempt("host", refused), Err(Fault::EveryoneHasWon), "{refused}");
    }
    evening.types("host", "/order|/reset|/pick 4");
}

#[test]
fn under_notlast_only_the_latest_winner_sits_out_and_the_tally_counts_them() {
    let mut evening = Evening::of(&["host", "a"]);
    evening.types("host", "/set repeat notlast");
    let payers = [(); 5].map(|()| pick(&mut evening, "/order|/pick 1 커피"));
    assert!(payers.windows(2).all(|pair| pair[0] != pair[1]), "{payers:?}");
    evening.types("a", "/winners");
    let tally = format!("합계 (커피): {} 3번, {} 2번\n", payers[0], payers[1]);
    evening.sees("a", &["당첨자 (5건)", &format!("#2 커피: {}\n", payers[0]), &tally]);
}

#[test]
fn a_win_follows_its_person_through_a_rename_and_a_reconnection() {
    let mut evening = party();
    let winner = pick(&mut evening, "/set repeat no|/pick 1 TV");
    evening.types(&winner, "/name Winnie Long");
    evening.depart(&winner, Departure::Leaves);
    let other = pick(&mut evening, "/pick");
    assert_eq!(evening.attempt(&other, "/name winnie long").unwrap_err().code(), "name_taken");

    evening.enter("again").unwrap();
    evening.types("again", "/name Winnie Long|/mine");
    evening.sees("again", &["내 결과\n#1 TV\n"]);
    evening.types("host", "/pick|/winners");
    assert_eq!(evening.players_of_latest().len(), 2);
    evening.sees("host", &[&format!("#1 TV: Winnie Long (당첨 때 이름 {winner})\n")]);
}

#[test]
fn next_still_has_someone_who_missed_a_round() {
    let mut evening = party();
    let first = pick(&mut evening, "/pick");
    let sleeper = FOUR.into_iter().find(|name| *name != first).unwrap();
    evening.depart(sleeper, Departure::Leaves);
    let second = pick(&mut evening, "/next 2등,꽝*");
    evening.enter(sleeper).unwrap();
    evening.enter("late").unwrap();
    evening.types("host", "/next 3등,꽝*");
    let players = evening.players_of_latest();
    assert!(players.len() == 2 && players.contains(&sleeper.into()), "{players:?}");
    assert!(!players.contains(&first) && !players.contains(&second));
}

#[test]
fn a_redraw_gives_the_prize_of_someone_who_has_gone_to_someone_who_has_none() {
    let mut evening = party();
    let gone = pick(&mut evening, "/set repeat no|/pick 1 TV");
    let other = pick(&mut evening, "/pick 1 Mug");
    evening.depart(&gone, Departure::Leaves);

    evening.disk.answer = Answer::Fails(StorageTrouble::Disk);
    evening.types("host", &format!("/redraw {gone}|/winners"));
    evening.sees("host", &[&format!("#1 TV: {gone}\n")]);
    evening.disk.answer = Answer::Stores;
    let heir = pick(&mut evening, &format!("/redraw {gone}|/winners"));
    assert!(heir != gone && heir != other);
    let listed = format!("(2건)\n#1 TV: {gone} (취소)\n#2 Mug: {other}\n#3 TV: {heir}\n");
    evening.sees("host", &["당첨(#1 TV)을 취소", "(2명: ", &listed]);

    evening.enter(&gone).unwrap();
    assert!(matches!(evening.attempt("host", &format!("/redraw {gone}")), Err(Fault::NoWin(_))));
    evening.types("host", "/pick");
    assert_eq!(evening.players_of_latest().len(), 1);
}

#[test]
fn a_hidden_win_is_in_no_list_until_it_is_revealed() {
    let mut evening = party();
    let winner = pick(&mut evening, "/start|TV,꽝*|");
    evening.types(&winner, "/winners|/mine");
    evening.sees(&winner, &["아직 당첨자가 없습니다", "아직 내 결과가 없습니다"]);
    evening.types("host", "TV");
    evening.types(&winner, "/winners|/mine");
    evening.sees(&winner, &[&format!("#1 TV: {winner}\n내 결과\n#1 TV\n")]);
}

#[test]
fn mine_has_every_win_and_the_other_results_of_ten_draws() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", &format!("/pick 1 TV{}|/mine", "|/order".repeat(11)));
    let screen = evening.screen("host");
    let mine = screen.split("내 결과\n").nth(1).unwrap();
    assert!(mine.starts_with("#1 TV\n#3 1번\n") && mine.lines().count() == 11, "{mine}");
}

#[test]
fn tickets_count_only_beside_a_blank_and_mixed_teams_spread_each_group() {
    let mut evening = Evening::of(&["host"]);
    evening.types(
        "host",
        "/watch|/import|name,group,tickets|a,x,5|b,x,1|c,y,1|d,y,1|e,z,1|f,z,1|/end",
    );
    evening.types("host", "/order|/pick 6");
    assert!(!evening.screen("host").contains("약속 코드"));
    evening.types("host", "/pick");
    evening.sees("host", &["추첨을 시작", "(모두 10장)", "약속 코드: ", "사다리 결과"]);
    for _ in 0..5 {
        evening.types("host", "/teams 2 mix");
        for (one, other) in [("a", "b"), ("c", "d"), ("e", "f")] {
            assert_ne!(evening.result_of(one), evening.result_of(other));
        }
    }
}

#[test]
fn a_summary_that_names_no_winner_says_where_they_are() {
    let mut evening = Evening::of(&["host"]);
    evening.types("host", "/add 1..300|/pick 3");
    assert!(!evening.screen("host").contains("/winners"));
    evening.types("host", "/reset|/pick 50 Mug|/winners|/teams 6");
    let screen = evening.sees("host", &["Mug (50명)\n", "/winners", "#2 Mug: ", "/results"]);
    assert_eq!(screen.lines().find(|line| line.starts_with("#2")).unwrap().split(", ").count(), 50);
}

#[test]
fn a_refused_draw_forgets_nobody() {
    let mut evening = party();
    evening.types("host", "/start|/cancel");
    evening.depart("a", Departure::Leaves);
    assert_eq!(evening.attempt("host", "/pick 99"), Err(Fault::BadCount { players: 3 }));
    assert!(matches!(evening.attempt("host", "/redraw a"), Err(Fault::NoWin(_))));
}

#[test]
fn a_count_after_the_prize_gets_the_line_that_draws_so_many() {
    let mut evening = Evening::of(&["host", "a", "b"]);
    evening.types("host", "/pick 커피 2명");
    evening.sees("host", &["/undo 다음에 /pick 2 커피\n"]);
}

#[test]
fn lunches_for_all_are_never_the_draw_before_and_are_counted_apart_from_the_coffee() {
    let mut evening = Evening::of(&["a", "b", "c", "d"]);
    evening.types("a", "/set repeat notlast|/draw 국수,김밥,라면,초밥|/pick 커피");
    assert_eq!(evening.players_of_latest().len(), 4);
    let first = evening.winners().remove(0);
    evening.types("a", "/draw 국수,김밥,라면");
    evening.restart(WEEK);
    ["a", "b", "c", "d"].iter().for_each(|who| evening.enter(who).unwrap());
    evening.types("a", "/pick 커피|/winners");
    assert!(
        evening.players_of_latest().len() == 3 && !evening.players_of_latest().contains(&first)
    );
    evening.sees("a", &[&format!("합계 (커피): {first} 1번, {} 1번\n", evening.winners()[0])]);
}
