//! Who asks for help, and about what.

use crate::input::{HelpAbout, Scope, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Help {
    pub audience: Audience,
    pub about: HelpAbout,
}

/// It decides the commands that are worth listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A solo game on standard input.
    Standalone,
    Menu,
    Solo,
    Screen,
    Member(Situation),
    Host(Situation),
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Situation {
    Idle,
    Pasting,
    SettingUp,
    /// For its driver, to store something or read a table. The host's next line waits too.
    Waiting,
    Placing,
    Revealing,
    Crossing,
}

impl Audience {
    pub fn knows(self, verb: Verb) -> bool {
        match self {
            Self::Standalone => self.most_useful().contains(&verb) || verb == Verb::Help,
            Self::Menu | Self::Solo => verb.scope() == Scope::Anywhere,
            Self::Screen => matches!(verb.scope(), Scope::Anywhere | Scope::Room),
            Self::Member(_) => verb.scope() != Scope::Host,
            Self::Host(_) => true,
        }
    }

    /// What a bare `/help` lists, most useful first.
    #[rustfmt::skip]
    pub fn most_useful(self) -> &'static [Verb] {
        use Situation::{Crossing, Idle, Pasting, Placing, Revealing, SettingUp, Waiting};
        use Verb::*;
        match self {
            Self::Standalone => &[Color, Lang, Quit],
            Self::Menu => &[Join, Name, Rooms, Color, Lang, Charset, Quit],
            Self::Solo => &[Menu, Color, Lang, Quit],
            Self::Screen => &[Who, Winners, Results, Ladder, History, Color, Menu, Quit],
            Self::Member(Idle | Pasting) => &[Who, Mine, Winners, Envelope, Name, Watch, Play, Color, Lang, Quit],
            Self::Member(Revealing) => &[Ladder, Results, Trace, Mine, Who, Color, Quit],
            Self::Member(SettingUp | Waiting | Placing | Crossing) => &[Say, Who, Color, Quit],
            Self::Host(Idle) => &[Pick, Open, Teams, Order, Draw, Secret, Bridge, Add, Import, Watch, Set, Winners, Redraw, Undo, Who, Name, Color, Lang, Quit],
            Self::Host(Pasting) => &[End, Cancel, Say],
            Self::Host(Placing) => &[Go, Cancel, Say, Who, Color],
            Self::Host(Revealing) => &[Ladder, Results, Trace, Winners, Say, Color],
            Self::Host(SettingUp | Waiting | Crossing) => &[Cancel, Say, Who, Color],
        }
    }
}
