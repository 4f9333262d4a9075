//! The slash commands: one table of who may use each, and one parser.

use std::str::FromStr;

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{BadInput, Line, RoomName, Setting, Width};
use crate::text;

/// A command's word. `/help` lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Pick,
    Order,
    Teams,
    Draw,
    Next,
    Start,
    Cancel,
    Add,
    Kick,
    Host,
    Lock,
    Unlock,
    Watch,
    Play,
    Say,
    Who,
    Ladder,
    Results,
    Trace,
    History,
    Receipt,
    Count,
    Join,
    Rooms,
    Screen,
    Resume,
    Claim,
    Lang,
    Charset,
    Format,
    Width,
    Ping,
    Help,
    Menu,
    Quit,
}

/// Who may use a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// Anyone in a room, even a nameless screen.
    Room,
    Member,
    Host,
}

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    /// It makes a room broadcast, so it counts against `broadcasts_per_second`.
    Paced,
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Quit,
    Menu,
    Set(Setting),
    Ping(String),
    Rooms,
    Join(Option<RoomName>),
    Screen(RoomName),
    Resume(String),
    Claim(String),
    Lookup(Lookup),
    Room(Action),
}

/// A question for the history of one's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    History,
    Receipt(Option<u64>),
}

/// What someone in a room asks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// An answer if the room waits for one, and otherwise chat.
    Line(Line),
    RepeatPrompt,
    Help,
    ShowCode,
    /// The host key has been checked.
    Claim,
    Who,
    Become(Role),
    Say(Line),
    Ladder(Option<usize>),
    Results,
    Trace(Option<String>),
    Count(Line),
    Start,
    Cancel,
    Draw(QuickDraw),
    Add(Line),
    Kick(String),
    HandOver(String),
    Lock(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Player,
    Watcher,
}

/// A whole round in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuickDraw {
    Rewards(Line),
    Next(Line),
    Pick(usize),
    Order,
    Teams(usize),
}

impl Verb {
    /// The argument as `/help` shows it, who may use the command, and whether it is paced.
    fn row(self) -> (&'static str, Scope, Pace) {
        use {Pace::*, Scope::*};
        match self {
            Self::Pick | Self::Teams => ("N", Host, Paced),
            Self::Draw | Self::Next => ("REWARDS", Host, Paced),
            Self::Order | Self::Start | Self::Cancel | Self::Lock | Self::Unlock => {
                ("", Host, Paced)
            }
            Self::Add => ("[NAMES]", Host, Paced),
            Self::Kick | Self::Host => ("NAME", Host, Paced),
            Self::Watch | Self::Play => ("", Member, Paced),
            Self::Say => ("TEXT", Member, Paced),
            Self::Who | Self::Results | Self::History => ("", Room, Free),
            Self::Ladder => ("[PAGE]", Room, Free),
            Self::Trace => ("[NAME]", Room, Free),
            Self::Receipt => ("[ID]", Room, Free),
            Self::Count => ("REWARDS", Room, Free),
            Self::Join => ("[ROOM]", Anywhere, Paced),
            Self::Screen => ("ROOM", Anywhere, Free),
            Self::Resume => ("[CODE]", Anywhere, Free),
            Self::Claim => ("KEY", Anywhere, Paced),
            Self::Lang => ("ko|en", Anywhere, Free),
            Self::Charset => ("utf-8|cp949", Anywhere, Free),
            Self::Format => ("text|json", Anywhere, Free),
            Self::Width => ("N", Anywhere, Free),
            Self::Ping => ("[TEXT]", Anywhere, Free),
            Self::Rooms | Self::Help | Self::Menu | Self::Quit => ("", Anywhere, Free),
        }
    }

    /// Such as `/pick N`.
    pub fn usage(self) -> String {
        format!("/{} {}", <&str>::from(self), self.row().0).trim_end().to_owned()
    }

    pub fn scope(self) -> Scope {
        self.row().1
    }

    pub fn is_paced(self) -> bool {
        self.row().2 == Pace::Paced
    }

    /// `None` if the line does not start with a slash. Otherwise its verb and argument.
    pub fn split(line: &Line) -> Option<Result<(Self, Line), BadInput>> {
        let (word, argument) = line.split_command()?;
        let verb =
            text::keyword(word).parse().map_err(|_| BadInput::UnknownCommand(word.to_owned()));
        Some(verb.map(|verb| (verb, argument)))
    }

    pub fn parse(self, argument: Line) -> Result<Command, BadInput> {
        let bad = || BadInput::BadArgument(self);
        let well_formed = match self.row().0 {
            "" => argument.is_empty() || self == Self::Help,
            usage => !argument.is_empty() || usage.starts_with('['),
        };
        if !well_formed {
            return Err(bad());
        }
        let text = argument.text().into_owned();
        let given = !text.is_empty();
        // People copy the `#` of `추첨 #7` along with the number.
        let number = || super::number(text.trim_start_matches('#')).ok_or_else(bad);
        let draw = |quick| Command::Room(Action::Draw(quick));
        Ok(match self {
            Self::Pick => draw(QuickDraw::Pick(number()?)),
            Self::Order => draw(QuickDraw::Order),
            Self::Teams => draw(QuickDraw::Teams(number()?)),
            Self::Draw => draw(QuickDraw::Rewards(argument)),
            Self::Next => draw(QuickDraw::Next(argument)),
            Self::Start => Command::Room(Action::Start),
            Self::Cancel => Command::Room(Action::Cancel),
            Self::Add => Command::Room(Action::Add(argument)),
            Self::Kick => Command::Room(Action::Kick(text)),
            Self::Host => Command::Room(Action::HandOver(text)),
            Self::Lock => Command::Room(Action::Lock(true)),
            Self::Unlock => Command::Room(Action::Lock(false)),
            Self::Watch => Command::Room(Action::Become(Role::Watcher)),
            Self::Play => Command::Room(Action::Become(Role::Player)),
            Self::Say => Command::Room(Action::Say(argument)),
            Self::Who => Command::Room(Action::Who),
            Self::Ladder => Command::Room(Action::Ladder(given.then(number).transpose()?)),
            Self::Results => Command::Room(Action::Results),
            Self::Trace => Command::Room(Action::Trace(given.then_some(text))),
            Self::Count => Command::Room(Action::Count(argument)),
            Self::History => Command::Lookup(Lookup::History),
            Self::Receipt => {
                let id = given.then(number).transpose()?;
                Command::Lookup(Lookup::Receipt(id.map(|id| id as u64)))
            }
            Self::Join => Command::Join(given.then(|| RoomName::new(&text)).transpose()?),
            Self::Rooms => Command::Rooms,
            Self::Screen => Command::Screen(RoomName::new(&text)?),
            Self::Resume if given => Command::Resume(text),
            Self::Resume => Command::Room(Action::ShowCode),
            Self::Claim => Command::Claim(text),
            Self::Lang => Command::Set(Setting::Lang(word(&text).ok_or_else(bad)?)),
            Self::Charset => Command::Set(Setting::Charset(word(&text).ok_or_else(bad)?)),
            Self::Format => Command::Set(Setting::Format(word(&text).ok_or_else(bad)?)),
            Self::Width => {
                Command::Set(Setting::Width(Width::new(number()?).ok_or_else(bad)?.chosen()))
            }
            Self::Ping => Command::Ping(text),
            Self::Help => Command::Help,
            Self::Menu => Command::Menu,
            Self::Quit => Command::Quit,
        })
    }
}

impl Action {
    /// Who may do this: the scope of the command that it comes from.
    pub fn scope(&self) -> Scope {
        let verb = match self {
            Self::Line(_) | Self::Say(_) | Self::ShowCode | Self::Claim => Verb::Say,
            Self::RepeatPrompt | Self::Help => Verb::Help,
            Self::Who => Verb::Who,
            Self::Become(_) => Verb::Watch,
            Self::Ladder(_) => Verb::Ladder,
            Self::Results => Verb::Results,
            Self::Trace(_) => Verb::Trace,
            Self::Count(_) => Verb::Count,
            Self::Start => Verb::Start,
            Self::Cancel => Verb::Cancel,
            Self::Draw(_) => Verb::Draw,
            Self::Add(_) => Verb::Add,
            Self::Kick(_) => Verb::Kick,
            Self::HandOver(_) => Verb::Host,
            Self::Lock(_) => Verb::Lock,
        };
        verb.scope()
    }
}

fn word<T: FromStr>(typed: &str) -> Option<T> {
    text::keyword(typed).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Lang;

    fn parse(typed: &str) -> Result<Command, BadInput> {
        let (verb, argument) = Verb::split(&Line::new(typed)).unwrap()?;
        verb.parse(argument)
    }

    #[test]
    fn commands_come_in_any_case_and_width() {
        for typed in ["/pick 3", " /PICK\t3 ", "／ｐｉｃｋ\u{3000}３"] {
            assert_eq!(parse(typed), Ok(Command::Room(Action::Draw(QuickDraw::Pick(3)))));
        }
        assert_eq!(parse("/Lang EN"), Ok(Command::Set(Setting::Lang(Lang::En))));
        assert_eq!(parse("/receipt #7"), Ok(Command::Lookup(Lookup::Receipt(Some(7)))));
        assert_eq!(Verb::split(&Line::new("a/b")), None);
    }

    #[test]
    fn a_bad_command_names_itself() {
        assert_eq!(parse("/dance now"), Err(BadInput::UnknownCommand("dance".into())));
        for (typed, verb) in [
            ("/pick", Verb::Pick),
            ("/pick -1", Verb::Pick),
            ("/start now", Verb::Start),
            ("/lang fr", Verb::Lang),
            ("/width 3", Verb::Width),
            ("/ladder x", Verb::Ladder),
        ] {
            assert_eq!(parse(typed), Err(BadInput::BadArgument(verb)));
        }
    }
}
