//! A draw, from its first question to its last result.
//!
//! ```text
//! /start ---------> SetUp --> Storing --> Revealing --> idle
//! /open ----------> Open ---> Storing --> Revealing --> idle
//! /pick, /draw ... ---------> Storing ----------------> idle
//! /secret ------------------> Storing ----------------> idle
//! /reveal ----------------> Unsealing --> Revealing --> idle
//! ```
//!
//! There are no second chances: a set-up can be cancelled, but a draw that has been made is
//! revealed, whatever happens to its host.

pub mod eligible;
mod open;
mod proposal;
pub mod quick;
mod revealing;
pub mod secret;
mod set_up;
mod storing;
mod teams;

pub use open::Open;
pub use revealing::Revealing;
pub use secret::Unsealing;
pub use set_up::SetUp;
pub use storing::Storing;

use super::{Activity, Next};
use crate::event::{Cancellation, Event, Last};
use crate::room::context::Context;
use crate::room::draws::Participants;

fn announce_start(participants: &Participants, cx: &mut Context) {
    eligible::begin_round(cx);
    for event in eligible::opening(participants, cx) {
        cx.tell_everyone(event);
    }
    eligible::warn_of_doubles(participants, cx);
}

fn cancel(reason: Cancellation, count: usize, cx: &mut Context) -> Next {
    cx.last = Some(Last::Cancelled { reason: reason.into() });
    let commitment = cx.secrets.commitment();
    cx.tell_everyone(Event::RoundCancelled { reason, count, commitment });
    Some(Activity::idle())
}
