//! Hints about where someone stands: an envelope that waits, or a listed name that may be theirs.

use super::{Context, places, rights};
use crate::event::{Event, Few, Notice};
use crate::room::book::{Book, Person, list};
use crate::room::draws::Sealed;
use crate::room::ids::{PersonId, SeatId};

/// A shorter list is more likely of those who have no device than of everyone.
const WHOLE_GROUP: usize = 10;

/// For someone who has just come in, or taken another place.
pub fn greet(seat: SeatId, cx: &mut Context) {
    let person = cx.person_at(seat).map(|person| person.id);
    if let Some(hint) = person.and_then(|person| envelope_hint(person, cx)) {
        cx.out.notify(seat, hint);
    }
    if (person.is_none() || cx.host_seat() == Some(seat))
        && let Some(progress) = progress(&cx.book)
    {
        cx.out.notify(seat, progress);
    }
}

pub fn envelope_hint(person: PersonId, cx: &Context) -> Option<Notice> {
    let sealed = cx.book.secret().filter(|sealed| sealed.has_letter_for(person))?;
    let envelope = sealed.envelope(person)?;
    let is_elsewhere = !envelope.is_at(cx.inside.seats.of(person).map(|seat| seat.code));
    let needs_invitation = envelope.open_invitation().is_some()
        && is_elsewhere
        && !rights::is_trusted(person, sealed.id(), cx);
    if needs_invitation {
        return rights::inviter(sealed.id(), cx).map(Notice::InvitationNeededHint);
    }
    Some(Notice::EnvelopeHint {
        changed: envelope.is_stale,
        needs_code: envelope.opened.is_some() && is_elsewhere,
    })
}

pub fn remind_holders(cx: &mut Context) {
    for (person, _) in cx.book.secret().into_iter().flat_map(Sealed::holders) {
        if let Some((seat, hint)) =
            cx.inside.seats.connection(person).zip(envelope_hint(person, cx))
        {
            cx.out.notify(seat, hint);
        }
    }
    tell_progress(cx);
}

/// Tells the host and the screens how many envelopes have been opened.
pub fn tell_progress(cx: &mut Context) {
    if let Some(progress) = progress(&cx.book) {
        cx.notify_screens(&progress);
        cx.notify_host(progress);
    }
}

fn progress(book: &Book) -> Option<Notice> {
    let sealed = book.secret()?;
    Some(Notice::EnvelopesHint { opened: sealed.opened(), count: sealed.listing().count })
}

/// A new connection has not been told what its seat was told on entering.
pub fn repeat_not_listed(seat: SeatId, cx: &mut Context) {
    let guest = cx.person_at(seat).filter(|person| !person.is_listed());
    if let Some(near) = guest.map(|it| places::near(it.name(), cx)).filter(|near| !near.is_empty())
    {
        cx.out.tell(seat, Event::NotListed(near));
    }
}

/// Tells a guest who may be on the list under another name, and the host, that they may play twice.
pub fn warn_if_not_listed(person: &Person, seat: SeatId, cx: &mut Context) {
    if person.is_listed() {
        return;
    }
    let concerns_host = cx.host_seat() != Some(seat) && cx.book.plays(person);
    let near = places::near(person.name(), cx);
    if let Some(likeliest) = near.first().cloned() {
        cx.out.tell(seat, Event::NotListed(near));
        if concerns_host {
            cx.notify_host(Notice::MayPlayTwiceHint(person.name().clone(), likeliest));
        }
    } else if concerns_host && cx.people().totals().listed >= WHOLE_GROUP {
        cx.out.notify(seat, Notice::UnlistedGuestHint(person.name().clone()));
        cx.notify_host(Notice::UnlistedGuestHint(person.name().clone()));
    }
}

/// For someone who has just taken over, and was not told as these came in.
pub fn warn_of_unlisted_players(cx: &mut Context) {
    let (listed, has_prizes) = (cx.people().totals().listed, !cx.book.prizes().lines().is_empty());
    let is_for_the_list = listed >= WHOLE_GROUP || (listed > 0 && has_prizes);
    let mut guests = list::unlisted_players(cx.people());
    guests.retain(|guest| Some(guest) != cx.host_name().as_ref());
    if is_for_the_list && !guests.is_empty() && !cx.book.rules().list_decides() {
        cx.notify_host(Notice::UnlistedPlayersHint(Few::of(guests.iter(), Few::SHOWN)));
    }
}
