//! Who may play in a draw.

use std::collections::HashSet;
use std::sync::Arc;

use crate::event::{Fault, Notice};
use crate::input::Repeat;
use crate::room::context::Context;
use crate::room::draws::Participants;
use crate::room::draws::Purpose;
use crate::room::members::Member;

/// In column order.
pub fn members(purpose: Purpose, cx: &Context) -> Vec<&Member> {
    let excluded = match purpose {
        Purpose::Order | Purpose::Teams => HashSet::new(),
        Purpose::Prizes | Purpose::Next => cx.ledger.sitting_out(),
        Purpose::Redraw(_) => cx.ledger.winners(),
    };
    let mut members = cx.members.roster().in_column_order();
    members.retain(|member| member.plays() && !excluded.contains(&member.id));
    if purpose == Purpose::Next {
        members.retain(|member| cx.ledger.is_in_series(&member.id));
    }
    members
}

/// Fixes the players of a round.
pub fn participants(purpose: Purpose, cx: &Context) -> Result<Arc<Participants>, Fault> {
    if purpose == Purpose::Next {
        cx.recent.latest().ok_or(Fault::NoDraw)?;
    }
    if purpose.gives_wins() && cx.ledger.is_full() {
        return Err(Fault::LedgerFull);
    }
    let chosen: Vec<_> = members(purpose, cx).iter().map(|it| (it.id, &it.entry)).collect();
    let Some(participants) = Participants::new(purpose, &chosen) else {
        return Err(why_nobody(purpose, cx));
    };
    Ok(Arc::new(participants))
}

/// Called once nothing can refuse the round any more.
pub fn begin_round(cx: &mut Context) {
    let in_ledger = cx.ledger.people();
    cx.members
        .people_mut()
        .begin_round(|person| in_ledger.contains(&person) || cx.recent.has(person));
}

/// What the start of a round says of those who could have played and do not.
pub fn sitting_out(participants: &Participants, cx: &Context) -> Option<Notice> {
    let count = cx.members.roster().players() - participants.len();
    match participants.purpose() {
        Purpose::Order | Purpose::Teams => None,
        Purpose::Prizes if cx.ledger.repeat() == Repeat::Yes => None,
        Purpose::Prizes | Purpose::Redraw(_) => Some(Notice::WinnersSitOut(count)),
        Purpose::Next => Some(Notice::SittingOut(count)),
    }
}

fn why_nobody(purpose: Purpose, cx: &Context) -> Fault {
    let has_players = cx.members.roster().players() > 0;
    if purpose == Purpose::Next && !(has_players && members(Purpose::Prizes, cx).is_empty()) {
        Fault::NobodyLeft
    } else if has_players {
        Fault::EveryoneHasWon
    } else {
        Fault::NoPlayers
    }
}
