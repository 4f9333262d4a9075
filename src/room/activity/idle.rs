//! Nothing is going on, and every line is chat.

use super::{Activity, Behaviour, Next};
use crate::event::{Cancellation, Fault, Notice, Situation};
use crate::game::Name;
use crate::input::table::{self, Table};
use crate::input::{Line, answer};
use crate::room::context::Context;
use crate::room::ids::Viewer;

/// So many names in a row, right after a column, are the rest of it rather than chat.
const SUSPICIOUS_STRAYS: u8 = 2;

#[derive(Default)]
pub struct Idle {
    /// Right after a pasted column: how many names the host has since sent as chat.
    strays: Option<u8>,
    follows_table: bool,
    /// A table whose columns the host has been asked to choose.
    unread_table: Option<Table>,
}

impl Idle {
    pub fn after_column() -> Self {
        Self { strays: Some(0), ..Self::default() }
    }

    pub fn after_table(unread_table: Option<Table>) -> Self {
        Self { strays: Some(0), follows_table: true, unread_table }
    }

    pub fn unread_table(&self) -> Option<&Table> {
        self.unread_table.as_ref()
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
    fn situation(&self) -> Situation {
        Situation::Idle
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        // The rest of a table may have phone numbers in it.
        if self.follows_table && cx.is_host(who) && !line.is_empty() {
            if table::starts_a_table(&line.row()) || line.row().matches([',', ';']).count() > 1 {
                return Err(Fault::StrayRow);
            }
            self.follows_table = false;
        }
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
