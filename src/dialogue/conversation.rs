//! One person's visit: where they are, and who gets each line that they type.

use super::identity::{Given, Identity};
use super::solo::{self, Game};
use super::{Services, games};
use crate::config::Start;
use crate::event::{Audience, Event, Fault, Help, Notice, Parting, Prompt};
use crate::game::Name;
use crate::input::BadInput;
use crate::input::{
    Action, Claim, Command, Edit, HelpAbout, Input, Line, Paste, Request, RoomName, Setting, Verb,
    answer, number,
};
use crate::text;

/// The choices of the menu, in the order of their numbers.
const MENU: [Start; 4] = [Start::Room, Start::Ladder, Start::Bridge, Start::Shape];

pub struct Conversation {
    place: Place,
    /// A question of `/join`. The place stays as it is until the way in is clear.
    detour: Option<Detour>,
    identity: Identity,
}

pub enum Handled {
    Accepted,
    Refused,
    /// Nothing has changed. The same input is to be handled again once this room is in memory.
    NeedsRoom(RoomName),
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

impl Conversation {
    pub fn open(start: Start, server: &mut impl Services) -> Self {
        let mut conversation =
            Self { place: Place::Menu, detour: None, identity: Identity::default() };
        if start == Start::Menu {
            server.say(Event::Notice(Notice::Banner));
            server.say(Event::Gap);
        }
        conversation.go_to(start, true, server);
        conversation
    }

    /// Answers one input in full.
    pub fn handle(&mut self, input: &Input, server: &mut impl Services) -> Handled {
        let outcome = match input {
            Input::Line(line) => self.line(line, server),
            Input::Bad(bad) => Err(bad.clone().into()),
            Input::Interrupt => {
                server.say(Event::Notice(Notice::HowToLeave));
                Ok(())
            }
        };
        match outcome {
            Ok(()) => Handled::Accepted,
            Err(Fault::RoomNotLoaded(room)) => Handled::NeedsRoom(room),
            Err(fault) => {
                self.refuse(fault, server);
                drop_any_paste(input, server);
                Handled::Refused
            }
        }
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
        if fault.is_a_wrong_guess() {
            log_wrong_guess(&fault, self.identity.name(), server);
            if self.identity.has_guessed_too_often() {
                server.say(Event::Error(Fault::TooManyAttempts));
                return server.close();
            }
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
        self.place = match games::open(start, server.solo_name_limit()) {
            Some(game) => {
                game.opening().into_iter().for_each(|event| server.say(event));
                Place::Solo { game, ends_visit }
            }
            None if start == Start::Room => {
                hint_at_the_list(&RoomName::lobby(), server);
                Place::Naming
            }
            None => {
                server.say(Event::Notice(Notice::Menu));
                Place::Menu
            }
        };
        self.ask(server);
    }

    fn return_to_menu(&mut self, server: &mut impl Services) {
        self.identity.leave(server);
        self.detour = None;
        server.say(Event::Gap);
        self.go_to(Start::Menu, false, server);
    }

    fn line(&mut self, line: &Line, server: &mut impl Services) -> Result<(), Fault> {
        let command = match self.place {
            Place::Solo { .. } => solo::command(line, server.config().rules.syntax),
            _ => Verb::split(line).map(|command| command.map_err(Fault::from)),
        };
        match command.transpose()? {
            Some((verb, argument)) => self.command(verb, argument, server),
            None => self.answer(line, server),
        }
    }

    fn answer(&mut self, line: &Line, server: &mut impl Services) -> Result<(), Fault> {
        match (&self.detour, &mut self.place) {
            (Some(Detour::WhichRoom), _) => self.join(RoomName::new(&line.text())?, server)?,
            (Some(Detour::WhichName(room)), _) => {
                self.join_as(room.clone(), self.identity.read(line, server)?, server)?;
            }
            (None, Place::Naming) => {
                self.enter(&RoomName::lobby(), self.identity.read(line, server)?, server)?;
            }
            (None, Place::Menu) => {
                let choice = menu_choice(line).ok_or(BadInput::BadChoice)?;
                match self.identity.name() {
                    Some(name) if choice == Start::Room => {
                        server.ensure_loaded(&RoomName::lobby())?;
                        server.say(Event::Gap);
                        self.join_as(RoomName::lobby(), Given::Name(name), server)?;
                    }
                    _ => {
                        server.say(Event::Gap);
                        self.go_to(choice, false, server);
                    }
                }
            }
            (None, Place::Solo { game, ends_visit }) => {
                game.answer(line, &server.config().rules)?
                    .into_iter()
                    .for_each(|event| server.say(event));
                match game.prompt() {
                    Some(prompt) => server.say(Event::Prompt(prompt)),
                    None if *ends_visit => server.close(),
                    None => self.return_to_menu(server),
                }
            }
            (None, Place::Room) => server.act(Request::Line(line.clone()))?,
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
            Command::Help(about) => self.help(about, server)?,
            Command::Quit => {
                server.say(Event::Bye(Parting::Quit));
                server.leave();
                server.close();
            }
            Command::Menu => {
                // Forgetting the name is also a way to correct one.
                self.identity.set_name(None);
                self.return_to_menu(server);
            }
            Command::Set(setting) => self.change(setting, server)?,
            Command::Ping(text) => server.say(Event::Pong(text)),
            Command::Rooms => server.say(Event::Rooms(server.rooms())),
            Command::Join(Some(room)) => self.join(room, server)?,
            Command::JoinAsking(room) => {
                self.identity.ask_first();
                self.join(room, server)?;
            }
            Command::Join(None) => self.take_detour(Some(Detour::WhichRoom), server),
            Command::Name(typed) => self.give_name(&typed, server)?,
            Command::Screen(room, code) => self.enter(&room, Given::Screen(code), server)?,
            Command::Resume(code) => {
                self.identity.resume(&code, server)?;
                self.arrive();
            }
            Command::ShowCode => {
                server.say(Event::Code { code: self.identity.code()?, started: server.started() });
                self.ask(server);
            }
            Command::Claim(key) => self.claim(&key, server)?,
            Command::Lookup(lookup) => server.look_up(lookup)?,
            Command::Room(Action::Cancel) if self.detour.is_some() => {
                self.take_detour(None, server)
            }
            Command::Room(action) => server.act(Request::Command(action))?,
        }
        Ok(())
    }

    fn help(&self, about: HelpAbout, server: &mut impl Services) -> Result<(), Fault> {
        match self.place {
            Place::Room => server.act(Request::Help(about))?,
            Place::Solo { .. } => server.say(Event::Help(Help { audience: Audience::Solo, about })),
            Place::Menu | Place::Naming => {
                server.say(Event::Help(Help { audience: Audience::Menu, about }))
            }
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

    fn claim(&mut self, typed: &str, server: &mut impl Services) -> Result<(), Fault> {
        let key = server.config().host_key.as_ref().map(|key| key.matches(typed));
        let claim = if key == Some(true) { Claim::Key } else { Claim::read(typed) };
        if matches!(self.place, Place::Room) && self.detour.is_none() {
            return server.act(Request::Claim(claim));
        }
        match claim {
            Claim::Key => server.say(Event::Notice(Notice::KeyAccepted)),
            Claim::Code(_) => {
                server.say(Event::Notice(Notice::CodeKept));
                self.ask(server);
            }
            Claim::Wrong => return Err(key.map_or(Fault::NoHostKey, |_| Fault::WrongKey)),
            Claim::Bare | Claim::NewCode => return Err(BadInput::BadArgument(Verb::Claim).into()),
        }
        self.identity.claim_next_room(claim);
        Ok(())
    }

    fn take_detour(&mut self, detour: Option<Detour>, server: &mut impl Services) {
        self.detour = detour;
        self.ask(server);
    }

    fn join(&mut self, room: RoomName, server: &mut impl Services) -> Result<(), Fault> {
        match self.identity.name() {
            Some(name) => self.join_as(room, Given::Name(name), server)?,
            None => {
                hint_at_the_list(&room, server);
                self.take_detour(Some(Detour::WhichName(room)), server);
            }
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
                server.act(Request::Command(Action::Edit(Edit::Rename(name.clone()))))?;
            }
            _ => {
                server.say(Event::Notice(Notice::NameKept(name.clone())));
                self.ask(server);
            }
        }
        self.identity.set_name(Some(name));
        Ok(())
    }

    /// A refused name is worth another try. Any other refusal leaves the person where they were.
    fn join_as(
        &mut self,
        room: RoomName,
        given: Given,
        server: &mut impl Services,
    ) -> Result<(), Fault> {
        server.ensure_loaded(&room)?;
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
        self.identity.enter(room, given, server)?;
        self.arrive();
        Ok(())
    }

    fn arrive(&mut self) {
        self.place = Place::Room;
        self.detour = None;
    }
}

/// The name prompt asks for five characters, which a listed name may well exceed.
fn hint_at_the_list(room: &RoomName, server: &mut impl Services) {
    if server.is_text() && server.has_list(room) {
        server.say(Event::Notice(Notice::ListedNameHint));
    }
}

fn log_wrong_guess(fault: &Fault, name: Option<Name>, server: &impl Services) {
    let room =
        if let Fault::WrongOwnerCode(room) = fault { Some(room.clone()) } else { server.room() };
    let (room, by) =
        (room.as_ref().map_or("", RoomName::as_str), name.as_ref().map_or("", AsRef::as_ref));
    tracing::warn!(?room, ?by, address = %server.address(), what = fault.code(), "refused a key or code");
}

/// Whoever typed a command that opens a paste will paste, whether or not it was refused.
fn drop_any_paste(refused: &Input, server: &mut impl Services) {
    let Input::Line(line) = refused else { return };
    let paste = match Verb::split(line) {
        Some(Ok((Verb::Import, _))) => Paste::Table,
        Some(Ok((Verb::Add, names))) if names.is_empty() => Paste::Column,
        Some(Err(BadInput::UnknownCommand(word))) if Verb::nearest(&word) == Some(Verb::Import) => {
            Paste::Table
        }
        _ => return,
    };
    // Outside a room, and from a screen, no line is chat anyway.
    let _ = server.act(Request::DropPaste(paste));
}

fn menu_choice(line: &Line) -> Option<Start> {
    let typed = text::keyword(&line.text());
    match number(typed.strip_suffix('.').unwrap_or(&typed)) {
        Some(number) => MENU.get(number.checked_sub(1)?).copied(),
        None if typed.is_empty() => Some(Start::Room),
        None => typed.parse().ok().filter(|start| MENU.contains(start)),
    }
}
