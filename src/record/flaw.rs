//! The ways in which a receipt can fail to hold.

use crate::game::BadRules;

/// The English is here because it is the library's error too. Whatever comes from the receipt is
/// quoted with escapes, so that it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the secret is not 32 lower-case hex digits")]
    MalformedSecret,
    #[error("the commitment is not the SHA-256 of the secret")]
    Commitment,
    #[error("there are no names")]
    NoNames,
    #[error("there are {names} names, but \"{key}\" has {items}")]
    ListLength { key: &'static str, names: usize, items: usize },
    #[error("the name {0:?} is listed twice")]
    RepeatedName(String),
    #[error("only a ring can have \"removed\"")]
    RemovedWithoutRing,
    #[error("{0:?} is in \"removed\", but is not among the names")]
    RemovedStranger(String),
    #[error("each player has 1 to 1,000 tickets, and all of them together at most a million")]
    Tickets,
    #[error("{0:?} holds a tab or a line feed, which would pass for another part of the terms")]
    Separator(String),
    #[error("a rung is placed in gap {0}, which the ladder does not have")]
    NoSuchGap(usize),
    #[error(
        "the terms are not the SHA-256 of these names, tickets, groups, rewards and placed rungs"
    )]
    Terms,
    #[error("in formats 3 and 4 the kind is \"ring\" or \"teams\"")]
    Kind,
    #[error("the rewards of a ring are its names, in the same order")]
    RingRewards,
    #[error(transparent)]
    Rules(#[from] BadRules),
    #[error("the terms are not the SHA-256 of this kind and these names, groups, rewards and sets")]
    TermsOfSeating,
    #[error("the secret finds no seating that keeps these sets apart, so there was no draw")]
    NotKeptApart,
    #[error("the secret gives a ring that had to be mended, which has format 4")]
    Mended,
    #[error("format 4 is for a ring that had to be mended, and the secret gives none")]
    NotMended,
    #[error("the result of {name:?} is {result:?}, but {evidence} {reward:?}")]
    Result { name: String, result: String, evidence: Evidence, reward: String },
    /// Counted from 1.
    #[error("row {0} of the rungs needs a 0 or 1 for each gap, and no rungs that touch")]
    MalformedRow(usize),
    #[error("the ladder does not start with the placed rungs")]
    PlacedRungs,
    #[error("the rungs have too many rows")]
    TooManyRows,
    #[error("the rungs are not the ladder that the secret lays for these names and rewards")]
    Layout,
    #[error("the rungs are not the ladder that the secret, the terms and the last word lay")]
    LayoutOfKey,
    #[error("the rungs are not the ladder that the secret and the terms lay")]
    LayoutOfSeating,
    #[error("its commitment is {found}, not {seen}")]
    OtherCommitment { found: String, seen: String },
    #[error("its terms are {found}, not {seen}")]
    OtherTerms { found: String, seen: String },
    #[error("it has format 1, which has no terms")]
    NoTerms,
}

/// What contradicts a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Evidence {
    #[strum(to_string = "the tickets give")]
    Lots,
    #[strum(to_string = "the last word and the tickets give")]
    WordAndLots,
    #[strum(to_string = "the secret and the rules give")]
    Seating,
    #[strum(to_string = "the ladder leads to")]
    Ladder,
}
