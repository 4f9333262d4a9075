//! `/kick`, which removes a person, and `/free`, which ends only their seat.

use super::whom;
use crate::event::Fault;
use crate::input::Whom;
use crate::room::book::{Book, Person};
use crate::room::ids::PersonId;
use crate::room::state::Context;
use crate::room::steps::Change;
use crate::text;

pub fn kick(whom: &Whom, cx: &Context) -> Result<Change, Fault> {
    let is_in_ring = |id| cx.book.secret().is_some_and(|sealed| sealed.has_in_ring(id));
    let people = resolve(whom, is_in_ring, |member| !member.has_seat(), &cx.book)?;
    if cx.inside.host.id().is_some_and(|host| people.contains(&host)) {
        return Err(Fault::KickSelf);
    }
    Ok(Change::Remove(people))
}

pub fn free(whom: &Whom, cx: &Context) -> Result<Change, Fault> {
    let has_envelope = |id| cx.book.secret().is_some_and(|sealed| sealed.envelope(id).is_some());
    let is_held = |it: &Person| it.has_seat() && cx.inside.seats.connection(it.id).is_none();
    let people = resolve(whom, has_envelope, is_held, &cx.book)?;
    // The organiser can lose their code too, so they may free themselves alone.
    if let Some(host) = cx.inside.host.id().filter(|host| people.contains(host))
        && (people.len() > 1 || !has_envelope(host))
    {
        return Err(Fault::KickSelf);
    }
    // Tidying up the held seats must not leave their envelopes to whoever comes first.
    Ok(Change::Free { people, seals_envelopes: *whom != Whom::All })
}

/// Members, and those who have left if `still_counts` says so.
fn resolve(
    whom: &Whom,
    still_counts: impl Fn(PersonId) -> bool,
    in_all: impl Fn(&Person) -> bool,
    book: &Book,
) -> Result<Vec<PersonId>, Fault> {
    let find = |typed: &String| match book.named(&text::fold(typed)) {
        Some(person) if person.is_member() || still_counts(person.id) => Ok(person),
        _ => Err(Fault::UnknownName(typed.clone())),
    };
    whom::resolve(whom, |_, typed| typed.iter().map(find).collect(), in_all, book.people())
}
