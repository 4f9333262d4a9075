//! What is said about receipts and stored draws.

mod en;
mod ko;

use crate::input::Lang;
use crate::record::{Flaw, Unreadable};

/// Text that comes from a receipt is passed as it is, so a line must be made printable afterwards.
#[derive(Clone, Copy)]
pub enum Remark<'a> {
    /// In `/history`, in place of a draw's time and winners.
    UnreadableDraw,

    CannotRead(&'a str),
    NotAReceipt(&'a Unreadable),
    DoesNotHold(&'a Flaw),
    /// Where one of several receipts stands in its file.
    Line(usize),
    Tally {
        holding: usize,
        total: usize,
    },
    NoneIsTheOneSeen,

    Holds {
        id: u64,
        room: &'a str,
        time: &'a str,
    },
    Tickets(&'a str),
    Groups(&'a str),
    Ring,
    /// The names of those who were taken out of a ring.
    Removed(&'a str),
    /// The names of one set.
    Apart(&'a str),
    EarlierTeams(usize),
    EarlierPairs(usize),
    PlacedRungs(&'a str),
    LastWord {
        name: &'a str,
        text: &'a str,
    },
    Commitment(&'a str),
    Terms(&'a str),
    AsGiven,
    CompareCommitment,
    CompareTerms,
    CompareLists,
    CompareRemoved,
    CompareRules,
    CompareWord,
    Void,
    Seeded,
    UncheckedLayout(u64),
}

pub fn remark(lang: Lang, remark: Remark) -> String {
    match lang {
        Lang::Ko => ko::remark(remark),
        Lang::En => en::remark(remark),
    }
}
