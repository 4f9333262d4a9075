//! The state machine for a group: a room hosts one activity at a time.
//!
//! A [`Room`] knows no socket, clock or file. Each call is told the time, and leaves [`Effect`]s
//! for its driver to carry out, so a whole evening can be tested in microseconds.
//!
//! This file only routes. A call goes to the [`Activity`] or to a command, which reads the room and
//! decides what comes [`Next`]. The [`Maker`] makes any change, and [`Room::step`] then does what
//! every call needs done. The folders are floors, which the architecture page lists in order.

mod activity;
mod arrival;
mod book;
mod bulletin;
mod changes;
mod commands;
mod draws;
mod ids;
mod inside;
mod making;
mod opening;
mod saving;
mod speech;
mod state;
mod steps;
mod store;
#[cfg(test)]
mod tests;

use std::mem;
use std::net::IpAddr;
use std::time::Instant;

pub use activity::paste::{TableRead, TableToRead};
use activity::{Activity, Idle, Next};
pub use book::Done;
use book::Person;
use bulletin::Bulletin;
pub use bulletin::ListMerge;
pub use draws::Edition;
use ids::Moment;
pub use ids::{Badge, SeatId, Viewer};
pub use inside::Hold;
use making::Maker;
pub use opening::{Dormant, Opening};
use saving::Fingerprint;
use speech::Outbox;
pub use speech::{Broadcast, Effect, rough_bytes};
pub use state::admission::{Asking, Entrant};
use state::{Context, Voice, ownership, rights, seating};
use steps::Change;
pub use store::format::StoredBook;
pub use store::{Amendment, Errand, Found, Job, MadeDraw, Outcome, RowJob, Save, SavedRoom};

use crate::config::Config;
use crate::event::{
    Audience, Cancellation, Event, Fault, Help, Prompt, RoomListing, Situation, StorageTrouble,
};
use crate::input::{Action, Lock, Request, ResumeCode, Style};

pub struct Room {
    activity: Box<dyn Activity>,
    cx: Context,
    maker: Maker,
    bulletin: Bulletin,
    /// When it closes, unless somebody comes. `None` while anyone is inside.
    closes_at: Option<Instant>,
}

impl Room {
    pub fn new(opening: Opening, config: &Config, now: Instant) -> Self {
        let (mut cx, list_merge) = opening.into_context(config, now);
        let (activity, mut bulletin) = (Box::new(Idle::default()), Bulletin::new(list_merge));
        bulletin.update_prize(activity.as_ref(), &mut cx);
        // There is nobody to tell yet.
        cx.out = Outbox::default();
        let closes_at =
            cx.inside.seats.is_empty().then(|| now + cx.setup.limits.seat.max(Opening::PATIENCE));
        Self { activity, cx, maker: Maker::default(), bulletin, closes_at }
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
        saving::next_job(self.activity.as_ref(), &mut self.cx)
    }

    /// A pasted table to read. What came of it must be given to [`Room::table_read`].
    pub fn take_table(&mut self) -> Option<TableToRead> {
        self.activity.take_table()
    }

    pub fn table_read(&mut self, read: Option<TableRead>, now: Instant) {
        self.step(None, now, |room| {
            let next = room.activity.table_read(read, &mut Voice::new(&mut room.cx));
            room.follow(next);
        });
    }

    /// `None` while it is locked.
    pub fn listing(&self) -> Option<RoomListing> {
        let (cx, rules) = (&self.cx, self.cx.book.rules());
        let (room, count, host) = (cx.setup.name.clone(), cx.book.players(), cx.host_name());
        (!rules.is_locked()).then_some(RoomListing {
            room,
            count,
            host,
            is_saved: cx.book.is_saved(),
        })
    }

    pub fn has_list(&self) -> bool {
        self.cx.people().totals().listed > 0
    }

    /// Whether it can close. An empty room waits a while if it has a list or a past.
    pub fn is_vacant(&self) -> bool {
        let has_nothing = self.cx.size() == 0 && !self.cx.book.is_saved();
        let is_time = self.closes_at.is_some_and(|time| has_nothing || self.cx.now >= time);
        is_time && self.cx.progress.is_idle()
    }

    /// Whether it is saved, has nobody inside, and has nothing left to store.
    pub fn is_deserted(&self) -> bool {
        self.cx.book.is_saved() && self.cx.inside.is_deserted() && self.cx.progress.is_idle()
    }

    /// What is left of it when it closes, if the history has the rest.
    pub fn dormant(&self) -> Option<Dormant> {
        Dormant::of(self.listing(), self.activity.participants().is_some(), &self.cx)
    }

    /// Whether any winners that it has had are only in the history.
    pub fn has_no_past(&self) -> bool {
        !self.cx.book.is_saved() && self.cx.past.secrets.spent() == 0 && !self.is_revealing()
    }

    /// `None` unless `--list` met a saved list.
    pub fn list_merge(&self) -> Option<ListMerge> {
        self.bulletin.list_merge().cloned()
    }

    pub fn is_confirming(&self) -> bool {
        self.cx.progress.is_awaited()
    }

    /// How much has been said that waits for a change to be stored.
    pub fn held_back(&self) -> usize {
        if self.is_confirming() { self.cx.out.position() } else { 0 }
    }

    /// Whether the activity waits for the driver.
    pub fn is_waiting(&self) -> bool {
        self.activity.situation() == Situation::Waiting
    }

    pub fn is_revealing(&self) -> bool {
        self.activity.shown().is_some()
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        self.cx.inside.seats.with_code(&code.digest()).is_some()
            || self.cx.inside.seats.claim(&code.digest()).is_some()
    }

    /// Whether a plain line from this seat may well be chat. While a rung is awaited, most are.
    pub fn would_relay(&self, seat: SeatId, now: Instant) -> bool {
        matches!(self.prompt_for(seat), None | Some(Prompt::Rung(_)))
            && !self.cx.inside.spills.has(seat, now)
    }

    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let cx = &self.cx;
        let closing = self.closes_at.filter(|&time| cx.progress.is_idle() && time > cx.now);
        let activity = self.activity.deadline();
        [activity, seating::deadline(cx), cx.progress.deadline(), cx.out.deadline(), closing]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn enter(&mut self, entrant: &Entrant, now: Instant) -> Result<Viewer, Fault> {
        self.step(None, now, |room| {
            let viewer =
                arrival::enter(entrant, room.activity.as_ref(), &room.bulletin, &mut room.cx)?;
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
            let viewer = arrival::resume(
                code,
                address,
                room.activity.as_ref(),
                &room.bulletin,
                &mut room.cx,
            )?;
            room.bulletin.forget(viewer.seat);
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
        if self.cx.inside.spills.swallows(seat, &request, now) {
            return Ok(());
        }
        commands::ensure_in_scope(&who, request.scope(), &self.cx)?;
        let answerer = self.is_answer(seat, &request).then_some(seat);
        self.step(answerer, now, |room| room.route(&who, request, style))
    }

    pub fn stored(&mut self, outcome: Outcome, now: Instant) {
        self.cx.out.hide_from_newcomers();
        let was_confirming = self.is_confirming();
        let had_errand = self.cx.progress.end(&outcome, now);
        if was_confirming && let Outcome::Failed(trouble) = outcome {
            self.maker.storing_failed(trouble, &mut self.cx);
        }
        self.step(None, now, |room| {
            if had_errand {
                let next = room.activity.stored(outcome.into_done(), &mut Voice::new(&mut room.cx));
                room.follow(next);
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
        if self.cx.book.is_saved() || !self.cx.progress.is_idle() {
            self.cx.progress.store_by(now);
        }
    }

    /// Ends the round for a shutdown. A ladder that is out is revealed.
    pub fn shut_down(&mut self, now: Instant) {
        self.step(None, now, |room| room.interrupt(Cancellation::Shutdown));
        if self.is_confirming() {
            self.maker.storing_failed(StorageTrouble::Unanswered, &mut self.cx);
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
        let (host_before, stored_before) =
            (self.cx.host_seat(), Fingerprint::of(self.activity.as_ref(), &self.cx));

        let result = work(self);

        self.catch_up(host_before);
        saving::watch(stored_before, self.activity.as_ref(), &mut self.cx);
        self.cx.out.announce_if_due(&self.cx.status(), now);
        self.bulletin.update_offer(self.activity.as_ref(), &mut self.cx);
        if !self.is_confirming() {
            self.maker.all_is_stored();
        }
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
        let next = self.activity.tick(&mut Voice::new(&mut self.cx));
        self.follow(next);
        if self.activity.situation() == Situation::Idle {
            seating::catch_up(true, &mut self.cx);
        }

        ownership::catch_up(&mut self.cx);
        self.bulletin.tell_host_of_merge(&mut self.cx);
        self.bulletin.update_prize(self.activity.as_ref(), &mut self.cx);
        if self.cx.book.rules().lock == Lock::Closed && self.cx.inside.seats.is_empty() {
            changes::set_lock(Lock::Open, &mut self.cx);
        }
        let is_empty = self.cx.inside.is_deserted();
        self.closes_at =
            is_empty.then(|| self.closes_at.unwrap_or(self.cx.now + self.cx.setup.limits.seat));
    }

    fn route(&mut self, who: &Viewer, request: Request, style: Style) -> Result<(), Fault> {
        let (audience, cx) = (
            commands::audience(who, self.activity.situation(), &self.cx),
            &mut Voice::new(&mut self.cx),
        );
        let mut next = Next::stay();
        match request {
            Request::Line(line) => next = self.activity.line(who, &line, cx)?,
            Request::Command(action) => {
                next = commands::decide(action, who, style, self.activity.as_mut(), cx)?
            }
            Request::Claim(claim) => next = commands::claim(claim, who, cx)?.into(),
            Request::RepeatPrompt => self.repeat_prompt(who.seat),
            Request::Help(about) => cx.tell(who.seat, Event::Help(Help { audience, about })),
            // A paste that the room is taking needs no guarding.
            Request::DropPaste(_) if audience == Audience::Host(Situation::Pasting) => {}
            Request::DropPaste(paste) => cx.drop_paste(who.seat, paste),
        }
        if let Some(change) = next.change.as_ref().filter(|_| self.cx.is_host(who)) {
            rights::allow(change, &self.cx)?;
        }
        self.follow(next);
        Ok(())
    }

    /// The only way to replace the activity, so that none is dropped with something left to do.
    fn follow(&mut self, Next { change, activity }: Next) {
        let is_replaced = activity.is_some();
        let left_behind = activity.and_then(|next| mem::replace(&mut self.activity, next).end());
        let is_a_removal = matches!(change, Some(Change::Remove(_)));
        for change in left_behind.into_iter().chain(change) {
            self.maker.make(change, &mut self.cx);
        }
        // A round may still need those who have left.
        if is_a_removal && self.activity.ensure_between_rounds().is_ok() {
            self.cx.forget_the_unneeded();
        }
        if is_replaced {
            let next = self.activity.begin(&mut Voice::new(&mut self.cx));
            self.follow(next);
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
        let next = self.activity.interrupt(reason, &mut Voice::new(&mut self.cx));
        self.follow(next);
    }

    fn prompts(&self) -> Vec<(SeatId, Prompt)> {
        self.activity.prompts(&self.cx)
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
