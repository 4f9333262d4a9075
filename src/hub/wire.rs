//! A door with the bytes that wait to go out through it.
//!
//! Output gathers in the outbox until there is nothing more to do at once, and then leaves in one
//! write. Nothing is read during that write, so a client that does not read its answers simply
//! stops being read.

use std::future::{pending, poll_fn};
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::yield_now;
use tokio::time::{sleep, timeout};

use super::live_room::Eviction;
use super::membership::Membership;
use super::playback::Playback;
use super::{Arrival, Door, Hub};
use crate::event::{Event, Fault};
use crate::input::{Setting, Style, Verb};
use crate::view::View;
use crate::view::colour::{RUN, TO_THE_LAST_ROW, Verbs};

/// The outbox is sent when it has this much, even if more could be added.
pub const BATCH_BYTES: usize = 64 << 10;

/// How long a client may take to accept one outbox.
const WRITE_TIMEOUT: Duration = Duration::from_secs(120);

/// How long the last words are offered to a client that has already been too slow.
const LAST_CHANCE: Duration = Duration::from_secs(5);

/// How long input is drained after the last byte is sent.
const LINGER: Duration = Duration::from_secs(5);

/// The same during a shutdown. `nc` never closes its side, and would use up all of the grace.
const LINGER_AT_SHUTDOWN: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Everything said is still to be sent.
    Orderly,
    TooSlow,
    Lost,
}

pub struct Wire<D> {
    door: D,
    style: Style,
    used: Verbs,
    outbox: Vec<u8>,
    /// While a path runs, all that is rendered passes through this on its way to the outbox.
    playback: Option<Box<Playback>>,
}

impl<D: Door> Wire<D> {
    pub fn new(door: D, style: Style) -> Self {
        let mut wire = Self {
            door,
            style: Style::default(),
            used: Verbs::default(),
            outbox: Vec::new(),
            playback: None,
        };
        wire.restyle(Style { format: D::FORMAT, ..style });
        wire
    }

    pub fn view(&self) -> View {
        View {
            style: self.style,
            charset: self.door.charset(),
            crlf: self.door.uses_crlf(),
            framed: D::FRAMED,
            interrupts_typing: true,
            used: self.used,
        }
    }

    pub fn apply(&mut self, setting: Setting) -> Result<(), Fault> {
        if !self.door.adopt(setting) {
            let is_charset = matches!(setting, Setting::Charset(_));
            return Err(Fault::Unavailable(if is_charset { Verb::Charset } else { Verb::Format }));
        }
        let mut style = self.style;
        style.apply(setting);
        self.restyle(style);
        Ok(())
    }

    pub fn note_use(&mut self, verb: Verb) {
        self.used = self.used.with(verb);
    }

    pub fn say(&mut self, event: &Event) {
        self.door.note(event);
        self.render(|view, out| view.render(event, out));
    }

    /// Shows the door an event that went straight into the outbox.
    pub fn note(&mut self, event: &Event) {
        self.door.note(event);
    }

    /// Lets `write` add to the output, in this connection's view.
    pub fn render<T>(&mut self, write: impl FnOnce(View, &mut Vec<u8>) -> T) -> T {
        let view = self.view();
        if let Some(playback) = &mut self.playback {
            return write(view, playback.script());
        }
        // Earlier bytes may be a reply to telnet, in which any byte can look like a mark.
        let start = self.outbox.len();
        let outcome = write(view, &mut self.outbox);
        if view.style.is_coloured() && self.outbox[start..].contains(&RUN) {
            self.playback = Some(Box::new(Playback::new(self.outbox.split_off(start))));
        }
        outcome
    }

    /// Whether there is anything to send now.
    pub fn has_output(&mut self, cx: &mut Context<'_>) -> bool {
        if let Some(playback) = &mut self.playback {
            playback.advance(cx, &mut self.outbox);
        }
        // An idle connection should keep no buffer.
        self.playback.take_if(|playback| playback.len() == 0);
        !self.outbox.is_empty()
    }

    /// Pending while the outbox is full.
    pub fn poll_receive(&mut self, cx: &mut Context<'_>) -> Poll<Arrival> {
        let scripted = self.playback.as_ref().map_or(0, |playback| playback.len());
        if self.outbox.len() + scripted >= BATCH_BYTES {
            return Poll::Pending;
        }
        self.door.poll_receive(cx, &mut self.outbox)
    }

    pub async fn send(&mut self, hub: &Hub, membership: Option<&Membership>) -> Result<(), Ending> {
        let was_full = self.outbox.len() >= BATCH_BYTES;
        let mut stall = None;
        poll_fn(|cx| match self.door.poll_send(cx, &mut self.outbox) {
            Poll::Ready(sent) => Poll::Ready(sent.map_err(|_| Ending::Lost)),
            Poll::Pending => {
                let stall = stall.get_or_insert_with(|| Box::pin(stalled(hub, membership)));
                stall.poll_unpin(cx).map(Err)
            }
        })
        .await?;
        // An idle connection should keep no buffer.
        self.outbox = Vec::new();
        if was_full {
            yield_now().await;
        }
        Ok(())
    }

    /// Sends what is left, and closes so that it still arrives.
    pub async fn close(&mut self, hub: &Hub, ending: Ending) {
        let time_allowed = match ending {
            Ending::Orderly => WRITE_TIMEOUT,
            Ending::TooSlow => LAST_CHANCE,
            Ending::Lost => return,
        };

        if let Some(playback) = &mut self.playback {
            playback.skip_to_end(&mut self.outbox);
        }
        let farewell = async {
            let sending = poll_fn(|cx| self.door.poll_send(cx, &mut self.outbox));
            if let Ok(Ok(())) = timeout(time_allowed, sending).await {
                // Past the deadline, the kernel goes on sending by itself.
                tokio::select! {
                    biased;
                    _ = timeout(LINGER, self.door.close()) => {}
                    () = hub.shutdown.cancelled().then(|()| sleep(LINGER_AT_SHUTDOWN)) => {}
                }
            }
        };
        tokio::select! {
            biased;
            () = farewell => {}
            () = hub.halt.cancelled() => {}
        }
    }

    fn restyle(&mut self, style: Style) {
        let transition: &[u8] = match (self.style.is_coloured(), style.is_coloured()) {
            (false, true) => TO_THE_LAST_ROW,
            // Escapes follow the last line feed, and a script needs its first line to be clean.
            (true, false) if self.door.uses_crlf() => b"\r\n",
            (true, false) => b"\n",
            _ => b"",
        };
        self.render(|_, out| out.extend_from_slice(transition));
        self.style = style;
    }
}

/// Waits beside a blocked write, for a reason to give it up.
async fn stalled(hub: &Hub, membership: Option<&Membership>) -> Ending {
    // The write may only have been put off to let other tasks run.
    yield_now().await;
    let eviction = async {
        match membership {
            Some(membership) => poll_fn(|cx| membership.poll_eviction(cx)).await,
            None => pending().await,
        }
    };
    tokio::select! {
        eviction = eviction => match eviction {
            Eviction::Overrun => Ending::TooSlow,
            Eviction::Dismissed => Ending::Orderly,
        },
        () = sleep(WRITE_TIMEOUT) => Ending::Lost,
        () = hub.halt.cancelled() => Ending::Lost,
    }
}
