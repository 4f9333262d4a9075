//! A WebSocket as a door: one message is one line, in either direction.
//!
//! The view frames what is sent, so the outbox goes to the socket as it is.

use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::frame::{CloseFrame, Frame};
use tungstenite::{Bytes, Error, Message};

use super::messages::MessageReader;
use crate::event::{Event, Fault, Parting};
use crate::hub::{Arrival, Door, Stream, poll_read, poll_write};
use crate::input::{BadInput, Charset, Format, Input, Line, Setting, Style};
use crate::net::close_gently;
use crate::view::View;

/// A message cannot be skipped without storing it. Up to this far over the line limit it is
/// refused like any long line, and beyond that the connection is closed too.
const TOLERATED_EXCESS: usize = 64 << 10;

/// A phone that sleeps stops answering pings, although its kernel may still acknowledge them.
const PING_PERIOD: Duration = Duration::from_secs(20);
const MOST_SILENT_PERIODS: u8 = 3;

pub struct WebDoor<S> {
    stream: S,
    messages: MessageReader,
    line_bytes: usize,
    pings: Interval,
    silent_periods: u8,
    has_ended: bool,
    /// Our Close repeats the client's code, or else gives the first reason that we had to close.
    close_code: Option<CloseCode>,
}

impl<S: Stream> WebDoor<S> {
    /// `already_read` is what came behind the handshake.
    pub fn new(stream: S, already_read: &[u8], line_bytes: usize) -> Self {
        let mut messages = MessageReader::new(line_bytes + TOLERATED_EXCESS);
        messages.push(already_read);
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            stream,
            messages,
            line_bytes,
            pings,
            silent_periods: 0,
            has_ended: false,
            close_code: None,
        }
    }

    /// Says why in an event, because a page cannot read an HTTP refusal of its WebSocket.
    pub async fn refuse(mut self, fault: Fault, style: Style) {
        let style = Style { format: Self::FORMAT, ..style };
        let mut outbox = Vec::new();
        let refusal = Event::Error(fault);
        self.note(&refusal);
        View { style, framed: true, ..View::default() }.render(&refusal, &mut outbox);
        if poll_fn(|cx| self.poll_send(cx, &mut outbox)).await.is_ok() {
            self.close().await;
        }
    }

    fn arrival(&mut self, message: Message, outbox: &mut Vec<u8>) -> Arrival {
        match message {
            Message::Text(text) if text.len() > self.line_bytes => self.too_long(),
            Message::Text(text) => Arrival::Input(Input::Line(Line::new(&text))),
            Message::Binary(_) => Arrival::Input(Input::Bad(BadInput::BinaryMessage)),
            Message::Ping(payload) => {
                append(Frame::pong(payload), outbox);
                Arrival::Signal
            }
            Message::Pong(_) | Message::Frame(_) => Arrival::Signal,
            Message::Close(frame) => {
                self.close_code = frame.map(|frame| frame.code);
                self.has_ended = true;
                Arrival::End
            }
        }
    }

    /// Nothing can be read after a message that could not be.
    fn give_up(&mut self, error: &Error) -> Arrival {
        let (code, arrival) = match error {
            Error::Capacity(_) => (CloseCode::Size, self.too_long()),
            Error::Utf8(_) => (CloseCode::Invalid, Arrival::End),
            _ => (CloseCode::Protocol, Arrival::End),
        };
        self.close_code = Some(code);
        self.has_ended = true;
        arrival
    }

    fn too_long(&self) -> Arrival {
        Arrival::Input(Input::Bad(BadInput::LineTooLong { limit: self.line_bytes }))
    }

    /// Ready once for each period: with a ping, or with the end if too many went unanswered.
    fn poll_silence(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival> {
        ready!(self.pings.poll_tick(cx));
        if self.silent_periods == MOST_SILENT_PERIODS {
            self.close_code = Some(CloseCode::Policy);
            return Poll::Ready(Arrival::End);
        }
        self.silent_periods += 1;
        append(Frame::ping(Bytes::new()), outbox);
        Poll::Ready(Arrival::Signal)
    }
}

impl<S: Stream> Door for WebDoor<S> {
    const FORMAT: Format = Format::Json;
    const FRAMED: bool = true;
    const HOLDS_SEAT: bool = true;

    fn poll_receive(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival> {
        while !self.has_ended {
            match self.messages.next() {
                Ok(Some(message)) => {
                    self.silent_periods = 0;
                    return Poll::Ready(self.arrival(message, outbox));
                }
                Ok(None) => {}
                Err(error) => return Poll::Ready(self.give_up(&error)),
            }
            match poll_read(&mut self.stream, cx, |bytes| self.messages.push(bytes)) {
                Poll::Ready(Ok(1..)) => {}
                Poll::Ready(Ok(0) | Err(_)) => self.has_ended = true,
                Poll::Pending => return self.poll_silence(cx, outbox),
            }
        }
        Poll::Ready(Arrival::End)
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<io::Result<()>> {
        poll_write(&mut self.stream, cx, outbox)
    }

    fn note(&mut self, event: &Event) {
        self.close_code = self.close_code.or(close_code_after(event));
    }

    /// This is also the answer to the client's Close, so it follows the answers to their last lines.
    async fn close(&mut self) {
        let reason = self.close_code.map(|code| CloseFrame { code, reason: "".into() });
        let mut last_frame = Vec::new();
        append(Frame::close(reason), &mut last_frame);
        if self.stream.write_all(&last_frame).await.is_ok() {
            close_gently(&mut self.stream).await;
        }
    }

    fn adopt(&mut self, setting: Setting) -> bool {
        !matches!(setting, Setting::Format(Format::Text) | Setting::Charset(Charset::Cp949))
    }

    fn charset(&self) -> Charset {
        Charset::Utf8
    }

    fn uses_crlf(&self) -> bool {
        false
    }
}

/// Other events end no connection, or end it with nothing wrong, and then the Close has no code.
fn close_code_after(event: &Event) -> Option<CloseCode> {
    match event {
        Event::Bye(Parting::Shutdown) => Some(CloseCode::Away),
        Event::Error(Fault::ServerFull | Fault::TooManyFromAddress) => Some(CloseCode::Again),
        Event::Error(Fault::TooManyAttempts | Fault::Idle { .. } | Fault::TooSlow) => {
            Some(CloseCode::Policy)
        }
        Event::Error(Fault::Internal) => Some(CloseCode::Error),
        _ => None,
    }
}

fn append(frame: Frame, outbox: &mut Vec<u8>) {
    frame.format(outbox).expect("writing to memory cannot fail");
}
