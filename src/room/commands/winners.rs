//! The commands about who has won. None tells a result that is still hidden.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::event::{Event, Fault, OwnResult, WinListing, Winners};
use crate::room::context::Context;
use crate::room::ids::Viewer;
use crate::room::ledger::Win;

pub fn list(cx: &Context) -> Event {
    let revealed = revealed_so_far(cx);
    let listing = |win: &Win| {
        Some(WinListing {
            id: win.draw,
            name: cx.members.people().name_of(win.winner)?.clone(),
            reward: win.reward.clone(),
            forfeited: win.forfeited,
        })
    };
    let wins = cx.ledger.wins().iter().chain(&revealed).filter_map(listing).collect();
    Event::Winners(Arc::new(Winners { wins, dropped: cx.ledger.dropped() }))
}

pub fn mine(who: &Viewer, cx: &Context) -> Result<Event, Fault> {
    let me = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    let under_way = cx.latest.as_ref().filter(|shown| shown.has_revealed(me));
    let mut results = BTreeMap::new();
    for drawn in cx.recent.iter().chain(under_way.map(|shown| shown.drawn())) {
        if let Some(reward) = drawn.result_of(me) {
            let (id, blank) = (drawn.id(), reward.is_blank());
            results
                .insert(id, OwnResult { id, reward: reward.to_string(), blank, forfeited: false });
        }
    }
    for win in cx.ledger.wins().iter().filter(|win| win.winner == me) {
        let Win { draw: id, forfeited, .. } = *win;
        results.insert(id, OwnResult { id, reward: win.reward.clone(), blank: false, forfeited });
    }
    Ok(Event::Mine(results.into_values().collect()))
}

pub fn reset(cx: &mut Context) {
    cx.ledger.reset();
    cx.storage.note_change(cx.now);
    cx.tell_everyone(Event::Reset);
}

/// The ledger takes a draw's wins only at its end.
fn revealed_so_far(cx: &Context) -> Vec<Win> {
    match &cx.latest {
        Some(shown) if !shown.is_over() => shown.revealed_wins(),
        _ => Vec::new(),
    }
}
