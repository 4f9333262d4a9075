//! Real client programs, each under a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::harness::{Home, PATIENCE, Server};

/// Longer than a script takes to answer the menu, which is how the server tells a person.
const READING_THE_MENU: Duration = Duration::from_millis(400);

struct Terminal {
    script: Child,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    /// How many of those bytes have been looked through.
    seen: usize,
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
        let mut stdout = script.stdout.take().unwrap();
        let (sender, output) = channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stdout.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Self { script, output, received: Vec::new(), seen: 0, _home: home }
    }

    fn press(&mut self, keys: &str) {
        self.script.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for `text`, and gives what came since the last such wait.
    #[track_caller]
    fn read_past(&mut self, text: &str) -> String {
        loop {
            let unseen = &self.received[self.seen..];
            if let Some(start) = unseen.windows(text.len()).position(|it| it == text.as_bytes()) {
                self.seen += start + text.len();
                return String::from_utf8_lossy(&unseen[..start]).into();
            }
            self.receive(text);
        }
    }

    /// Waits for `text`, and checks that nothing on the way was litter.
    #[track_caller]
    fn sees(&mut self, text: &str) {
        let screen = self.read_past(text);
        assert!(
            !screen.contains(char::REPLACEMENT_CHARACTER) && !screen.contains("[ERROR]"),
            "{screen}"
        );
    }

    /// Waits until a screen of 80 by 24 ends in this text, and gives the screen.
    #[track_caller]
    fn screen_ending(&mut self, text: &str) -> String {
        loop {
            let [rows, columns] = [24, 80].map(|size| NonZeroU16::new(size).unwrap());
            let mut emulator = vt100::Parser::new(rows, columns, 0);
            // The emulator knows ESC D only as a bare line feed.
            let output = String::from_utf8_lossy(&self.received).replace("\x1bD", "\n");
            emulator.process(output.as_bytes());
            let screen = emulator.screen().contents();
            if screen.ends_with(text) {
                return screen;
            }
            self.receive(text);
        }
    }

    #[track_caller]
    fn receive(&mut self, awaited: &str) {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            panic!("no {awaited:?} in\n{}", String::from_utf8_lossy(&self.received));
        };
        self.received.extend(bytes);
    }

    fn enter(client: &str, server: &Server, first_line: &str, name: &str) -> Self {
        let mut terminal = Self::open(client, server);
        terminal.sees("번호를 입력하세요");
        thread::sleep(READING_THE_MENU);
        terminal.press(&format!("{first_line}\r"));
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
    let mut host = Terminal::enter(client, &server, "1", "이영희");
    let mut guest = Terminal::enter(client, &server, "1", "홍길숙\x7f동");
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

fn keep_a_typed_line(client: &str) {
    let server = Server::start("");
    let mut host = server.member("lobby", "host");
    let mut guest = Terminal::enter(client, &server, "", "이영희");
    guest.press("내 생각에는");
    guest.screen_ending("내 생각에는");
    host.ask("/add 1..22\n/order\n빨리요");
    let screen = guest.screen_ending("\n<host> 빨리요\n내 생각에는");
    let order = screen.split_once("\n실행 결과\n").unwrap().1;
    assert!((1..=24).all(|place| order.contains(&format!(" {place}. "))), "{screen}");
    guest.press(" 좋아요\r");
    host.until("<이영희> 내 생각에는 좋아요");
}

#[test]
#[ignore = "needs script and netcat-openbsd"]
fn a_person_in_netcat_keeps_their_typed_line_and_sees_a_whole_order() {
    keep_a_typed_line("nc.openbsd 127.0.0.1 PORT");
}

#[test]
#[ignore = "needs script and inetutils-telnet"]
fn a_person_in_telnet_keeps_their_typed_line_and_sees_a_whole_order() {
    keep_a_typed_line("inetutils-telnet 127.0.0.1 PORT");
}

#[test]
#[ignore = "needs script and inetutils-telnet"]
fn korean_as_the_first_line_of_gnu_telnet_works_when_typed_again() {
    let server = Server::start("");
    let mut terminal = Terminal::open("inetutils-telnet 127.0.0.1 PORT", &server);
    terminal.sees("번호를 입력하세요");
    terminal.press("/join 우리반\r");
    terminal.read_past("다시 입력해");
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
