//! Puts the people of a table on the list.

use crate::event::{Event, Fault, Few, Imported, Notice};
use crate::game::Entry;
use crate::input::Paste;
use crate::input::additions::Addition;
use crate::input::table::Reading;
use crate::room::book::Person;
use crate::room::commands::rules;
use crate::room::context::Context;
use crate::room::undo::Before;
use crate::room::{list, places};

pub fn add(mut reading: Reading, paste: Paste, cx: &mut Context) -> Result<(), Fault> {
    list::recognise(&mut reading.people, cx.people());
    // A table with no such column says nothing of the tickets or groups that people already have.
    let has_tickets = reading.chosen.tickets.is_some();
    let addition = |entry: &Entry| Addition {
        name: entry.name.clone(),
        tickets: if has_tickets { Some(entry.tickets) } else { Addition::from(entry).tickets },
        group: reading.chosen.group.map(|_| entry.group.clone()),
    };
    let additions: Vec<_> = reading.people.iter().map(addition).collect();
    let borrowed = list::borrowed_names(&additions, cx.people());
    let known = additions.iter().filter(|addition| !borrowed.contains_key(addition.name.key()));
    let updated = known.filter_map(|addition| updated(addition, cx)).collect();
    let others = list::not_among(&reading.people, cx.people());
    let before = list::add_all(&additions, cx)?;
    let added = list::newcomers(&before);
    cx.can_undo(Before::Addition(before));

    cx.announce();
    let count = cx.book.players();
    cx.tell_host(Event::Imported(Box::new(Imported { reading, updated, added, count })));
    if !others.is_empty() {
        cx.notify_host(Notice::NotInTableHint(Few::of(others.iter(), Few::SHOWN)));
    }
    match paste {
        Paste::Column => cx.tell_host(Event::Added { added, count }),
        Paste::Table => rules::start_saving(cx),
    }
    point_out_other_names(&additions, cx);
    ask_earlier_guests(cx);
    Ok(())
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
        let seat =
            cx.seats.connection(guest.id).filter(|_| !guest.is_listed() && cx.book.plays(guest))?;
        Some((seat, places::near(guest.name(), cx))).filter(|(_, near)| !near.is_empty())
    };
    let questions: Vec<_> = cx.people().members().into_iter().filter_map(question).collect();
    for (seat, near) in questions {
        cx.out.notify(seat, Notice::NowListedHint(near));
    }
}

/// Someone on the list whose group or tickets this changes, before and after. It may well be a
/// namesake, whom the host then has to add under another name.
fn updated(addition: &Addition, cx: &Context) -> Option<(Entry, Entry)> {
    let before = &cx.people().named(addition.name.key()).filter(|it| it.is_listed())?.entry;
    let after = addition.applied_to(before);
    (after != *before).then(|| (before.clone(), after))
}
