//! One person's visit: where they are, and who gets each line that they type.

use super::solo::{self, Game};
use crate::config::{Rules, Start};
use crate::event::{Audience, Event, Fault, Notice, Parting, Prompt, RoomListing};
use crate::game::{Invalid, Name};
use crate::input::BadInput;
use crate::input::{
    Action, Command, Input, Line, Lookup, ResumeCode, RoomName, Setting, Verb, answer, number,
};
use crate::text;

/// The choices of the menu, in the order of their numbers.
const MENU: [Start; 4] = [Start::Room, Start::Ladder, Start::Bridge, Start::Shape];

const MOST_WRONG_ATTEMPTS: u8 = 3;

/// What a conversation needs of the server around it. A call that fails changes nothing.
pub trait Venue {
    fn rules(&self) -> &Rules;
    fn say(&mut self, event: Event);
    fn apply(&mut self, setting: Setting) -> Result<(), Fault>;
    /// Ends the connection once everything said has been sent.
    fn close(&mut self);

    fn rooms(&self) -> Vec<RoomListing>;
    fn check_key(&self, key: &str) -> Result<(), Fault>;
    /// Moves to a room, as a screen if there is no name.
    fn enter(&mut self, room: &RoomName, name: Option<Name>, as_host: bool) -> Result<(), Fault>;
    fn resume(&mut self, code: ResumeCode) -> Result<Option<Name>, Fault>;
    fn leave(&mut self);
    fn act(&mut self, action: Action) -> Result<(), Fault>;
    fn look_up(&mut self, lookup: Lookup) -> Result<(), Fault>;
    /// Whether the room would pass a plain line on, and not take it as the host's answer.
    fn would_relay(&self) -> bool;
}

pub struct Conversation {
    place: Place,
    /// A question of `/join`. The place stays as it is until the way in is clear.
    detour: Option<Detour>,
    name: Option<Name>,
    claims_next_room: bool,
    wrong_attempts: u8,
}

enum Place {
    Menu,
    /// Asked for a name, on the way to the lobby.
    Doorstep,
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

impl Conversation {
    pub fn open(start: Start, venue: &mut impl Venue) -> Self {
        let mut conversation = Self {
            place: Place::Menu,
            detour: None,
            name: None,
            claims_next_room: false,
            wrong_attempts: 0,
        };
        if start == Start::Menu {
            venue.say(Event::Notice(Notice::Banner));
            venue.say(Event::Gap);
        }
        conversation.go_to(start, true, venue);
        conversation
    }

    /// Answers one input in full. Returns whether it was accepted.
    pub fn handle(&mut self, input: Input, venue: &mut impl Venue) -> bool {
        let outcome = match input {
            Input::Line(line) => self.line(line, venue),
            Input::Bad(bad) => Err(bad.into()),
            Input::Interrupt => {
                venue.say(Event::Notice(Notice::HowToLeave));
                Ok(())
            }
        };
        outcome.map_err(|fault| self.refuse(fault, venue)).is_ok()
    }

    /// Whether a line would make a room broadcast, and so has to wait its turn.
    pub fn is_paced(&self, line: &Line, venue: &impl Venue) -> bool {
        matches!(self.place, Place::Room)
            && match Verb::split(line) {
                Some(command) => command.is_ok_and(|(verb, _)| verb.is_paced()),
                None => !line.is_empty() && self.detour.is_none() && venue.would_relay(),
            }
    }

    /// Says why a line was refused, and asks the waiting question again.
    pub fn refuse(&mut self, fault: Fault, venue: &mut impl Venue) {
        let is_guess = matches!(fault, Fault::WrongKey | Fault::NoHostKey | Fault::WrongCode);
        self.wrong_attempts += u8::from(is_guess);
        if self.wrong_attempts >= MOST_WRONG_ATTEMPTS {
            venue.say(Event::Error(Fault::TooManyAttempts));
            return venue.close();
        }
        venue.say(Event::Error(fault));
        self.ask(venue);
    }

    /// Asks the question that waits, if one does.
    fn ask(&self, venue: &mut impl Venue) {
        let prompt = match (&self.detour, &self.place) {
            (Some(Detour::WhichRoom), _) => Some(Prompt::Room),
            (Some(Detour::WhichName(_)), _) | (None, Place::Doorstep) => Some(Prompt::Name),
            (None, Place::Menu) => Some(Prompt::Menu),
            (None, Place::Solo { game, .. }) => game.prompt(),
            // This fails only if the seat is gone, and then the connection is closing.
            (None, Place::Room) => return venue.act(Action::RepeatPrompt).unwrap_or_default(),
        };
        prompt.into_iter().for_each(|prompt| venue.say(Event::Prompt(prompt)));
    }

    fn go_to(&mut self, start: Start, ends_visit: bool, venue: &mut impl Venue) {
        self.place = match solo::game(start) {
            Some(game) => {
                game.opening().into_iter().for_each(|event| venue.say(event));
                Place::Solo { game, ends_visit }
            }
            None if start == Start::Room => Place::Doorstep,
            None => {
                venue.say(Event::Notice(Notice::Menu));
                Place::Menu
            }
        };
        self.ask(venue);
    }

    fn return_to_menu(&mut self, venue: &mut impl Venue) {
        venue.leave();
        // Forgetting the name is also the way to correct one.
        (self.detour, self.name) = (None, None);
        venue.say(Event::Gap);
        self.go_to(Start::Menu, false, venue);
    }

    fn line(&mut self, line: Line, venue: &mut impl Venue) -> Result<(), Fault> {
        let command = match self.place {
            Place::Solo { .. } => solo::command(&line, venue.rules().syntax),
            _ => Verb::split(&line).map(|command| command.map_err(Fault::from)),
        };
        match command.transpose()? {
            Some((verb, argument)) => self.command(verb.parse(argument)?, venue),
            None => self.answer(line, venue),
        }
    }

    fn answer(&mut self, line: Line, venue: &mut impl Venue) -> Result<(), Fault> {
        match (&self.detour, &mut self.place) {
            (Some(Detour::WhichRoom), _) => self.join(RoomName::new(&line.text())?, venue)?,
            (Some(Detour::WhichName(room)), _) => {
                self.join_as(room.clone(), answer::name(&line)?, venue)?;
            }
            (None, Place::Doorstep) => {
                self.enter(&RoomName::lobby(), Some(answer::name(&line)?), venue)?;
            }
            (None, Place::Menu) => {
                let choice = menu_choice(&line).ok_or(BadInput::BadChoice)?;
                venue.say(Event::Gap);
                self.go_to(choice, false, venue);
            }
            (None, Place::Solo { game, ends_visit }) => {
                game.answer(&line, venue.rules())?.into_iter().for_each(|event| venue.say(event));
                match game.prompt() {
                    Some(prompt) => venue.say(Event::Prompt(prompt)),
                    None if *ends_visit => venue.close(),
                    None => self.return_to_menu(venue),
                }
            }
            (None, Place::Room) => venue.act(Action::Line(line))?,
        }
        Ok(())
    }

    fn command(&mut self, command: Command, venue: &mut impl Venue) -> Result<(), Fault> {
        match command {
            Command::Help => self.help(venue)?,
            Command::Quit => {
                venue.say(Event::Bye(Parting::Quit));
                venue.close();
            }
            Command::Menu => self.return_to_menu(venue),
            Command::Set(setting) => self.change(setting, venue)?,
            Command::Ping(text) => venue.say(Event::Pong(text)),
            Command::Rooms => venue.say(Event::Rooms(venue.rooms())),
            Command::Join(Some(room)) => self.join(room, venue)?,
            Command::Join(None) => self.take_detour(Some(Detour::WhichRoom), venue),
            Command::Screen(room) => self.enter(&room, None, venue)?,
            Command::Resume(code) => {
                let name = venue.resume(ResumeCode::parse(&code).ok_or(Fault::WrongCode)?)?;
                self.arrive(name);
            }
            Command::Claim(key) => self.claim(&key, venue)?,
            Command::Lookup(lookup) => venue.look_up(lookup)?,
            Command::Room(Action::Cancel) if self.detour.is_some() => self.take_detour(None, venue),
            Command::Room(action) => venue.act(action)?,
        }
        Ok(())
    }

    fn help(&self, venue: &mut impl Venue) -> Result<(), Fault> {
        match self.place {
            Place::Room => venue.act(Action::Help)?,
            Place::Solo { .. } => venue.say(Event::Notice(Notice::Help(Audience::Solo))),
            Place::Menu | Place::Doorstep => venue.say(Event::Notice(Notice::Help(Audience::Menu))),
        }
        self.ask(venue);
        Ok(())
    }

    fn change(&self, setting: Setting, venue: &mut impl Venue) -> Result<(), Fault> {
        venue.apply(setting)?;
        venue.say(Event::Notice(Notice::Changed(setting)));
        // Whoever asks for these could not read the menu the first time.
        let was_unreadable = matches!(setting, Setting::Lang(_) | Setting::Charset(_));
        if was_unreadable && self.detour.is_none() && matches!(self.place, Place::Menu) {
            venue.say(Event::Notice(Notice::Menu));
        }
        self.ask(venue);
        Ok(())
    }

    fn claim(&mut self, key: &str, venue: &mut impl Venue) -> Result<(), Fault> {
        venue.check_key(key)?;
        if matches!(self.place, Place::Room) && self.detour.is_none() {
            return venue.act(Action::Claim);
        }
        self.claims_next_room = true;
        venue.say(Event::Notice(Notice::KeyAccepted));
        Ok(())
    }

    fn take_detour(&mut self, detour: Option<Detour>, venue: &mut impl Venue) {
        self.detour = detour;
        self.ask(venue);
    }

    fn join(&mut self, room: RoomName, venue: &mut impl Venue) -> Result<(), Fault> {
        match self.name.clone() {
            Some(name) => self.join_as(room, name, venue)?,
            None => self.take_detour(Some(Detour::WhichName(room)), venue),
        }
        Ok(())
    }

    /// A taken name is worth another try. Any other refusal leaves the person where they were.
    fn join_as(&mut self, room: RoomName, name: Name, venue: &mut impl Venue) -> Result<(), Fault> {
        self.enter(&room, Some(name), venue).inspect_err(|fault| {
            let is_taken =
                matches!(fault, Fault::Input(BadInput::Invalid(Invalid::NameTaken { .. })));
            self.detour = is_taken.then_some(Detour::WhichName(room));
        })
    }

    fn enter(
        &mut self,
        room: &RoomName,
        name: Option<Name>,
        venue: &mut impl Venue,
    ) -> Result<(), Fault> {
        venue.enter(room, name.clone(), self.claims_next_room)?;
        self.claims_next_room = false;
        self.arrive(name);
        Ok(())
    }

    fn arrive(&mut self, name: Option<Name>) {
        (self.place, self.detour, self.name) = (Place::Room, None, name);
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
