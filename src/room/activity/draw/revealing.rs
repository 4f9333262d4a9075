//! The ladder is out, and its results are told one by one.

use crate::event::{Cancellation, Event, Fault, Prompt};
use crate::input::{Line, Syntax};
use crate::room::activity::{Activity, Behaviour, Next, host_prompt};
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};
use crate::room::shown::Manner;

/// What has been revealed is kept with the [draw itself](crate::room::shown::Shown), which
/// outlasts this.
pub struct Revealing;

impl Revealing {
    pub fn begin(cx: &mut Context) -> Next {
        cx.ask_host(Prompt::Query);
        Some(Activity::Revealing(Self))
    }

    pub fn all_in_lines(cx: &mut Context) -> Next {
        reveal(cx.latest.as_ref()?.every_column(), Manner::Lines, cx)
    }

    pub fn all_in_summary(cx: &mut Context) -> Next {
        reveal(cx.latest.as_ref()?.every_column(), Manner::Summary, cx)
    }

    /// The host's answer: `all`, a name, or a reward.
    fn query(line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if Syntax::Lenient.is_word(line, "all") {
            return Ok(Self::all_in_lines(cx));
        }
        let (drawn, typed) = (cx.shown()?.drawn(), line.text());
        let columns = match drawn.draw().players().find(&typed) {
            Some(column) => vec![column],
            None => drawn.winners_of(&typed).ok_or_else(|| Fault::UnknownQuery(typed.into()))?,
        };
        let next = reveal(columns, Manner::Lines, cx);
        if next.is_none() {
            cx.ask_host(Prompt::Query);
        }
        Ok(next)
    }
}

impl Behaviour for Revealing {
    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(Prompt::Query, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if cx.is_host(who) {
            return Self::query(line, cx);
        }
        // Players reveal their own result by typing their name.
        let drawn = cx.shown()?.drawn();
        if let Some(own) = drawn.column_of(who)
            && drawn.draw().players().find(&line.text()) == Some(own)
        {
            return Ok(reveal(vec![own], Manner::Lines, cx));
        }
        cx.chat(who, line)?;
        Ok(None)
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, cx: &mut Context) -> Next {
        Self::all_in_lines(cx)
    }

    fn recap(&self, viewer: &Viewer, cx: &Context) -> Option<Vec<Event>> {
        Some(cx.latest.as_ref()?.recap(viewer))
    }
}

/// Tells everyone these results. The last one ends the draw.
fn reveal(columns: Vec<usize>, manner: Manner, cx: &mut Context) -> Next {
    for broadcast in cx.latest.as_mut()?.reveal(columns, manner) {
        cx.broadcast(broadcast);
    }
    let shown = cx.latest.as_ref().filter(|shown| shown.is_over())?;
    shown.drawn().record_in(&mut cx.ledger);
    cx.recent.push(shown.drawn().clone());
    cx.secrets.renew();
    let finished = shown.finished(cx.secrets.commitment());
    cx.tell_everyone(finished);
    Some(Activity::idle())
}
