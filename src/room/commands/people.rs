//! The commands that list people, change their part, and choose the host.

use super::whom::resolve;
use crate::event::{Fault, Notice};
use crate::input::additions::{self, Addition};
use crate::input::{Line, Role, Whom};
use crate::room::activity::paste::read_names;
use crate::room::book::{People, Person, list};
use crate::room::ids::{PersonId, Viewer};
use crate::room::state::Context;
use crate::room::steps::{Change, Listing, Source};

pub fn add(names: &Line, cx: &Context) -> Result<Change, Fault> {
    let additions = read_names(names, cx)?;
    cx.count_newcomers(&additions)?;
    let range =
        additions::doubtful_range(names).map(|(first, last)| Notice::RangeHint(first, last));
    let hint = range.or_else(|| additions::doubtful_words(names).map(Notice::SeveralNamesHint));
    Ok(Change::List(Listing { additions, apart: Vec::new(), source: Source::Typed(hint) }))
}

pub fn add_everyone_here(cx: &Context) -> Result<Change, Fault> {
    let guests = list::unlisted_players(cx.people()).into_iter();
    let additions: Vec<_> = guests.map(Addition::of).collect();
    cx.count_newcomers(&additions)?;
    Ok(Change::List(Listing { additions, apart: Vec::new(), source: Source::Guests }))
}

pub fn choose(who: &Viewer, role: Role, cx: &Context) -> Result<Change, Fault> {
    let id = who.person.as_ref().ok_or(Fault::NotMember)?.id;
    match (cx.book.rules().list_decides(), cx.is_host(who)) {
        (false, _) => Ok(Change::Choose(id, role)),
        // Under the list, even the host is only present or absent.
        (true, true) => marking(vec![id], role, cx),
        (true, false) => Err(Fault::ListDecides),
    }
}

/// The host marks people absent, or back.
pub fn mark(whom: &Whom, role: Role, cx: &Context) -> Result<Change, Fault> {
    // A host who watches is not one of the absent, and has a bare `/play` of their own.
    let is_meant = |member: &Person| {
        let can_play = member.is_listed() || !cx.book.rules().list_decides();
        can_play
            && cx.book.role_of(member) != role
            && (Some(member.id) != cx.inside.host.id()
                || member.is_absent && !cx.book.rules().list_decides())
    };
    marking(resolve(whom, People::find_with_groups, is_meant, cx.people())?, role, cx)
}

fn marking(people: Vec<PersonId>, role: Role, cx: &Context) -> Result<Change, Fault> {
    let is_guest = |&id: &PersonId| cx.people().get(id).is_some_and(|it| !it.is_listed());
    if cx.book.rules().list_decides() && role == Role::Player && people.iter().any(is_guest) {
        return Err(Fault::ListDecides);
    }
    Ok(Change::Mark(people, role))
}

pub fn hand_over(typed: &str, cx: &Context) -> Result<Change, Fault> {
    let member = cx.people().find(typed)?;
    if cx.inside.seats.connection(member.id).is_none() {
        return Err(Fault::NotConnected(member.name().clone()));
    }
    if cx.inside.host.id() == Some(member.id) {
        return Err(Fault::AlreadyHost);
    }
    Ok(Change::HandOver(member.id))
}
