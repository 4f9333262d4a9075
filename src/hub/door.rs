//! What the connection loop needs of a transport.

use std::io;
use std::task::{Context, Poll};

use crate::input::{Charset, Format, Input, Setting};

#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    Input(Input),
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
    /// Whether a lost connection keeps its seat for a while.
    const HOLDS_SEAT: bool;

    /// The next arrival. The door may add replies of its own to `outbox`.
    fn poll_receive(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<Arrival>;

    /// Sends whole lines, and removes from `outbox` what it has taken. Ready once all are out.
    fn poll_send(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) -> Poll<io::Result<()>>;

    /// Closes so that what was sent still arrives. The caller sets the deadline.
    fn close(&mut self) -> impl Future<Output = ()> + Send;

    /// Takes note of a setting. Returns whether it makes sense at this door.
    fn adopt(&mut self, setting: Setting) -> bool;

    fn charset(&self) -> Charset;

    fn uses_crlf(&self) -> bool;
}
