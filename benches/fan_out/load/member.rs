//! One client, and what it has received.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;

use anyhow::{Context, Result};
use mio::net::TcpStream;

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub number: usize,
    /// `None` is the lobby.
    pub room: Option<usize>,
}

impl Seat {
    /// Always five characters, the most that a name may have.
    pub fn name(self) -> String {
        format!("{:05x}", self.number % (1 << 20))
    }
}

pub struct Member {
    pub seat: Seat,
    pub is_host: bool,
    pub socket: TcpStream,
    /// Keeps its capacity between rounds, so that a timed read does not allocate.
    pub inbox: Vec<u8>,
    pub was_closed: bool,
}

impl Member {
    pub fn connect(address: SocketAddr, seat: Seat, is_host: bool) -> Result<Self> {
        // On loopback the handshake is over within the call, which is cheaper than polling for it.
        let socket = std::net::TcpStream::connect(address).context("cannot connect")?;
        socket.set_nonblocking(true)?;
        if is_host {
            socket.set_nodelay(true)?;
        }
        let socket = TcpStream::from_std(socket);
        Ok(Self { seat, is_host, socket, inbox: Vec::new(), was_closed: false })
    }

    pub fn send(&self, text: &str) -> Result<()> {
        (&self.socket).write_all(text.as_bytes()).with_context(|| self.describe())
    }

    /// A short read has emptied the socket, so only a closing one is read again to find its end.
    pub fn receive(&mut self, buffer: &mut [u8], is_closing: bool) -> Result<()> {
        loop {
            let length = match self.socket.read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                read => read.with_context(|| self.describe())?,
            };
            self.inbox.extend_from_slice(&buffer[..length]);
            self.was_closed = length == 0;
            if self.was_closed || length < buffer.len() && !is_closing {
                return Ok(());
            }
        }
    }

    pub fn has_received(&self, text: &str) -> bool {
        self.inbox.windows(text.len()).any(|window| window == text.as_bytes())
    }

    /// Whether the inbox ends with a whole line that starts like this.
    pub fn last_line_starts(&self, start: &str) -> bool {
        let lines = self.inbox.strip_suffix(b"\n");
        let last = lines.and_then(|lines| lines.rsplit(|&byte| byte == b'\n').next());
        last.is_some_and(|line| line.starts_with(start.as_bytes()))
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
