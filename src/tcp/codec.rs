//! Cuts bytes into lines.
//!
//! To `tokio_util`'s `LinesCodec` a telnet command or a bad byte is an error, which ends the
//! stream. Here they are items. All state is in the codec and it looks at one byte at a time, so
//! how the input was split into packets cannot change what it yields.

use std::io;
use std::mem::{replace, take};

use bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

use super::telnet::{Command, Parser, Token};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const NOT_TEXT: u8 = 0xff;

/// How HTTP, TLS and SSH begin. A web page can make a browser send a request to any port, and
/// its body would otherwise be taken for typed lines.
const FOREIGN_OPENINGS: [&[u8]; 13] = [
    b"GET /",
    b"HEAD /",
    b"POST /",
    b"PUT /",
    b"DELETE /",
    b"OPTIONS /",
    b"PATCH /",
    b"TRACE /",
    b"CONNECT /",
    b"PRI * HTTP",
    b"\x16\x03",
    b"SSH-1.",
    b"SSH-2.",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// Not yet decoded or cleaned, and without its line end.
    Line(Vec<u8>),
    TooLong,
    Interrupt,
    End,
    Telnet(Command),
}

#[derive(Debug)]
pub struct LineCodec {
    limit: usize,
    line: Vec<u8>,
    telnet: Parser,
    parameter_bytes: usize,
    skipping: Option<Skipping>,
    after_cr: bool,
    /// The foreign openings that the input may still turn out to be, as bits, and how far it got.
    suspects: (u16, u8),
    /// Whether the client has sent a CR, and a telnet command.
    pub saw_cr: bool,
    pub saw_telnet: bool,
}

/// What was too long. The rest of it is skipped without being stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skipping {
    Line,
    Parameters,
}

impl LineCodec {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            line: Vec::new(),
            telnet: Parser::default(),
            parameter_bytes: 0,
            skipping: None,
            after_cr: false,
            suspects: ((1 << FOREIGN_OPENINGS.len()) - 1, 0),
            saw_cr: false,
            saw_telnet: false,
        }
    }

    /// For a pipe, where no browser can be at the other end.
    pub fn trusting(self) -> Self {
        Self { suspects: (0, 0), ..self }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn is_mid_line(&self) -> bool {
        !self.line.is_empty()
    }

    fn feed(&mut self, byte: u8) -> Option<Frame> {
        if self.suspects.0 != 0 && self.completes_foreign_opening(byte) {
            self.line.clear();
            return Some(Frame::End);
        }
        match self.telnet.feed(byte) {
            Token::Nothing => None,
            Token::Text(byte) => self.text(byte),
            Token::Damaged(byte) => {
                let overflow = self.text(NOT_TEXT);
                overflow.or(self.text(byte))
            }
            Token::Parameter => self.parameter(),
            Token::Command(command) => self.command(command),
        }
    }

    fn completes_foreign_opening(&mut self, byte: u8) -> bool {
        let (suspects, matched) = &mut self.suspects;
        let at = usize::from(replace(matched, *matched + 1));
        FOREIGN_OPENINGS.iter().enumerate().any(|(bit, opening)| {
            if opening.get(at) != Some(&byte) {
                *suspects &= !(1 << bit);
            }
            *suspects & (1 << bit) != 0 && opening.len() == at + 1
        })
    }

    fn text(&mut self, byte: u8) -> Option<Frame> {
        let after_cr = replace(&mut self.after_cr, byte == b'\r');
        match byte {
            b'\n' | 0 if after_cr => None,
            // A CR ends the line at once, because some clients send nothing after it.
            b'\r' | b'\n' => {
                self.saw_cr |= byte == b'\r';
                let line = take(&mut self.line);
                self.skipping.take().is_none().then_some(Frame::Line(line))
            }
            CTRL_C => Some(self.drop_line(Frame::Interrupt)),
            _ if self.skipping.is_some() => None,
            CTRL_D if self.line.is_empty() => Some(Frame::End),
            _ if self.line.len() == self.limit => Some(self.overflow(Skipping::Line)),
            _ => {
                self.line.push(byte);
                None
            }
        }
    }

    fn parameter(&mut self) -> Option<Frame> {
        self.parameter_bytes += 1;
        if self.parameter_bytes <= self.limit {
            return None;
        }
        // Back to text, or a subnegotiation that never ends would leave the client unheard.
        self.telnet = Parser::Text;
        Some(self.overflow(Skipping::Parameters))
    }

    fn command(&mut self, command: Command) -> Option<Frame> {
        self.saw_telnet = true;
        self.parameter_bytes = 0;
        match command {
            Command::Interrupt => return Some(self.drop_line(Frame::Interrupt)),
            Command::EndOfFile => return Some(Frame::End),
            Command::EraseCharacter => return self.text(BACKSPACE),
            Command::EraseLine => self.line.clear(),
            Command::EndOfParameters => {
                self.skipping.take_if(|it| *it == Skipping::Parameters);
            }
            Command::Do(_) | Command::Will(_) | Command::Other => {}
        }
        Some(Frame::Telnet(command))
    }

    fn drop_line(&mut self, frame: Frame) -> Frame {
        (self.line, self.skipping) = (Vec::new(), None);
        frame
    }

    fn overflow(&mut self, what: Skipping) -> Frame {
        (self.line, self.skipping) = (Vec::new(), Some(what));
        Frame::TooLong
    }
}

impl Decoder for LineCodec {
    type Item = Frame;
    /// Required by the trait, and never returned.
    type Error = io::Error;

    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Frame>> {
        let found = input.iter().enumerate().find_map(|(at, &byte)| Some((at, self.feed(byte)?)));
        input.advance(found.as_ref().map_or(input.len(), |(at, _)| at + 1));
        Ok(found.map(|(_, frame)| frame))
    }

    fn decode_eof(&mut self, input: &mut BytesMut) -> io::Result<Option<Frame>> {
        let last_line =
            |codec: &mut Self| codec.is_mid_line().then(|| Frame::Line(take(&mut codec.line)));
        Ok(self.decode(input)?.or_else(|| last_line(self)))
    }
}
