//! The ladder is out, and its results are told one by one.

use std::time::{Duration, Instant};

use crate::event::{BIG_ROOM, Cancellation, Cause, Event, Fault, Prompt};
use crate::input::{Line, Syntax};
use crate::room::activity::{Activity, Behaviour, Next, host_prompt};
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};
use crate::room::participants::Participants;

/// In a big room, how long players' own reveals gather before the others hear of them. Telling
/// everyone of each one would cost the square of the room's size.
const GATHERING: Duration = Duration::from_secs(1);

/// What has been revealed is kept with the [draw itself](crate::room::shown::Shown), which
/// outlasts this.
#[derive(Default)]
pub struct Revealing {
    /// The columns of those who have revealed themselves, and are yet to be told to the others.
    gathered: Vec<usize>,
    quiet_until: Option<Instant>,
}

impl Revealing {
    pub fn begin(cx: &mut Context) -> Next {
        cx.ask_host(Prompt::Query);
        Some(Activity::Revealing(Self::default()))
    }

    /// Reveals everything, and so ends the draw.
    pub fn all(cause: Cause, cx: &mut Context) -> Next {
        Self::default().reveal(cx.latest.as_ref()?.every_column(), cause, cx)
    }

    /// The host's answer: `all`, a name, or a reward.
    fn query(&mut self, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        let (shown, typed) = (cx.shown()?, line.text());
        let (columns, cause) = if Syntax::Lenient.is_word(line, "all") {
            (shown.every_column(), Cause::Host)
        } else if let Some(column) = shown.drawn().draw().players().find(&typed) {
            (vec![column], Cause::Host)
        } else {
            let winners = shown.drawn().winners_of(&typed);
            (winners.ok_or_else(|| Fault::UnknownQuery(typed.into()))?, Cause::Reward)
        };
        let next = self.reveal(columns, cause, cx);
        if next.is_none() {
            cx.ask_host(Prompt::Query);
        }
        Ok(next)
    }

    fn reveal_own(&mut self, who: &Viewer, column: usize, cx: &mut Context) -> Next {
        let shown = cx.latest.as_mut()?;
        let is_quiet = self.quiet_until.is_none_or(|until| cx.now >= until);
        if shown.drawn().participants().len() <= BIG_ROOM || (is_quiet && self.gathered.is_empty())
        {
            self.quiet_until = Some(cx.now + GATHERING);
            return self.reveal(vec![column], Cause::Own, cx);
        }
        if !shown.is_revealed(column) {
            self.gathered.push(column);
        }
        for broadcast in shown.reveal(vec![column], Cause::Own) {
            if let Some(event) = broadcast.event_for(who) {
                cx.out.tell(who.seat, event);
            }
        }
        if !shown.is_over() {
            return None;
        }
        self.tell_gathered(cx);
        finish(cx)
    }

    fn tell_gathered(&mut self, cx: &mut Context) {
        let mut columns = std::mem::take(&mut self.gathered);
        let Some(shown) = cx.latest.as_ref().filter(|_| !columns.is_empty()) else { return };
        columns.sort_unstable();
        for broadcast in shown.news_of(columns) {
            cx.broadcast(broadcast);
        }
        self.quiet_until = Some(cx.now + GATHERING);
    }

    /// Tells everyone these results. The last one ends the draw.
    fn reveal(&mut self, columns: Vec<usize>, cause: Cause, cx: &mut Context) -> Next {
        self.tell_gathered(cx);
        for broadcast in cx.latest.as_mut()?.reveal(columns, cause) {
            cx.broadcast(broadcast);
        }
        finish(cx)
    }
}

impl Behaviour for Revealing {
    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(Prompt::Query, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if cx.is_host(who) {
            return self.query(line, cx);
        }
        // Players reveal their own result by typing their name.
        let drawn = cx.shown()?.drawn();
        if let Some(own) = drawn.column_of(who)
            && drawn.draw().players().find(&line.text()) == Some(own)
        {
            return Ok(self.reveal_own(who, own, cx));
        }
        cx.chat(who, line)?;
        Ok(None)
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, cx: &mut Context) -> Next {
        Self::all(Cause::Host, cx)
    }

    fn deadline(&self) -> Option<Instant> {
        self.quiet_until.filter(|_| !self.gathered.is_empty())
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if self.deadline().is_some_and(|due| cx.now >= due) {
            self.tell_gathered(cx);
        }
        None
    }

    fn participants<'a>(&'a self, cx: &'a Context) -> Option<&'a Participants> {
        Some(cx.latest.as_ref()?.drawn().participants())
    }

    fn recap(&self, viewer: &Viewer, cx: &Context) -> Option<Vec<Event>> {
        Some(cx.latest.as_ref()?.recap(viewer))
    }
}

/// Ends the draw, if nothing of it is hidden any more.
fn finish(cx: &mut Context) -> Next {
    let shown = cx.latest.as_ref().filter(|shown| shown.is_over())?;
    shown.drawn().record_in(&mut cx.ledger);
    cx.recent.push(shown.drawn().clone());
    cx.secrets.renew();
    let finished = shown.finished(cx.secrets.commitment());
    cx.tell_everyone(finished);
    Some(Activity::idle())
}
