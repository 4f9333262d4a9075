//! The door for `nc` and telnet.

mod charset;
mod codec;
mod door;
mod reader;
mod telnet;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use door::TcpDoor;
pub use reader::{LineReader, Read};
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::config::Newline;
use crate::event::Event;
use crate::hub::{Hub, Refusal};
use crate::net::{Listener, close_gently};
use crate::view::View;

const REFUSAL_LINGER: Duration = Duration::from_secs(1);

pub async fn accept(hub: Arc<Hub>, listener: Listener) {
    loop {
        let (stream, address) = listener.accept().await;
        match hub.admit(address) {
            Ok(permit) => hub.serve(TcpDoor::new(stream, &hub.config), hub.config.start, permit),
            Err(refusal) => refuse(&hub, stream, refusal),
        }
    }
}

fn refuse(hub: &Hub, mut stream: TcpStream, Refusal { fault, may_linger }: Refusal) {
    let mut line = Vec::new();
    let view =
        View { style: hub.style(), crlf: hub.config.newline != Newline::Lf, ..View::default() };
    view.render(&Event::Error(fault), &mut line);
    // A new socket always has room for one line, so this needs no task.
    if let (Ok(_), Some(turn)) = (SockRef::from(&stream).send(&line), may_linger) {
        hub.spawn(async move {
            let _ = timeout(REFUSAL_LINGER, close_gently(&mut stream)).await;
            drop(turn);
        });
    }
}
