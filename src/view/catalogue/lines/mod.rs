//! Prompts, and the lines of games and rooms. Scripts wait for these, so they never change.

mod en;
mod ko;

use crate::event::{
    Cancellation, Few, Happening, Imported, Parting, Picture, PrizeListing, Prompt, RoomListing,
    SecretListing, Welcome,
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
    // Coming and going
    Bye(Parting),
    NoRooms,
    Listing(&'a RoomListing),
    Welcome(&'a Welcome),
    Code(&'a str),
    ScreenCode(&'a str, &'a str),
    Joined(&'a Few, usize),
    Left(&'a Few, usize),
    NewHost(&'a str),
    OwnersCode(&'a str),
    NotListed(&'a [Name]),
    Renamed(&'a Name, &'a Name),

    // The people of a room
    Members(usize),
    Found(usize),
    HostTag,
    RoleTag(Role),
    AbsentTag,
    Tickets(Tickets),
    AddedTag,
    AwayTag,
    ListedAs(&'a Name),
    Became(&'a str, Role, usize),
    SeveralBecame {
        changed: usize,
        role: Role,
        count: usize,
    },
    Absent(&'a Name, usize),
    Added {
        added: usize,
        count: usize,
    },
    Imported(&'a Imported),
    Updated(&'a Entry, &'a Entry),

    // Rules
    Lock(Lock),
    Rules(Repeat, bool),
    ChatOff,
    OpensByName,
    Title(&'a str),
    Apart(usize),

    // A draw
    Count(Tally),
    Started(&'a Few),
    Cancelled(Cancellation, &'a str),
    Terms(&'a str, Option<&'a Name>),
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
    Repeats(usize),
    Finished(u64, &'a str),

    // Prizes and winners
    Prizes,
    Prize(&'a PrizeListing),
    NoPrizes,
    UpNext(&'a PrizeListing),
    NothingUpNext,
    NoWinners,
    NoWinnersSinceOpening,
    Winners(usize),
    OlderWins(usize),
    WonAs(&'a Name),
    MarkedForfeited(&'a str),
    MarkedVoid(&'a str),
    Times(&'a Name, usize),
    Tally(&'a str, &'a str),
    NoOwnResults,
    OwnResults,
    NoHistory,
    Forfeited {
        id: u64,
        name: &'a Name,
        reward: &'a str,
    },
    Reset,
    StepOf(&'a Name),

    // Secret draws
    Sealed(SecretListing, &'a str),
    GivesTo(u64, &'a Name, &'a str),
    HasDrawn(u64, &'a Name, &'a str),
    DrawnAs(&'a str),
    Openings(u32),
    EnvelopeCode(&'a str),
    HandedCode(&'a Name, &'a str),
    SecretPending(SecretListing),
    HaveOpened(usize),
    HaveNotOpened(usize),
    WereRemoved,
    WereReopened,
    Invitations,
    Dealt(&'a str),
    Story(&'a [Happening]),

    // The bridge
    BridgeStarted(&'a Few, usize),
    Turn(&'a Name, u64),
    Fell(&'a Name),
    Crossed(&'a Name),
    BridgeResult {
        map: &'a str,
        success: bool,
        attempts: u64,
    },
}

fn names(few: &Few) -> String {
    super::listed(&few.names)
}

/// Nothing for a prize that everyone can win.
fn groups(prize: &PrizeListing, label: &str) -> String {
    if prize.groups.is_empty() {
        String::new()
    } else {
        format!(" [{label} {}]", prize.groups.join(", "))
    }
}

/// The first name, and how many others there are.
fn first_of(few: &Few) -> (&str, usize) {
    (few.names.first().map_or("", AsRef::as_ref), few.total.saturating_sub(1))
}
