//! A refusal as JSON, with what a program needs to put it in its own words.

use super::wire;
use crate::event::Fault;
use crate::input::{BadInput, Lang, Tally};
use crate::view::catalogue::lists::{self, Way};
use crate::view::catalogue::{self, errors};

pub fn error(fault: &Fault, lang: Lang) -> wire::Error<'_> {
    let text = errors::fault(lang, fault);
    let brief = match fault {
        Fault::Table(error) => lists::error(lang, error, Way::Page),
        Fault::Input(BadInput::BadArgument(_)) => errors::not_understood(lang).into(),
        _ => catalogue::brief(&text),
    };
    let mut error = wire::Error { code: fault.code(), brief, text, ..wire::Error::default() };
    error.away = (error.code == "name_taken").then_some(matches!(fault, Fault::NameAway(_)));
    match fault {
        Fault::WhichPlace(names) => {
            (error.cause, error.near) = (Some("which_place"), Some(&names[..]))
        }
        Fault::SeatTaken { namesakes: names, .. }
        | Fault::NotListed(names)
        | Fault::WhichNamesake(names)
        | Fault::MistypedName(_, names) => error.near = Some(names),

        Fault::NotOwner(owner) | Fault::UnprovenOwner { owner, .. } => error.owner = Some(owner),
        Fault::EnvelopeOpened(shut, _) | Fault::InvitationNeeded(shut) => {
            error.owner = Some(&shut.ask)
        }

        &Fault::Input(BadInput::RewardCount { players, rewards, .. })
        | &Fault::TooFewRewards { tally: Tally { players, rewards }, .. }
        | &Fault::TooManyRewards { tally: Tally { players, rewards }, .. } => {
            (error.players, error.rewards) = (Some(players), Some(rewards));
        }
        &Fault::BadCount { players }
        | &Fault::TooFewForPrize { players, .. }
        | &Fault::TooFewForRing { players } => {
            error.players = Some(players);
        }
        Fault::WhichPrize { prizes, .. } => error.prizes = Some(prizes),
        &Fault::SecretPending(id)
        | &Fault::AnothersSecretPending(id, _)
        | &Fault::SecretStands(id) => error.id = Some(id),

        Fault::RingWasRead => error.cause = Some("ring_was_read"),
        Fault::NotYourStep(..) => error.cause = Some("not_your_step"),
        Fault::PasteCutShort => error.cause = Some("paste_cut_short"),
        Fault::NoSuchGroup(..) | Fault::NobodyInGroups(_) => error.cause = Some("prize_groups"),
        _ => {}
    }
    error
}
