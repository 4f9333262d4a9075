//! Nothing is going on, and every line is chat.

use super::paste::{Pasted, Reading};
use super::{Activity, Next};
use crate::event::{Cancellation, Fault, Notice, Situation};
use crate::game::Name;
use crate::input::{Import, table};
use crate::input::{Line, Paste, answer};
use crate::room::ids::Viewer;
use crate::room::state::{Context, Voice};

/// So many names in a row, right after a column, are the rest of it rather than chat.
const SUSPICIOUS_NAMES: u8 = 2;

#[derive(Default)]
pub struct Idle {
    /// Right after a pasted column: how many names the host has since sent as chat.
    late_names: Option<u8>,
    follows_table: bool,
    /// A table whose columns the host has been asked to choose.
    unread_table: Option<Pasted>,
}

impl Idle {
    pub fn after_column() -> Self {
        Self { late_names: Some(0), ..Self::default() }
    }

    pub fn after_table(unread_table: Option<Pasted>) -> Self {
        Self { late_names: Some(0), follows_table: true, unread_table }
    }

    /// An empty cell ends a column early, and so does CR LF pasted into a terminal that turns CR
    /// into LF. The rest then goes out as chat, which the host may never notice unless told.
    fn watch_for_late_names(&mut self, host: &Viewer, chat: &Line, cx: &mut Voice) {
        let Some(so_far) = self.late_names.take() else { return };
        if answer::name(chat, Name::SHORT).is_err() {
            return;
        }
        if so_far + 1 == SUSPICIOUS_NAMES {
            cx.notify(host.seat, Notice::ColumnEnded);
        } else {
            self.late_names = Some(so_far + 1);
        }
    }
}

impl Activity for Idle {
    fn situation(&self) -> Situation {
        Situation::Idle
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        // The rest of a table may have phone numbers in it.
        if self.follows_table && cx.is_host(who) && !line.is_empty() {
            if table::looks_like_a_row(&line.row()) {
                return Err(Fault::StrayRow);
            }
            self.follows_table = false;
        }
        cx.chat(who, line)?;
        if cx.is_host(who) && !line.is_empty() {
            self.watch_for_late_names(who, line, cx);
        }
        Ok(Next::stay())
    }

    fn give_way(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn choose_columns(&mut self, import: &Import, cx: &Context) -> Option<Next> {
        Some(Reading::of(self.unread_table.take()?, import, Paste::Table, cx))
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::NoRound)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Voice) -> Next {
        Next::idle()
    }
}
