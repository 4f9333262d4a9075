//! Prompts, and the lines of games and rooms. Scripts wait for these, so they never change.

mod en;
mod ko;

use crate::event::{
    Cancellation, Few, Imported, Parting, Picture, PrizeListing, Prompt, RoomListing,
    SecretListing, Undone, Welcome,
};
use crate::game::{Entry, Name, Tickets};
use crate::input::{Lang, Lock, Repeat, Role, Tally};

pub fn prompt(lang: Lang, prompt: Prompt) -> String {
    match lang {
        Lang::Ko => ko::prompt(prompt),
        Lang::En => en::prompt(prompt),
    }
}

pub fn phrase(lang: Lang, phrase: Phrase) -> String {
    match lang {
        Lang::Ko => ko::phrase(phrase),
        Lang::En => en::phrase(phrase),
    }
}

/// The words in events that also have a structure.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Bye(Parting),
    BridgeResult {
        map: &'a str,
        success: bool,
        attempts: u64,
    },
    BridgeStarted(&'a Few, usize),
    Turn(&'a Name, u64),
    Crossed(&'a Name),
    NoRooms,
    Listing(&'a RoomListing),
    Welcome(&'a Welcome),
    Code(&'a str),
    Joined(&'a Few, usize),
    Left(&'a Few, usize),
    NewHost(&'a str),
    Members(usize),
    HostTag,
    RoleTag(Role),
    AbsentTag,
    Tickets(Tickets),
    AddedTag,
    AwayTag,
    Became(&'a str, Role, usize),
    SeveralBecame {
        changed: usize,
        role: Role,
        count: usize,
    },
    Renamed(&'a Name, &'a Name),
    ScreenCode(&'a str, &'a str),
    Added {
        added: usize,
        count: usize,
    },
    Imported(&'a Imported),
    Updated(&'a Entry, &'a Entry),
    Absent(&'a Name, usize),
    Lock(Lock),
    Count(Tally),
    Started(&'a Few),
    Cancelled(Cancellation, &'a str),
    Rewards(&'a str),
    Copies(&'a str, usize),
    Rung {
        name: &'a Name,
        gap: usize,
        placed: usize,
        of: usize,
    },
    Word(&'a Name, &'a str),
    Ladder,
    Shape,
    PathOf(&'a str),
    /// With the number of pages that `/ladder` has.
    Part(&'a Picture, usize),
    Results,
    NothingRevealed,
    People(usize),
    MoreRewards(usize),
    Finished(u64, &'a str),
    NotListed(&'a [Name]),
    ListedAs(&'a Name),
    WonAs(&'a Name),
    Found(usize),
    NoWinnersSinceOpening,
    ChatOff,
    Title(&'a str),
    /// With the numbers of the draws that are now void.
    Undone(Undone, &'a str),
    Prizes,
    Prize(&'a PrizeListing),
    NoPrizes,
    UpNext(&'a PrizeListing),
    NothingUpNext,
    Repeats(usize),
    Apart(usize),
    Sealed(SecretListing, &'a str),
    GivesTo(u64, &'a Name, &'a str),
    HasDrawn(u64, &'a Name, &'a str),
    DrawnAs(&'a str),
    Openings(u32),
    EnvelopeCode(&'a str),
    SecretPending(SecretListing),
    HaveOpened(usize),
    HaveNotOpened(usize),
    Fell(&'a Name),
    HandedCode(&'a Name, &'a str),
    NoHistory,
    Terms(&'a str, Option<&'a Name>),
    Rules(Repeat, bool),
    NoWinners,
    Winners(usize),
    OlderWins(usize),
    MarkedForfeited(&'a str),
    MarkedVoid(&'a str),
    Times(&'a Name, usize),
    Tally(&'a str),
    NoOwnResults,
    OwnResults,
    Forfeited {
        id: u64,
        name: &'a Name,
        reward: &'a str,
    },
    Reset,
}

fn names(few: &Few) -> String {
    super::listed(&few.names)
}

/// The first name, and how many others there are.
fn first_of(few: &Few) -> (&str, usize) {
    (few.names.first().map_or("", AsRef::as_ref), few.total.saturating_sub(1))
}
