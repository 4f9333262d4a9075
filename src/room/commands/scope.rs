//! Whose command it is: anyone's, a member's or the host's.

use crate::event::{Audience, Fault, Situation};
use crate::input::Scope;
use crate::room::ids::Viewer;
use crate::room::state::Context;

pub fn ensure_in_scope(who: &Viewer, scope: Scope, cx: &Context) -> Result<(), Fault> {
    match scope {
        Scope::Member | Scope::Host if who.person.is_none() => Err(Fault::NotMember),
        Scope::Host if !cx.is_host(who) => Err(not_host(who, cx)),
        Scope::Anywhere | Scope::Room | Scope::Member | Scope::Host => Ok(()),
    }
}

pub fn audience(who: &Viewer, situation: Situation, cx: &Context) -> Audience {
    match who.person {
        None => Audience::Screen,
        Some(_) if cx.is_host(who) => Audience::Host(situation),
        Some(_) => Audience::Member(situation),
    }
}

/// The refusal of a command that only the host may give, with the way to the role if they have one.
fn not_host(who: &Viewer, cx: &Context) -> Fault {
    let is_owner = who.person.as_ref().is_some_and(|me| cx.seated_owner() == Some(me.id));
    let owners_name =
        cx.owner_name().filter(|owner| who.name().is_some_and(|it| it.key() == owner.key()));
    match (cx.host_name(), owners_name) {
        (Some(host), _) if is_owner => Fault::OwnerIsNotHost(host),
        (host, Some(owner)) => Fault::UnprovenOwner { host, owner },
        (host, None) => Fault::NotHost(host),
    }
}
