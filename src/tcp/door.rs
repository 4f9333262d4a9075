//! One TCP client: its line endings, its character set, and whether it is telnet.

use std::io;
use std::mem::take;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::time::Instant;

use super::codec::LineCodec;
use super::reader::{LineReader, Read};
use super::telnet::{DO_BINARY, DO_TIMING_MARK};
use crate::config::{Config, Newline, Start, Telnet};
use crate::hub::{Arrival, Door, Stream, poll_read, poll_write};
use crate::input::{BadInput, Charset, Format, Input, Setting, Syntax};
use crate::net::close_gently;

/// A script answers the menu at once. A person takes at least this long.
const HUMAN_DELAY: Duration = Duration::from_millis(300);

pub struct TcpDoor<S> {
    stream: S,
    reader: LineReader,
    newline: Newline,
    binary: Binary,
    /// When the menu was shown, for as long as the first line could still look typed by hand.
    menu_shown: Option<Instant>,
    /// Whether the view is left to how the menu is answered.
    looks_for_person: bool,
    /// Telnet showed itself in the middle of the line being read, too late for that line.
    asked_mid_line: bool,
    /// The opening menu goes out before anything is known of the client.
    is_opening_menu: bool,
}

/// Whether to send `IAC DO BINARY`. Telnet needs it, and it would litter `nc` and break scripts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Binary {
    Never,
    IfTelnet,
    Due,
    Asked,
}

impl<S: Stream> TcpDoor<S> {
    pub fn new(stream: S, config: &Config) -> Self {
        let has_menu = config.start == Start::Menu;
        Self {
            stream,
            reader: LineReader::new(LineCodec::new(config.limits.line_bytes)),
            newline: config.newline,
            binary: match config.telnet {
                Telnet::Auto => Binary::IfTelnet,
                Telnet::Always => Binary::Due,
                Telnet::Never => Binary::Never,
            },
            menu_shown: None,
            looks_for_person: config.color.is_none() && config.rules.syntax != Syntax::Strict,
            asked_mid_line: false,
            is_opening_menu: has_menu,
        }
    }

    fn arrival(&mut self, read: Read, outbox: &mut Vec<u8>) -> Arrival {
        let is_by_hand = matches!(read, Read::Input(Input::Line(_) | Input::Bad(_)))
            && self.menu_shown.take().is_some_and(|shown| shown.elapsed() >= HUMAN_DELAY);
        let typed_into_telnet = is_by_hand && self.reader.codec.saw_cr;
        if self.binary == Binary::IfTelnet && (typed_into_telnet || self.reader.codec.saw_telnet) {
            self.binary = Binary::Asked;
            self.asked_mid_line = self.reader.codec.is_mid_line();
            outbox.extend(DO_BINARY);
        }
        let was_too_late = matches!(read, Read::Input(_)) && take(&mut self.asked_mid_line);
        match read {
            Read::Input(Input::Bad(BadInput::BadEncoding)) if was_too_late => {
                Arrival::Input(Input::Bad(BadInput::DamagedByTelnet))
            }
            // The reply goes first, or the advice on how to leave would never be shown.
            Read::Input(Input::Interrupt) if self.reader.unread().starts_with(&DO_TIMING_MARK) => {
                if let Some(mark) = self.reader.next() {
                    self.arrival(mark, outbox);
                }
                Arrival::Input(Input::Interrupt)
            }
            Read::Input(Input::Line(line))
                if is_by_hand && self.looks_for_person && line.is_empty() =>
            {
                Arrival::Person(Input::Line(line))
            }
            Read::Input(input) => Arrival::Input(input),
            Read::Telnet(command) => {
                outbox.extend(command.reply(self.binary == Binary::Asked).into_iter().flatten());
                Arrival::Signal
            }
            Read::End => Arrival::End,
        }
    }

    fn poll_fill(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let was_mid_line = self.reader.codec.is_mid_line();
        ready!(poll_read(&mut self.stream, cx, |bytes| self.reader.push(bytes)))?;
        // Windows telnet sends key by key, and stops echoing if the server negotiates.
        if was_mid_line {
            self.menu_shown = None;
        }
        Poll::Ready(Ok(()))
    }
}

impl<S: Stream> Door for TcpDoor<S> {
    const FORMAT: Format = Format::Text;
    const HOLDS_SEAT: bool = false;

    fn poll_receive(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival> {
        // On a busy server, the menu may go out long after the connection was accepted.
        if take(&mut self.is_opening_menu) {
            self.menu_shown = Some(Instant::now());
        }
        if self.binary == Binary::Due {
            self.binary = Binary::Asked;
            outbox.splice(..0, DO_BINARY);
        }
        loop {
            if let Some(read) = self.reader.next() {
                return Poll::Ready(self.arrival(read, outbox));
            }
            // Half a line before a reset is not a last line.
            if ready!(self.poll_fill(cx)).is_err() {
                return Poll::Ready(Arrival::End);
            }
        }
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<io::Result<()>> {
        poll_write(&mut self.stream, cx, outbox)
    }

    async fn close(&mut self) {
        close_gently(&mut self.stream).await;
    }

    fn adopt(&mut self, setting: Setting) -> bool {
        if let Setting::Charset(charset) = setting {
            self.reader.decoder.choose(charset);
        }
        true
    }

    fn charset(&self) -> Charset {
        self.reader.decoder.charset()
    }

    /// A bare LF staircases in PuTTY, and a CR spoils `diff` and `grep`.
    fn uses_crlf(&self) -> bool {
        let codec = &self.reader.codec;
        let negotiates = matches!(self.binary, Binary::Due | Binary::Asked);
        match self.newline {
            Newline::Auto => self.is_opening_menu || codec.saw_cr || codec.saw_telnet || negotiates,
            fixed => fixed == Newline::Crlf,
        }
    }
}
