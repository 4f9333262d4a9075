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
