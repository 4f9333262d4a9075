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
mod drawn;
mod ids;
mod ledger;
mod members;
mod outbox;
mod participants;
mod recent;
mod secrets;
mod shown;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

pub use activity::draw::NotStored;
use activity::{Activity, Next};
pub use broadcast::{Broadcast, Edition, rough_bytes};
use context::Context;
use ids::Moment;
pub use ids::{Person, SeatId, Viewer};
use ledger::Ledger;
pub use members::{Departure, Entrant};
use members::{Member, Members};
pub use outbox::Effect;
use outbox::Outbox;
use recent::Recent;
use secrets::Secrets;

use crate::config::Config;
use crate::event::{Audience, Cancellation, Event, Fault, Notice, Prompt, RoomListing};
use crate::game::Draw;
use crate::input::additions::Addition;
use crate::input::{Action, Request, ResumeCode, RoomName, Scope, Style};

pub struct Room {
    activity: Activity,
    cx: Context,
}

impl Room {
    pub fn new(name: RoomName, config: &Config, now: Instant) -> Self {
        let mut cx = Context {
            members: Members::new(&config.limits),
            secrets: Secrets::new(&name, config.rules.entropy.clone()),
            ledger: Ledger::new(),
            latest: None,
            recent: Recent::default(),
            out: Outbox::default(),
            name,
            now,
        };
        if let Some(list) = &config.lobby_list
            && cx.name.key() == RoomName::lobby().key()
        {
            let additions: Vec<Addition> = list.iter().map(Addition::from).collect();
            // The start of the server has checked that it fits, and there is nobody to tell.
            let _ = cx.members.enlist(&additions, &mut Outbox::default());
        }
        Self { activity: Activity::idle(), cx }
    }

    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.cx.out.take_effects()
    }

    /// `None` while it is locked.
    pub fn listing(&self) -> Option<RoomListing> {
        let members = &self.cx.members;
        if members.is_locked() {
            return None;
        }
        let count = members.roster().players();
        Some(RoomListing { room: self.cx.name.clone(), count, host: members.host_name() })
    }

    /// Whether nothing is left that is worth keeping the room for.
    pub fn is_vacant(&self) -> bool {
        self.cx.members.size() == 0 && !self.is_storing()
    }

    pub fn is_storing(&self) -> bool {
        matches!(self.activity, Activity::Storing(_))
    }

    pub fn is_revealing(&self) -> bool {
        matches!(self.activity, Activity::Revealing(_))
    }

    pub fn knows_code(&self, code: &ResumeCode) -> bool {
        self.cx.members.roster().with_code(code).is_some()
    }

    /// Whether a plain line from this seat answers a prompt.
    pub fn awaits_answer(&self, seat: SeatId) -> bool {
        self.prompt_for(seat).is_some()
    }

    /// When [`Room::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        let activity = self.activity.current().deadline();
        [activity, self.cx.members.deadline(), self.cx.out.deadline()].into_iter().flatten().min()
    }

    pub fn enter(&mut self, entrant: &Entrant, now: Instant) -> Result<Viewer, Fault> {
        self.step(None, now, |room| arrival::enter(entrant, &room.activity, &mut room.cx))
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

    /// The driver's answer to [`Effect::Store`]: the draw and its id.
    pub fn stored(&mut self, outcome: Result<(u64, Arc<Draw>), NotStored>, now: Instant) {
        self.step(None, now, |room| {
            let Activity::Storing(storing) = &room.activity else { return };
            let next = match outcome {
                Ok((id, draw)) => storing.succeed(id, draw, &mut room.cx),
                Err(failure) => storing.fail(failure, &mut room.cx),
            };
            room.move_on(next);
        });
    }

    /// Does whatever has become due.
    pub fn tick(&mut self, now: Instant) {
        self.step(None, now, |_| {});
    }

    /// Ends the round for a shutdown. A ladder that is out is revealed.
    pub fn shut_down(&mut self, now: Instant) {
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
        let host_before = self.cx.members.host_id();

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
            Request::Help => self.cx.out.notify(who.seat, Notice::Help(self.audience(who))),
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
            Some(_) if self.cx.is_host(who) => Audience::Host,
            Some(_) => Audience::Member,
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
        if let Some(activity) = next {
            self.activity = activity;
        }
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
