//! The least that a server can do: one thread that writes each message to every other socket.
//!
//! A client's first line is its name, and is answered with [`WELCOME`]. After that, a message is
//! any number of lines and then an empty one, so that a burst goes to each socket in one write.
//! A client may open with a WebSocket's handshake, and each line is then a frame.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Registry, Token};
use slab::Slab;
use socket2::{Domain, Socket, Type};
use tungstenite::protocol::Role;

use crate::server::{BACKLOG, LISTENING};
use crate::websocket::{self, END_OF_HEADERS, Unframer};

pub const WELCOME: &str = "welcome\n";

const SWITCHING: &[u8] = b"HTTP/1.1 101 Switching Protocols\r\n\r\n";

const LISTENER: Token = Token(usize::MAX);

struct Client {
    socket: TcpStream,
    has_joined: bool,
    unfinished: Vec<u8>,
    websocket: Option<Unframer>,
}

impl Client {
    /// The lines as every client of this one's kind is sent them.
    fn wrap(&self, lines: Vec<u8>) -> Result<Vec<u8>> {
        match self.websocket {
            Some(_) => Ok(websocket::line_frames(Role::Server, str::from_utf8(&lines)?)),
            None => Ok(lines),
        }
    }
}

pub fn serve() -> Result<()> {
    let mut poll = Poll::new()?;
    let mut listener = listen()?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("{LISTENING}{}", listener.local_addr()?);

    let mut clients = Slab::new();
    let mut events = Events::with_capacity(1024);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match poll.poll(&mut events, None) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            polled => polled?,
        }
        for event in &events {
            match event.token() {
                LISTENER => accept_all(&listener, poll.registry(), &mut clients)?,
                Token(key) if event.is_read_closed() => drop(clients.remove(key)),
                Token(key) => hear(key, &mut clients, &mut buffer)?,
            }
        }
    }
}

fn listen() -> Result<TcpListener> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    // Accepted sockets inherit it.
    socket.set_tcp_nodelay(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).into())?;
    socket.listen(BACKLOG)?;
    Ok(TcpListener::from_std(socket.into()))
}

fn accept_all(
    listener: &TcpListener,
    registry: &Registry,
    clients: &mut Slab<Client>,
) -> Result<()> {
    loop {
        let mut socket = match listener.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            accepted => accepted?.0,
        };
        registry.register(&mut socket, Token(clients.vacant_key()), Interest::READABLE)?;
        clients.insert(Client {
            socket,
            has_joined: false,
            unfinished: Vec::new(),
            websocket: None,
        });
    }
}

/// One read and one write each are enough: the load's largest message is far smaller than
/// `buffer` and than a socket's own. If that ever changed, the run would fail.
fn hear(sender: usize, clients: &mut Slab<Client>, buffer: &mut [u8]) -> Result<()> {
    let client = &mut clients[sender];
    let length = match client.socket.read(buffer) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
        read => read?,
    };
    match &mut client.websocket {
        Some(unframer) => drop(unframer.push(&buffer[..length], &mut client.unfinished)?),
        None => client.unfinished.extend_from_slice(&buffer[..length]),
    }
    if !client.has_joined && client.unfinished.ends_with(END_OF_HEADERS) {
        client.unfinished = Vec::new();
        client.websocket = Some(Unframer::default());
        client.socket.write_all(SWITCHING)?;
    } else if !client.has_joined && client.unfinished.ends_with(b"\n") {
        client.unfinished = Vec::new();
        client.has_joined = true;
        client.socket.write_all(&client.wrap(WELCOME.into())?)?;
    } else if client.unfinished.ends_with(b"\n\n") {
        let mut lines = std::mem::take(&mut client.unfinished);
        lines.pop();
        let message = client.wrap(lines)?;
        for (_, other) in clients.iter_mut().filter(|&(key, _)| key != sender) {
            other.socket.write_all(&message)?;
        }
    }
    Ok(())
}
