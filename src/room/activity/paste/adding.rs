//! Adds people who have no device from a pasted column.

use super::Importing;
use crate::config::Limits;
use crate::event::{Cancellation, Event, Fault, Prompt, Situation};
use crate::game::Players;
use crate::input::additions::{self, Addition};
use crate::input::{Line, Paste, table};
use crate::room::activity::{Activity, Idle, Next, chat};
use crate::room::ids::{SeatId, Viewer};
use crate::room::state::{Context, Voice, rights};
use crate::room::steps::{Change, Listing, Source};

/// The host is pasting a column. Each line is added at once, so a lost connection loses none.
pub struct Adding {
    from: SeatId,
    has_begun: bool,
    so_far: usize,
}

impl Adding {
    pub fn new(from: SeatId) -> Self {
        Self { from, has_begun: false, so_far: 0 }
    }

    fn finish(&self) -> Next {
        let listing = Listing {
            additions: Vec::new(),
            apart: Vec::new(),
            source: Source::EndOfColumn(self.so_far),
        };
        Next::begin(Idle::after_column()).with(Change::List(listing))
    }
}

impl Activity for Adding {
    fn situation(&self) -> Situation {
        Situation::Pasting
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        cx.tell(self.from, Event::Prompt(Prompt::Add));
        Next::stay()
    }

    fn prompts(&self, _: &Context) -> Vec<(SeatId, Prompt)> {
        vec![(self.from, Prompt::Add)]
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        if who.seat != self.from {
            return chat(who, line, cx);
        }
        if line.is_empty() {
            return Ok(self.finish());
        }
        if !self.has_begun && table::starts_a_table(&line.row()) {
            rights::ensure_full(cx)?;
            return Ok(Next::begin(Importing::from_add(self.from, line)));
        }
        let additions = read_names(line, cx)?;
        rights::allow_adding(&additions, cx)?;
        self.so_far += cx.count_newcomers(&additions)?;
        let source = Source::Column { is_first: !self.has_begun };
        self.has_begun = true;
        Ok(Change::List(Listing { additions, apart: Vec::new(), source }).into())
    }

    /// Each name is already in.
    fn give_way(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn end_paste(&mut self, _: &Context) -> Result<Next, Fault> {
        Ok(self.finish())
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Ok(self.finish())
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        super::cut_short(self.from, Paste::Column, reason, cx)
    }
}

/// A name that is already on the list is refused, unless it comes with tickets to set.
pub fn read_names(line: &Line, cx: &Context) -> Result<Vec<Addition>, Fault> {
    let Limits { name_characters, room_members, .. } = cx.setup.limits;
    let additions = additions::read(line, name_characters, room_members)?;
    let names = |is_meant: &dyn Fn(&Addition) -> bool| -> Vec<_> {
        additions.iter().filter(|it| is_meant(it)).map(|it| it.name.clone()).collect()
    };
    let is_new = |addition: &Addition| {
        let member = cx.book.member_named(addition.name.key());
        member.is_none_or(|member| member.is_listed() && addition.tickets.is_none())
    };
    Players::ensure_distinct(&names(&is_new), name_characters, |name| {
        cx.book.member_named(name.key()).is_some()
    })?;
    Players::ensure_distinct(&names(&|_| true), name_characters, |_| false)?;
    Ok(additions)
}
