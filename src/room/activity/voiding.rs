//! `/undo`, and the wait until the draws that it voids are stored as void.

use super::{Activity, Behaviour, Next};
use crate::event::{Cancellation, Event, Fault, Last, Situation, Undone};
use crate::input::Undoing;
use crate::room::commands::people::announce_status;
use crate::room::context::Context;
use crate::room::draws::Sealed;
use crate::room::job::{self, Done, Errand, Outcome};
use crate::room::undo::Undo;

pub struct Voiding;

impl Voiding {
    pub fn begin(undoing: Undoing, cx: &mut Context) -> Result<Activity, Fault> {
        let wins = cx.book.ledger().wins();
        let mut draws = match (undoing, &cx.undo) {
            (Undoing::Draw(id), _) | (Undoing::Latest, &Some(Undo::Draw(id))) => vec![id],
            (Undoing::AllWins, _) => wins.iter().map(|win| win.draw).collect(),
            (Undoing::Latest, _) => return undo_edit(cx),
        };
        draws.sort_unstable();
        draws.dedup();
        let &first = draws.first().ok_or(Fault::NothingToUndo)?;
        let sealed = cx.book.secret().filter(|it| it.id() == first).map(Sealed::final_record);
        let are_known = undoing == Undoing::Latest || wins.iter().any(|win| win.draw == first);
        cx.storage.send_on(Errand::Void(job::Voiding { draws, are_known, sealed }), cx.now);
        Ok(Activity::Voiding(Self))
    }
}

fn undo_edit(cx: &mut Context) -> Result<Activity, Fault> {
    let Some(Undo::Edit(before)) = cx.undo.take() else {
        return Err(cx.book.secret_id().map_or(Fault::NothingToUndo, Fault::OnlyTheSecretToUndo));
    };
    let what = before.restore(cx);
    cx.tell_everyone(Event::Undone { what, draws: Vec::new() });
    announce_status(cx);
    Ok(Activity::idle())
}

impl Behaviour for Voiding {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    fn stored(&mut self, outcome: &Outcome, cx: &mut Context) -> Next {
        match outcome {
            Outcome::Stored { done: Some(Done::Voided(draws)), .. } => {
                cx.book.void(draws);
                cx.recent.forget(draws);
                cx.undo = None;
                if let Some(Last::Draw { id, .. } | Last::Sealed { id }) = cx.last
                    && draws.contains(&id)
                {
                    cx.last = Some(Last::Draw { id, void: true });
                }
                cx.tell_everyone(Event::Undone { what: Undone::Draw, draws: draws.clone() });
            }
            other => cx.tell_host(Event::Error(other.fault())),
        }
        Some(Activity::idle())
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::NoRound)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        None
    }
}
