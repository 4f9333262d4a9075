//! The commands about who has won. None tells a result that is still hidden.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::event::{Event, Fault, OwnResult, WinListing, Winners};
use crate::game::Name;
use crate::record::Kind;
use crate::room::book::{People, Win};
use crate::room::draws::Shown;
use crate::room::ids::{PersonId, Viewer};
use crate::room::state::Context;

pub fn list(under_way: Option<&Shown>, is_whole: bool, cx: &Context) -> Event {
    let recorded = |win: &Win| {
        let listing = listing(win.draw, win.winner, &win.won_as, &win.reward, cx.people())?;
        Some(WinListing { forfeited: win.forfeited, ..listing })
    };
    let mut wins: Vec<_> = cx.book.ledger().wins().iter().filter_map(recorded).collect();
    // The ledger gets a draw's wins only at its end.
    if let Some(shown) = under_way.filter(|it| it.participants().purpose().gives_wins()) {
        let revealed = shown.shares().into_iter().filter(|share| !share.reward.is_blank());
        wins.extend(revealed.filter_map(|it| {
            listing(shown.id(), it.person, it.name, it.reward.as_ref(), cx.people())
        }));
    }
    let barred = cx.book.ledger().sitting_out(cx.book.rules().repeat);
    let mut sitting_out = if barred.is_empty() { Vec::new() } else { cx.people().members() };
    sitting_out.retain(|member| barred.contains(&member.id) && cx.book.plays(member));
    Event::Winners(Arc::new(Winners {
        wins,
        dropped: cx.book.ledger().dropped(),
        sitting_out: sitting_out.iter().map(|member| member.name().clone()).collect(),
        has_lost_some: false,
        is_whole,
    }))
}

fn listing(
    id: u64,
    winner: PersonId,
    won_as: &Name,
    reward: &str,
    people: &People,
) -> Option<WinListing> {
    let winner = people.get(winner)?;
    Some(WinListing {
        id,
        name: winner.name().clone(),
        won_as: Some(won_as).filter(|won_as| won_as.key() != winner.name().key()).cloned(),
        listed_as: winner.other_name().cloned(),
        group: winner.entry.group.to_string(),
        reward: reward.to_owned(),
        forfeited: false,
    })
}

pub fn mine(who: &Viewer, under_way: Option<&Shown>, cx: &Context) -> Result<Event, Fault> {
    let me = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    let mut results = BTreeMap::new();
    for shown in cx.past.recent.standing().chain(under_way) {
        if let Some(reward) = shown.result_of(me) {
            let (id, blank) = (shown.id(), reward.is_blank());
            results.insert(
                id,
                OwnResult {
                    id,
                    kind: shown.participants().purpose().kind(),
                    reward: reward.to_string(),
                    blank,
                    forfeited: false,
                },
            );
        }
    }
    for win in cx.book.ledger().wins().iter().filter(|win| win.winner == me) {
        let Win { draw: id, forfeited, .. } = *win;
        results.insert(
            id,
            OwnResult {
                id,
                kind: Kind::Prize,
                reward: win.reward.clone(),
                blank: false,
                forfeited,
            },
        );
    }
    Ok(Event::Mine(results.into_values().collect()))
}
