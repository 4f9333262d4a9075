//! The bytes with which each server is joined and spoken to.
//!
//! The host speaks and the others listen. sadari does not echo to the speaker, so with Redis and
//! NATS the host does not subscribe. Their channel is `c`, to keep their framing short.

use super::member::{Member, Seat};
use crate::contender::Contender;
use crate::floor;

impl Contender {
    /// Sent at once, without waiting for a prompt.
    pub(super) fn greeting(self, member: &Member) -> String {
        let name = member.seat.name();
        match (self, member.seat.room) {
            (Self::Sadari, Some(room)) => format!("/join r{room}\n{name}\n"),
            (Self::Sadari | Self::Floor, _) => format!("{name}\n"),
            (Self::Redis, _) if member.is_host => redis_array(&["PING"]),
            (Self::Redis, _) => redis_array(&["SUBSCRIBE", "c"]),
            (Self::Nats, _) => {
                let subscription = if member.is_host { "" } else { "SUB c 1\r\n" };
                format!("CONNECT {{\"verbose\":false}}\r\n{subscription}PING\r\n")
            }
        }
    }

    /// The part of the answer that shows that the member is in.
    pub(super) fn welcome(self, member: &Member) -> &'static str {
        match self {
            Self::Sadari => "봉인 코드: ",
            Self::Floor => floor::WELCOME,
            Self::Redis if !member.is_host => ":1\r\n",
            Self::Redis | Self::Nats => "PONG\r\n",
        }
    }

    /// What the host writes to say these lines.
    pub(super) fn publication(self, lines: &[String]) -> String {
        let frame = |line: &String| match self {
            Self::Sadari | Self::Floor => format!("{line}\n"),
            Self::Redis => redis_array(&["PUBLISH", "c", line]),
            Self::Nats => format!("PUB c {}\r\n{line}\r\n", line.len()),
        };
        let end = if self == Self::Floor { "\n" } else { "" };
        lines.iter().map(frame).collect::<String>() + end
    }

    /// What every listener must then receive.
    pub(super) fn delivery(self, host: Seat, lines: &[String]) -> String {
        let frame = |line: &String| match self {
            Self::Sadari => format!("<{}> {line}\n", host.name()),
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
            Self::Sadari | Self::Floor | Self::Nats => String::new(),
        }
    }
}

fn redis_array(items: &[&str]) -> String {
    let bulk = |item: &&str| format!("${}\r\n{item}\r\n", item.len());
    format!("*{}\r\n{}", items.len(), items.iter().map(bulk).collect::<String>())
}
