//! `/claim`, inside a room.

use crate::event::Fault;
use crate::input::{BadInput, Claim, OwnerCode, Verb};
use crate::room::ids::Viewer;
use crate::room::state::{Context, ownership};
use crate::room::steps::Change;

pub fn claim(claim: Claim, who: &Viewer, cx: &Context) -> Result<Change, Fault> {
    let me = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    let code = match (claim, cx.book.owner()) {
        (Claim::Key | Claim::Code(_) | Claim::Wrong, _) => ownership::prove(claim, cx)?,
        (Claim::Bare | Claim::NewCode, None) => {
            return Err(BadInput::BadArgument(Verb::Claim).into());
        }
        (_, Some(owner)) if cx.seated_owner() != Some(me) => {
            return Err(Fault::NotOwner(owner.home.name.clone()));
        }
        (Claim::Bare, Some(owner)) => Some(owner.code),
        (Claim::NewCode, Some(_)) => Some(OwnerCode::random()),
    };
    if code.is_none() && cx.is_host(who) {
        return Err(Fault::AlreadyHost);
    }
    Ok(Change::Claim(me, code))
}

/// The refusal of a command that only the host may give, with the way to the role if they have one.
pub fn not_host(who: &Viewer, cx: &Context) -> Fault {
    let is_owner = who.person.as_ref().is_some_and(|me| cx.seated_owner() == Some(me.id));
    let owners_name =
        cx.owner_name().filter(|owner| who.name().is_some_and(|it| it.key() == owner.key()));
    match (cx.host_name(), owners_name) {
        (Some(host), _) if is_owner => Fault::OwnerIsNotHost(host),
        (host, Some(owner)) => Fault::UnprovenOwner { host, owner },
        (host, None) => Fault::NotHost(host),
    }
}
