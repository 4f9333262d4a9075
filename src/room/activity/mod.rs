//! What a room is doing. It does one thing at a time, and each thing owns its state.

mod amending;
mod bridge;
pub mod draw;
mod idle;
pub mod paste;

use std::time::Instant;

pub use amending::Amending;
pub use bridge::Crossing;
pub use idle::Idle;
use paste::{TableRead, TableToRead};

use super::book::Done;
use super::draws::{Participants, Shown};
use super::ids::{SeatId, Viewer};
use super::state::{Context, Voice};
use super::steps::Change;
use crate::event::{Cancellation, Event, Fault, Picture, Prompt, Situation};
use crate::input::{Import, Line};

/// What a command or an activity has decided. The room carries it out in this order: the present
/// activity ends, the change is made, and the new activity begins.
#[derive(Default)]
pub struct Next {
    pub change: Option<Change>,
    /// `None` if the present one goes on.
    pub activity: Option<Box<dyn Activity>>,
}

impl Next {
    pub fn stay() -> Self {
        Self::default()
    }

    pub fn idle() -> Self {
        Self::begin(Idle::default())
    }

    pub fn begin(activity: impl Activity + 'static) -> Self {
        Self { change: None, activity: Some(Box::new(activity)) }
    }

    pub fn with(self, change: Change) -> Self {
        Self { change: Some(change), ..self }
    }
}

impl From<Change> for Next {
    fn from(change: Change) -> Self {
        Self::stay().with(change)
    }
}

/// What the room asks of whatever it is doing. A call that fails changes nothing.
///
/// The room calls [`begin`](Self::begin) first and [`end`](Self::end) last, whatever replaces it.
pub trait Activity: Send {
    fn situation(&self) -> Situation;

    /// Says its first words.
    fn begin(&mut self, _cx: &mut Voice) -> Next {
        Next::stay()
    }

    /// Gives whatever it leaves behind.
    fn end(self: Box<Self>) -> Option<Change> {
        None
    }

    /// Each question that waits, and for whom. The room withdraws those that stop being listed.
    fn prompts(&self, _cx: &Context) -> Vec<(SeatId, Prompt)> {
        Vec::new()
    }

    /// A member's plain line.
    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        chat(who, line, cx)
    }

    /// Whether another activity may take its place, with nothing lost.
    fn give_way(&self) -> Result<(), Fault> {
        Err(Fault::RoundInProgress)
    }

    /// The host's `/import` with a choice of columns. `None` if it has no table to apply them to.
    fn choose_columns(&mut self, _import: &Import, _cx: &Context) -> Option<Next> {
        None
    }

    /// Whether this line would answer the prompt with this id, and not be chat or another answer.
    fn is_answer(&self, who: &Viewer, id: &str, _line: &Line, cx: &Context) -> bool {
        is_asked(self.prompts(cx), who, id)
    }

    /// The host's `/go`, with the name of whoever gets the last word.
    fn go(&mut self, _word_from: Option<&str>, _cx: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::NotOpen)
    }

    /// The host's `/end`.
    fn end_paste(&mut self, _cx: &Context) -> Result<Next, Fault> {
        Err(Fault::NoImport)
    }

    /// Whether it is a round that has nothing stored yet.
    fn is_lost_by_a_stop(&self) -> bool {
        false
    }

    fn take_table(&mut self) -> Option<TableToRead> {
        None
    }

    /// `None` if reading it went wrong.
    fn table_read(&mut self, _read: Option<TableRead>, _cx: &mut Voice) -> Next {
        Next::stay()
    }

    /// Its errand has been done, or has not.
    fn stored(&mut self, _done: Result<Done, Fault>, _cx: &mut Voice) -> Next {
        Next::stay()
    }

    /// The host's `/cancel`.
    fn cancel(&mut self, cx: &mut Voice) -> Result<Next, Fault> {
        Ok(self.interrupt(Cancellation::ByHost, cx))
    }

    /// The host has changed, or the server is stopping.
    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next;

    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Called after everything that happens, and at the deadline.
    fn tick(&mut self, _cx: &mut Voice) -> Next {
        Next::stay()
    }

    /// The players of the draw that is under way.
    fn participants(&self) -> Option<&Participants> {
        None
    }

    /// The ladder on which rungs are being placed.
    fn board(&self) -> Option<Picture> {
        None
    }

    /// The draw that is being revealed.
    fn shown(&self) -> Option<&Shown> {
        None
    }

    /// What a newcomer has missed of it. `None` if it is nothing that the room has been shown.
    fn recap(&self, _viewer: &Viewer, _cx: &Context) -> Option<Vec<Event>> {
        None
    }
}

impl dyn Activity {
    /// Between rounds, the players may change.
    pub fn ensure_between_rounds(&self) -> Result<(), Fault> {
        match self.situation() {
            Situation::Idle | Situation::Pasting => Ok(()),
            _ => Err(Fault::RoundInProgress),
        }
    }
}

fn chat(who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
    cx.chat(who, line).map(|()| Next::stay())
}

/// For an activity that asks only the host.
fn host_prompt(prompt: Prompt, cx: &Context) -> Vec<(SeatId, Prompt)> {
    Vec::from_iter(cx.host_seat().map(|host| (host, prompt)))
}

fn is_asked(prompts: Vec<(SeatId, Prompt)>, who: &Viewer, id: &str) -> bool {
    prompts.into_iter().any(|(seat, prompt)| seat == who.seat && <&str>::from(prompt) == id)
}
