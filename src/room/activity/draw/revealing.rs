//! The ladder is out, and its results are told one by one.

use std::time::{Duration, Instant};

use crate::event::{BIG_ROOM, Cancellation, Cause, Event, Fault, Prompt, Situation};
use crate::input::{Line, Syntax};
use crate::room::activity::{Activity, Next, host_prompt};
use crate::room::draws::{Participants, Shown};
use crate::room::ids::{SeatId, Viewer};
use crate::room::state::{Context, Voice};
use crate::room::steps::Change;

/// In a big room, how long players' own reveals gather before the others hear of them. Telling
/// everyone of each one would cost the square of the room's size.
const GATHERING: Duration = Duration::from_secs(1);

pub struct Revealing {
    shown: Shown,
    /// Otherwise everything is revealed as soon as the ladder is out.
    asks_host: bool,
    /// The columns of those who have revealed themselves, and are yet to be told to the others.
    gathered: Vec<usize>,
    quiet_until: Option<Instant>,
}

impl Revealing {
    pub fn new(shown: Shown, asks_host: bool) -> Self {
        let asks_host = asks_host && !shown.is_over();
        Self { shown, asks_host, gathered: Vec::new(), quiet_until: None }
    }

    /// The host's answer: `all`, a name, or a reward.
    fn query(&mut self, line: &Line, cx: &mut Voice) -> Result<(), Fault> {
        let typed = line.text();
        let (columns, cause) = if Syntax::Lenient.is_word(line, "all") {
            (self.shown.every_column(), Cause::Host)
        } else if let Some(column) = self.shown.column_named(&typed) {
            (vec![column], Cause::Host)
        } else if let Some(removed) = self.shown.participants().players().find(&typed) {
            return Err(Fault::OutOfTheRing(self.shown.participants().players()[removed].clone()));
        } else {
            let winners = self.shown.columns_with(&typed);
            (winners.ok_or_else(|| Fault::UnknownQuery(typed.into()))?, Cause::Reward)
        };
        self.reveal(columns, cause, cx);
        if !self.shown.is_over() {
            cx.ask_host(Prompt::Query);
        }
        Ok(())
    }

    fn reveal_own(&mut self, who: &Viewer, column: usize, cx: &mut Voice) {
        let is_small = self.shown.participants().len() <= BIG_ROOM;
        let is_quiet = self.quiet_until.is_none_or(|until| cx.now >= until);
        if is_small || (is_quiet && self.gathered.is_empty()) {
            self.quiet_until = Some(cx.now + GATHERING);
            return self.reveal(vec![column], Cause::Own, cx);
        }
        if !self.shown.is_revealed(column) {
            self.gathered.push(column);
        }
        for news in self.shown.reveal(vec![column], Cause::Own) {
            if let Some(event) = news.event_for(who) {
                cx.tell(who.seat, event);
            }
        }
        if self.shown.is_over() {
            self.tell_gathered(cx);
        }
    }

    fn tell_gathered(&mut self, cx: &mut Voice) {
        let mut columns = std::mem::take(&mut self.gathered);
        if !columns.is_empty() {
            columns.sort_unstable();
            cx.publish(self.shown.news_of(columns));
            self.quiet_until = Some(cx.now + GATHERING);
        }
    }

    fn reveal(&mut self, columns: Vec<usize>, cause: Cause, cx: &mut Voice) {
        self.tell_gathered(cx);
        cx.publish(self.shown.reveal(columns, cause));
    }

    /// Players reveal their own result by typing their name.
    fn own_column(&self, who: &Viewer, line: &Line) -> Option<usize> {
        let participants = self.shown.participants();
        participants
            .column_of_viewer(who)
            .filter(|&own| self.shown.column_named(&line.text()) == Some(own))
    }

    fn next(&self) -> Next {
        if self.shown.is_over() { Next::idle() } else { Next::stay() }
    }
}

impl Activity for Revealing {
    fn situation(&self) -> Situation {
        Situation::Revealing
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        cx.publish(self.shown.presentation(!self.asks_host));
        if self.asks_host {
            cx.ask_host(Prompt::Query);
        } else {
            self.reveal(self.shown.every_column(), Cause::Host, cx);
        }
        self.next()
    }

    fn end(self: Box<Self>) -> Option<Change> {
        Some(Change::Finish(Box::new(self.shown)))
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(Prompt::Query, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        match self.own_column(who, line) {
            _ if cx.is_host(who) => self.query(line, cx)?,
            Some(own) => self.reveal_own(who, own, cx),
            None => cx.chat(who, line)?,
        }
        Ok(self.next())
    }

    fn is_answer(&self, who: &Viewer, id: &str, line: &Line, cx: &Context) -> bool {
        id == <&str>::from(Prompt::Query)
            && (cx.is_host(who) || self.own_column(who, line).is_some())
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, cx: &mut Voice) -> Next {
        self.reveal(self.shown.every_column(), Cause::Host, cx);
        self.next()
    }

    fn deadline(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| !self.gathered.is_empty())
    }

    fn tick(&mut self, cx: &mut Voice) -> Next {
        if self.deadline().is_some_and(|due| cx.now >= due) {
            self.tell_gathered(cx);
        }
        Next::stay()
    }

    fn participants(&self) -> Option<&Participants> {
        Some(self.shown.participants())
    }

    fn shown(&self) -> Option<&Shown> {
        Some(&self.shown)
    }

    fn recap(&self, viewer: &Viewer, _: &Context) -> Option<Vec<Event>> {
        Some(self.shown.recap(viewer))
    }
}
