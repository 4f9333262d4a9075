//! What is printed about a receipt that holds.

use crate::game::Name;
use crate::input::Lang;
use crate::record::{Agreed, Basis, Kind, Record, Seated, Seen};
use crate::text::printable;
use crate::view::catalogue::records::{Remark, remark};
use crate::view::stored::stored_results;

/// For one of many: the verdict and its caveats.
pub fn brief(record: &Record, lang: Lang) -> String {
    lines([verdict(record)], lang) + &lines(caveats(record), lang)
}

/// With the results, and all that the reader should compare with what they saw.
pub fn full(record: &Record, seen: &Seen, lang: Lang) -> String {
    let mut report = lines([verdict(record)], lang) + "\n" + &stored_results(record) + "\n";
    match &record.basis {
        Basis::Secret => {}
        Basis::Terms(agreed) => report += &conditions(record, agreed, lang),
        Basis::Seating(seated) => report += &rules(record, seated, lang),
    }

    let advice =
        |given: Option<&str>, compare| if given.is_some() { Remark::AsGiven } else { compare };
    let mut remarks = vec![
        Remark::Commitment(&record.commitment),
        advice(seen.commitment, Remark::CompareCommitment),
    ];
    if let Some(terms) = record.terms() {
        remarks.extend([Remark::Terms(terms), advice(seen.terms, Remark::CompareTerms)]);
    }
    if record.agreed().is_some_and(|agreed| agreed.word.is_some()) {
        remarks.push(Remark::CompareWord);
    }
    remarks.push(Remark::CompareLists);
    remarks.extend(caveats(record));
    report + &lines(remarks, lang)
}

fn verdict(record: &Record) -> Remark<'_> {
    Remark::Holds { id: record.id, room: &record.room, time: &record.time }
}

fn caveats(record: &Record) -> impl Iterator<Item = Remark<'_>> {
    let seeded = record.seeded.then_some(Remark::Seeded);
    let void = record.void.then_some(Remark::Void);
    [void, seeded, record.unchecked_layout().map(Remark::UncheckedLayout)].into_iter().flatten()
}

fn conditions(record: &Record, agreed: &Agreed, lang: Lang) -> String {
    let agreement = agreed.agreement(record);
    let players = || agreement.players.iter();
    let tickets = list(players().filter(|it| it.tickets > 1).map(|it| (it.name, it.tickets)));
    let groups = groups(record);
    let rungs = list(agreement.placed.iter().copied());
    let remarks = [
        tickets.as_deref().map(Remark::Tickets),
        groups.as_deref().map(Remark::Groups),
        rungs.as_deref().map(Remark::PlacedRungs),
        agreed.word.as_ref().map(|word| Remark::LastWord { name: &word.name, text: &word.text }),
    ];
    lines(remarks.into_iter().flatten(), lang)
}

/// Only for a record that holds, whose sets therefore have no column without a name.
fn rules(record: &Record, seated: &Seated, lang: Lang) -> String {
    // A name is printed once for each of its sets, so an absurdly long one is cut.
    let name = |&column: &usize| format!("{:.1$}", record.names[column], Name::LONGEST);
    let names = |set: &Vec<usize>| set.iter().map(name).collect::<Vec<_>>().join(", ");
    let apart: Vec<String> = seated.apart.iter().map(names).collect();
    let groups = groups(record);
    let removed = record.removed.join(", ");
    let is_ring = record.kind() == Kind::Ring;

    let mut remarks = Vec::new();
    remarks.extend(is_ring.then_some(Remark::Ring));
    if !record.removed.is_empty() {
        remarks.extend([Remark::Removed(&removed), Remark::CompareRemoved]);
    }
    remarks.extend(groups.as_deref().map(Remark::Groups));
    remarks.extend(apart.iter().map(|set| Remark::Apart(set)));
    match seated.earlier.len() {
        0 => {}
        pairs if is_ring => remarks.push(Remark::EarlierPairs(pairs)),
        teams => remarks.push(Remark::EarlierTeams(teams)),
    }
    if !seated.apart.is_empty() || !seated.earlier.is_empty() {
        remarks.push(Remark::CompareRules);
    }
    lines(remarks, lang)
}

fn groups(record: &Record) -> Option<String> {
    let players = record.names.iter().map(String::as_str).zip(record.groups()?);
    list(players.filter(|(_, group)| !group.is_empty()))
}

/// `None` if there is nobody to list.
fn list<'a>(items: impl Iterator<Item = (&'a str, impl std::fmt::Display)>) -> Option<String> {
    let items: Vec<_> = items.map(|(name, value)| format!("{name} ({value})")).collect();
    (!items.is_empty()).then(|| items.join(", "))
}

fn lines<'a>(remarks: impl IntoIterator<Item = Remark<'a>>, lang: Lang) -> String {
    remarks.into_iter().map(|what| printable(&remark(lang, what)) + "\n").collect()
}
