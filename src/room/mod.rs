//! The state machine for a group: a room hosts one activity at a time.
//!
//! A [`Room`] knows no socket, clock or file. Each call is told the time, and leaves [`Effect`]s
//! for its driver to carry out, so a whole evening can be tested in microseconds.
//!
//! This file only routes. A call goes to the [`Activity`] or to a command, which works with the
//! lasting parts in the [`Context`]. Then [`Room::step`] does what every call needs done.

mod activity;
mod admission;
mod announcer;
mod arrival;
mod book;
mod broadcast;
mod commands;
mod context;
mod draws;
mod ids;
mod job;
mod list;
mod movement;
mod name_index;
mod opening;
mod outbox;
mod places;
mod saving;
mod seating;
mod seats;
mod spills;
mod storage;
mod stored;
#[cfg(test)]
mod tests;
mod undo;

use std::net::IpAddr;
use std::time::Instant;

use activity::{Activity, Next};
pub use activity::{TableRead, TableToRead};
pub use admission::Entrant;
use book::Person;
pub use broadcast::{Broadcast, rough_bytes};
use context::Context;
pub use draws::Edition;
use ids::Moment;
pub use ids::{Badge, SeatId, Viewer};
pub use job::{Done, Errand, Job, MadeDraw, Outcome, RowJob, Save, Voiding};
pub use opening::{Dormant, ListMerge, Opening};
pub use outbox::Effect;
pub use seats::Hold;
pub use stored::format::StoredBook;
pub use stored::{Found, SavedRoom};

use crate::config::Config;
use crate::event::{
    Audience, Cancellation, Event, Fault, Help, Prompt, RoomListing, Situation, StorageTrouble,
};

use crate::input::{Action, Lock, Request, ResumeCode, Scope, Style};

pub struct Room {
    activity: Activity,
    cx: Context,
    /// When it closes, unless somebody comes. `None` while anyone is inside.
    closes_at: Option<Instant>,
}

impl Room {
    pub fn new(opening: Opening, config: &Config, now: Instant) -> Self {
        let cx = opening.into_context(config, now);
        let closes_at = cx.seats.is_empty().then(|| now + cx.limits.seat.max(Opening::PATIENCE));
        Self { activity: Activity::idle(), cx, closes_at }
    }

    /// Nothing while a change waits to be stored: it is confirmed only after that, and all that
    /// was said since keeps its place behind it.
    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        let ready = if self.is_confirming() { None } else { Some(self.cx.out.take_effects()) };
        ready.into_iter().flatten()
    }

    /// What there is to store now. Its outcome must be given to [`Room::stored`].
    pub fn take_job(&mut self, now: Instant) -> Option<Job> {
        self.cx.now = now;
        saving::next_job(&self.activity, &mut self.cx)
    }

    /// A pasted table to read. What came of it must be given to [`Room::table_read`].
    pub fn take_table(&mut self) -> Option<TableToRead> {
        self.activity.current_mut().take_table()
    }

    pub fn table_read(&mut self, read: Option<TableRead>, now: Instant) {
        self.step(None, now, |room| {
            let next = room.activity.current_mut().table_read(read, &mut room.cx);
            room.move_on(next);
        });
    }

    /// `None` while it is locked.
    pub fn listing(&self) -> Option<RoomListing> {
        let (cx, rules) = (&self.cx, self.cx.book.rules());
        let (room, count, host) = (cx.name.clone(), cx.book.players(), cx.host_name());
        (!rules.is_locked()).then_some(RoomListing { room, count, host, is_saved: rules.save })
    }

    /// Whether it can close. An empty room waits a while if it has a list or a past.
    pub fn is_vacant(&self) -> bool {
        let has_nothing = self.cx.size() == 0 && !self.cx.book.rules().save;
        let is_time = self.closes_at.is_some_and(|time| has_nothing || self.cx.now >= time);
        is_time && self.cx.storage.is_idle()
    }

    /// Whether it is saved, has nobody inside, and has nothing left to store.
    pub fn is_deserted(&self) -> bool {
        self.cx.book.rules().save && self.cx.is_deserted() && self.cx.storage.is_idle()
    }

    /// What is left of it when it closes, if the history has the rest.
    pub fn dormant(&self) -> Option<Dormant> {
        Dormant::of(self.listing(), &self.cx)
    }

    /// Whether any winners that it has had are only in the history.
    pub fn has_no_past(&self) -> bool {
        !self.cx.book.rules().save && self.cx.secrets.spent() == 0 && !self.is_revealing()
    }

    /// `None` unless `--list` met a saved list.
    pub fn list_merge(&self) -> Option<ListMerge> {
        self.cx.list_merge.clone()
    }

    pub fn is_confirming(&self) -> bool {
        self.cx.storage.is_awaited()
    }

    /// Whether the activity waits for the driver.
    pub fn is_waiting(&self) -> bool {
        self.activity.situation() == Situation::Waiting
    }

    pub fn is_revealing(&self) -> bool {
        self.activity.current().shown().is_some()
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        self.cx.seats.with_code(&code.digest()).is_some()
            || self.cx.seats.claim(&code.digest()).is_some()
    }

    /// Whether a plain line from this seat may well be chat. While a rung is awaited, most are.
    pub fn would_relay(&self, seat: SeatId, now: Instant) -> bool {
        matches!(self.prompt_for(seat), None | Some(Prompt::Rung(_)))
            && !self.cx.spills.has(seat, now)
    }

    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let cx = &self.cx;
        let closing = self.closes_at.filter(|&time| cx.storage.is_idle() && time > cx.now);
        let activity = self.activity.current().deadline();
        [activity, seating::deadline(cx), cx.storage.deadline(), cx.out.deadline(), closing]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn enter(&mut self, entrant: &Entrant, now: Instant) -> Result<Viewer, Fault> {
        self.step(None, now, |room| {
            let viewer = arrival::enter(entrant, &room.activity, &mut room.cx)?;
            // A round that a new host interrupts asks them nothing, but a bridge goes on.
            if !room.cx.is_host(&viewer) || room.activity.situation() == Situation::Crossing {
                room.repeat_prompt(viewer.seat);
            }
            Ok(viewer)
        })
    }

    pub fn resume(
        &mut self,
        code: ResumeCode,
        address: IpAddr,
        now: Instant,
    ) -> Result<Viewer, Fault> {
        self.step(None, now, |room| {
            let viewer = arrival::resume(code, address, &room.activity, &mut room.cx)?;
            room.repeat_prompt(viewer.seat);
            Ok(viewer)
        })
    }

    /// With a hold, the connection was lost, and its seat is kept for a while.
    pub fn depart(&mut self, seat: SeatId, hold: Option<Hold>, now: Instant) {
        self.step(None, now, |room| seating::depart(seat, hold, &mut room.cx));
    }

    /// A refused request changes nothing and reaches nobody else.
    pub fn act(
        &mut self,
        seat: SeatId,
        request: Request,
        style: Style,
        now: Instant,
    ) -> Result<(), Fault> {
        let person = self.cx.person_at(seat).map(Person::badge);
        let who = Viewer { seat, entered: Moment::default(), person };
        if self.cx.spills.swallows(seat, &request, now) {
            return Ok(());
        }
        self.ensure_allowed(&who, request.scope())?;
        let answerer = self.is_answer(seat, &request).then_some(seat);
        self.step(answerer, now, |room| room.route(&who, request, style))
    }

    pub fn stored(&mut self, outcome: Outcome, now: Instant) {
        self.cx.out.hide_from_newcomers();
        let was_confirming = self.is_confirming();
        let had_errand = self.cx.storage.end(&outcome, now);
        if was_confirming && let Some(trouble) = outcome.trouble() {
            self.cx.out.take_back_confirmations(Event::Error(Fault::ChangeNotStored(trouble)));
        }
        self.step(None, now, |room| {
            if had_errand {
                let next = room.activity.current_mut().stored(&outcome, &mut room.cx);
                room.move_on(next);
            }
        });
    }

    /// Does whatever has become due.
    pub fn tick(&mut self, now: Instant) {
        self.step(None, now, |_| {});
    }

    /// Has a saved room stored once more, so that a restart finds everyone who is inside, even
    /// if the file has been lost.
    pub fn prepare_to_stop(&mut self, now: Instant) {
        if self.cx.book.rules().save || !self.cx.storage.is_idle() {
            self.cx.storage.store_by(now);
        }
    }

    /// Ends the round for a shutdown. A ladder that is out is revealed.
    pub fn shut_down(&mut self, now: Instant) {
        self.step(None, now, |room| room.interrupt(Cancellation::Shutdown));
        if self.cx.storage.give_up() {
            let warning = Fault::ChangeNotStored(StorageTrouble::Unanswered);
            self.cx.out.take_back_confirmations(Event::Error(warning));
        }
    }

    /// Does `work`, and then all that may follow from any change: the host and the activity catch
    /// up, whatever changed is stored, and each prompt that no longer waits is withdrawn, unless
    /// `answerer` just answered it.
    fn step<T>(
        &mut self,
        answerer: Option<SeatId>,
        now: Instant,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.cx.now = now;
        let (prompts_before, start) = (self.prompts(), self.cx.out.position());
        let (host_before, inside_before) =
            (self.cx.host_seat(), saving::inside(&self.activity, &self.cx));

        let result = work(self);

        self.catch_up(host_before);
        saving::watch(inside_before, &self.activity, &mut self.cx);
        self.cx.out.announce_if_due(&self.cx.status(), now);
        let prompts = self.prompts();
        for (seat, prompt) in prompts_before {
            if Some(seat) != answerer && !prompts.contains(&(seat, prompt)) {
                self.cx.out.tell_at(start, seat, Event::PromptWithdrawn(prompt));
            }
        }
        result
    }

    fn catch_up(&mut self, host_before: Option<SeatId>) {
        seating::catch_up(false, &mut self.cx);
        if host_before.is_some() && self.cx.host_seat() != host_before {
            self.interrupt(Cancellation::HostChanged);
        }
        let next = self.activity.current_mut().tick(&mut self.cx);
        self.move_on(next);
        if self.activity.situation() == Situation::Idle {
            seating::catch_up(true, &mut self.cx);
        }

        opening::tell_host_of_merge(&mut self.cx);
        commands::prizes::announce_any_change(&mut self.cx);
        if self.cx.book.rules().lock == Lock::Closed && self.cx.seats.is_empty() {
            commands::locking::set(Lock::Open, &mut self.cx);
        }
        let is_empty = self.cx.seats.is_empty() && self.cx.screens.len() == 0;
        self.closes_at =
            is_empty.then(|| self.closes_at.unwrap_or(self.cx.now + self.cx.limits.seat));
    }

    fn route(&mut self, who: &Viewer, request: Request, style: Style) -> Result<(), Fault> {
        match request {
            Request::Line(line) => {
                let next = self.activity.current_mut().line(who, &line, &mut self.cx)?;
                self.move_on(next);
            }
            Request::Command(action) => {
                let next = commands::run(action, who, style, &mut self.activity, &mut self.cx)?;
                self.move_on(next);
            }
            Request::RepeatPrompt => self.repeat_prompt(who.seat),
            Request::Help(about) => {
                let audience = self.audience(who);
                self.cx.out.tell(who.seat, Event::Help(Help { audience, about }));
            }
            // A paste that the room is taking needs no guarding.
            Request::DropPaste(_)
                if self.activity.situation() == Situation::Pasting && self.cx.is_host(who) => {}
            Request::DropPaste(paste) => self.cx.drop_paste(who.seat, paste),
            Request::Claim => commands::people::claim(who, &mut self.cx)?,
        }
        Ok(())
    }

    fn ensure_allowed(&self, who: &Viewer, scope: Scope) -> Result<(), Fault> {
        match scope {
            Scope::Member | Scope::Host if who.person.is_none() => Err(Fault::NotMember),
            Scope::Host if !self.cx.is_host(who) => Err(Fault::NotHost),
            Scope::Anywhere | Scope::Room | Scope::Member | Scope::Host => Ok(()),
        }
    }

    fn audience(&self, who: &Viewer) -> Audience {
        match who.person {
            None => Audience::Screen,
            Some(_) if self.cx.is_host(who) => Audience::Host(self.activity.situation()),
            Some(_) => Audience::Member(self.activity.situation()),
        }
    }

    fn is_answer(&self, seat: SeatId, request: &Request) -> bool {
        match request {
            Request::Line(_) | Request::Command(Action::Answer(..)) => true,
            // These end a pasted list.
            Request::Command(Action::Cancel | Action::End) => {
                matches!(self.prompt_for(seat), Some(Prompt::Add | Prompt::Import))
            }
            _ => false,
        }
    }

    fn interrupt(&mut self, reason: Cancellation) {
        let next = self.activity.current_mut().interrupt(reason, &mut self.cx);
        self.move_on(next);
    }

    fn move_on(&mut self, next: Next) {
        self.activity.move_on(next, &mut self.cx);
    }

    fn prompts(&self) -> Vec<(SeatId, Prompt)> {
        self.activity.current().prompts(&self.cx)
    }

    fn prompt_for(&self, seat: SeatId) -> Option<Prompt> {
        let (_, prompt) = self.prompts().into_iter().find(|&(asked, _)| asked == seat)?;
        Some(prompt)
    }

    fn repeat_prompt(&mut self, seat: SeatId) {
        if let Some(prompt) = self.prompt_for(seat) {
            self.cx.out.tell(seat, Event::Prompt(prompt));
        }
    }
}
