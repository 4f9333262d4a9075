//! `/teams`: the rewards that make teams, and the method that deals them.

use std::sync::Arc;

use crate::event::Fault;
use crate::game::{Conditions, Method, Seating, Shape};
use crate::input::{Division, Lang, RewardList, Teams};
use crate::room::activity::draw::Proposal;
use crate::room::draws::Participants;
use crate::room::state::Context;

pub fn propose(
    teams: &Teams,
    participants: Arc<Participants>,
    lang: Lang,
    cx: &Context,
) -> Result<Proposal, Fault> {
    let (players, book) = (participants.len(), &cx.book);
    let count = teams.count(players).ok_or(Fault::BadCount { players })?;
    let names = match &teams.division {
        Division::Named(names) => names.clone(),
        Division::Count(_) | Division::Of(_) => (1..=count).map(|team| lang.team(team)).collect(),
    };
    let groups = if teams.is_mixed { participants.groups() } else { Vec::new() };
    let apart = participants.as_columns(book.apart());
    let has_rules = teams.is_new || !apart.is_empty();

    if !has_rules && !teams.is_mixed {
        // The first teams are one larger, if the players do not divide evenly.
        let sizes = (1..=count).map(|team| (players + count - team) / count);
        return Proposal::new(
            participants,
            &RewardList::counted(names.into_iter().zip(sizes))?,
            cx,
        );
    }
    // Dealt round like cards to players who are sorted by group, which spreads each group.
    let dealt = names.into_iter().cycle().take(players).map(|team| (team, 1));
    let earlier = participants
        .as_columns(book.results().pairings.earlier(Shape::Teams).filter(|_| teams.is_new));
    let proposal = Proposal::new(participants, &RewardList::counted(dealt)?, cx)?;
    if has_rules {
        return proposal.seated(Seating { shape: Shape::Teams, groups, apart, earlier });
    }
    let method = Method::Terms(Conditions { groups, ..Conditions::default() });
    Ok(Proposal { method, ..proposal })
}
