//! Nothing is going on, and every line is chat.

use super::{Activity, Behaviour, Next};
use crate::event::{Cancellation, Fault, Notice};
use crate::game::Name;
use crate::input::{Line, answer};
use crate::room::context::Context;
use crate::room::ids::Viewer;

/// So many names in a row, right after a column, are the rest of it rather than chat.
const SUSPICIOUS_STRAYS: u8 = 2;

#[derive(Default)]
pub struct Idle {
    /// Right after a pasted column: how many names the host has since sent as chat.
    strays: Option<u8>,
}

impl Idle {
    pub fn after_column() -> Self {
        Self { strays: Some(0) }
    }

    /// An empty cell ends a column early, and so does CR LF pasted into a terminal that turns CR
    /// into LF. The rest then goes out as chat, which the host may never notice unless told.
    fn watch_for_strays(&mut self, host: &Viewer, chat: &Line, cx: &mut Context) {
        let Some(so_far) = self.strays.take() else { return };
        if answer::name(chat, Name::SHORT).is_err() {
            return;
        }
        if so_far + 1 == SUSPICIOUS_STRAYS {
            cx.out.notify(host.seat, Notice::ColumnEnded);
        } else {
            self.strays = Some(so_far + 1);
        }
    }
}

impl Behaviour for Idle {
    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        cx.chat(who, line)?;
        if cx.is_host(who) && !line.is_empty() {
            self.watch_for_strays(who, line, cx);
        }
        Ok(None)
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::NoRound)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        Some(Activity::idle())
    }
}
