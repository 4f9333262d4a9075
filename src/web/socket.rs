//! A WebSocket as a door: one message is one line, in either direction.

use std::error::Error;
use std::io;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use super::{Admission, REFUSAL_LIFETIME};
use crate::config::Start;
use crate::hub::{Arrival, Door, Hub};
use crate::protocol::{Charset, Event, Fault, Format, Input, Line, Setting, Style};
use crate::view::View;

/// The default of 128 KiB would be most of what a browser costs.
const READ_BUFFER_BYTES: usize = 1024;

/// A message cannot be skipped without storing it. Up to this far over the line limit it is
/// refused like any long line, and beyond that the connection is closed too.
const TOLERATED_EXCESS: usize = 64 << 10;

/// A phone that sleeps stops answering pings, although its kernel may still acknowledge them.
const PING_PERIOD: Duration = Duration::from_secs(20);
const MOST_SILENT_PERIODS: u8 = 3;

pub fn open(
    upgrade: WebSocketUpgrade,
    hub: Arc<Hub>,
    start: Start,
    admission: Admission,
) -> Response {
    let line_bytes = hub.config.limits.line_bytes;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(line_bytes + TOLERATED_EXCESS)
        .max_message_size(line_bytes + TOLERATED_EXCESS);
    upgrade.on_upgrade(async move |socket| {
        let mut door = WebDoor::new(socket, line_bytes);
        match admission {
            Ok(permit) => hub.serve(door, start, permit),
            Err(refusal) => {
                let style = Style { format: Format::Json, ..hub.style() };
                let mut line = Vec::new();
                View { style, ..View::default() }
                    .render(&Event::Error(refusal.fault.clone()), &mut line);
                let refuse = async {
                    if std::future::poll_fn(|cx| door.poll_send(cx, &mut line)).await.is_ok() {
                        door.close().await;
                    }
                };
                let _ = timeout(REFUSAL_LIFETIME, refuse).await;
            }
        }
    })
}

struct WebDoor {
    socket: WebSocket,
    line_bytes: usize,
    pings: Interval,
    silent_periods: u8,
}

impl WebDoor {
    fn new(socket: WebSocket, line_bytes: usize) -> Self {
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket, line_bytes, pings, silent_periods: 0 }
    }

    /// Ready if the browser has been silent for too long.
    fn poll_silence(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        while self.pings.poll_tick(cx).is_ready() {
            if self.silent_periods == MOST_SILENT_PERIODS {
                return Poll::Ready(());
            }
            self.silent_periods += 1;
            // A ping that cannot be sent goes unanswered, which is all that matters.
            if let Poll::Ready(Ok(())) = self.socket.poll_ready_unpin(cx) {
                let _ = self.socket.start_send_unpin(Message::Ping(Default::default()));
            }
        }
        Poll::Pending
    }

    fn too_long(&self) -> Arrival {
        Arrival::Input(Input::Bad(Fault::LineTooLong { limit: self.line_bytes }))
    }
}

impl Door for WebDoor {
    const FORMAT: Format = Format::Json;
    const HOLDS_SEAT: bool = true;

    fn poll_receive(&mut self, cx: &mut Context<'_>, _outbox: &mut Vec<u8>) -> Poll<Arrival> {
        // Reading waits for the flush, or pongs would pile up for a client that only sends pings.
        if self.poll_silence(cx).is_ready() || ready!(self.socket.poll_flush_unpin(cx)).is_err() {
            return Poll::Ready(Arrival::End);
        }
        let message = ready!(self.socket.poll_next_unpin(cx));
        self.silent_periods = 0;
        Poll::Ready(match message {
            Some(Ok(Message::Text(text))) if text.len() > self.line_bytes => self.too_long(),
            Some(Ok(Message::Text(text))) => Arrival::Input(Input::Line(Line::new(&text))),
            Some(Ok(Message::Binary(_))) => Arrival::Input(Input::Bad(Fault::BinaryMessage)),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Arrival::Signal,
            // After an error the stream ends, so this is the last thing that the client is told.
            Some(Err(error)) if is_oversized(&error) => self.too_long(),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Arrival::End,
        })
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<io::Result<()>> {
        let mut taken = 0;
        let queued = outbox.split_inclusive(|&byte| byte == b'\n').try_for_each(|line| {
            // The error is `None` while the socket is full.
            let Poll::Ready(ready) = self.socket.poll_ready_unpin(cx) else { return Err(None) };
            let message =
                Message::text(String::from_utf8_lossy(line.trim_ascii_end()).into_owned());
            taken += line.len();
            ready.and_then(|()| self.socket.start_send_unpin(message)).map_err(Some)
        });
        outbox.drain(..taken);
        match queued {
            Ok(()) => self.socket.poll_flush_unpin(cx).map_err(io::Error::other),
            Err(Some(error)) => Poll::Ready(Err(io::Error::other(error))),
            Err(None) => Poll::Pending,
        }
    }

    async fn close(&mut self) {
        if self.socket.close().await.is_ok() {
            while let Some(Ok(_)) = self.socket.next().await {}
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

fn is_oversized(error: &axum::Error) -> bool {
    matches!(error.source().and_then(|it| it.downcast_ref()), Some(tungstenite::Error::Capacity(_)))
}
