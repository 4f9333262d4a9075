//! Lets a colour view's output out at the pace of its runs.
//!
//! The room's news is rendered into the script as promptly as for anyone else, so only this one
//! connection ever waits, and all that follows a run stays behind it.

use std::task::Context;

use tokio::time::sleep;

use super::slot::Slot;
use crate::view::colour::{BEAT, BEAT_TIME, RUN};

/// With more than this waiting behind a run, its reader has fallen behind and should not be kept.
const BACKLOG_BYTES: usize = 16 << 10;

pub struct Playback {
    script: Vec<u8>,
    rest: Slot<()>,
}

impl Playback {
    pub fn new(script: Vec<u8>) -> Self {
        Self { script, rest: Slot::empty() }
    }

    /// For output to be rendered into.
    pub fn script(&mut self) -> &mut Vec<u8> {
        &mut self.script
    }

    pub fn len(&self) -> usize {
        self.script.len()
    }

    /// Moves what is due to `outbox`. The task is woken when more is.
    pub fn advance(&mut self, cx: &mut Context<'_>, outbox: &mut Vec<u8>) {
        let last = |mark| self.script.iter().rposition(|&byte| byte == mark);
        let Some(last_beat) = last(BEAT).filter(|beat| self.len() - beat <= BACKLOG_BYTES) else {
            return self.skip_to_end(outbox);
        };
        // A run gives way to the next one at once.
        if let Some(run) = last(RUN).filter(|&run| run < last_beat) {
            self.release(run + 1, outbox);
        }
        if self.rest.is_waiting() {
            if self.rest.poll(cx).is_pending() {
                return;
            }
            // A beat stays at the front of the script for as long as it lasts.
            self.release(1, outbox);
        }
        let Some(beat) = self.script.iter().position(|&byte| byte == BEAT) else {
            return self.skip_to_end(outbox);
        };
        self.release(beat, outbox);
        self.rest.set(sleep(BEAT_TIME));
        // The new timer has to be polled before it can wake anyone.
        cx.waker().wake_by_ref();
    }

    pub fn skip_to_end(&mut self, outbox: &mut Vec<u8>) {
        self.release(self.len(), outbox);
    }

    fn release(&mut self, bytes: usize, outbox: &mut Vec<u8>) {
        outbox.extend(self.script.drain(..bytes).filter(|&byte| byte != BEAT && byte != RUN));
        self.rest = Slot::empty();
    }
}
