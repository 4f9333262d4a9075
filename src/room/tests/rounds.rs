use super::*;
use crate::event::Prompt;
use crate::input::Tally;

const FOUR: [&str; 4] = ["pobi", "honux", "crong", "jk"];

fn revealing() -> Evening {
    let mut evening = Evening::of(&FOUR);
    evening.types("pobi", "/start|꽝*3,커피|5");
    FOUR.iter().for_each(|name| drop(evening.events(name)));
    evening
}

#[test]
fn the_others_see_the_hosts_round_without_its_prompts_and_errors() {
    let mut evening = Evening::of(&FOUR);
    evening.types("pobi", "/start");
    assert!(evening.attempt("pobi", "꽝,커피").is_err());
    evening.types("pobi", "꽝*3,커피|5|CRONG|all");
    let host = evening.screen("pobi");
    insta::assert_snapshot!(host);
    let prompts = [Prompt::Rewards, Prompt::Height, Prompt::Query];
    let prompts =
        prompts.map(|prompt| format!("\n{}", text_of(&Event::Prompt(prompt), Style::default())));
    let expected = prompts.iter().fold(host, |text, prompt| text.replace(prompt, ""));
    FOUR[1..].iter().for_each(|name| assert_eq!(evening.screen(name), expected));
}

#[test]
fn a_one_line_draw_ends_in_a_summary_and_ones_own_result() {
    let mut evening = Evening::of(&FOUR);
    evening.types("pobi", "/draw 커피,꽝*");
    insta::assert_snapshot!(evening.screen("jk"));
}

#[test]
fn pick_order_and_teams_make_their_rewards() {
    let mut evening = Evening::of(&["a"]);
    evening.types("a", "/add b,c,d,e");
    let mut rewards = |command| {
        evening.types("a", command);
        let draw = evening.latest_draw();
        draw.rewards().iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(rewards("/pick 2"), "당첨 당첨 꽝 꽝 꽝");
    assert_eq!(rewards("/order"), "1번 2번 3번 4번 5번");
    assert_eq!(rewards("/teams 3"), "1팀 1팀 2팀 2팀 3팀");
    for wrong in ["/pick 0", "/pick 6", "/teams 99999999999999999999999"] {
        assert_eq!(evening.attempt("a", wrong), Err(Fault::BadCount { players: 5 }));
    }
}

#[test]
fn next_draws_among_the_blanks_until_nobody_is_left() {
    let mut evening = Evening::of(&["a", "b", "c"]);
    assert_eq!(evening.attempt("a", "/next x"), Err(Fault::NoDraw));
    evening.types("a", "/pick 1|/add late");
    let winner =
        ["a", "b", "c"].into_iter().find(|name| evening.result_of(name) == "당첨").unwrap();
    evening.types("b", "/count 2등,꽝*");
    let (draw, next) = (Tally { rewards: 4, players: 4 }, Tally { rewards: 2, players: 2 });
    assert_eq!(evening.events("b").pop(), Some(Event::Count { draw, next }));

    evening.types("a", "/next 2등,miss*");
    assert!(
        !evening
            .sees(winner, &["추첨을 시작합니다. (2명", "(2명 제외)", "끝."])
            .contains(&format!("(2명: {winner}"))
    );
    assert_eq!(evening.latest_draw().players().find(winner), None);
    evening.types("a", "/next 3등");
    assert_eq!(evening.attempt("a", "/next 4등"), Err(Fault::NobodyLeft));
}

#[test]
fn a_reward_reveals_its_winners_and_the_last_name_ends_the_round() {
    let mut evening = revealing();
    let winner = FOUR.into_iter().find(|name| evening.result_of(name) == "커피").unwrap();
    assert_eq!(evening.attempt("pobi", "피자"), Err(Fault::UnknownQuery("피자".into())));
    evening.types("pobi", "커피");
    assert_eq!(evening.screen("pobi"), format!("\n실행 결과\n{winner} : 커피\n\n{QUERY}"));
    evening.types("pobi", "꽝");
    assert!(!evening.sees("pobi", &[" : 꽝", " : 꽝", " : 꽝", "추첨 #1 끝."]).contains(QUERY));
}

#[test]
fn a_player_can_reveal_only_their_own_result() {
    let mut evening = revealing();
    evening.types("jk", "crong|JK");
    let result = evening.result_of("jk");
    assert_eq!(evening.screen("honux"), format!("<jk> crong\n\n실행 결과\njk : {result}\n"));
    assert!(matches!(evening.attempt("jk", "/trace crong"), Err(Fault::NotRevealed(_))));
    evening.types("crong", "/results|/trace jk");
    assert_eq!(evening.sees("crong", &["jk : ", "jk : ", "#"]).matches(" : ").count(), 2);

    evening.types("pobi", "pobi|honux");
    evening.types("crong", "crong");
    assert!(evening.events("pobi").contains(&Event::PromptWithdrawn(Prompt::Query)));
    evening.sees("jk", &["추첨 #1 끝."]);
}

#[test]
fn a_host_who_goes_cancels_a_set_up_but_not_a_ladder() {
    type Exit = fn(&mut Evening);
    let exits: [Exit; 3] = [
        |evening| evening.depart("pobi", Departure::Leaves),
        |evening| evening.types("pobi", "/host honux"),
        |evening| evening.types("honux", "/claim key"),
    ];
    for exit in exits {
        for (typed, end) in
            [("/start", "취소"), ("/start|꽝*", "취소"), ("/start|꽝*|", "pobi : 꽝")]
        {
            let mut evening = Evening::of(&FOUR);
            evening.types("pobi", typed);
            exit(&mut evening);
            evening.sees("jk", &["honux 님이 방장이 되었습니다.\n", end]);
            evening.types("honux", "/start");
        }
    }
}

#[test]
fn there_are_no_second_chances() {
    let mut evening = Evening::of(&FOUR);
    assert_eq!(evening.attempt("pobi", "/cancel"), Err(Fault::NoRound));
    let secret = evening.room.cx.past.secrets.current().clone();
    evening.types("pobi", "/start|꽝*|/cancel|/start|꽝*3,커피");
    evening.sees("jk", &["취소"]);
    assert_eq!(*evening.room.cx.past.secrets.current(), secret);

    evening.depart("crong", Departure::Leaves);
    evening.types("pobi", "");
    assert_eq!(evening.attempt("pobi", "/cancel"), Err(Fault::DrawStands));
    for refused in ["/start", "/pick 1", "/add x", "/watch", "/play"] {
        assert_eq!(evening.attempt("pobi", refused), Err(Fault::RoundInProgress));
    }
    evening.types("pobi", "all");
    evening.sees("jk", &["crong 님이 퇴장했습니다. (3명)", "crong : "]);
    assert_ne!(*evening.room.cx.past.secrets.current(), secret);
}

#[test]
fn a_late_comer_is_shown_the_round_so_far_and_plays_the_next() {
    let mut evening = revealing();
    evening.types("pobi", "jk");
    evening.enter("late").unwrap();
    let screen = evening.sees("late", &["(5명", "추첨을 시작합니다. (4명", "사다리 결과", "jk : "]);
    assert_eq!(screen.matches(" : ").count(), 1);
    evening.types("pobi", "all|/order");
    evening.sees("late", &["추첨 #1 끝.", "late : "]);

    evening.types("pobi", "/start|꽝*|");
    for (newcomer, revealed) in [("x", "jk"), ("y", "late")] {
        evening.types("pobi", revealed);
        evening.enter(newcomer).unwrap();
        evening.sees(newcomer, &["사다리 결과", &format!("{revealed} : 꽝\n")]);
    }
}

#[test]
fn only_a_chosen_low_height_is_remarked_on() {
    let mut evening = Evening::of(&["a"]);
    evening.types("a", "/add b,c,d,e,f,g,h,i,j,k,l,m|/order|/start|꽝*||all");
    assert!(!evening.screen("a").contains("섞었습니다"));
    evening.types("a", "/start|꽝*|12");
    evening.sees(
        "a",
        &["꽝\n사다리 높이가 인원수보다 작아 결과 위치를 섞었습니다. 확률은 모두 같습니다.\n\n"],
    );
}

#[test]
fn nothing_is_shown_of_a_draw_that_was_not_stored() {
    for failure in [StorageTrouble::Disk, StorageTrouble::Unanswered] {
        let mut evening = Evening::of(&FOUR);
        let secret = evening.room.cx.past.secrets.current().clone();
        evening.disk.answer = Answer::Fails(failure);
        evening.types("pobi", "/pick 1");
        let next = evening.room.cx.past.secrets.commitment().shown();
        assert_eq!(evening.sees("jk", &["[ERROR] ", "취소", &next]).lines().count(), 2);
        assert_ne!(*evening.room.cx.past.secrets.current(), secret);

        evening.disk.answer = Answer::Stores;
        evening.types("pobi", "/pick 1");
        evening.sees("jk", &["추첨 #1 끝."]);
    }
}

#[test]
fn a_draw_stands_even_if_its_host_leaves_while_it_is_being_stored() {
    let mut evening = Evening::of(&FOUR);
    evening.disk.answer = Answer::Silent;
    evening.types("pobi", "/start|꽝*|5");
    evening.depart("pobi", Departure::Leaves);
    evening.types("jk", "chat goes on");
    assert!(!evening.sees("honux", &["<jk> chat goes on"]).contains("사다리 결과"));
    evening.disk.answer = Answer::Stores;
    evening.drive();
    assert!(!evening.sees("honux", &["사다리 결과", "pobi : 꽝", "끝."]).contains(QUERY));
}

#[test]
fn a_wrong_number_of_rewards_says_what_to_type_or_who_is_missing() {
    let mut evening = Evening::of(&["host", "a", "b"]);
    evening.types("host", "/watch b");
    for (typed, advice) in [
        ("/draw 커피", ": /draw 커피,꽝*"),
        ("/secret 마피아", ": /secret 마피아,시민*"),
        ("/open x,y,z", "1개를 빼야 합니다. 이번 추첨에서 빠지는 사람: b"),
    ] {
        let fault = evening.attempt("host", typed).unwrap_err();
        assert_eq!(fault.code(), "reward_count");
        let text = text_of(&Event::Error(fault), Style::default());
        assert!(text.contains(advice), "{text}");
    }
}
