//! The ways of getting into a room under a full name, or as a screen.

use super::*;

fn json_of(answer: &str, kind: &str) -> serde_json::Value {
    let events = answer.lines().filter_map(|line| serde_json::from_str(line).ok());
    events.into_iter().find(|event: &serde_json::Value| event["type"] == kind).expect(answer)
}

#[tokio::test(start_paused = true)]
async fn the_prompt_takes_a_long_name_only_from_the_list_and_else_gives_the_line_to_type() {
    let hub = hub(&[("lang", "en")]);
    let mut host = hub.connect();
    let refused = host.ask("/join team\nMichael").await;
    assert!(refused.ends_with("type: /name Michael\nEnter your name. (up to 5 characters)\n"));
    assert!(host.ask("/name Michael\n/add Jennifer").await.contains("(1 player, host: Michael)"));
    assert!(hub.connect().ask("/join team\njennifer").await.contains("added for Jennifer"));
    assert!(host.ask("/name Michael Stone\n/join other").await.contains("host: Michael Stone)"));
}

#[tokio::test(start_paused = true)]
async fn a_name_given_at_the_menu_is_kept_for_the_next_room() {
    let hub = hub(&[("lang", "en")]);
    let mut first = hub.connect();
    assert!(first.ask("/name Christopher\n4\na\n1\n1").await.contains("host: Christopher)"));
    let second = hub.connect().ask("/name Christopher\n1\nChris").await;
    assert!(second.contains("try 'Christopher2'") && second.contains("(2 players"), "{second}");
}

#[tokio::test(start_paused = true)]
async fn a_limit_of_five_gives_the_exercises_rule_throughout() {
    let hub = hub(&[("name_characters", "5")]);
    let mut host = hub.member("a", "pobi").await;
    let refused = host.ask("/name Michael\n/add Michael").await;
    assert_eq!(refused.matches("최대 5글자").count(), 2, "{refused}");
}

#[tokio::test(start_paused = true)]
async fn a_code_asked_for_beforehand_is_that_of_the_next_seat_only() {
    let hub = hub(&[]);
    let mut phone = hub.connect();
    let promised = json_of(&phone.ask("/format json\n/resume").await, "resume");
    let first = json_of(&phone.ask("/name a\n/join one").await, "welcome");
    let second = json_of(&phone.ask("/join two").await, "welcome");
    assert_eq!(first["resume"], promised["resume"]);
    assert_ne!(second["resume"], promised["resume"]);
}

#[tokio::test(start_paused = true)]
async fn a_screen_with_the_rooms_code_passes_the_lock() {
    let hub = hub(&[]);
    let mut host = hub.member("hall", "host").await;
    let shown = json_of(&host.ask("/lock\n/format json\n/screen").await, "screen_code");
    let mut screen = hub.connect();
    let refused = screen.ask(&format!("/format json\n/screen hall {}", "a".repeat(20))).await;
    assert_eq!(json_of(&refused, "error")["code"], "room_locked");
    let entered = screen.ask(&format!("/screen hall {}", shown["code"].as_str().unwrap())).await;
    assert_eq!(json_of(&entered, "welcome")["screen_code"], shown["code"]);
}

#[tokio::test(start_paused = true)]
async fn whoever_asks_first_is_refused_once_for_a_name_that_may_be_another() {
    let hub = hub(&[]);
    let mut host = hub.member("r", "host").await;
    host.ask("/add Alexander Smith,Jo,Jo2").await;
    for (typed, near) in [("Alex", r#"["Alexander Smith"]"#), ("Jo", r#"["Jo","Jo2"]"#)] {
        let mut guest = hub.connect();
        guest.send(format!("/format json\n/join r ask\n/name {typed}\n")).await;
        let refusal = json_of(&guest.until("not_listed").await, "error");
        assert_eq!(refusal["near"].to_string(), near);
        guest.send(format!("/name {typed}\n")).await;
        assert_eq!(json_of(&guest.until("welcome").await, "welcome")["name"], typed);
    }
}
