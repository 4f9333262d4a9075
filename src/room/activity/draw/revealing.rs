//! The ladder is out, and its results are told one by one.

use std::time::{Duration, Instant};

use crate::event::{BIG_ROOM, Cancellation, Cause, Event, Fault, Last, Notice, Prompt, Situation};
use crate::input::{Line, Repeat, Syntax, number};
use crate::room::activity::{Activity, Behaviour, Next, host_prompt};
use crate::room::book::Win;
use crate::room::context::Context;
use crate::room::draws::{Drawn, Participants, Shown};
use crate::room::ids::{SeatId, Viewer};
use crate::room::undo::Undo;

/// In a big room, how long players' own reveals gather before the others hear of them. Telling
/// everyone of each one would cost the square of the room's size.
const GATHERING: Duration = Duration::from_secs(1);

pub struct Revealing {
    shown: Shown,
    /// The columns of those who have revealed themselves, and are yet to be told to the others.
    gathered: Vec<usize>,
    quiet_until: Option<Instant>,
}

impl Revealing {
    /// Shows the ladder, and then either asks the host or reveals everything.
    pub fn begin(shown: Shown, asks_host: bool, cx: &mut Context) -> Activity {
        cx.publish(shown.presentation(!asks_host));
        let mut revealing = Self { shown, gathered: Vec::new(), quiet_until: None };
        if asks_host {
            cx.ask_host(Prompt::Query);
            return Activity::Revealing(Box::new(revealing));
        }
        revealing.reveal(revealing.shown.every_column(), Cause::Host, cx);
        revealing.end(cx);
        Activity::idle()
    }

    /// The draw is over, and joins the room's past.
    pub fn end(self, cx: &mut Context) {
        let drawn = self.shown.drawn();
        cx.book.record(drawn);
        cx.undo = Some(Undo::Draw(drawn.id()));
        cx.last = Some(Last::Draw { id: drawn.id(), void: false });
        // A secret draw had its secret replaced when it was sealed.
        if !drawn.purpose().is_secret() {
            cx.secrets.renew();
        }
        for event in self.shown.ending(cx.secrets.commitment()) {
            cx.tell_everyone(event);
        }
        advise_host(drawn, cx);
        cx.recent.push(self.shown);
    }

    /// The host's answer: `all`, a name, or a reward.
    fn query(&mut self, line: &Line, cx: &mut Context) -> Result<(), Fault> {
        let typed = line.text();
        let (columns, cause) = if Syntax::Lenient.is_word(line, "all") {
            (self.shown.every_column(), Cause::Host)
        } else if let Some(column) = self.shown.drawn().participants().players().find(&typed) {
            (vec![column], Cause::Host)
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

    fn reveal_own(&mut self, who: &Viewer, column: usize, cx: &mut Context) {
        let is_small = self.shown.drawn().participants().len() <= BIG_ROOM;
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
                cx.out.tell(who.seat, event);
            }
        }
        if self.shown.is_over() {
            self.tell_gathered(cx);
        }
    }

    fn tell_gathered(&mut self, cx: &mut Context) {
        let mut columns = std::mem::take(&mut self.gathered);
        if !columns.is_empty() {
            columns.sort_unstable();
            cx.publish(self.shown.news_of(columns));
            self.quiet_until = Some(cx.now + GATHERING);
        }
    }

    fn reveal(&mut self, columns: Vec<usize>, cause: Cause, cx: &mut Context) {
        self.tell_gathered(cx);
        cx.publish(self.shown.reveal(columns, cause));
    }

    /// Players reveal their own result by typing their name.
    fn own_column(&self, who: &Viewer, line: &Line) -> Option<usize> {
        let participants = self.shown.drawn().participants();
        participants
            .column_of_viewer(who)
            .filter(|&own| participants.players().find(&line.text()) == Some(own))
    }

    fn next(&self) -> Next {
        self.shown.is_over().then(Activity::idle)
    }
}

/// Someone who only wants to know who buys the coffee is not bothered.
fn advise_host(drawn: &Drawn, cx: &mut Context) {
    let ledger = cx.book.ledger();
    let wins: Vec<&Win> =
        ledger.wins().iter().rev().take_while(|win| win.draw == drawn.id()).collect();
    let Some(win) = wins.last() else { return };
    if let Some((prize, count)) = trailing_count(&win.reward).filter(|_| wins.len() == 1) {
        cx.notify_host(Notice::CountLastHint { count, prize: prize.into() });
    } else if let Some(listed) = cx.book.prizes().instead_of(&win.reward, ledger) {
        cx.notify_host(Notice::UnlistedPrizeHint { drawn: win.reward.clone(), listed });
    } else if wins.len() > 1 || cx.book.rules().repeat == Repeat::No {
        // Whoever set a prize list was told of rehearsals then, and this may be the night itself.
        let may_be_rehearsal =
            wins.len() == ledger.wins().len() && cx.book.prizes().lines().is_empty();
        cx.notify_host(Notice::UndoHint { may_be_rehearsal });
    }
}

/// In Korean a count follows its noun, as in `/pick 커피 2명`.
fn trailing_count(reward: &str) -> Option<(&str, usize)> {
    let (prize, count) = reward.strip_suffix('명')?.rsplit_once(' ')?;
    Some((prize, number(count).filter(|&count| count > 1)?))
}

impl Behaviour for Revealing {
    fn situation(&self) -> Situation {
        Situation::Revealing
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(Prompt::Query, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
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

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, cx: &mut Context) -> Next {
        self.reveal(self.shown.every_column(), Cause::Host, cx);
        self.next()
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

    fn participants(&self) -> Option<&Participants> {
        Some(self.shown.drawn().participants())
    }

    fn shown(&self) -> Option<&Shown> {
        Some(&self.shown)
    }

    fn recap(&self, viewer: &Viewer, _: &Context) -> Option<Vec<Event>> {
        Some(self.shown.recap(viewer))
    }
}
