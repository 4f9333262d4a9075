//! What a room is doing. It does one thing at a time, and each thing owns its state.

mod bridge;
pub mod draw;
mod idle;
mod paste;
mod voiding;

use std::time::Instant;

pub use bridge::Crossing;
use draw::{Open, Revealing, SetUp, Storing, Unsealing};
pub use idle::Idle;
use paste::Reading;
pub use paste::{Adding, Importing, TableRead, TableToRead};
pub use voiding::Voiding;

use super::context::Context;
use super::draws::{Participants, Shown};
use super::ids::{SeatId, Viewer};
use super::job::Outcome;
use crate::event::{Cancellation, Event, Fault, Picture, Prompt, Situation};
use crate::input::{Import, Line};

pub enum Activity {
    Idle(Idle),
    Adding(Adding),
    Importing(Box<Importing>),
    Reading(Reading),
    SetUp(SetUp),
    Open(Box<Open>),
    Storing(Storing),
    Unsealing(Unsealing),
    Revealing(Box<Revealing>),
    Crossing(Crossing),
    Voiding(Voiding),
}

/// The activity that follows, or `None` if this one goes on.
pub type Next = Option<Activity>;

impl Activity {
    pub fn idle() -> Self {
        Self::Idle(Idle::default())
    }

    /// Between rounds, the players may change and a round may begin.
    pub fn ensure_between_rounds(&self) -> Result<(), Fault> {
        match self.situation() {
            Situation::Idle | Situation::Pasting => Ok(()),
            _ => Err(Fault::RoundInProgress),
        }
    }

    pub fn situation(&self) -> Situation {
        self.current().situation()
    }

    /// The only way to replace an activity, so that none is dropped with something left to do.
    pub fn move_on(&mut self, next: Next, cx: &mut Context) {
        let Some(next) = next else { return };
        if let Self::Revealing(revealing) = std::mem::replace(self, next) {
            revealing.end(cx);
        }
    }

    /// The draw that is being revealed, or else the last that was.
    pub fn latest_draw<'a>(&'a self, cx: &'a Context) -> Result<&'a Shown, Fault> {
        let none = || if cx.book.secret().is_some() { Fault::StillSealed } else { Fault::NoDraw };
        self.current().shown().or(cx.recent.latest()).ok_or_else(none)
    }

    pub fn current(&self) -> &dyn Behaviour {
        match self {
            Self::Idle(it) => it,
            Self::Adding(it) => it,
            Self::Importing(it) => it.as_ref(),
            Self::Reading(it) => it,
            Self::SetUp(it) => it,
            Self::Open(it) => it.as_ref(),
            Self::Storing(it) => it,
            Self::Unsealing(it) => it,
            Self::Revealing(it) => it.as_ref(),
            Self::Crossing(it) => it,
            Self::Voiding(it) => it,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Idle(it) => it,
            Self::Adding(it) => it,
            Self::Importing(it) => it.as_mut(),
            Self::Reading(it) => it,
            Self::SetUp(it) => it,
            Self::Open(it) => it.as_mut(),
            Self::Storing(it) => it,
            Self::Unsealing(it) => it,
            Self::Revealing(it) => it.as_mut(),
            Self::Crossing(it) => it,
            Self::Voiding(it) => it,
        }
    }
}

/// What the room asks of whatever it is doing. A call that fails changes nothing.
pub trait Behaviour {
    fn situation(&self) -> Situation;

    /// Each question that waits, and for whom. The room withdraws those that stop being listed.
    fn prompts(&self, _cx: &Context) -> Vec<(SeatId, Prompt)> {
        Vec::new()
    }

    /// A member's plain line.
    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        cx.chat(who, line)?;
        Ok(None)
    }

    /// Whether another activity may take its place, with nothing lost.
    fn give_way(&self) -> Result<(), Fault> {
        Err(Fault::RoundInProgress)
    }

    /// The host's `/import` with a choice of columns. `None` if it has no table to apply them to.
    fn choose_columns(&mut self, _import: &Import, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// Whether this line would answer the prompt with this id, and not be chat or another answer.
    fn is_answer(&self, who: &Viewer, id: &str, _line: &Line, cx: &Context) -> bool {
        is_asked(self.prompts(cx), who, id)
    }

    /// The host's `/go`, with the name of whoever gets the last word.
    fn go(&mut self, _word_from: Option<&str>, _cx: &mut Context) -> Result<Next, Fault> {
        Err(Fault::NotOpen)
    }

    /// The host's `/end`.
    fn end_paste(&mut self, _cx: &mut Context) -> Result<Next, Fault> {
        Err(Fault::NoImport)
    }

    /// Whether it is a round that has nothing stored yet.
    fn is_lost_by_a_stop(&self) -> bool {
        false
    }

    /// Whether it changes the book bit by bit, and confirms all of it at its end.
    fn gathers_changes(&self) -> bool {
        false
    }

    fn take_table(&mut self) -> Option<TableToRead> {
        None
    }

    /// `None` if reading it went wrong.
    fn table_read(&mut self, _read: Option<TableRead>, _cx: &mut Context) -> Next {
        None
    }

    /// What it asked to have stored has been, or has failed.
    fn stored(&mut self, _outcome: &Outcome, _cx: &mut Context) -> Next {
        None
    }

    /// The host's `/cancel`.
    fn cancel(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(self.interrupt(Cancellation::ByHost, cx))
    }

    /// The host has changed, or the server is stopping.
    fn interrupt(&mut self, reason: Cancellation, cx: &mut Context) -> Next;

    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Called after everything that happens, and at the deadline.
    fn tick(&mut self, _cx: &mut Context) -> Next {
        None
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

/// For an activity that asks only the host.
fn host_prompt(prompt: Prompt, cx: &Context) -> Vec<(SeatId, Prompt)> {
    Vec::from_iter(cx.host_seat().map(|host| (host, prompt)))
}

fn is_asked(prompts: Vec<(SeatId, Prompt)>, who: &Viewer, id: &str) -> bool {
    prompts.into_iter().any(|(seat, prompt)| seat == who.seat && <&str>::from(prompt) == id)
}
