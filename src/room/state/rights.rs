//! What a stand-in may do. They add to the record, and never take from it or look into it.

use super::Context;
use crate::event::Fault;
use crate::game::Name;
use crate::input::OpensBy;
use crate::input::additions::Addition;
use crate::room::draws::Purpose;
use crate::room::ids::PersonId;
use crate::room::steps::{Change, Source};
use crate::room::store::Amendment;

/// For what only the owner may do, or someone who has their rights.
pub fn ensure_full(cx: &Context) -> Result<(), Fault> {
    ensure(|| false, cx)
}

/// Every change that the host asks for passes here, so a new one has to be given its place.
pub fn allow(change: &Change, cx: &Context) -> Result<(), Fault> {
    let is_for_a_stand_in = || match change {
        Change::List(listing) => {
            !matches!(listing.source, Source::Table(..)) && are_new(&listing.additions, cx)
        }
        Change::Mark(..) => !has_prizes_left(cx),
        Change::Remove(people) | Change::Free { people, .. } => {
            !has_prizes_left(cx) && people.iter().all(|&person| is_passing_guest(person, cx))
        }
        Change::Draw(draw) => draw.plan.replaces.as_ref().is_none_or(|won| is_own(won.id, cx)),
        Change::Look(_, look) => !look.letter.is_handed || is_own(look.letter.secret.id, cx),
        Change::Amend(Amendment::Unseal(unsealed)) => is_own(unsealed.drawn.id(), cx),
        Change::Amend(Amendment::Void { draws, .. } | Amendment::Reinstate(draws, _)) => {
            draws.iter().all(|&draw| is_own(draw, cx))
        }
        Change::Amend(Amendment::Reset | Amendment::Unreset(..))
        | Change::Rule(_)
        | Change::Save(_)
        | Change::Lock(_)
        | Change::Prizes(..)
        | Change::Apart(_) => false,
        // They are offered only the steps of their own turn.
        Change::Reverse(..) => true,
        Change::Choose(..) | Change::Rename(..) | Change::HandOver(_) | Change::Claim(..) => true,
        Change::BeginRound
        | Change::BeginGame
        | Change::End(_)
        | Change::Abandon(_)
        | Change::Settle { .. }
        | Change::Finish(_) => true,
    };
    ensure(is_for_a_stand_in, cx)
}

/// A round is checked as it begins, so that nobody places a rung for nothing.
pub fn allow_round(purpose: Purpose, cx: &Context) -> Result<(), Fault> {
    ensure(|| !purpose.gives_wins() || !has_prizes_left(cx), cx)
}

/// Asked before the first name of a pasted column, and of each.
pub fn allow_adding(additions: &[Addition], cx: &Context) -> Result<(), Fault> {
    ensure(|| are_new(additions, cx), cx)
}

/// Whether the host drew this as a stand-in, in their present turn.
pub fn is_own(draw: u64, cx: &Context) -> bool {
    cx.inside.turn().is_some_and(|turn| turn.draws.contains(&draw))
}

/// Whether this member may pass on the invitations of a secret draw.
pub fn may_invite(id: PersonId, secret: u64, cx: &Context) -> bool {
    let is_host = cx.inside.host.id() == Some(id);
    cx.seated_owner() == Some(id) || is_host && (cx.has_rights(id) || is_own(secret, cx))
}

/// Whom a player asks for an invitation.
pub fn inviter(secret: u64, cx: &Context) -> Option<Name> {
    let host = cx.inside.host.id().filter(|&host| may_invite(host, secret, cx));
    host.and_then(|_| cx.host_name()).or(cx.owner_name())
}

/// Whether this member breaks the seal of their envelope with no invitation, at whatever seat.
pub fn is_trusted(id: PersonId, secret: u64, cx: &Context) -> bool {
    cx.book.rules().envelopes == OpensBy::Name || may_invite(id, secret, cx)
}

fn has_prizes_left(cx: &Context) -> bool {
    cx.book.prizes().up_next(cx.book.ledger()).is_some()
}

fn ensure(is_for_a_stand_in: impl FnOnce() -> bool, cx: &Context) -> Result<(), Fault> {
    match cx.owner_name() {
        Some(owner) if cx.is_standing_in() && !is_for_a_stand_in() => Err(Fault::NotOwner(owner)),
        _ => Ok(()),
    }
}

fn are_new(additions: &[Addition], cx: &Context) -> bool {
    let is_listed = |it: &Addition| cx.book.named(it.name.key()).is_some_and(|it| it.is_listed());
    !cx.book.rules().list_decides() && !has_prizes_left(cx) && !additions.iter().any(is_listed)
}

/// Someone of whom the room keeps nothing.
fn is_passing_guest(id: PersonId, cx: &Context) -> bool {
    let is_listed = cx.people().get(id).is_some_and(|person| person.is_listed());
    !is_listed && !cx.book.has_stake(id) && cx.seated_owner() != Some(id)
}
