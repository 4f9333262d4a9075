//! A paste that the room does not take reaches nobody.

use super::*;

const ROWS: &str = "이름,전화\nAnn,010-1111-2222\n\nBen,010-3333-4444\n/end";

#[tokio::test(start_paused = true)]
async fn the_rows_after_a_refused_import_get_one_error_and_reach_nobody() {
    // What the host has typed, whether it is the host who pastes, and with which command.
    for (before, is_host, command) in
        [("", false, "/import"), ("/open x,꽝*", true, "/import"), ("", true, "/import nmae=2")]
    {
        let hub = hub(&[]);
        let (mut host, mut guest) = (hub.member("r", "host").await, hub.member("r", "guest").await);
        host.ask(before).await;
        let (paster, other) =
            if is_host { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        let told = paster.ask(&format!("{command}\n{ROWS}\nhello")).await;
        assert_eq!(told.matches("[ERROR]").count(), 1, "{told}");
        let seen = other.ask("").await;
        assert!(seen.contains("> hello") && !seen.contains("010"), "{seen}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_rest_of_a_paste_whose_host_was_replaced_reaches_nobody() {
    for (start, rest) in [("/import\nname", ROWS), ("/add\nAnn", "010-1111-2222\n")] {
        let hub = hub(&[("host_key", "key")]);
        let (mut host, mut guest) = (hub.member("r", "host").await, hub.member("r", "guest").await);
        host.ask(start).await;
        guest.ask("/claim key").await;
        let told = host.ask(&format!("{rest}\nhello")).await;
        assert_eq!(told.matches("[ERROR]").count(), 1, "{told}");
        let seen = guest.ask("").await;
        assert!(seen.contains("> hello") && !seen.contains("010"), "{seen}");
    }
}

#[tokio::test(start_paused = true)]
async fn someone_who_never_pasted_can_chat_again_after_a_minute() {
    let hub = hub(&[]);
    let (mut host, mut guest) = (hub.member("r", "host").await, hub.member("r", "guest").await);
    guest.ask("/import").await;
    sleep(Duration::from_secs(61)).await;
    guest.ask("hello").await;
    assert!(host.ask("").await.contains("<guest> hello"));
}
