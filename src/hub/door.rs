//! What the connection loop needs of a transport.

use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use crate::event::Event;
use crate::input::{Charset, Format, Input, Setting};

const READ_BYTES: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    Input(Input),
    /// A first line which shows that a person is typing, who should have the colour view.
    Person(Input),
    /// Something that the door dealt with itself, such as a telnet option.
    Signal,
    /// There will be no more input. Output may still be read.
    End,
}

/// A way in: it reads lines and writes batches of them.
///
/// The methods poll, so that the loop can wait on a door and a room at once, and give up either
/// wait without losing a byte.
pub trait Door: Send + 'static {
    const FORMAT: Format;
    /// Whether each line that is sent is a WebSocket frame.
    const FRAMED: bool = false;
    /// Whether a lost connection keeps its seat for a while.
    const HOLDS_SEAT: bool;

    /// The next arrival. The door may add replies of its own to `outbox`.
    fn poll_receive(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival>;

    /// Sends whole lines, and removes from `outbox` what it has taken. Ready once all are out.
    fn poll_send(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<io::Result<()>>;

    /// Sees an event that may be the reason to close, for a door that closes with a code.
    fn note(&mut self, _event: &Event) {}

    /// Closes so that what was sent still arrives. The caller sets the deadline.
    fn close(&mut self) -> impl Future<Output = ()> + Send;

    /// Takes note of a setting. Returns whether it makes sense at this door.
    fn adopt(&mut self, setting: Setting) -> bool;

    fn charset(&self) -> Charset;

    fn uses_crlf(&self) -> bool;
}

/// What a door talks through: a socket, or a pipe in a test.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

/// Reads through the stack, so that only a connection with unread input holds a buffer.
/// Gives the number of bytes that `take` was given, which is 0 at the end.
pub fn poll_read(
    stream: &mut impl Stream,
    cx: &mut Context<'_>,
    take: impl FnOnce(&[u8]),
) -> Poll<io::Result<usize>> {
    let mut space = [MaybeUninit::uninit(); READ_BYTES];
    let mut buffer = ReadBuf::uninit(&mut space);
    ready!(Pin::new(stream).poll_read(cx, &mut buffer))?;
    take(buffer.filled());
    Poll::Ready(Ok(buffer.filled().len()))
}

/// Removes from `outbox` what the stream has taken. Ready once it is empty.
pub fn poll_write(
    stream: &mut impl Stream,
    cx: &mut Context<'_>,
    outbox: &mut Vec<u8>,
) -> Poll<io::Result<()>> {
    while !outbox.is_empty() {
        match ready!(Pin::new(&mut *stream).poll_write(cx, outbox))? {
            0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
            written => drop(outbox.drain(..written)),
        }
    }
    Poll::Ready(Ok(()))
}
