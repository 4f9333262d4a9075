//! A WebSocket as a door: one message is one line, in either direction.

use crate::input::BadInput;
use std::future::poll_fn;
use std::io;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{Admission, REFUSAL_LIFETIME};
use crate::config::Start;
use crate::event::Event;
use crate::hub::{Arrival, Door, Hub, Refusal};
use crate::input::{Charset, Format, Input, Line, Setting, Style};
use crate::net::close_gently;
use crate::view::View;

/// The default of 128 KiB would be most of what a browser costs.
const READ_BUFFER_BYTES: usize = 1024;

/// A message cannot be skipped without storing it. Up to this far over the line limit it is
/// refused like any long line, and beyond that the connection is closed too.
const TOLERATED_EXCESS: usize = 64 << 10;

/// A phone that sleeps stops answering pings, although its kernel may still acknowledge them.
const PING_PERIOD: Duration = Duration::from_secs(20);
const MOST_SILENT_PERIODS: u8 = 3;

/// Not axum's `WebSocket`, which hides the stream that a gentle close has to drain.
type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// Answers the handshake, and lets the browser in once that answer has been sent.
pub fn open(request: Request, hub: Arc<Hub>, start: Start, admission: Admission) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    Arc::clone(&hub).spawn(async move {
        let Ok(stream) = hyper::upgrade::on(request).await else { return };
        let door = WebDoor::new(stream, hub.config.limits.line_bytes).await;
        match admission {
            Ok(permit) => hub.serve(door, start, permit),
            Err(refusal) => drop(timeout(REFUSAL_LIFETIME, refuse(&hub, door, &refusal)).await),
        }
    });
    response
}

async fn refuse(hub: &Hub, mut door: WebDoor, refusal: &Refusal) {
    let style = Style { format: Format::Json, ..hub.style() };
    let mut line = Vec::new();
    View { style, ..View::default() }.render(&Event::Error(refusal.fault.clone()), &mut line);
    if poll_fn(|cx| door.poll_send(cx, &mut line)).await.is_ok() {
        door.close().await;
    }
}

struct WebDoor {
    socket: WebSocket,
    line_bytes: usize,
    pings: Interval,
    silent_periods: u8,
}

impl WebDoor {
    async fn new(stream: Upgraded, line_bytes: usize) -> Self {
        let largest = Some(line_bytes + TOLERATED_EXCESS);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(largest)
            .max_message_size(largest);
        let socket =
            WebSocket::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config)).await;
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
        Arrival::Input(Input::Bad(BadInput::LineTooLong { limit: self.line_bytes }))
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
            Some(Ok(Message::Binary(_))) => Arrival::Input(Input::Bad(BadInput::BinaryMessage)),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => Arrival::Signal,
            // After an error the stream ends, so this is the last thing that the client is told.
            Some(Err(Error::Capacity(_))) => self.too_long(),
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
        if SinkExt::close(&mut self.socket).await.is_ok() {
            close_gently(self.socket.get_mut()).await;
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
