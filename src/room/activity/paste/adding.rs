//! Adding people who have no device, as a list or as a pasted column.

use super::Importing;
use crate::config::Limits;
use crate::event::{Cancellation, Event, Fault, Notice, Prompt, Situation};
use crate::game::{Name, Players};
use crate::input::additions::Addition;
use crate::input::{Line, Paste, additions, table};
use crate::room::activity::{Activity, Behaviour, Idle, Next};
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};
use crate::room::list;
use crate::room::undo::{Before, Undo};

/// The host is pasting a column. Each line is added at once, so a lost connection loses none.
pub struct Adding {
    from: SeatId,
    has_begun: bool,
    so_far: usize,
}

impl Adding {
    pub fn begin(from: SeatId, cx: &mut Context) -> Activity {
        cx.out.tell(from, Event::Prompt(Prompt::Add));
        Activity::Adding(Self { from, has_begun: false, so_far: 0 })
    }

    /// `/add NAMES`.
    pub fn at_once(names: &Line, cx: &mut Context) -> Result<(), Fault> {
        let before = add(names, cx)?;
        confirm(list::newcomers(&before), cx);
        cx.can_undo(Before::Addition(before));
        if let Some((first, last)) = additions::doubtful_range(names) {
            cx.notify_host(Notice::RangeHint(first, last));
        } else if let Some(words) = additions::doubtful_words(names) {
            cx.notify_host(Notice::SeveralNamesHint(words));
        }
        Ok(())
    }

    /// `/add all`.
    pub fn everyone_here(cx: &mut Context) -> Result<(), Fault> {
        let guests = list::unlisted_players(cx);
        let addition = |name: &Name| Addition { name: name.clone(), tickets: None, group: None };
        let before = list::add_all(&guests.iter().map(addition).collect::<Vec<_>>(), cx)?;
        cx.can_undo(Before::Addition(before));
        confirm(guests.len(), cx);
        Ok(())
    }

    fn end(&self, cx: &mut Context) -> Next {
        confirm(self.so_far, cx);
        Some(Activity::Idle(Idle::after_column()))
    }
}

impl Behaviour for Adding {
    fn situation(&self) -> Situation {
        Situation::Pasting
    }

    fn prompts(&self, _: &Context) -> Vec<(SeatId, Prompt)> {
        vec![(self.from, Prompt::Add)]
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if who.seat != self.from {
            cx.chat(who, line)?;
        } else if !self.has_begun && !line.is_empty() && table::starts_a_table(&line.row()) {
            return Ok(Some(Importing::from_add(self.from, line)));
        } else if line.is_empty() {
            return Ok(self.end(cx));
        } else {
            let before = add(line, cx)?;
            self.so_far += list::newcomers(&before);
            // The whole column is one step.
            match &mut cx.undo {
                Some(Undo::Edit(Before::Addition(earlier)))
                    if self.has_begun && earlier.len() < 2 * cx.limits.room_members =>
                {
                    earlier.extend(before)
                }
                _ => cx.can_undo(Before::Addition(before)),
            }
            self.has_begun = true;
        }
        Ok(None)
    }

    /// Each name is already in.
    fn give_way(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn gathers_changes(&self) -> bool {
        true
    }

    fn end_paste(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(self.end(cx))
    }

    fn cancel(&mut self, cx: &mut Context) -> Result<Next, Fault> {
        Ok(self.end(cx))
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Context) -> Next {
        super::cut_short(self.from, Paste::Column, reason, cx)
    }
}

/// A name that is already on the list is refused, unless it comes with tickets to set.
fn add(line: &Line, cx: &mut Context) -> Result<Vec<Person>, Fault> {
    let Limits { name_characters, room_members, .. } = cx.limits;
    let additions = additions::read(line, name_characters, room_members)?;
    let (mut all, mut new, mut changed, mut guests) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for addition in &additions {
        all.push(addition.name.clone());
        match (cx.people().member_named(addition.name.key()), addition.tickets) {
            (Some(member), Some(tickets)) => changed.push((member.name().clone(), tickets)),
            (Some(guest), None) if !guest.is_listed() => guests.push(guest.name().clone()),
            _ => new.push(addition.name.clone()),
        }
    }
    Players::ensure_distinct(&new, name_characters, |name| {
        cx.people().member_named(name.key()).is_some()
    })?;
    Players::ensure_distinct(&all, name_characters, |_| false)?;
    let before = list::add_all(&additions, cx)?;
    if !guests.is_empty() {
        cx.tell_host(Event::Notice(Notice::GuestsListed(guests)));
    }
    if !changed.is_empty() {
        cx.notify_everyone(Notice::TicketsSet(changed));
    }
    Ok(before)
}

fn confirm(added: usize, cx: &mut Context) {
    cx.announce();
    cx.tell_host(Event::Added { added, count: cx.book.players() });
}
