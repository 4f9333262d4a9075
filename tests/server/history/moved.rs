//! The file is taken away under a running server.

use super::*;

#[test]
fn draws_go_on_with_new_ids_and_the_log_names_the_cause() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    let (path, moved) = (home.path("data/draws.db"), home.path("draws.db"));
    let log = fs::File::create(home.path("log")).unwrap();
    let mut server = Server::spawn(home.sadari("--history data/draws.db").stderr(log));
    let mut host = server.member("r", "host");
    let mut draws = |id: u64| {
        let told = host.ask("/pick 1\n/receipt");
        assert!(told.contains(&format!("추첨 #{id} 끝.")), "{told}");
        assert_eq!(Receipt::parse(told.lines().last().unwrap().as_bytes()).unwrap().id, id);
    };

    draws(1);
    fs::rename(&path, &moved).unwrap();
    draws(2);
    fs::remove_dir_all(home.path("data")).unwrap();
    draws(3);
    fs::write(&path, "").unwrap();
    draws(4);
    fs::rename(&moved, &path).unwrap();
    draws(5);

    drop(host);
    server.signal("TERM");
    fs::copy(&path, &moved).unwrap();
    assert_eq!(stored(&home).iter().map(|receipt| receipt.id).collect::<Vec<_>>(), [1, 5]);
    let log = fs::read_to_string(home.path("log")).unwrap();
    let counts = ["deleted or moved", "emptied", "replaced"].map(|it| log.matches(it).count());
    assert_eq!(counts, [2, 1, 1], "{log}");
}
