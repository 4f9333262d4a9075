//! The commands about who has won. None tells a result that is still hidden.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::event::{Event, Fault, Notice, OwnResult, WinListing, Winners};
use crate::room::book::{Win, wins_in};
use crate::room::context::Context;
use crate::room::draws::Shown;
use crate::room::ids::Viewer;
use crate::room::undo::Before;

/// The ledger takes a draw's wins only at its end, so this adds those that have been revealed.
fn wins_so_far(under_way: Option<&Shown>, cx: &Context) -> Vec<Win> {
    let mut wins = cx.book.ledger().wins().to_vec();
    if let Some(shown) = under_way {
        let of_the_draw = wins_in(shown.drawn(), cx.book.rules().repeat).into_iter();
        wins.extend(of_the_draw.filter(|win| shown.result_of(win.winner).is_some()));
    }
    wins
}

pub fn list(under_way: Option<&Shown>, is_whole: bool, cx: &Context) -> Event {
    let listing = |win: Win| {
        let winner = cx.people().get(win.winner)?;
        Some(WinListing {
            id: win.draw,
            name: winner.name().clone(),
            won_as: Some(win.won_as).filter(|won_as| won_as.key() != winner.name().key()),
            listed_as: winner.other_name().cloned(),
            group: winner.entry.group.to_string(),
            reward: win.reward,
            forfeited: win.forfeited,
        })
    };
    let barred = cx.book.ledger().sitting_out(cx.book.rules().repeat);
    let mut sitting_out = if barred.is_empty() { Vec::new() } else { cx.people().members() };
    sitting_out.retain(|member| barred.contains(&member.id) && cx.book.plays(member));
    Event::Winners(Arc::new(Winners {
        wins: wins_so_far(under_way, cx).into_iter().filter_map(listing).collect(),
        dropped: cx.book.ledger().dropped(),
        sitting_out: sitting_out.iter().map(|member| member.name().clone()).collect(),
        has_lost_some: false,
        is_whole,
    }))
}

pub fn mine(who: &Viewer, under_way: Option<&Shown>, cx: &Context) -> Result<Event, Fault> {
    let me = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    let mut results = BTreeMap::new();
    for shown in cx.recent.iter().chain(under_way) {
        if let Some(reward) = shown.result_of(me) {
            let (id, blank) = (shown.drawn().id(), reward.is_blank());
            results
                .insert(id, OwnResult { id, reward: reward.to_string(), blank, forfeited: false });
        }
    }
    for win in cx.book.ledger().wins().iter().filter(|win| win.winner == me) {
        let Win { draw: id, forfeited, .. } = *win;
        results.insert(id, OwnResult { id, reward: win.reward.clone(), blank: false, forfeited });
    }
    Ok(Event::Mine(results.into_values().collect()))
}

pub fn reset(cx: &mut Context) {
    let before = cx.book.ledger().clone();
    cx.book.ledger_mut().reset();
    cx.tell_everyone(Event::Reset);
    if !before.wins().is_empty() {
        cx.notify_host(Notice::ResetHint);
    }
    cx.can_undo(Before::Reset(before));
}
