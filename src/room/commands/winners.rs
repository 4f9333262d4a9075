//! The commands about who has won. None tells a result that is still hidden.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::event::{Event, Fault, OwnResult, WinListing, Winners};
use crate::room::book::{Win, wins_in};
use crate::room::context::Context;
use crate::room::draws::Shown;
use crate::room::ids::Viewer;

/// The ledger takes a draw's wins only at its end, so this adds those that have been revealed.
fn wins_so_far(under_way: Option<&Shown>, cx: &Context) -> Vec<Win> {
    let mut wins = cx.book.ledger().wins().to_vec();
    if let Some(shown) = under_way {
        let of_the_draw = wins_in(shown.drawn(), cx.book.rules().repeat).into_iter();
        wins.extend(of_the_draw.filter(|win| shown.result_of(win.winner).is_some()));
    }
    wins
}

pub fn list(under_way: Option<&Shown>, cx: &Context) -> Event {
    let listing = |win: Win| {
        Some(WinListing {
            id: win.draw,
            name: cx.people().name_of(win.winner)?.clone(),
            reward: win.reward,
            forfeited: win.forfeited,
        })
    };
    let wins = wins_so_far(under_way, cx).into_iter().filter_map(listing).collect();
    Event::Winners(Arc::new(Winners { wins, dropped: cx.book.ledger().dropped() }))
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
    cx.book.ledger_mut().reset();
    cx.tell_everyone(Event::Reset);
}
