//! Limits and rude clients, on real sockets.

use std::io::{Read, Write};
use std::net::Shutdown;
use std::time::Duration;

use socket2::SockRef;

use crate::harness::{Home, Server};

#[test]
fn past_the_connection_limit_a_newcomer_gets_one_line() {
    let server = Server::start_with("", &[("SADARI_CONNECTIONS", "2")]);
    let mut inside = ["a", "b"].map(|name| server.member("r", name));
    for _ in 0..20 {
        let refusal = server.connect().rest();
        assert!(
            refusal.starts_with("[ERROR] 서버가 가득") && refusal.lines().count() == 1,
            "{refusal}"
        );
    }
    assert_eq!(inside[1].ask(""), "");
}

#[test]
fn a_web_page_cannot_drive_the_terminal_port() {
    let server = Server::start("--start room");
    let mut member = server.member("lobby", "Post");
    let mut browser = server.connect();
    browser.send("POST / HTTP/1.1\r\nHost: x\r\n\r\nevil\nboo\n");
    assert_eq!(browser.rest().lines().count(), 1);
    assert_eq!(member.ask("/who").lines().count(), 2);
}

#[test]
fn a_first_line_that_telnet_damaged_is_asked_for_again() {
    let server = Server::start("--lang en");
    let mut client = server.connect();
    // `/join 우`, whose second byte GNU telnet takes for Ctrl-Z. Then damage of another kind.
    client.stream().write_all(b"/join \xec\xff\xed\xff\xfd\x06\xb0\r\n\xec\r\n").unwrap();
    client.stream().shutdown(Shutdown::Write).unwrap();
    let mut bytes = Vec::new();
    client.0.read_to_end(&mut bytes).unwrap();
    assert!(bytes.windows(3).any(|it| it == b"\xff\xfd\x00"), "binary mode is asked for");
    let text = String::from_utf8_lossy(&bytes);
    let errors: Vec<_> = text.lines().filter(|line| line.contains("[ERROR]")).collect();
    assert!(errors[0].contains("Telnet damaged") && errors[1].contains("/charset"), "{text}");
}

#[test]
fn the_urgent_data_of_telnet_does_not_damage_the_next_line() {
    let server = Server::start_with("--start room", &[("SADARI_TELNET", "never")]);
    let mut client = server.connect();
    client.ask("pobi");
    // Synch, as GNU telnet sends it: an urgent IAC, and then a data mark.
    SockRef::from(client.stream()).send_out_of_band(&[0xff]).unwrap();
    client.stream().write_all(&[0xf2]).unwrap();
    assert_eq!(client.ask("/ping whole"), "pong whole\r\n");
}

#[test]
fn unread_input_does_not_cost_a_slow_reader_its_last_answer() {
    let server = Server::start("--start shape --seed 1");
    let names: Vec<_> = (0..200).map(|number| format!("p{number}")).collect();
    let game = format!("{}\n200\n", names.join(","));
    let client = server.connect();
    SockRef::from(client.stream()).set_recv_buffer_size(32 << 10).unwrap();
    client.stream().write_all((game.clone() + &"extra\n".repeat(5000)).as_bytes()).unwrap();
    client.stream().shutdown(Shutdown::Write).unwrap();
    // By the end of another whole game, the server has long finished with this one.
    let expected = server.script(&game);
    assert!(expected.len() > 200_000 && client.rest() == expected);
}

#[test]
fn hundreds_of_resets_leave_no_ghosts() {
    let server = Server::start("--start room");
    let mut host = server.member("lobby", "host");
    for number in 0..300 {
        let mut client = server.connect();
        SockRef::from(client.stream()).set_linger(Some(Duration::ZERO)).unwrap();
        match number % 3 {
            0 => {}
            1 => client.send("half a li"),
            _ => drop(client.ask(&format!("p{number}\n/help"))),
        }
    }
    while host.ask("/who").matches("\n  ").count() > 1 {}
    assert!(host.ask("/pick 1").contains("추첨을 시작합니다. (1명: host)"));
}

#[cfg(unix)]
fn with_descriptors(home: &Home, limits: &str) -> Server {
    let script = format!("{limits}; exec \"$0\" --history off --start room 2>log");
    Server::spawn(home.command("sh").args(["-c", &script, crate::harness::BINARY]))
}

#[test]
#[cfg(unix)]
fn the_descriptor_limit_is_raised_and_then_respected() {
    let home = Home::new();
    let server = with_descriptors(&home, "ulimit -S -n 20; ulimit -H -n 100");
    let mut clients: Vec<_> = (0..100).map(|_| server.connect()).collect();
    let admitted = clients
        .iter_mut()
        .map(|client| client.until(""))
        .filter(|line| !line.starts_with("[ERROR]"));
    assert!((50..100).contains(&admitted.count()));
    assert!(clients[0].ask("pobi\n/pick 1").contains("pobi : 당첨"));
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_descriptors_only_delays_newcomers() {
    let home = Home::new();
    let server = with_descriptors(&home, "true");
    let mut host = server.member("lobby", "host");
    let pid = server.child.id().try_into().unwrap();
    rlimit::prlimit(pid, rlimit::Resource::NOFILE, Some((30, 30)), None).unwrap();

    let crowd: Vec<_> = (0..60).map(|_| server.connect()).collect();
    let mut latecomer = server.connect();
    while !std::fs::read_to_string(home.path("log")).unwrap().contains("cannot accept") {
        assert_eq!(host.ask(""), "");
    }
    drop(crowd);
    assert!(latecomer.ask("late").contains("(2명, 방장: host)"));
}

#[test]
fn nobody_reading_the_output_or_the_log_stops_nothing() {
    let home = Home::new();
    let mut command = home.sadari("--history off --start room");
    let mut server =
        Server::spawn(command.env("RUST_LOG", "debug").stderr(std::process::Stdio::piped()));
    let mut log = server.child.stderr.take().unwrap();
    // Enough to fill the pipe, which is not read, and then the same with the pipe closed.
    (0..1000).for_each(|_| drop(server.script("")));
    assert_eq!(log.read(&mut [0]).unwrap(), 1);
    drop(log);
    assert!(server.script("pobi\n/pick 1\n").contains("pobi : 당첨"));
}
