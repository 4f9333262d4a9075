//! Real client programs, each under a pseudo-terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::harness::{Home, PATIENCE, Server};

/// Longer than a script takes to answer the menu, which is how the server tells a person.
const READING_THE_MENU: Duration = Duration::from_millis(400);

struct Terminal {
    script: Child,
    lines: Receiver<String>,
    _home: Home,
}

impl Terminal {
    fn open(client: &str, server: &Server) -> Self {
        let home = Home::new();
        let client = client.replace("PORT", &server.address.port().to_string());
        let mut command = home.command("script");
        command
            .args(["-qfec", &format!("stty iutf8; exec {client}"), "/dev/null"])
            .env("SHELL", "/bin/sh");
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(script.stdout.take().unwrap()).split(b'\n');
        let (sender, lines) = channel();
        thread::spawn(move || {
            output
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
        });
        Self { script, lines, _home: home }
    }

    fn press(&mut self, keys: &str) {
        self.script.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for a line with `text`, and checks that nothing on the way was litter.
    #[track_caller]
    fn sees(&mut self, text: &str) {
        let mut screen = String::new();
        while !screen.contains(text) {
            screen += &self
                .lines
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {text:?} in\n{screen}"));
            screen.push('\n');
        }
        assert!(
            !screen.contains(char::REPLACEMENT_CHARACTER) && !screen.contains("[ERROR]"),
            "{screen}"
        );
    }

    fn enter(client: &str, server: &Server, name: &str) -> Self {
        let mut terminal = Self::open(client, server);
        terminal.sees("번호를 입력하세요");
        thread::sleep(READING_THE_MENU);
        terminal.press("1\r");
        terminal.sees("사용할 이름을");
        terminal.press(&format!("{name}\r"));
        terminal.sees("방에 입장했습니다");
        terminal
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.script.kill();
        let _ = self.script.wait();
    }
}

/// Both names are among those that GNU telnet damages unless the server negotiates.
fn hold_a_draw(client: &str) {
    let server = Server::start("");
    let mut host = Terminal::enter(client, &server, "이영희");
    let mut guest = Terminal::enter(client, &server, "홍길숙\x7f동");
    let mut script = server.member("lobby", "bot");
    host.press("/draw 한글*\r");
    host.sees("이영희 : 한글");
    guest.sees("홍길동 : 한글");
    let clean = script.until("끝.");
    assert!(
        clean.contains("한글 (3명): 이영희, 홍길동, bot\n") && !clean.contains('\r'),
        "{clean}"
    );
    if client.starts_with("inetutils-telnet") {
        for _ in 0..2 {
            host.press("\x03");
            host.sees("/quit");
        }
        host.press("/ping 한글\r");
        host.sees("pong 한글");
    }
}

#[test]
#[ignore = "needs script and inetutils-telnet"]
fn korean_as_the_first_line_of_gnu_telnet_works_when_typed_again() {
    let server = Server::start("");
    let mut terminal = Terminal::open("inetutils-telnet 127.0.0.1 PORT", &server);
    terminal.sees("번호를 입력하세요");
    terminal.press("/join 우리반\r");
    while !terminal.lines.recv_timeout(PATIENCE).unwrap().contains("다시 입력해") {}
    terminal.press("/join 우리반\r이영희\r");
    terminal.sees("방에 입장했습니다");
    assert!(server.member("우리반", "bot").ask("/who").contains("이영희"));
}

macro_rules! clients {
    ($($test:ident: $command:literal, $reason:literal;)*) => {$(
        #[test]
        #[ignore = $reason]
        fn $test() {
            hold_a_draw($command);
        }
    )*};
}

clients! {
    gnu_telnet: "inetutils-telnet 127.0.0.1 PORT", "needs script and inetutils-telnet";
    gnu_telnet_negotiating: "inetutils-telnet -- 127.0.0.1 -PORT", "needs script and inetutils-telnet";
    openbsd_netcat: "nc.openbsd 127.0.0.1 PORT", "needs script and netcat-openbsd";
    traditional_netcat: "nc.traditional 127.0.0.1 PORT", "needs script and netcat-traditional";
    ncat: "ncat 127.0.0.1 PORT", "needs script and ncat";
    busybox_netcat: "busybox nc 127.0.0.1 PORT", "needs script and busybox";
    busybox_telnet: "busybox telnet 127.0.0.1 PORT", "needs script and busybox";
    plink_raw: "plink -raw -P PORT 127.0.0.1", "needs script and putty-tools";
    plink_telnet: "plink -telnet -P PORT 127.0.0.1", "needs script and putty-tools";
}
