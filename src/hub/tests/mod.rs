//! The whole server on in-memory pipes, with paused time. A pipe can be made as narrow as a test
//! needs, where loopback would swallow megabytes before a write blocks.

mod colour;
mod conversation;
mod flow;
mod names;
mod pastes;
mod screens;
mod stopping;
mod telnet;

use std::net::Ipv4Addr;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex};
use tokio::time::{Instant, sleep, timeout};

use super::*;
use crate::tcp::TcpDoor;

const WIDE_PIPE: usize = 1 << 22;

/// Paused time leaps here as soon as nothing else can happen, so a hang fails at once.
const FOR_EVER: Duration = Duration::from_secs(100_000);

fn hub(settings: &[(&str, &str)]) -> Arc<Hub> {
    let config =
        settings.iter().try_fold(Config::default(), |config, (key, value)| config.with(key, value));
    Hub::new(config.unwrap(), History::in_memory().unwrap())
}

struct Client(BufReader<DuplexStream>);

impl Hub {
    fn connect_through(self: &Arc<Self>, pipe_bytes: usize) -> Client {
        let (near, far) = duplex(pipe_bytes);
        let permit = self.admit(Ipv4Addr::LOCALHOST.into()).ok().unwrap();
        self.serve(TcpDoor::new(far, &self.config), self.config.start, permit);
        Client(BufReader::new(near))
    }

    fn connect(self: &Arc<Self>) -> Client {
        self.connect_through(WIDE_PIPE)
    }

    async fn member(self: &Arc<Self>, room: &str, name: &str) -> Client {
        let mut client = self.connect();
        assert!(client.ask(&format!("/join {room}\n{name}")).await.contains("입장했습니다"));
        client
    }

    pub(crate) fn panic_in_a_room(&self) {
        self.rooms.all()[0].panic_inside();
    }

    async fn assert_nothing_remains(&self) {
        self.tasks.close();
        timeout(FOR_EVER, self.tasks.wait()).await.unwrap();
        assert!(self.gate.is_empty() && self.rooms.all().is_empty());
    }
}

impl Client {
    async fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).await.unwrap();
    }

    /// Everything up to and including the line that holds `text`.
    async fn bytes_until(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        loop {
            let start = bytes.len();
            let read = timeout(FOR_EVER, self.0.read_until(b'\n', &mut bytes)).await;
            assert!(
                matches!(read, Ok(Ok(1..))),
                "no {text:?} in\n{}",
                String::from_utf8_lossy(&bytes)
            );
            if String::from_utf8_lossy(&bytes[start..]).contains(text) {
                return bytes;
            }
        }
    }

    async fn until(&mut self, text: &str) -> String {
        String::from_utf8(self.bytes_until(text).await).unwrap()
    }

    /// Sends lines, and gives all that arrives before the `pong` that follows them.
    async fn ask(&mut self, lines: &str) -> String {
        self.send(format!("{lines}\n/ping ~sync~\n")).await;
        let answer = self.until("~sync~").await;
        let pong = answer.trim_end().rfind('\n').map_or(0, |end| end + 1);
        answer[..pong].to_owned()
    }

    async fn rest(mut self) -> String {
        let mut text = String::new();
        timeout(FOR_EVER, self.0.read_to_string(&mut text)).await.unwrap().unwrap();
        text
    }
}
