//! Puts people on the list.

use super::rules;
use crate::event::{Event, Few, Imported, Notice, StepName};
use crate::game::{Entry, Name};
use crate::input::Paste;
use crate::input::additions::Addition;
use crate::input::table::Reading;
use crate::room::book::{Book, Person, Set, list, reports};
use crate::room::ids::Badge;
use crate::room::state::{Context, places};
use crate::room::steps::{Listing, Reversal, Source, Trace};

pub fn apply(Listing { additions, apart, source }: Listing, cx: &mut Context) -> Trace {
    let name = match source {
        Source::Column { .. } => StepName::Column,
        _ => StepName::Addition(Few::of(additions.iter().map(|it| &it.name), Few::SHOWN)),
    };
    let goes_on = matches!(source, Source::Column { is_first: false });
    let mut places = match source {
        Source::Typed(hint) => {
            let before = add_typed(&additions, cx);
            confirm(newcomers(&before), cx);
            hint.into_iter().for_each(|hint| cx.notify_host(hint));
            before
        }
        Source::Guests => {
            let before = add_all(&additions, cx);
            confirm(before.len(), cx);
            before
        }
        Source::Column { .. } => add_typed(&additions, cx),
        Source::EndOfColumn(added) => {
            confirm(added, cx);
            Vec::new()
        }
        Source::Table(reading, paste) => add_table(&additions, *reading, paste, cx),
        Source::File => add_all(&additions, cx),
    };
    if let Some(sealed) = cx.book.secret().filter(|_| !goes_on)
        && places.iter().any(|person| sealed.envelope(person.id).is_none())
    {
        cx.notify_host(Notice::NoEnvelopeHint(sealed.id()));
    }
    let apart = keep_apart(&apart, &places, cx);
    places.reverse();
    let reversal = Reversal { places, apart, ..Reversal::default() };
    if goes_on { Trace::More(reversal) } else { Trace::Step(name, reversal.into()) }
}

/// Gives them as they were before.
fn add_all(additions: &[Addition], cx: &mut Context) -> Vec<Person> {
    for Badge { id, name: listed_as } in list::borrowed_names(additions, cx.people()).into_values()
    {
        if let Some(name) = cx.people().name_of(id).filter(|_| cx.inside.seats.of(id).is_none()) {
            cx.notify_host(Notice::NameReclaimedHint(name.clone(), listed_as.clone()));
        }
        cx.rename(id, &listed_as);
    }
    additions.iter().filter_map(|addition| add(addition, cx)).collect()
}

fn add(addition: &Addition, cx: &mut Context) -> Option<Person> {
    let id = cx.book.admit(&addition.name);
    cx.book.remember(id);
    let before = cx.people().get(id)?.clone();
    // Someone who is added by the name on their envelope is listed under that one.
    let is_present_name = before.name().key() == addition.name.key();
    let listed_as = if is_present_name { before.name() } else { &addition.name }.clone();
    cx.book.edit_person(id, |person| {
        person.entry = addition.applied_to(&person.entry);
        person.listed_as.get_or_insert(listed_as);
    });
    if before.is_member() {
        cx.out.status_changed();
    } else {
        cx.out.entered(before.name().clone(), cx.book.players());
    }
    Some(before)
}

fn add_typed(additions: &[Addition], cx: &mut Context) -> Vec<Person> {
    let before = add_all(additions, cx);
    let (mut guests, mut with_tickets) = (Vec::new(), Vec::new());
    for (addition, member) in additions.iter().zip(&before).filter(|(_, it)| it.is_member()) {
        match addition.tickets {
            Some(tickets) => with_tickets.push((member.name().clone(), tickets)),
            None => guests.push(member.name().clone()),
        }
    }
    if !guests.is_empty() {
        cx.notify_host(Notice::GuestsListed(guests));
    }
    if !with_tickets.is_empty() {
        cx.notify_everyone(Notice::TicketsSet(with_tickets));
    }
    before
}

fn add_table(
    additions: &[Addition],
    reading: Reading,
    paste: Paste,
    cx: &mut Context,
) -> Vec<Person> {
    let borrowed = list::borrowed_names(additions, cx.people());
    let known = additions.iter().filter(|addition| !borrowed.contains_key(addition.name.key()));
    let updated = known.filter_map(|addition| updated(addition, &cx.book)).collect();
    let others = list::not_among(&reading.people, cx.people());
    let before = add_all(additions, cx);

    cx.announce();
    let (added, count) = (newcomers(&before), cx.book.players());
    cx.tell_host(Event::Imported(Box::new(Imported { reading, updated, added, count })));
    if !others.is_empty() {
        cx.notify_host(Notice::NotInTableHint(Few::of(others.iter(), Few::SHOWN)));
    }
    match paste {
        Paste::Column => cx.tell_host(Event::Added { added, count }),
        Paste::Table => rules::start_saving(cx),
    }
    point_out_other_names(additions, cx);
    ask_earlier_guests(cx);
    before
}

/// The sets are of places in `people`. Gives the room's sets as they were, if there are any to add.
fn keep_apart(sets: &[Vec<usize>], people: &[Person], cx: &mut Context) -> Option<Vec<Set>> {
    if sets.is_empty() {
        return None;
    }
    let sets = sets
        .iter()
        .map(|set| set.iter().filter_map(|&place| Some(people.get(place)?.id)).collect::<Set>());
    let new_sets = sets.filter(|set| !cx.book.keeps_apart(set));
    let before = cx.book.set_apart(cx.book.apart().iter().cloned().chain(new_sets).collect());
    cx.tell_host(reports::apart(&cx.book));
    Some(before)
}

fn newcomers(before: &[Person]) -> usize {
    before.iter().filter(|it| !it.is_member()).count()
}

fn confirm(added: usize, cx: &mut Context) {
    cx.announce();
    cx.tell_host(Event::Added { added, count: cx.book.players() });
}

/// A row that has only the name which someone has taken since may well be another person.
fn point_out_other_names(additions: &[Addition], cx: &mut Context) {
    let hint = |Addition { name, .. }: &Addition| {
        let listed_as = cx.people().named(name.key())?.listed_as.clone()?;
        (listed_as.key() != name.key()).then(|| Notice::OtherNameHint(name.clone(), listed_as))
    };
    for hint in additions.iter().filter_map(hint).take(Few::SHOWN).collect::<Vec<_>>() {
        cx.notify_host(hint);
    }
}

/// Whoever entered before the list came, the host too, may be on it under another name.
fn ask_earlier_guests(cx: &mut Context) {
    let question = |guest: &Person| {
        let seat = cx
            .inside
            .seats
            .connection(guest.id)
            .filter(|_| !guest.is_listed() && cx.book.plays(guest))?;
        Some((seat, places::near(guest.name(), cx))).filter(|(_, near)| !near.is_empty())
    };
    let questions: Vec<(_, Vec<Name>)> =
        cx.people().members().into_iter().filter_map(question).collect();
    for (seat, near) in questions {
        cx.out.notify(seat, Notice::NowListedHint(near));
    }
}

/// Someone on the list whose group or tickets this changes, before and after. It may well be a
/// namesake, whom the host then has to add under another name.
fn updated(addition: &Addition, book: &Book) -> Option<(Entry, Entry)> {
    let before = &book.people().named(addition.name.key()).filter(|it| it.is_listed())?.entry;
    let after = addition.applied_to(before);
    ((&after.group, after.tickets) != (&before.group, before.tickets))
        .then(|| (before.clone(), after))
}
