//! A draw, from its first question to its last result.
//!
//! ```text
//! /start ---------> SetUp --> Storing ---> Revealing --> idle
//! /open ----------> Open ---> Storing ---> Revealing --> idle
//! /pick, /draw ... ---------> Storing ---> Revealing --> idle, all at once
//! /secret ------------------> Storing -----------------> idle
//! /reveal ------------------> Amending --> Revealing --> idle
//! ```
//!
//! There are no second chances: a set-up can be cancelled, but a draw that has been made is
//! revealed, whatever happens to its host.

pub mod eligible;
mod open;
mod proposal;
mod revealing;
mod set_up;
mod storing;

pub use open::Open;
pub use proposal::{Proposal, ensure_are_whole};
pub use revealing::Revealing;
pub use set_up::SetUp;
pub use storing::Storing;

use super::Next;
use crate::event::{Cancellation, Event, Last};
use crate::room::draws::Participants;
use crate::room::state::Voice;
use crate::room::steps::Change;

fn announce_start(participants: &Participants, cx: &mut Voice) {
    for event in eligible::opening(participants, cx) {
        cx.tell_everyone(event);
    }
    warn_of_doubles(participants, cx);
}

fn warn_of_doubles(participants: &Participants, cx: &mut Voice) {
    eligible::doubles(participants, cx).into_iter().for_each(|hint| cx.notify_host(hint));
}

fn cancel(reason: Cancellation, count: usize, cx: &mut Voice) -> Next {
    let commitment = cx.past.secrets.commitment();
    cx.tell_everyone(Event::RoundCancelled { reason, count, commitment });
    Next::idle().with(Change::End(Last::Cancelled { reason: reason.into() }))
}
