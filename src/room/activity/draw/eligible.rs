//! Who may play in a draw.

use std::collections::HashSet;
use std::sync::Arc;

use crate::event::{Fault, Notice};
use crate::input::Repeat;
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::draws::{Participants, Purpose};

/// In column order.
pub fn members(purpose: Purpose, cx: &Context) -> Vec<&Person> {
    let ledger = cx.book.ledger();
    let excluded = match purpose {
        Purpose::Order | Purpose::Teams => HashSet::new(),
        Purpose::Prizes | Purpose::Next => ledger.sitting_out(cx.book.rules().repeat),
        Purpose::Redraw(prize) => ledger.barred_from(prize),
    };
    let mut members = cx.people().members();
    members.retain(|member| cx.book.plays(member) && !excluded.contains(&member.id));
    if purpose == Purpose::Next {
        let in_series = ledger.left_in_series();
        members.retain(|member| in_series.contains(&member.id));
    }
    members
}

/// Fixes the players of a round.
pub fn participants(purpose: Purpose, cx: &Context) -> Result<Arc<Participants>, Fault> {
    if purpose == Purpose::Next {
        cx.recent.latest().ok_or(Fault::NoDraw)?;
    }
    if purpose.gives_wins() && cx.book.ledger().is_full(cx.book.rules().repeat) {
        return Err(Fault::LedgerFull);
    }
    let chosen: Vec<_> = members(purpose, cx).iter().map(|it| (it.id, &it.entry)).collect();
    Participants::new(purpose, &chosen).map(Arc::new).ok_or_else(|| why_nobody(purpose, cx))
}

/// Called once nothing can refuse the round any more.
pub fn begin_round(cx: &mut Context) {
    cx.forget_the_unneeded();
    cx.book.people_mut().remember_all();
}

/// What the start of a round says of those who could have played and do not.
pub fn sitting_out(participants: &Participants, cx: &Context) -> Option<Notice> {
    let count = cx.book.players() - participants.len();
    match participants.purpose() {
        Purpose::Order | Purpose::Teams => None,
        Purpose::Prizes if cx.book.rules().repeat == Repeat::Yes => None,
        Purpose::Prizes | Purpose::Redraw(_) => Some(Notice::WinnersSitOut(count)),
        Purpose::Next => Some(Notice::SittingOut(count)),
    }
}

fn why_nobody(purpose: Purpose, cx: &Context) -> Fault {
    if cx.book.players() == 0 && purpose != Purpose::Next {
        Fault::NoPlayers
    } else if purpose != Purpose::Next
        || (cx.book.players() > 0 && members(Purpose::Prizes, cx).is_empty())
    {
        Fault::EveryoneHasWon
    } else {
        Fault::NobodyLeft
    }
}
