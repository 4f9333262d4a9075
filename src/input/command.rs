//! What the slash commands mean, once they have been read.

use strum::IntoStaticStr;

use super::{Line, RoomName, Scope, Setting};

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

/// What a connection passes on to its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// An answer if the room waits for one, and otherwise chat.
    Line(Line),
    /// A command, and who may use it.
    Command(Scope, Action),
    RepeatPrompt,
    Help,
    /// The host key has been checked.
    Claim,
}

/// What a command asks of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    ShowCode,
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
    /// Without names, a pasted column follows.
    Add(Option<Line>),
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
