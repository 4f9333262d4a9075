//! `/undo` and `/redo`.

use crate::event::{Direction, Fault};
use crate::input::Undoing;
use crate::room::activity::{Amending, Next};
use crate::room::state::{Context, rights};
use crate::room::steps::{Change, Inverse, Step};
use crate::room::store::Amendment;

pub fn undo(undoing: Undoing, cx: &Context) -> Result<Next, Fault> {
    let ledger = cx.book.ledger();
    let draws = match undoing {
        Undoing::Latest => return offer(Direction::Undo, cx).map(carry_out),
        Undoing::Draw(id) => ledger.with_redraws([id]),
        Undoing::AllWins => {
            rights::ensure_full(cx)?;
            ledger.with_redraws(ledger.wins().iter().map(|win| win.draw))
        }
    };
    let &first = draws.first().ok_or(Fault::NothingToUndo)?;
    let are_known = ledger.wins().iter().any(|win| win.draw == first);
    Ok(Amending::default().of(Amendment::Void { draws, are_known }))
}

pub fn redo(cx: &Context) -> Result<Next, Fault> {
    offer(Direction::Redo, cx).map(carry_out)
}

/// The step that the host's bare `/undo` or `/redo` would take back.
pub fn offer(command: Direction, cx: &Context) -> Result<&Step, Fault> {
    let Some(step) = cx.undo.latest().filter(|step| step.command == command) else {
        return Err(why_nothing(command, cx));
    };
    if !cx.author().is_some_and(|host| host.may_reverse(step)) {
        rights::ensure_full(cx)?;
        return Err(Fault::NotYourStep(step.by.name.clone(), step.name.clone()));
    }
    // With both rings to compare, a look would tell who gives to whom, and leave no trace.
    if step.inverse.puts_back_into_a_ring() && !step.looks.is_empty() {
        return Err(Fault::RingWasRead);
    }
    let is_read_by_another = step.looks.iter().any(|&person| Some(person) != cx.inside.host.id());
    match cx.book.secret_id() {
        Some(id) if step.name.draws() == [id] && is_read_by_another => Err(Fault::SecretStands(id)),
        _ => Ok(step),
    }
}

fn why_nothing(command: Direction, cx: &Context) -> Fault {
    let owner = cx.owner_name().filter(|_| cx.is_standing_in());
    match (command, cx.undo.latest(), owner) {
        (Direction::Redo, ..) => Fault::NothingToRedo,
        (Direction::Undo, Some(undone), _) => Fault::AlreadyUndone(undone.name.clone()),
        (Direction::Undo, None, Some(owner)) => Fault::NothingInThisTurn(owner),
        (Direction::Undo, None, None) => {
            cx.book.secret_id().map_or(Fault::NothingToUndo, Fault::OnlyTheSecretToUndo)
        }
    }
}

fn carry_out(step: &Step) -> Next {
    match step.inverse.clone() {
        Inverse::Restore(reversal) => {
            Next::idle().with(Change::Reverse(step.command, step.name.clone(), reversal))
        }
        Inverse::Amend(amendment) => {
            Amending { is_redo: step.command == Direction::Redo, ..Amending::default() }
                .of(amendment)
        }
    }
}
