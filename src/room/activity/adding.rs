//! Adding people who have no device, as a list or as a pasted column.

use super::{Activity, Behaviour, Idle, Next, host_prompt};
use crate::event::{Cancellation, Event, Fault, Prompt};
use crate::input::{Line, Syntax, answer};
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};

/// The host is pasting a column. Each line is added at once, so a lost connection loses none.
#[derive(Default)]
pub struct Adding {
    so_far: usize,
}

impl Adding {
    /// `/add NAMES`.
    pub fn at_once(names: &Line, cx: &mut Context) -> Result<(), Fault> {
        let added = add(names, cx)?;
        confirm(added, cx);
        Ok(())
    }

    fn end(&self, cx: &mut Context) -> Next {
        confirm(self.so_far, cx);
        Some(Activity::Idle(Idle::after_column()))
    }
}

impl Behaviour for Adding {
    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(Prompt::Add, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if !cx.is_host(who) {
            cx.chat(who, line)?;
        } else if line.is_empty() {
            return Ok(self.end(cx));
        } else {
            self.so_far += add(line, cx)?;
        }
        Ok(None)
    }

    fn cancel(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(self.end(cx))
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        Some(Activity::idle())
    }
}

fn add(line: &Line, cx: &mut Context) -> Result<usize, Fault> {
    let names = answer::names(line, Syntax::Lenient)?;
    cx.members.add(&names, &mut cx.out)?;
    Ok(names.len())
}

fn confirm(added: usize, cx: &mut Context) {
    cx.announce();
    if let Some(host) = cx.members.host_seat() {
        cx.out.tell(host, Event::Added { added, count: cx.members.roster().players() });
    }
}
