//! `/secret` and `/reveal`: the two ends of a secret draw.

use std::sync::Arc;

use super::draws;
use crate::event::{Fault, Few, Habits};
use crate::game::{Lineup, Reward, Seating, Shape};
use crate::input::{SecretDraw, Verb, roles};
use crate::room::activity::draw::{Proposal, Storing, eligible};
use crate::room::activity::{Amending, Next};
use crate::room::book::Book;
use crate::room::draws::{Participants, Purpose};
use crate::room::state::{Context, rights};
use crate::room::store::Amendment;

/// Among fewer, to avoid the last ring's pairs would give the new ring away.
const FEWEST_TO_AVOID_PAIRS: usize = 8;

pub fn ensure_none_waits(cx: &Context) -> Result<(), Fault> {
    let Some(id) = cx.book.secret_id() else { return Ok(()) };
    match cx.owner_name().filter(|_| cx.is_standing_in() && !rights::is_own(id, cx)) {
        Some(owner) => Err(Fault::AnothersSecretPending(id, owner)),
        None => Err(Fault::SecretPending(id)),
    }
}

pub fn draw(draw: &SecretDraw, cx: &Context) -> Result<Next, Fault> {
    ensure_none_waits(cx)?;
    if cx.progress.is_damaged() {
        return Err(Fault::RoomDamaged);
    }
    let proposal = match draw {
        SecretDraw::Ring => ring(eligible::participants(Purpose::Ring, cx)?, &cx.book)?,
        SecretDraw::Rewards(line) => {
            if let Some((role, meant)) = roles::miscounted(line) {
                return Err(Fault::CountInRole { role, meant });
            }
            let habits = Habits { teams: None, roles: Some(line.text().into_owned()) };
            Proposal { habits, ..draws::typed(Purpose::Secret, Verb::Secret, line, cx)? }
        }
    };
    Ok(Storing::at_once(proposal, None, cx))
}

pub fn reveal(is_at_once: bool, book: &Book) -> Result<Next, Fault> {
    let unsealed = book.secret().ok_or(Fault::NoSecret)?.unsealed();
    Ok(Amending { is_at_once, ..Amending::default() }.of(Amendment::Unseal(unsealed)))
}

fn ring(participants: Arc<Participants>, book: &Book) -> Result<Proposal, Fault> {
    let players = participants.players().clone();
    let avoids_pairs = (FEWEST_TO_AVOID_PAIRS..=Seating::MOST_PLAYERS).contains(&players.len());
    let seating = Seating {
        shape: Shape::Ring,
        groups: Vec::new(),
        apart: participants.as_columns(book.apart()),
        earlier: participants
            .as_columns(book.results().pairings.earlier(Shape::Ring).filter(|_| avoids_pairs)),
    };
    if let Some(set) =
        seating.crowded_set(players.len()).filter(|_| players.len() >= Seating::FEWEST_IN_A_RING)
    {
        let set = Few::of(set.iter().map(|&column| &players[column]), Few::SHOWN);
        return Err(Fault::CrowdedRing { set, players: players.len() });
    }
    let receivers = players.iter().map(Reward::from).collect();
    let lineup = Lineup::new(players, receivers).ok_or(Fault::Internal)?;
    Proposal::plain(participants, lineup).seated(seating)
}
