//! What the slash commands mean, once they have been read.

use strum::IntoStaticStr;

use super::table::Columns;
use super::{Claim, Line, Lock, ResumeCode, RoomName, Rule, Scope, Setting, Teams, Verb};
use crate::game::{BridgeLength, Name, Prize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Help(HelpAbout),
    Quit,
    Menu,
    Set(Setting),
    Ping(String),
    Rooms,
    Join(Option<RoomName>),
    /// As `Join`, but a name that may be meant as a listed one is refused once.
    JoinAsking(RoomName),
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
    /// For a room that knows of none itself.
    Winners,
    Receipt(Option<u64>),
}

/// What a connection passes on to its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// An answer if the room waits for one, and otherwise chat.
    Line(Line),
    Command(Action),
    /// A command that opens a paste was refused, so its rows must reach nobody.
    DropPaste(Paste),
    RepeatPrompt,
    Help(HelpAbout),
    Claim(Claim),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// Otherwise it is of people.
    pub is_of_prizes: bool,
    pub columns: Columns,
}

/// How a paste ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paste {
    /// With an empty line or `/end`.
    Column,
    /// Only with `/end`.
    Table,
}

/// What a command asks of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Ask(Question),
    Begin(Beginning),
    Edit(Edit),
    Say(Line),
    OpenEnvelope(WhoseEnvelope),
    /// A line that is meant only for the prompt with this id.
    Answer(String, Line),
    Cancel,
    /// With the name of whoever gets the last word.
    Go(Option<String>),
    End,
    Kick(Whom),
    Free(Whom),
    HandOver(String),
    Lock(Lock),
    Set(Rule),
    /// Whether the room is to be saved.
    Save(bool),
}

/// A command that begins an activity, and so needs the present one to give way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beginning {
    Start,
    Draw(QuickDraw),
    Open(Line),
    Bridge(BridgeLength),
    Secret(SecretDraw),
    Reveal {
        is_at_once: bool,
    },
    Redraw(String),
    Undo(Undoing),
    Redo,
    Reset,
    /// A bare `/add`, which a pasted column follows.
    Column,
    Import(Import),
}

/// A command that changes who plays or by which rules, and so is refused during a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Become(Role),
    /// The host marks others absent, or back.
    Mark(Whom, Role),
    Rename(Name),
    Add(Line),
    /// Lists every player who has a seat.
    AddAll,
    /// An empty list clears the one that the room has.
    Prizes(Vec<Prize>),
    ReversePrizes,
    /// One more set of people to keep apart. `None` clears them all.
    Apart(Option<Whom>),
    /// Takes away each set that has all of these people.
    NotApart(Whom),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoing {
    Latest,
    Draw(u64),
    /// Every draw that has a win in the ledger.
    AllWins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SecretDraw {
    /// A gift exchange.
    Ring,
    Rewards(Line),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WhoseEnvelope {
    /// With what was typed as its code.
    Own(Option<String>),
    /// The host opens it for someone who has no seat.
    For(String),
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
    /// With what to search for.
    Who(Option<String>),
    Ladder(Option<usize>),
    Results,
    Trace(Option<String>),
    Count(Line),
    Rules,
    Winners(WinnersAsked),
    Mine,
    Prizes,
    Apart,
    Envelopes,
    ScreenCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinnersAsked {
    /// A host's asking also has the screens show them.
    Bare,
    Quietly,
    /// Even the colour view gives every one.
    Whole,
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
    /// All that is left of the first unfinished prize.
    NextPrize,
    /// How many winners, and of what.
    Pick(usize, Option<String>),
    /// As `Pick`, with a prize in quotes, which is meant just as it is.
    PickExactly(usize, String),
    Order,
    Teams(Teams),
}

impl Request {
    /// Who may ask for it. A command's word may be open to more people than each of its forms.
    pub fn scope(&self) -> Scope {
        match self {
            Self::Command(action) => action.scope(),
            Self::Line(_) | Self::Claim(_) | Self::DropPaste(_) => Scope::Member,
            Self::RepeatPrompt | Self::Help(_) => Scope::Room,
        }
    }
}

impl Action {
    fn scope(&self) -> Scope {
        match self {
            Self::Ask(question) => question.scope(),
            Self::OpenEnvelope(WhoseEnvelope::Own(_)) => Scope::Member,
            Self::OpenEnvelope(WhoseEnvelope::For(_)) => Scope::Host,
            Self::Say(_) | Self::Answer(..) | Self::Edit(Edit::Become(_) | Edit::Rename(_)) => {
                Scope::Member
            }
            Self::Edit(Edit::Mark(..) | Edit::Add(_) | Edit::AddAll) => Scope::Host,
            Self::Edit(
                Edit::Prizes(_) | Edit::ReversePrizes | Edit::Apart(_) | Edit::NotApart(_),
            ) => Scope::Host,
            Self::Begin(_) | Self::Cancel | Self::Go(_) | Self::End => Scope::Host,
            Self::Kick(_) | Self::Free(_) | Self::HandOver(_) | Self::Lock(_) => Scope::Host,
            Self::Set(_) | Self::Save(_) => Scope::Host,
        }
    }
}

impl Question {
    fn scope(&self) -> Scope {
        match self {
            Self::Who(_) | Self::Ladder(_) | Self::Results | Self::Trace(_) => Scope::Room,
            Self::Count(_) | Self::Rules | Self::Winners(_) | Self::Envelopes => Scope::Room,
            Self::Mine => Scope::Member,
            Self::Prizes | Self::Apart | Self::ScreenCode => Scope::Host,
        }
    }
}

impl From<Beginning> for Command {
    fn from(beginning: Beginning) -> Self {
        Self::Room(Action::Begin(beginning))
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Room(Action::Edit(edit))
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
        Beginning::Draw(draw).into()
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}
