//! One client, and what it has received.

use std::io::{ErrorKind, Read, Write};

use anyhow::{Context, Result, ensure};
use mio::net::TcpStream;
use serde_json::Value;

use super::link::{Framing, Link};
use super::{Target, colour};

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub number: usize,
    /// `None` is the lobby.
    pub room: Option<usize>,
}

impl Seat {
    /// Always five characters, the most that the name prompt takes.
    pub fn name(self) -> String {
        format!("{:05x}", self.number % (1 << 20))
    }

    pub fn room_name(self) -> String {
        self.room.map_or("lobby".into(), |room| format!("r{room}"))
    }
}

pub struct Member {
    pub seat: Seat,
    pub is_host: bool,
    pub socket: TcpStream,
    framing: Framing,
    link: Link,
    /// Keeps its capacity between rounds, so that a timed read does not allocate.
    pub inbox: Vec<u8>,
    pub was_closed: bool,
}

impl Member {
    /// Connects, and greets the server.
    pub fn connect(target: Target, seat: Seat, is_host: bool) -> Result<Self> {
        // On loopback the handshake is over within the call, which is cheaper than polling for it.
        let socket = std::net::TcpStream::connect(target.address).context("cannot connect")?;
        socket.set_nonblocking(true)?;
        if is_host {
            socket.set_nodelay(true)?;
        }
        let (mut socket, framing) = (TcpStream::from_std(socket), target.framing());
        let (link, opening) = Link::open(target.address, framing, &target.greeting(seat, is_host));
        socket.write_all(&opening)?;
        Ok(Self { seat, is_host, socket, framing, link, inbox: Vec::new(), was_closed: false })
    }

    pub fn send(&self, text: &str) -> Result<()> {
        (&self.socket).write_all(&self.framing.wrap(text)).with_context(|| self.describe())
    }

    /// Gives the number of bytes. A short read has emptied the socket, so only a closing one is
    /// read again to find its end.
    pub fn receive(&mut self, buffer: &mut [u8], is_closing: bool) -> Result<usize> {
        let mut total = 0;
        loop {
            let length = match self.socket.read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(total),
                read => read.with_context(|| self.describe())?,
            };
            total += length;
            let reply = self.link.receive(&buffer[..length], &mut self.inbox)?;
            self.socket.write_all(&reply)?;
            self.was_closed = length == 0;
            if self.was_closed || length < buffer.len() && !is_closing {
                return Ok(total);
            }
        }
    }

    pub fn has_received(&self, text: &str) -> bool {
        self.inbox.windows(text.len()).any(|window| window == text.as_bytes())
    }

    /// The last first, and none while a line is unfinished.
    pub fn last_lines(&self) -> impl Iterator<Item = &[u8]> {
        let inbox = self.inbox.strip_suffix(colour::AFTER_A_ROW.as_bytes()).unwrap_or(&self.inbox);
        let lines = inbox.strip_suffix(b"\n").into_iter();
        lines.flat_map(|lines| lines.rsplit(|&byte| byte == b'\n')).map(colour::from_first_letter)
    }

    pub fn last_line_starts(&self, start: &str) -> bool {
        self.last_lines().next().is_some_and(|line| line.starts_with(start.as_bytes()))
    }

    /// sadari's JSON events of one type.
    pub fn events(&self, kind: &str) -> Result<Vec<Value>> {
        let start = format!("{{\"type\":\"{kind}\"");
        let lines = self.text()?.lines().filter(|line| line.starts_with(&start));
        lines.map(|line| Ok(serde_json::from_str(line)?)).collect()
    }

    pub fn check_no_error(&self) -> Result<()> {
        let is_error =
            |line: &&str| line.starts_with("{\"type\":\"error\"") || line.starts_with("[ERROR]");
        let error = self.text()?.lines().find(is_error);
        ensure!(error.is_none(), "{} was told {}", self.seat.name(), error.unwrap_or_default());
        Ok(())
    }

    pub fn text(&self) -> Result<&str> {
        Ok(str::from_utf8(&self.inbox)?)
    }

    /// For an error message.
    pub fn describe(&self) -> String {
        let (name, length) = (self.seat.name(), self.inbox.len());
        let tail = String::from_utf8_lossy(&self.inbox[length.saturating_sub(400)..]);
        format!("member {name}, whose {length} bytes end in {tail:?}")
    }
}
