//! The one place where a change is made: it is applied, noted for `/undo`, awaited and logged.

use super::changes;
use super::draws::Envelope;
use super::ids::PersonId;
use super::state::Context;
use super::steps::{Author, Change, Trace};
use crate::event::{Direction, Event, Fault, StorageTrouble};

#[derive(Debug, Default)]
pub struct Maker {
    /// Each envelope whose opening is not stored yet, as it was and as that left it.
    unstored_looks: Vec<(PersonId, Envelope, Envelope)>,
    /// Whether anything else is waiting to be stored.
    has_unstored_change: bool,
}

impl Maker {
    pub fn make(&mut self, change: Change, cx: &mut Context) {
        let is_settling = matches!(change, Change::Settle { .. });
        // These are confirmed as done even if they leave the book the same.
        let always_counts = match &change {
            Change::Free { people, .. } => !people.is_empty(),
            other => matches!(other, Change::Look(..)),
        };
        let by = if is_settling { cx.undo.take_sender() } else { cx.author() };
        if let Change::Look(_, look) = &change {
            self.unstored_looks.push((look.owner, look.before.clone(), look.after.clone()));
        } else {
            self.has_unstored_change = true;
        }
        let before = (cx.book.version(), cx.people().changes());
        let trace = changes::apply(change, cx);
        let has_changed = (cx.book.version(), cx.people().changes()) != before;

        // Even a change that changes nothing confirms the book as it is.
        if !matches!(trace, Trace::Nothing | Trace::Awaited) {
            if has_changed && cx.book.version() == before.0 {
                cx.book.raise_version();
            }
            cx.progress.await_book(&cx.book, cx.now);
        }
        // A command that changes nothing is no step.
        let is_command = matches!(trace, Trace::Step(..) | Trace::More(..) | Trace::Final(_));
        if is_command && !has_changed && !always_counts {
            return;
        }
        log(&trace, by.as_ref(), cx);
        if let (Trace::Step(step, _), Some(turn)) =
            (&trace, by.as_ref().and_then(|it| it.stands_in))
        {
            cx.inside.turns.add_draws(turn, step.draws());
        }
        if by.is_some() || !is_settling {
            cx.undo.note(trace, by);
        }
    }

    /// Called when nothing waits to be stored.
    pub fn all_is_stored(&mut self) {
        *self = Self::default();
    }

    /// The book could not be stored. Its changes hold and are tried again, but an envelope that was
    /// being opened stays shut.
    pub fn storing_failed(&mut self, trouble: StorageTrouble, cx: &mut Context) {
        let Self { unstored_looks, has_unstored_change } = std::mem::take(self);
        if has_unstored_change {
            cx.out.take_back_confirmations(Event::Error(Fault::ChangeNotStored(trouble)));
        }
        cx.out.take_back_letters(&Fault::StorageFailed(trouble));
        for (owner, before, after) in unstored_looks.into_iter().rev() {
            let now = cx.book.secret().and_then(|sealed| sealed.envelope(owner));
            if let Some(is_stale) =
                now.filter(|now| now.opened == after.opened).map(|now| now.is_stale)
            {
                cx.book.set_envelope(
                    owner,
                    Envelope { is_stale: before.is_stale || is_stale, ..before },
                );
            }
        }
        cx.progress.stop_waiting();
    }
}

fn log(trace: &Trace, by: Option<&Author>, cx: &Context) {
    let (room, by) = (cx.setup.name.as_str(), by.map_or("", |it| it.name.as_ref()));
    let (verb, step) = match trace {
        Trace::Step(step, _) => ("made", step),
        Trace::Reversed(Direction::Undo, step, _) => ("undid", step),
        Trace::Reversed(Direction::Redo, step, _) => ("redid", step),
        Trace::Final(what) => return tracing::info!(?room, ?by, what, "made a step"),
        Trace::Nothing | Trace::More(..) | Trace::Look(_) | Trace::Awaited => return,
    };
    let draws = step.draws();
    tracing::info!(?room, ?by, what = step.what(), draw = draws.first(), "{verb} a step");
}
