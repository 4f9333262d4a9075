//! The state machine for a group: a room hosts one activity at a time.
//!
//! A [`Room`] knows no socket, clock or file. Each call is told the time, and leaves [`Effect`]s
//! for its driver to carry out, so a whole evening can be tested in microseconds.
//!
//! This file only routes. A call goes to the [`Activity`] or to a command, which works with the
//! lasting parts in the [`Context`]. Then [`Room::step`] does what every call needs done.

mod activity;
mod announcer;
mod arrival;
mod broadcast;
mod commands;
mod context;
mod draws;
mod ids;
mod ledger;
mod members;
mod outbox;
mod rules;
mod saved;
mod saving;
mod storage;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::time::Instant;

use activity::{Activity, Next};
pub use broadcast::{Broadcast, rough_bytes};
use context::Context;
pub use draws::{Drawn, Edition, Participants};
use draws::{Recent, Secrets};
use ids::Moment;
pub use ids::{Person, SeatId, Viewer};
use ledger::Ledger;
pub use members::{Departure, Entrant};
use members::{Member, Members};
pub use outbox::Effect;
use outbox::Outbox;
pub use saved::SavedRoom;
use storage::Storage;
pub use storage::{Job, NewDraw, Outcome, Save};

use crate::config::Config;
use crate::event::{
    Audience, Cancellation, Event, Fault, Help, Prompt, RoomListing, Situation, StorageTrouble,
};
use crate::input::additions::Addition;
use crate::input::{Action, Request, ResumeCode, RoomName, Scope, Style};

pub struct Room {
    activity: Activity,
    cx: Context,
}

impl Room {
    /// `is_durable` is whether the history is a file.
    pub fn new(
        name: RoomName,
        saved: Option<SavedRoom>,
        config: &Config,
        is_durable: bool,
        now: Instant,
    ) -> Self {
        let mut cx = Context {
            members: Members::new(config),
            secrets: Secrets::new(&name, config.rules.entropy.clone()),
            bridge_pattern: config.rules.bridge.clone(),
            ledger: Ledger::new(),
            recent: Recent::default(),
            storage: Storage::new(is_durable),
            out: Outbox::default(),
            name,
            now,
        };
        if let Some(saved) = saved {
            saving::restore(saved, &mut cx);
        }
        if let Some(list) = &config.lobby_list
            && cx.name.key() == RoomName::lobby().key()
        {
            let mut entries = list.to_vec();
            cx.members.list().recognise(&mut entries);
            let additions: Vec<Addition> = entries.iter().map(Addition::from).collect();
            // It fits an empty room, or the server would not have started. A saved list that
            // leaves no space for it stays as it is.
            let _ = cx.members.list().add_all(&additions, &mut Outbox::default());
            cx.storage.note_partial_change(now);
        }
        Self { activity: Activity::idle(), cx }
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
        saving::next_job(self.activity.current().shown(), &mut self.cx)
    }

    /// `None` while it is locked.
    pub fn listing(&self) -> Option<RoomListing> {
        let members = &self.cx.members;
        if members.is_locked() {
            return None;
        }
        let count = members.roster().players();
        Some(RoomListing {
            room: self.cx.name.clone(),
            count,
            host: members.host_name(),
            is_saved: self.cx.storage.is_saved(),
        })
    }

    /// Whether nothing is left that is worth keeping the room for.
    pub fn is_vacant(&self) -> bool {
        self.cx.members.size() == 0 && self.cx.storage.is_finished()
    }

    pub fn is_confirming(&self) -> bool {
        self.cx.storage.is_awaited()
    }

    pub fn is_storing(&self) -> bool {
        self.activity.current().is_waiting()
    }

    pub fn is_revealing(&self) -> bool {
        self.activity.current().shown().is_some()
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        self.cx.members.roster().with_code(code).is_some()
    }

    /// Whether any plain line from this seat answers a prompt. While a rung is awaited, most are chat.
    pub fn awaits_answer(&self, seat: SeatId) -> bool {
        !matches!(self.prompt_for(seat), None | Some(Prompt::Rung(_)))
    }

    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let activity = self.activity.current().deadline();
        let Context { members, storage, out, .. } = &self.cx;
        [activity, members.deadline(), storage.deadline(), out.deadline()]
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
            let viewer = room.cx.members.resume(&code, address, &mut room.cx.out)?;
            arrival::greet_again(&viewer, code, &room.activity, &mut room.cx);
            room.repeat_prompt(viewer.seat);
            Ok(viewer)
        })
    }

    pub fn depart(&mut self, seat: SeatId, departure: Departure, now: Instant) {
        self.step(None, now, |room| room.cx.members.depart(seat, departure, &mut room.cx.out, now));
    }

    /// A refused request changes nothing and reaches nobody else.
    pub fn act(
        &mut self,
        seat: SeatId,
        request: Request,
        style: Style,
        now: Instant,
    ) -> Result<(), Fault> {
        let person = self.cx.members.roster().connected_to(seat).map(Member::person);
        let who = Viewer { seat, entered: Moment::default(), person };
        self.ensure_allowed(&who, request.scope())?;
        let answerer = self.is_answer(seat, &request).then_some(seat);
        self.step(answerer, now, |room| room.route(&who, request, style))
    }

    pub fn stored(&mut self, outcome: Outcome, now: Instant) {
        self.cx.out.hide_from_newcomers();
        let parts = self.cx.storage.end(&outcome, now);
        if parts.awaited
            && let Some(trouble) = outcome.trouble()
        {
            self.cx.out.take_back_confirmations(Event::Error(Fault::ChangeNotStored(trouble)));
        }
        self.step(None, now, |room| {
            if parts.draw {
                let next = room.activity.current_mut().stored(&outcome, &mut room.cx);
                room.move_on(next);
            }
            if let Outcome::Outdated(saved) = outcome {
                saving::adopt(*saved, &mut room.cx);
            }
        });
    }

    /// Does whatever has become due.
    pub fn tick(&mut self, now: Instant) {
        self.step(None, now, |_| {});
    }

    /// Has a saved room stored once more, so that a restart finds everyone who is inside.
    pub fn prepare_to_stop(&mut self, now: Instant) {
        if self.cx.members.roster().has_seats() || self.cx.storage.deadline().is_some() {
            self.cx.storage.refresh_by(now);
        }
    }

    /// Ends the round for a shutdown. A ladder that is out is revealed.
    pub fn shut_down(&mut self, now: Instant) {
        if self.cx.storage.give_up() {
            let warning = Fault::ChangeNotStored(StorageTrouble::Unanswered);
            self.cx.out.take_back_confirmations(Event::Error(warning));
        }
        self.step(None, now, |room| room.interrupt(Cancellation::Shutdown));
    }

    /// Does `work`, and then all that may follow from any change: the host and the activity catch
    /// up, and each prompt that no longer waits is withdrawn, unless `answerer` just answered it.
    fn step<T>(
        &mut self,
        answerer: Option<SeatId>,
        now: Instant,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.cx.now = now;
        let (prompts_before, start) = (self.prompts(), self.cx.out.position());
        let (host_before, members_before) = (self.cx.members.host_id(), self.cx.members.version());

        let result = work(self);

        self.cx.members.tick(&mut self.cx.out, now);
        if host_before.is_some() && self.cx.members.host_id() != host_before {
            self.interrupt(Cancellation::HostChanged);
        }
        let next = self.activity.current_mut().tick(&mut self.cx);
        self.move_on(next);
        if self.cx.members.is_locked() && !self.cx.members.roster().has_seats() {
            commands::people::lock(false, &mut self.cx);
        }
        if self.cx.members.version() != members_before {
            self.cx.storage.note_presence(now);
        }
        self.cx.out.announce_if_due(&self.cx.members.status(), now);

        let prompts = self.prompts();
        for (seat, prompt) in prompts_before {
            if Some(seat) != answerer && !prompts.contains(&(seat, prompt)) {
                self.cx.out.tell_at(start, seat, Event::PromptWithdrawn(prompt));
            }
        }
        result
    }

    fn route(&mut self, who: &Viewer, request: Request, style: Style) -> Result<(), Fault> {
        match request {
            Request::Line(line) => {
                let next = self.activity.current_mut().line(who, &line, &mut self.cx)?;
                self.move_on(next);
            }
            Request::Command(_, action) => {
                let next = commands::run(action, who, style, &mut self.activity, &mut self.cx)?;
                self.move_on(next);
            }
            Request::RepeatPrompt => self.repeat_prompt(who.seat),
            Request::Help(about) => {
                let audience = self.audience(who);
                self.cx.out.tell(who.seat, Event::Help(Help { audience, about }));
            }
            Request::Claim => {
                let claimant = who.person.as_ref().ok_or(Fault::NotMember)?;
                commands::people::appoint(claimant.id, &mut self.cx)?;
            }
        }
        Ok(())
    }

    fn ensure_allowed(&self, who: &Viewer, scope: Scope) -> Result<(), Fault> {
        match scope {
            Scope::Member | Scope::Host if who.person.is_none() => Err(Fault::NotMember),
            Scope::Host if !self.cx.is_host(who) => Err(Fault::NotHost),
            _ => Ok(()),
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
            Request::Line(_) => true,
            // These end a pasted list.
            Request::Command(_, Action::Cancel | Action::End) => {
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
