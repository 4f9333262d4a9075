//! One person's visit: where they are, and who gets each line that they type.

use std::net::IpAddr;

use super::games;
use super::solo::{self, Game};
use crate::config::{Config, Start};
use crate::event::{Audience, Event, Fault, Notice, Parting, Prompt, RoomListing};
use crate::game::Name;
use crate::input::BadInput;
use crate::input::{
    Action, Command, Input, Line, Lookup, Request, ResumeCode, RoomName, Scope, Setting, Verb,
    answer, number,
};
use crate::room::Entrant;
use crate::text;

/// The choices of the menu, in the order of their numbers.
const MENU: [Start; 4] = [Start::Room, Start::Ladder, Start::Bridge, Start::Shape];

const MOST_WRONG_ATTEMPTS: u8 = 3;

/// What a conversation needs of the server around it. A call that fails changes nothing.
pub trait Services {
    fn config(&self) -> &Config;
    fn address(&self) -> IpAddr;
    fn say(&mut self, event: Event);
    fn apply(&mut self, setting: Setting) -> Result<(), Fault>;
    /// Ends the connection once everything said has been sent.
    fn close(&mut self);

    fn rooms(&self) -> Vec<RoomListing>;
    fn enter(&mut self, room: &RoomName, entrant: Entrant) -> Result<(), Fault>;
    fn resume(&mut self, code: ResumeCode) -> Result<Option<Name>, Fault>;
    fn leave(&mut self);
    fn act(&mut self, request: Request) -> Result<(), Fault>;
    fn look_up(&mut self, lookup: Lookup) -> Result<(), Fault>;
    /// Whether the room would pass a plain line on, and not take it as the host's answer.
    fn would_relay(&self) -> bool;
}

pub struct Conversation {
    place: Place,
    /// A question of `/join`. The place stays as it is until the way in is clear.
    detour: Option<Detour>,
    name: Option<Name>,
    /// The code of this connection's seat or, outside a room, of its next one.
    code: Option<ResumeCode>,
    claims_next_room: bool,
    wrong_attempts: u8,
}

enum Place {
    Menu,
    /// Asked for a name, on the way to the lobby.
    Naming,
    Solo {
        game: Box<dyn Game>,
        ends_visit: bool,
    },
    Room,
}

enum Detour {
    WhichRoom,
    WhichName(RoomName),
}

/// What someone enters a room with.
enum Given {
    Name(Name),
    /// Too long for the name prompt, unless the room has it on its list.
    ListedName(Name),
    Screen(Option<ResumeCode>),
}

impl Given {
    fn at_prompt(line: &Line, server: &impl Services) -> Result<Self, Fault> {
        match answer::name(line, Name::SHORT) {
            Ok(name) => Ok(Self::Name(name)),
            Err(_) => {
                Ok(Self::ListedName(answer::name(line, server.config().limits.name_characters)?))
            }
        }
    }
}

impl Conversation {
    pub fn open(start: Start, server: &mut impl Services) -> Self {
        let mut conversation = Self {
            place: Place::Menu,
            detour: None,
            name: None,
            code: None,
            claims_next_room: false,
            wrong_attempts: 0,
        };
        if start == Start::Menu {
            server.say(Event::Notice(Notice::Banner));
            server.say(Event::Gap);
        }
        conversation.go_to(start, true, server);
        conversation
    }

    /// Answers one input in full. Returns whether it was accepted.
    pub fn handle(&mut self, input: Input, server: &mut impl Services) -> bool {
        let outcome = match input {
            Input::Line(line) => self.line(line, server),
            Input::Bad(bad) => Err(bad.into()),
            Input::Interrupt => {
                server.say(Event::Notice(Notice::HowToLeave));
                Ok(())
            }
        };
        let Err(fault) = outcome else { return true };
        self.refuse(fault, server);
        false
    }

    /// Whether a line would make a room broadcast, and so has to wait its turn.
    pub fn is_paced(&self, line: &Line, server: &impl Services) -> bool {
        matches!(self.place, Place::Room)
            && match Verb::split(line) {
                Some(command) => command.is_ok_and(|(verb, _)| verb.is_paced()),
                None => !line.is_empty() && self.detour.is_none() && server.would_relay(),
            }
    }

    /// Says why a line was refused, and asks the waiting question again.
    pub fn refuse(&mut self, fault: Fault, server: &mut impl Services) {
        let is_guess = matches!(fault, Fault::WrongKey | Fault::NoHostKey | Fault::WrongCode);
        if is_guess {
            self.wrong_attempts += 1;
        }
        if self.wrong_attempts >= MOST_WRONG_ATTEMPTS {
            server.say(Event::Error(Fault::TooManyAttempts));
            server.close();
            return;
        }
        server.say(Event::Error(fault));
        self.ask(server);
    }

    /// Asks the question that waits, if one does.
    fn ask(&self, server: &mut impl Services) {
        let prompt = match (&self.detour, &self.place) {
            (Some(Detour::WhichRoom), _) => Some(Prompt::Room),
            (Some(Detour::WhichName(_)), _) | (None, Place::Naming) => Some(Prompt::Name),
            (None, Place::Menu) => Some(Prompt::Menu),
            (None, Place::Solo { game, .. }) => game.prompt(),
            // This fails only if the seat is gone, and then the connection is closing.
            (None, Place::Room) => return server.act(Request::RepeatPrompt).unwrap_or_default(),
        };
        if let Some(prompt) = prompt {
            server.say(Event::Prompt(prompt));
        }
    }

    fn go_to(&mut self, start: Start, ends_visit: bool, server: &mut impl Services) {
        self.place = match games::open(start) {
            Some(game) => {
                game.opening().into_iter().for_each(|event| server.say(event));
                Place::Solo { game, ends_visit }
            }
            None if start == Start::Room => Place::Naming,
            None => {
                server.say(Event::Notice(Notice::Menu));
                Place::Menu
            }
        };
        self.ask(server);
    }

    fn return_to_menu(&mut self, server: &mut impl Services) {
        server.leave();
        self.detour = None;
        self.code = None;
        server.say(Event::Gap);
        self.go_to(Start::Menu, false, server);
    }

    fn line(&mut self, line: Line, server: &mut impl Services) -> Result<(), Fault> {
        let command = match self.place {
            Place::Solo { .. } => solo::command(&line, server.config().rules.syntax),
            _ => Verb::split(&line).map(|command| command.map_err(Fault::from)),
        };
        match command.transpose()? {
            Some((verb, argument)) => self.command(verb, argument, server),
            None => self.answer(line, server),
        }
    }

    fn answer(&mut self, line: Line, server: &mut impl Services) -> Result<(), Fault> {
        match (&self.detour, &mut self.place) {
            (Some(Detour::WhichRoom), _) => self.join(RoomName::new(&line.text())?, server)?,
            (Some(Detour::WhichName(room)), _) => {
                self.join_as(room.clone(), Given::at_prompt(&line, server)?, server)?;
            }
            (None, Place::Naming) => {
                self.enter(&RoomName::lobby(), Given::at_prompt(&line, server)?, server)?;
            }
            (None, Place::Menu) => {
                let choice = menu_choice(&line).ok_or(BadInput::BadChoice)?;
                server.say(Event::Gap);
                match self.name.clone() {
                    Some(name) if choice == Start::Room => {
                        self.join_as(RoomName::lobby(), Given::Name(name), server)?
                    }
                    _ => self.go_to(choice, false, server),
                }
            }
            (None, Place::Solo { game, ends_visit }) => {
                game.answer(&line, &server.config().rules)?
                    .into_iter()
                    .for_each(|event| server.say(event));
                match game.prompt() {
                    Some(prompt) => server.say(Event::Prompt(prompt)),
                    None if *ends_visit => server.close(),
                    None => self.return_to_menu(server),
                }
            }
            (None, Place::Room) => server.act(Request::Line(line))?,
        }
        Ok(())
    }

    fn command(
        &mut self,
        verb: Verb,
        argument: Line,
        server: &mut impl Services,
    ) -> Result<(), Fault> {
        match verb.parse(argument)? {
            Command::Help => self.help(server)?,
            Command::Quit => {
                server.say(Event::Bye(Parting::Quit));
                server.leave();
                server.close();
            }
            Command::Menu => {
                // Forgetting the name is also a way to correct one.
                self.name = None;
                self.return_to_menu(server);
            }
            Command::Set(setting) => self.change(setting, server)?,
            Command::Ping(text) => server.say(Event::Pong(text)),
            Command::Rooms => server.say(Event::Rooms(server.rooms())),
            Command::Join(Some(room)) => self.join(room, server)?,
            Command::Join(None) => self.take_detour(Some(Detour::WhichRoom), server),
            Command::Name(typed) => self.give_name(&typed, server)?,
            Command::Screen(room, code) => self.enter(&room, Given::Screen(code), server)?,
            Command::Resume(code) => {
                let code = ResumeCode::parse(&code).ok_or(Fault::WrongCode)?;
                let name = server.resume(code)?;
                self.arrive(name, code);
            }
            Command::ShowCode => self.show_code(server)?,
            Command::Claim(key) => self.claim(&key, server)?,
            Command::Lookup(lookup) => server.look_up(lookup)?,
            Command::Room(Action::Cancel) if self.detour.is_some() => {
                self.take_detour(None, server)
            }
            Command::Room(action) => server.act(Request::Command(verb.scope(), action))?,
        }
        Ok(())
    }

    fn help(&self, server: &mut impl Services) -> Result<(), Fault> {
        match self.place {
            Place::Room => server.act(Request::Help)?,
            Place::Solo { .. } => server.say(Event::Notice(Notice::Help(Audience::Solo))),
            Place::Menu | Place::Naming => server.say(Event::Notice(Notice::Help(Audience::Menu))),
        }
        self.ask(server);
        Ok(())
    }

    fn change(&self, setting: Setting, server: &mut impl Services) -> Result<(), Fault> {
        server.apply(setting)?;
        server.say(Event::Notice(Notice::Changed(setting)));
        // Whoever asks for these could not read the menu the first time.
        let was_unreadable = matches!(setting, Setting::Lang(_) | Setting::Charset(_));
        if was_unreadable && self.detour.is_none() && matches!(self.place, Place::Menu) {
            server.say(Event::Notice(Notice::Menu));
        }
        self.ask(server);
        Ok(())
    }

    fn claim(&mut self, key: &str, server: &mut impl Services) -> Result<(), Fault> {
        let host_key = server.config().host_key.as_ref().ok_or(Fault::NoHostKey)?;
        if !host_key.matches(key) {
            return Err(Fault::WrongKey);
        }
        if matches!(self.place, Place::Room) && self.detour.is_none() {
            return server.act(Request::Claim);
        }
        self.claims_next_room = true;
        server.say(Event::Notice(Notice::KeyAccepted));
        Ok(())
    }

    fn take_detour(&mut self, detour: Option<Detour>, server: &mut impl Services) {
        self.detour = detour;
        self.ask(server);
    }

    fn join(&mut self, room: RoomName, server: &mut impl Services) -> Result<(), Fault> {
        match self.name.clone() {
            Some(name) => self.join_as(room, Given::Name(name), server)?,
            None => self.take_detour(Some(Detour::WhichName(room)), server),
        }
        Ok(())
    }

    fn give_name(&mut self, typed: &Line, server: &mut impl Services) -> Result<(), Fault> {
        let name = answer::name(typed, server.config().limits.name_characters)?;
        match (&self.detour, &self.place) {
            (Some(Detour::WhichName(room)), _) => {
                return self.join_as(room.clone(), Given::Name(name), server);
            }
            (None, Place::Naming) => {
                return self.enter(&RoomName::lobby(), Given::Name(name), server);
            }
            (_, Place::Room) => {
                server.act(Request::Command(Scope::Member, Action::Rename(name.clone())))?;
            }
            _ => {
                server.say(Event::Notice(Notice::NameKept(name.clone())));
                self.ask(server);
            }
        }
        self.name = Some(name);
        Ok(())
    }

    /// A refused name is worth another try. Any other refusal leaves the person where they were.
    fn join_as(
        &mut self,
        room: RoomName,
        given: Given,
        server: &mut impl Services,
    ) -> Result<(), Fault> {
        self.enter(&room, given, server).inspect_err(|fault| {
            self.detour = fault.is_about_the_name().then_some(Detour::WhichName(room));
        })
    }

    fn enter(
        &mut self,
        room: &RoomName,
        given: Given,
        server: &mut impl Services,
    ) -> Result<(), Fault> {
        let must_be_listed = matches!(given, Given::ListedName(_));
        let (name, code) = match given {
            Given::Screen(code) => (None, code),
            Given::Name(name) | Given::ListedName(name) => (Some(name), self.promised_code()),
        };
        let code = code.unwrap_or_else(ResumeCode::random);
        let (address, as_host) = (server.address(), self.claims_next_room);
        server
            .enter(room, Entrant { name: name.clone(), address, code, must_be_listed, as_host })?;
        self.claims_next_room = false;
        self.arrive(name, code);
        Ok(())
    }

    /// The code that was shown for the next seat.
    fn promised_code(&self) -> Option<ResumeCode> {
        if matches!(self.place, Place::Room) { None } else { self.code }
    }

    fn arrive(&mut self, name: Option<Name>, code: ResumeCode) {
        self.place = Place::Room;
        self.detour = None;
        self.name = name;
        self.code = Some(code);
    }

    fn show_code(&mut self, server: &mut impl Services) -> Result<(), Fault> {
        if matches!(self.place, Place::Room) && self.name.is_none() {
            return Err(Fault::NotMember);
        }
        let code = *self.code.get_or_insert_with(ResumeCode::random);
        server.say(Event::Code(code));
        self.ask(server);
        Ok(())
    }
}

fn menu_choice(line: &Line) -> Option<Start> {
    let typed = text::keyword(&line.text());
    match number(typed.strip_suffix('.').unwrap_or(&typed)) {
        Some(number) => MENU.get(number.checked_sub(1)?).copied(),
        None if typed.is_empty() => Some(Start::Room),
        None => typed.parse().ok().filter(|start| MENU.contains(start)),
    }
}
