//! Closing the terminal that the server runs in.

use tokio::signal::unix::{SignalKind, signal};

use crate::harness::{BINARY, Home, Server};

const FLAGS: &str = "--history off --lang en --start room";

#[tokio::test]
async fn a_hang_up_reveals_the_ladder_before_the_server_stops() {
    // The tests may be under `nohup` themselves. A child inherits that, unless we have a handler.
    drop(signal(SignalKind::hangup()).unwrap());
    let home = Home::new();
    let mut server = home.serve(FLAGS);
    let mut host = server.connect();
    assert!(!host.ask("ann\n/add ben\n/start\ntea,tea\n5").contains("ben : tea"));
    assert_eq!(server.signal("HUP"), Some(0));
    assert!(host.rest().contains("ben : tea"));
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let home = Home::new();
    let server = Server::spawn(home.command("nohup").arg(BINARY).args(FLAGS.split(' ')));
    server.send_signal("HUP");
    for _ in 0..3 {
        assert!(server.script("ann\n/pick 1\n").contains("ann : "));
    }
}
