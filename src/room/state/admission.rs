//! Who gets in, and as whom. Each answer is decided first, and only then carried out.

use std::net::IpAddr;

use super::{Context, ownership, places};
use crate::event::{Fault, Few};
use crate::game::Name;
use crate::input::{Claim, Lock, ResumeCode};
use crate::room::book::Person;
use crate::room::ids::PersonId;
use crate::text;

#[derive(Clone, Debug)]
pub struct Entrant {
    /// `None` for a screen.
    pub name: Option<Name>,
    pub address: IpAddr,
    /// The code that their seat will have, or the one that a screen gave.
    pub code: ResumeCode,
    /// The name is too long for the name prompt, unless it is on the list.
    pub must_be_listed: bool,
    /// The host key or a code, given before entering.
    pub claim: Option<Claim>,
    pub asking: Asking,
}

/// Whether someone is refused once, and told the listed names, if theirs may be meant as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    Never,
    /// Only if a room that lives by its list does not know the name.
    IfUnknown,
    /// Also if it is near a free listed name, or has a free namesake.
    IfInDoubt,
}

impl Entrant {
    pub fn has_host_key(&self) -> bool {
        self.claim == Some(Claim::Key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// A member's free place: a listed name, or a seat that is held from before a restart.
    Place(PersonId),
    /// A new member, who may have been here before under this name.
    Guest,
}

/// Any claim of theirs has been proved.
pub fn decide(name: &Name, entrant: &Entrant, cx: &Context) -> Result<Admission, Fault> {
    let holder = places::owner_of(name, cx).filter(|it| it.is_member());
    let name_inside = holder.map_or(name, Person::name);
    let is_owner = ownership::recognises(name_inside, entrant.address, cx);
    let passes_locks = is_owner || entrant.claim.is_some();
    let owners_name = cx.owner_name().filter(|owner| owner.key() == name_inside.key());
    if holder.is_none() && owners_name.is_none() && !cx.book.rules().is_locked() {
        // They would otherwise play twice: as themselves, and as their line of the list.
        let waiting = cx.people().namesakes_of(name).filter(|it| cx.inside.seats.is_free(it.id));
        let names: Vec<Name> = waiting.take(Few::SHOWN).map(|it| it.name().clone()).collect();
        if !names.is_empty() {
            return Err(Fault::WhichNamesake(names));
        }
    }
    let was_inside = holder.is_some_and(|it| it.has_seat() && cx.inside.seats.is_free(it.id))
        || cx.inside.expected_back.contains(name_inside.key());
    let is_listed = holder.is_some_and(Person::is_listed);
    // With nobody on the list, nobody could ever get in to unlock the room.
    let is_guest_list = cx.book.rules().list_decides() && cx.people().totals().listed > 0;
    if is_guest_list && !is_listed && !was_inside && !passes_locks {
        return Err(
            owners_name.map_or_else(|| Fault::NotListed(places::near(name, cx)), Fault::NotOwner)
        );
    }
    let asks = entrant.asking != Asking::Never && !passes_locks && owners_name.is_none();
    if asks && let Some(names) = places_for_a_stranger(name, cx) {
        return Err(Fault::WhichPlace(names));
    }
    if entrant.must_be_listed && !is_listed && owners_name.is_none() {
        return Err(Fault::NameNeedsCommand(name.clone()));
    }
    if cx.book.rules().lock == Lock::Closed && !passes_locks && !was_inside {
        return Err(owners_name.map_or(Fault::RoomLocked, Fault::NotOwner));
    }
    let admission = match holder {
        None => ensure_space(cx).map(|()| Admission::Guest)?,
        Some(free) if cx.inside.seats.is_free(free.id) => Admission::Place(free.id),
        // An owner need not wait for the seat that their other device has dropped.
        Some(own)
            if passes_locks
                && cx.seated_owner() == Some(own.id)
                && cx.inside.seats.connection(own.id).is_none() =>
        {
            Admission::Place(own.id)
        }
        Some(away)
            if cx.inside.seats.connection(away.id).is_none()
                && places::namesakes(name, cx).is_empty() =>
        {
            return Err(Fault::NameAway(away.name().clone()));
        }
        Some(_) => {
            // The name that is suggested instead must do at the name prompt, if this one did.
            let is_short = text::characters(name.as_ref()) <= Name::SHORT;
            return Err(taken(
                name,
                if is_short { Name::SHORT } else { cx.setup.limits.name_characters },
                cx,
            ));
        }
    };
    let near = if asks && entrant.asking == Asking::IfInDoubt {
        doubts(name, holder, cx)
    } else {
        Vec::new()
    };
    if near.is_empty() { Ok(admission) } else { Err(Fault::WhichPlace(near)) }
}

/// The likeliest free places, if someone whom the room does not know would play beside them.
fn places_for_a_stranger(name: &Name, cx: &Context) -> Option<Vec<Name>> {
    let lives_by_its_list = cx.book.is_saved() || cx.setup.has_start_up_list;
    let is_a_stranger = places::owner_of(name, cx).is_none();
    if !lives_by_its_list || !is_a_stranger || cx.book.rules().is_locked() {
        return None;
    }
    places::to_choose_from(name, cx)
}

/// The listed names to choose from, if this one may be meant as another.
fn doubts(name: &Name, holder: Option<&Person>, cx: &Context) -> Vec<Name> {
    let Some(listed) = holder.and_then(|it| it.listed_as.clone()) else {
        return places::near(name, cx);
    };
    let mut namesakes = places::namesakes(name, cx);
    if !namesakes.is_empty() {
        namesakes.insert(0, listed);
    }
    namesakes
}

pub fn decide_for_screen(entrant: &Entrant, cx: &Context) -> Result<(), Fault> {
    if cx.book.rules().is_locked()
        && entrant.claim.is_none()
        && !cx.inside.screens.accepts(&entrant.code)
    {
        return Err(Fault::RoomLocked);
    }
    ensure_space(cx)
}

/// The refusal of a name, with a free one of at most `limit` characters.
pub fn taken(name: &Name, limit: usize, cx: &Context) -> Fault {
    let free = name.free_variant(limit, |other| cx.people().member_named(other.key()).is_some());
    Fault::SeatTaken { name: name.clone(), free, namesakes: places::namesakes(name, cx) }
}

fn ensure_space(cx: &Context) -> Result<(), Fault> {
    if cx.size() >= cx.setup.limits.room_members {
        return Err(Fault::RoomFull { limit: cx.setup.limits.room_members });
    }
    Ok(())
}
