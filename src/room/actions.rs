//! Checks who may do what, and hands each action to the part of the room that does it.

use std::time::Instant;

use super::roster::Seat;
use super::{Broadcast, Room, SeatId, Viewer};
use crate::event::{Audience, Change, Event, Fault, Member, Notice};
use crate::input::{Action, Line, Request, Role, Scope, Style};
use crate::text;

const CHAT_CHARACTERS: usize = 500;
const CHAT_BYTES: usize = 2000;

impl Room {
    /// A refused action changes nothing and reaches nobody else.
    pub fn act(
        &mut self,
        seat: SeatId,
        request: Request,
        style: Style,
        now: Instant,
    ) -> Result<(), Fault> {
        let who = Viewer { seat, name: self.roster.get(seat).map(|seat| seat.name.clone()) };
        let scope = match request {
            Request::Command(_, Action::ShowCode) | Request::Line(_) | Request::Claim => {
                Scope::Member
            }
            Request::Command(scope, _) => scope,
            Request::RepeatPrompt | Request::Help => Scope::Room,
        };
        match scope {
            Scope::Member | Scope::Host if who.name.is_none() => return Err(Fault::NotMember),
            Scope::Host if self.host != Some(seat) => return Err(Fault::NotHost),
            _ => {}
        }
        match request {
            Request::Line(line) => self.line(&who, &line)?,
            Request::Command(_, action) => self.dispatch(&who, action, style)?,
            Request::RepeatPrompt => self.repeat_prompt(seat),
            Request::Help => self.notify(seat, Notice::Help(self.audience(&who))),
            Request::Claim => self.appoint(seat)?,
        }
        self.tick(now);
        Ok(())
    }

    /// Whether a plain line from this seat answers a prompt.
    pub fn awaits_answer(&self, seat: SeatId) -> bool {
        self.host == Some(seat) && self.prompt().is_some()
    }

    fn dispatch(&mut self, who: &Viewer, action: Action, style: Style) -> Result<(), Fault> {
        let seat = who.seat;
        match action {
            Action::Say(line) => self.chat(who, &line)?,
            Action::ShowCode => self.show_code(seat),
            Action::Who => self.tell(seat, self.members(self.host == Some(seat))),
            Action::Become(role) => self.change_role(who, role)?,
            Action::Ladder(page) => self.tell(seat, self.shown()?.ladder(who, page, style)?),
            Action::Results => self.tell(seat, self.shown()?.results_so_far()),
            Action::Trace(name) => self.tell(seat, self.shown()?.trace(who, name)?),
            Action::Count(rewards) => self.tell(seat, self.count(&rewards)?),
            Action::Start => self.start(seat)?,
            Action::Cancel => self.cancel(seat)?,
            Action::Draw(quick) => self.quick_draw(quick, style.lang)?,
            Action::Add(names) => self.add(seat, &names.unwrap_or(Line::new("")))?,
            Action::Kick(name) => self.kick(seat, name)?,
            Action::HandOver(name) => self.hand_over(name)?,
            Action::Lock(locked) => self.set_lock(locked),
        }
        Ok(())
    }

    fn line(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
        if self.awaits_answer(who.seat) {
            return match self.adding {
                Some(so_far) => self.add_line(who.seat, line, so_far),
                None => self.answer(who.seat, line),
            };
        }
        if !self.reveal_own(who, line) {
            self.chat(who, line)?;
            self.watch_for_strays(who.seat, line);
        }
        Ok(())
    }

    fn chat(&mut self, who: &Viewer, line: &Line) -> Result<(), Fault> {
        let text = line.text().into_owned();
        if !text::fits(&text, CHAT_CHARACTERS, CHAT_BYTES) {
            return Err(Fault::ChatTooLong { characters: CHAT_CHARACTERS, bytes: CHAT_BYTES });
        }
        if let Some(from) = who.name.clone().filter(|_| !text.is_empty()) {
            self.broadcast(Broadcast::Chat(who.seat, Event::Chat { from, text }));
        }
        Ok(())
    }

    fn audience(&self, who: &Viewer) -> Audience {
        match who.name {
            None => Audience::Screen,
            Some(_) if self.host == Some(who.seat) => Audience::Host,
            Some(_) => Audience::Member,
        }
    }

    fn show_code(&mut self, seat: SeatId) {
        if let Some(occupant) = self.roster.get(seat).and_then(|seat| seat.occupant.as_ref()) {
            self.tell(seat, Event::Code(occupant.code));
        }
        self.repeat_prompt(seat);
    }

    fn members(&self, with_addresses: bool) -> Event {
        let member = |seat: &Seat| Member {
            name: seat.name.clone(),
            role: seat.role,
            connected: seat.is_connected(),
            added: seat.occupant.is_none(),
            address: seat.occupant.as_ref().filter(|_| with_addresses).map(|it| it.address),
        };
        let members = self.roster.in_column_order().into_iter().map(member).collect();
        Event::Members { host: self.host_name(), members }
    }

    fn change_role(&mut self, who: &Viewer, role: Role) -> Result<(), Fault> {
        self.ensure_idle()?;
        let name = who.name.clone().ok_or(Fault::NotMember)?;
        self.announce();
        self.roster.update(who.seat, |seat| seat.role = role);
        let (count, host) = (self.roster.players(), self.host_name());
        self.tell_everyone(Event::Role { name, role, count });
        self.tell_everyone(Event::Roster { change: Change::Status, count, host });
        Ok(())
    }
}
