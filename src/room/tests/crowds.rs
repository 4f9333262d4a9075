use super::*;
use crate::event::{Form, Picture};
use crate::testing::follow_printed;

fn crowd(size: usize) -> (Evening, Vec<String>) {
    let names: Vec<_> = (0..size).map(|number| format!("p{number}")).collect();
    (Evening::of(&names.iter().map(String::as_str).collect::<Vec<_>>()), names)
}

#[test]
fn a_hundred_players_still_get_the_whole_ladder_in_pages() {
    let (mut evening, _) = crowd(100);
    evening.types("p0", "/order");
    let screen = evening.sees("p7", &["p98, p99)", "[1/9]", "[9/9]"]);
    assert_eq!(follow_printed(&screen).len(), 100);
    evening.types("p7", "/ladder 9");
    assert!(!evening.sees("p7", &["[9/9]", "p99"]).contains("[8/9]"));
    assert_eq!(evening.attempt("p7", "/ladder 10"), Err(Fault::BadPage { pages: 9 }));
}

#[test]
fn in_a_big_room_each_part_leads_its_player_to_their_own_result() {
    let (mut evening, names) = crowd(203);
    evening.enter_as("screen", None, false).unwrap();
    evening.types("p0", "/order");
    for name in &names {
        let result = evening.result_of(name);
        let screen = evening
            .sees(name, &["p9 외 193명)", "일부", "153가지", &format!("\n\n{name} : {result}\n")]);
        let followed = follow_printed(&screen);
        assert!((10..=25).contains(&followed.len()), "{screen}");
        assert!(followed.contains(&(name.clone(), result)), "{screen}");
        assert_eq!(screen.matches("(1명): ").count(), 50);
    }
    assert!(!evening.sees("screen", &["1~10번째"]).contains(" : "));
}

#[test]
fn a_big_summary_names_only_rare_rewards_and_the_rest_is_there_to_ask_for() {
    let (mut evening, _) = crowd(101);
    evening.types("p0", "/draw 컵*20,펜*21,꽝*");
    evening.sees("p1", &["실행 결과\n꽝 (60명)\n컵 (20명): p", "\n펜 (21명)\n\np1 : "]);
    evening.types("p1", "/results");
    assert_eq!(evening.screen("p1").matches(" : ").count(), 101);

    let mut page = |number| {
        evening.attempt("p1", &format!("/ladder {number}")).map(|()| {
            match evening.events("p1").pop() {
                Some(Event::Ladder(Picture { columns, .. })) => columns,
                other => panic!("{other:?}"),
            }
        })
    };
    assert_eq!([page(1), page(2), page(11)], [Ok(0..11), Ok(10..21), Ok(100..101)]);
    assert_eq!(page(12), Err(Fault::BadPage { pages: 11 }));
}

#[test]
fn one_prize_of_a_big_raffle_gives_away_nobody_elses_result() {
    let (mut evening, names) = crowd(101);
    evening.types("p0", "/start|1등,2등*2,꽝*||2등");
    for name in &names {
        let is_winner = evening.result_of(name) == "2등";
        assert_eq!(evening.sees(name, &["2등 (2명): "]).contains(" : "), is_winner);
    }
    evening.types("p0", "all");
    evening.sees("p5", &["꽝 (98명)\n", "p5 : ", "끝."]);
}

#[test]
fn filling_and_emptying_a_big_room_takes_few_broadcasts() {
    let (mut evening, names) = crowd(2000);
    assert_eq!(evening.broadcasts, 2);
    // In the order of joining, so that each one who leaves is the host.
    names[..1800].iter().for_each(|name| evening.depart(name, Departure::Leaves));
    evening.wait(1.0);
    assert!(evening.broadcasts <= 6, "{}", evening.broadcasts);
    evening.sees("p1999", &["명이 퇴장했습니다. (200명)\np1800 님이 방장이 되었습니다.\n"]);
}

#[test]
fn in_a_big_room_own_reveals_are_answered_at_once_and_gathered_for_the_others() {
    for start in ["/start|TV,꽝*|", "/open TV,꽝*|/go"] {
        let (mut evening, names) = crowd(150);
        evening.types("p0", start);
        let before = evening.broadcasts;
        for name in &names[1..] {
            evening.events(name);
            evening.types(name, &format!("{name}|{name}"));
            let result = evening.result_of(name);
            evening.sees(name, &[&format!("\n{name} : {result}\n")]);
            evening.wait(0.02);
        }
        evening.wait(1.0);
        assert!(evening.broadcasts - before <= 12, "{}", evening.broadcasts - before);
        let counted = |event: Event| match event {
            Event::Results { reveal, .. } => match &reveal.form {
                Form::Summary(summary) => summary.groups.iter().map(|group| group.count).sum(),
                _ => reveal.outcomes.len(),
            },
            _ => 0,
        };
        assert_eq!(evening.events("p0").into_iter().map(counted).sum::<usize>(), 149);
    }
}
