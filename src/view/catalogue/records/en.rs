//! Receipts and stored draws in English.

use super::Remark;

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::UnreadableDraw => "(this record is damaged and cannot be read)".into(),

        Remark::CannotRead(file) => format!("cannot read {file}"),
        Remark::NotAReceipt(cause) => format!("not a receipt: {cause}"),
        Remark::DoesNotHold(flaw) => format!("does not hold: {flaw}"),
        Remark::Line(number) => format!("line {number}"),
        Remark::Tally { holding, total } => format!("Receipts that hold: {holding} of {total}."),
        Remark::NoneIsTheOneSeen => "no receipt that holds has the digits that you gave".into(),

        Remark::Holds { id, room, time } => format!("Draw #{id} in [{room}] at {time} holds."),
        Remark::Tickets(list) => format!("More than one ticket: {list}"),
        Remark::Groups(list) => format!("Groups: {list}"),
        Remark::Ring => "This is a gift exchange: each name on the left gives to the one on its right.".into(),
        Remark::Removed(list) => format!("Removed after the draw, so their givers took over their receivers: {list}"),
        Remark::CompareRemoved => "Check that the room saw these removals, since the proof does not cover them.".into(),
        Remark::Apart(list) => format!("Kept apart: {list}"),
        Remark::EarlierTeams(count) => format!("Earlier teams, avoided where possible: {count}"),
        Remark::EarlierPairs(count) => format!("Pairs of the previous ring, avoided where possible: {count}"),
        Remark::PlacedRungs(list) => format!("Placed rungs, with their gaps: {list}"),
        Remark::LastWord { name, text } => format!("Last word, from {name}: {text}"),
        Remark::Commitment(digits) => format!("Commitment: {digits}"),
        Remark::Terms(digits) => format!("Terms: {digits}"),
        Remark::AsGiven => "It is the one that you gave.".into(),
        Remark::CompareCommitment => "Compare its first 32 digits with the seal that the room saw before the draw.".into(),
        Remark::CompareTerms => "Compare the first 32 digits with the terms that the room saw before the ladder.".into(),
        Remark::CompareLists => "Check too that these are the names and rewards that the room saw.".into(),
        Remark::CompareRules => "Check that these are the room's rules, since they change the odds.".into(),
        Remark::CompareWord => "Check that the last word is the one that the room saw, since the terms do not cover it.".into(),
        Remark::Void => "This draw is void: it was taken back, and its results do not count.".into(),
        Remark::Seeded => "Warning: the server had a seed, so this draw was predictable.".into(),
        Remark::UncheckedLayout(layout) => format!("Layout {layout} is unknown to this release, so the layout was not checked. The ladder does lead to these results."),
    }
}
