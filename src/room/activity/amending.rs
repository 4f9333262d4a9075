//! The wait until the history has a change to its draws: a reveal, a void or a reset.

use super::draw::Revealing;
use super::{Activity, Next};
use crate::event::{Cancellation, Event, Fault, Situation};
use crate::room::book::Done;
use crate::room::draws::{Shown, Telling};
use crate::room::state::Voice;
use crate::room::steps::Change;
use crate::room::store::Amendment;

#[derive(Default)]
pub struct Amending {
    /// It repeats a step that was taken back.
    pub is_redo: bool,
    /// A secret draw is revealed in one go, because the host wants it so or has gone.
    pub is_at_once: bool,
}

impl Amending {
    pub fn of(self, amendment: Amendment) -> Next {
        Next::begin(self).with(Change::Amend(amendment))
    }
}

impl Activity for Amending {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    fn stored(&mut self, done: Result<Done, Fault>, cx: &mut Voice) -> Next {
        let done = match done {
            Ok(done) => done,
            Err(fault) => {
                cx.tell_host(Event::Error(fault));
                return Next::idle();
            }
        };
        let next = match &done {
            Done::Unsealed(unsealed) => {
                let shown =
                    Shown::new(unsealed.drawn.clone(), Telling::Unsealed(unsealed.change.clone()));
                Next::begin(Revealing::new(shown, !self.is_at_once))
            }
            _ => Next::idle(),
        };
        next.with(Change::Settle { done, opening: Vec::new(), is_redo: self.is_redo })
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::NoRound)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Voice) -> Next {
        self.is_at_once = true;
        Next::stay()
    }
}
