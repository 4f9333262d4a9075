//! The commands about who has won. None tells a result that is still hidden.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::event::{Event, Fault, OwnResult, WinListing, Winners};
use crate::room::context::Context;
use crate::room::draws::Shown;
use crate::room::ids::Viewer;
use crate::room::ledger::{Win, wins_in};

pub fn list(under_way: Option<&Shown>, cx: &Context) -> Event {
    // The ledger takes a draw's wins only at its end.
    let revealed = under_way.map_or(Vec::new(), |shown| {
        let mut wins = wins_in(shown.drawn(), shown.drawn().participants().people());
        wins.retain(|win| shown.result_of(win.winner).is_some());
        wins
    });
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
