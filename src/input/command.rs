//! What the slash commands mean, once they have been read.

use strum::IntoStaticStr;

use super::table::Columns;
use super::{Line, ResumeCode, RoomName, Rule, Scope, Setting, Verb};
use crate::game::{BridgeLength, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Help(HelpAbout),
    Quit,
    Menu,
    Set(Setting),
    Ping(String),
    Rooms,
    Join(Option<RoomName>),
    Name(Line),
    /// A code lets a screen through the lock.
    Screen(RoomName, Option<ResumeCode>),
    Resume(String),
    ShowCode,
    Claim(String),
    Lookup(Lookup),
    Room(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpAbout {
    Now,
    All,
    Command(Verb),
}

/// A question for the history of one's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    History,
    Receipt(Option<u64>),
}

/// What a connection passes on to its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// An answer if the room waits for one, and otherwise chat.
    Line(Line),
    /// A command, and who may use it.
    Command(Scope, Action),
    RepeatPrompt,
    Help(HelpAbout),
    /// The host key has been checked.
    Claim,
}

/// What a command asks of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Ask(Question),
    Become(Role),
    /// The host marks others absent, or back.
    Mark(Whom, Role),
    Rename(Name),
    Say(Line),
    Start,
    Cancel,
    Draw(QuickDraw),
    Open(Line),
    /// With the name of whoever gets the last word.
    Go(Option<String>),
    Bridge(BridgeLength),
    Redraw(String),
    Reset,
    Set(Rule),
    /// Without names, a pasted column follows.
    Add(Option<Line>),
    Import(Columns),
    End,
    Kick(Whom),
    HandOver(String),
    Lock(bool),
}

/// The people whom a command is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    All,
    /// The argument as it was typed, which may be one name, and the same read as a list.
    Named {
        whole: String,
        items: Vec<String>,
    },
}

/// A command that changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Who,
    Ladder(Option<usize>),
    Results,
    Trace(Option<String>),
    Count(Line),
    Rules,
    Winners,
    Mine,
    ScreenCode,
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
    /// How many winners, and of what.
    Pick(usize, Option<String>),
    Order,
    Teams(usize),
    MixedTeams(usize),
}

impl Request {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Command(_, action) if action.is_for_the_host() => Scope::Host,
            Self::Command(scope, _) => *scope,
            Self::Line(_) | Self::Claim => Scope::Member,
            Self::RepeatPrompt | Self::Help(_) => Scope::Room,
        }
    }
}

impl Action {
    /// The host's forms of commands that others may use too.
    fn is_for_the_host(&self) -> bool {
        matches!(self, Self::Mark(..) | Self::Set(_) | Self::Ask(Question::ScreenCode))
    }

    /// Whether it begins a round or changes who plays, and so is refused during one.
    pub fn waits_for_the_round(&self) -> bool {
        match self {
            Self::Start | Self::Draw(_) | Self::Add(_) | Self::Import(_) => true,
            Self::Open(_) | Self::Bridge(_) | Self::Redraw(_) | Self::Reset | Self::Set(_) => true,
            Self::Become(_) | Self::Mark(..) | Self::Rename(_) => true,
            Self::Ask(_) | Self::Say(_) | Self::Cancel | Self::End | Self::Go(_) => false,
            Self::Kick(_) | Self::HandOver(_) | Self::Lock(_) => false,
        }
    }
}

impl From<Question> for Command {
    fn from(question: Question) -> Self {
        Self::Room(Action::Ask(question))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Room(action)
    }
}

impl From<QuickDraw> for Command {
    fn from(draw: QuickDraw) -> Self {
        Self::Room(Action::Draw(draw))
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}
