//! What a visitor carries from room to room: their name, their seat's code, and what they claim with.

use super::Services;
use crate::event::Fault;
use crate::game::Name;
use crate::input::{Claim, Line, ResumeCode, RoomName, answer};
use crate::room::{Asking, Entrant};

const MOST_WRONG_ATTEMPTS: u8 = 3;

/// What someone enters a room with.
pub enum Given {
    Name(Name),
    /// Too long for the name prompt, unless the room has it on its list.
    ListedName(Name),
    Screen(Option<ResumeCode>),
}

#[derive(Default)]
pub struct Identity {
    name: Option<Name>,
    /// The code of their seat or, if they have none, of their next one.
    code: Option<ResumeCode>,
    is_in_room: bool,
    /// For the next room.
    claim: Option<Claim>,
    asks_first: bool,
    /// The name that a room has just asked about. To give it again is to mean it.
    doubted: Option<Name>,
    wrong_attempts: u8,
}

impl Identity {
    pub fn name(&self) -> Option<Name> {
        self.name.clone()
    }

    pub fn set_name(&mut self, name: Option<Name>) {
        self.name = name;
    }

    pub fn claim_next_room(&mut self, claim: Claim) {
        self.claim = Some(claim);
    }

    /// The next name that may be meant as a listed one is refused, and the one after that is not.
    pub fn ask_first(&mut self) {
        self.asks_first = true;
    }

    /// The answer to the name prompt.
    pub fn read(&self, line: &Line, server: &impl Services) -> Result<Given, Fault> {
        if let Some(doubted) = self.doubted.clone().filter(|_| line.is_empty()) {
            return Ok(Given::Name(doubted));
        }
        if let Ok(name) = answer::name(line, Name::SHORT) {
            return Ok(Given::Name(name));
        }
        Ok(Given::ListedName(answer::name(line, server.config().limits.name_characters)?))
    }

    /// Asking outside a room lets a client come back even if it never hears that it got in.
    pub fn code(&mut self) -> Result<ResumeCode, Fault> {
        if self.is_in_room && self.name.is_none() {
            return Err(Fault::NotMember);
        }
        Ok(*self.code.get_or_insert_with(ResumeCode::random))
    }

    pub fn enter(
        &mut self,
        room: &RoomName,
        given: Given,
        server: &mut impl Services,
    ) -> Result<(), Fault> {
        let is_long = matches!(given, Given::ListedName(_));
        let promised_code = if self.is_in_room { None } else { self.code };
        let (name, code) = match given {
            Given::Screen(code) => (None, code),
            Given::Name(name) | Given::ListedName(name) => (Some(name), promised_code),
        };
        let code = code.unwrap_or_else(ResumeCode::random);
        let is_meant =
            self.doubted.take().is_some_and(|it| Some(it.key()) == name.as_ref().map(Name::key));
        let asking = match (self.asks_first, server.is_text() && !is_meant) {
            (true, _) => Asking::IfInDoubt,
            (false, true) => Asking::IfUnknown,
            (false, false) => Asking::Never,
        };
        let (address, claim, must_be_listed) = (server.address(), self.claim, is_long && !is_meant);
        let entrant = Entrant { name: name.clone(), address, code, must_be_listed, claim, asking };
        server.enter(room, entrant).inspect_err(|fault| match fault {
            Fault::WhichPlace(_) => (self.asks_first, self.doubted) = (false, name.clone()),
            Fault::WrongOwnerCode(_) => self.claim = None,
            _ => {}
        })?;
        self.asks_first = false;
        self.claim = None;
        self.sit(name, code);
        Ok(())
    }

    pub fn resume(&mut self, typed: &str, server: &mut impl Services) -> Result<(), Fault> {
        let code = ResumeCode::parse(typed).ok_or(Fault::WrongCode)?;
        let name = server.resume(code)?;
        self.sit(name, code);
        Ok(())
    }

    pub fn leave(&mut self, server: &mut impl Services) {
        server.leave();
        self.doubted = None;
        self.asks_first = false;
        if self.is_in_room {
            self.is_in_room = false;
            self.code = None;
        }
    }

    /// Counts a wrong key or code. Gives whether that was one too many.
    pub fn has_guessed_too_often(&mut self) -> bool {
        self.wrong_attempts += 1;
        self.wrong_attempts >= MOST_WRONG_ATTEMPTS
    }

    fn sit(&mut self, name: Option<Name>, code: ResumeCode) {
        self.name = name;
        self.code = Some(code);
        self.is_in_room = true;
    }
}
