//! The bytes with which each server is joined and spoken to.
//!
//! The host speaks and the others listen. sadari does not echo to the speaker, so with Redis and
//! NATS the host does not subscribe. Their channel is `c`, to keep their framing short.

use super::link::Framing;
use super::member::Seat;
use super::{Target, colour};
use crate::contender::Dialect;
use crate::floor;

impl Target {
    pub(super) fn framing(self) -> Framing {
        match self.dialect {
            _ if !self.is_websocket => Framing::None,
            Dialect::Nats => Framing::Whole,
            _ => Framing::EachLine,
        }
    }

    /// Sent at once, without waiting for a prompt.
    pub(super) fn greeting(self, seat: Seat, is_host: bool) -> String {
        let name = seat.name();
        match (self.dialect, seat.room) {
            (Dialect::SadariJson, _) => {
                let format = if self.is_websocket { "" } else { "/format json\n" };
                let room = seat.room_name();
                // What the page sends, with the `/ping` by which it finds the end of each answer.
                format!(
                    "{format}/lang ko\n/ping 1\n/resume\n/ping 2\n/name {name}\n/ping 3\n\
                     /join {room}\n/ping 4\n/mine\n/ping in\n"
                )
            }
            (Dialect::SadariText | Dialect::SadariColour, Some(_)) => {
                format!("/join {}\n{name}\n", seat.room_name())
            }
            (Dialect::SadariText | Dialect::SadariColour | Dialect::Floor, _) => {
                format!("{name}\n")
            }
            (Dialect::Redis, _) if is_host => redis_array(&["PING"]),
            (Dialect::Redis, _) => redis_array(&["SUBSCRIBE", "c"]),
            (Dialect::Nats, _) => {
                let subscription = if is_host { "" } else { "SUB c 1\r\n" };
                format!("CONNECT {{\"verbose\":false}}\r\n{subscription}PING\r\n")
            }
        }
    }
}

impl Dialect {
    pub(super) fn is_sadari(self) -> bool {
        matches!(self, Self::SadariText | Self::SadariColour | Self::SadariJson)
    }

    /// The part of the answer that shows that the member is in.
    pub(super) fn welcome(self, is_host: bool) -> &'static str {
        match self {
            Self::SadariText | Self::SadariColour => "봉인 코드: ",
            Self::SadariJson => "{\"type\":\"pong\",\"text\":\"in\"}\n",
            Self::Floor => floor::WELCOME,
            Self::Redis if !is_host => ":1\r\n",
            Self::Redis | Self::Nats => "PONG\r\n",
        }
    }

    /// sadari's answer to `/ping` with this text.
    pub(super) fn pong(self, text: &str) -> String {
        match self {
            Self::SadariJson => format!("{{\"type\":\"pong\",\"text\":\"{text}\"}}\n"),
            Self::SadariColour => format!("pong {text}\n{}", colour::AFTER_A_ROW),
            _ => format!("pong {text}\n"),
        }
    }

    /// What the host writes to say these lines.
    pub(super) fn publication(self, lines: &[String]) -> String {
        let frame = |line: &String| match self {
            Self::SadariText | Self::SadariColour | Self::SadariJson | Self::Floor => {
                format!("{line}\n")
            }
            Self::Redis => redis_array(&["PUBLISH", "c", line]),
            Self::Nats => format!("PUB c {}\r\n{line}\r\n", line.len()),
        };
        let end = if self == Self::Floor { "\n" } else { "" };
        lines.iter().map(frame).collect::<String>() + end
    }

    /// What every listener must then receive.
    pub(super) fn delivery(self, host: Seat, lines: &[String]) -> String {
        let host = host.name();
        let frame = |line: &String| match self {
            Self::SadariText => format!("<{host}> {line}\n"),
            Self::SadariColour => colour::chat(&host, line),
            Self::SadariJson => {
                format!("{{\"type\":\"chat\",\"from\":\"{host}\",\"text\":\"{line}\"}}\n")
            }
            Self::Floor => format!("{line}\n"),
            Self::Redis => redis_array(&["message", "c", line]),
            Self::Nats => format!("MSG c 1 {}\r\n{line}\r\n", line.len()),
        };
        lines.iter().map(frame).collect()
    }

    /// What the host must receive for each line.
    pub(super) fn acknowledgement(self, listeners: usize) -> String {
        match self {
            Self::Redis => format!(":{listeners}\r\n"),
            _ => String::new(),
        }
    }
}

fn redis_array(items: &[&str]) -> String {
    let bulk = |item: &&str| format!("${}\r\n{item}\r\n", item.len());
    format!("*{}\r\n{}", items.len(), items.iter().map(bulk).collect::<String>())
}
