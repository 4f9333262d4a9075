//! What lies between a member's lines and their socket: nothing, or a WebSocket.

use std::net::SocketAddr;

use anyhow::{Result, ensure};
use tungstenite::protocol::Role;

use crate::websocket::{self, BINARY, END_OF_HEADERS, PONG, Unframer};

pub enum Link {
    Plain,
    /// The greeting waits for the answer to the handshake, as it does in a browser.
    Opening {
        response: Vec<u8>,
        greeting: Vec<u8>,
    },
    Open(Unframer),
}

/// How the lines that a member sends are wrapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    None,
    EachLine,
    /// NATS carries its own protocol in binary frames.
    Whole,
}

impl Framing {
    pub fn wrap(self, text: &str) -> Vec<u8> {
        match self {
            Self::None => text.into(),
            Self::EachLine => websocket::line_frames(Role::Client, text),
            Self::Whole => websocket::frame(Role::Client, BINARY, text.as_bytes()),
        }
    }
}

impl Link {
    /// Also gives the first bytes to send.
    pub fn open(address: SocketAddr, framing: Framing, greeting: &str) -> (Self, Vec<u8>) {
        let greeting = framing.wrap(greeting);
        if framing == Framing::None {
            return (Self::Plain, greeting);
        }
        let handshake = format!(
            "GET /ws?start=menu HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n\
             Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
             Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        (Self::Opening { response: Vec::new(), greeting }, handshake.into())
    }

    /// Adds what the bytes carry to `inbox`, and gives any that must be sent in reply.
    pub fn receive(&mut self, bytes: &[u8], inbox: &mut Vec<u8>) -> Result<Vec<u8>> {
        match self {
            Self::Plain => inbox.extend_from_slice(bytes),
            Self::Open(unframer) => {
                if unframer.push(bytes, inbox)? {
                    return Ok(websocket::frame(Role::Client, PONG, b""));
                }
            }
            Self::Opening { response, greeting } => {
                response.extend_from_slice(bytes);
                let mut windows = response.windows(END_OF_HEADERS.len());
                if let Some(end) = windows.position(|window| window == END_OF_HEADERS) {
                    let headers = String::from_utf8_lossy(&response[..end]);
                    ensure!(headers.starts_with("HTTP/1.1 101"), "no WebSocket: {headers}");
                    let mut unframer = Unframer::default();
                    unframer.push(&response[end + END_OF_HEADERS.len()..], inbox)?;
                    let greeting = std::mem::take(greeting);
                    *self = Self::Open(unframer);
                    return Ok(greeting);
                }
            }
        }
        Ok(Vec::new())
    }
}
