//! Flags, the configuration file, and what is printed at the start.

#[cfg(target_os = "linux")]
mod huge_workbooks;
mod lists;
#[cfg(unix)]
mod signals;

use std::fs;
use std::io::BufRead;
use std::net::TcpListener;

use crate::harness::{Client, Home, Server, run};

#[test]
#[cfg(unix)]
fn the_start_up_text_gives_the_lines_to_type_and_no_key() {
    let home = Home::new();
    fs::create_dir(home.path("config")).unwrap();
    fs::write(
        home.path("config/sadari.toml"),
        "\u{feff}[server]\r\nlang = \"en\"\r\nstart = \"room\"\r\n",
    )
    .unwrap();
    let mut server = home.serve("--host-key hunter2");
    let (web, port) = (server.web_address(), server.address.port());
    assert_eq!(server.script("\x04"), "Enter your name. (up to 5 characters)\n");
    assert_eq!(server.signal("TERM"), Some(0));

    let text = std::io::read_to_string(&mut server.stdout).unwrap();
    let lines = format!("  http://{web}/\n  nc 127.0.0.1 {port}\n  telnet 127.0.0.1 {port}\n");
    for expected in [&lines, "config/sadari.toml", "history.db", "--telnet always"] {
        assert!(text.contains(expected), "{expected} is not in\n{text}");
    }
    assert!(!text.contains("hunter2") && !text.contains('\x1b'));
    // The server closed a connection first, so the port is in TIME_WAIT.
    assert_eq!(home.serve(&format!("serve --port {port}")).address.port(), port);
}

#[test]
fn the_address_that_is_given_out_can_be_chosen() {
    for host in ["192.0.2.7", "lots.example"] {
        let mut server = Server::start(&format!("--address {host}"));
        let (web, port) = (server.web_address(), server.address.port());
        let mut lines = (&mut server.stdout).lines().map(Result::unwrap);
        let url = format!("  http://{host}:{}/", web.port());
        assert_eq!(lines.find(|it| it.starts_with("  ")), Some(url));
        assert_eq!(lines.next().unwrap(), format!("  nc {host} {port}"));

        let mut browser = Client::connect(web);
        browser.send(&format!("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n"));
        assert!(browser.until("HTTP").starts_with("HTTP/1.1 200"), "{host}");
        let mut projector = Client::connect(web);
        projector.send("GET /r/a/invitation HTTP/1.0\r\nHost: localhost\r\n\r\n");
        assert!(projector.until("/r/a").contains(&format!("http://{host}:{}/r/a", web.port())));
    }
}

#[test]
fn a_start_that_fails_names_the_cause_and_the_remedy() {
    let home = Home::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    fs::write(home.path("typo.toml"), "[limits]\nroom = 1\n").unwrap();
    for (flags, expected) in [
        (format!("--port {port}"), "choose another with --port"),
        (format!("--port 0 --web-port {port}"), "choose another with --web-port"),
        ("--port 65536".into(), "--port is \"65536\", but must be a whole number from 0 to 65535"),
        ("--bridge UX".into(), "the letters U and D"),
        ("--start lobby".into(), "menu, room, ladder, bridge, shape"),
        ("--config missing.toml".into(), "cannot read the configuration missing.toml"),
        ("--config typo.toml".into(), "typo.toml, line 2: unknown key \"room\""),
        ("--port 0 --history typo.toml".into(), "not a sadari history; name another file"),
        ("--port 0 --history no/such/folder.db".into(), "cannot use no/such/folder.db"),
    ] {
        let ran = home.run(&format!("--bind 127.0.0.1 {flags}"), "");
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(expected),
            "{flags}: {}",
            ran.err
        );
    }
}

#[test]
fn a_variable_touches_only_the_subcommands_that_use_it() {
    let home = Home::new();
    let variables = [
        ("SADARI_PORT", "x"),
        ("SADARI_HOST_KEY", "hunter2"),
        ("SADARI_LANG", "en"),
        ("SADARI_SEED", ""),
    ];
    let with_variables = |arguments| run(home.sadari(arguments).envs(variables), "/quit\n");
    assert!(with_variables("serve").err.contains("SADARI_PORT is \"x\""));
    assert!(with_variables("play bridge").out.starts_with("The bridge game begins."));
    assert!(with_variables("play bridge --lang ko").out.starts_with("다리"));
    assert!(!with_variables("--help").out.contains("hunter2"));
}

#[test]
fn the_language_and_the_configuration_may_stand_before_a_subcommand() {
    let home = Home::new();
    fs::write(home.path("en.toml"), "[server]\nlang = \"en\"\n").unwrap();
    for arguments in ["--lang en list -", "--config en.toml list -", "--lang ko list - --lang en"] {
        assert!(home.run(arguments, "").err.contains("There is nobody"), "{arguments}");
    }
    let ran = home.run("--name 2 list -", "");
    assert!(ran.code == 2 && ran.err.contains("--name cannot stand before"), "{}", ran.err);
}

#[test]
fn help_ends_with_a_recipe_that_works() {
    let home = Home::new();
    let help = home.run("--help", "").out;
    let recipe = help.lines().last().unwrap().trim().strip_prefix("sadari ").unwrap();
    assert_eq!(recipe, "--bind 127.0.0.1 --port 0 --web-port off --start ladder --strict --seed 1");
    let server = Server::spawn(&mut home.sadari(recipe));
    assert!(server.script("a\nb\n1\nall\n").ends_with("a : b\n"));
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0, "a seeded server stores nothing");
}

#[test]
fn the_short_help_fits_a_screen_and_the_long_one_has_every_flag() {
    let [short, long] = ["-h", "--help"].map(|flag| Home::new().run(flag, "").out);
    assert!(short.lines().count() <= 32 && short.contains("--port"), "{short}");
    assert!(!short.contains("--rungs") && long.contains("--rungs"), "{long}");
}

#[test]
fn completions_know_the_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Home::new().run(&format!("completions {shell}"), "").out;
        assert!(script.contains("web-port") && script.contains("crlf"), "{shell}");
    }
}
