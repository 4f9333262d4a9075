//! How long a stop takes.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_stop_does_not_wait_for_clients_who_have_everything() {
    let hub = hub(&[]);
    let (member, at_menu) = (hub.member("a", "host").await, hub.connect());
    let mut has_quit = hub.connect();
    has_quit.send("/quit\n").await;
    has_quit.until("안녕히").await;
    let start = Instant::now();
    hub.shut_down().await;
    assert_eq!(start.elapsed(), Duration::from_millis(100));
    for client in [member, at_menu] {
        assert!(client.rest().await.contains("서버를 종료합니다."));
    }
}
