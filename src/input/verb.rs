//! The table of slash commands: one row says how each is used, by whom, and how it is read.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::argument::Argument;
use super::{
    Action, BadInput, Beginning, Command, Line, Lock, Lookup, Question, QuickDraw, Role, Setting,
    parsers,
};
use crate::text;

/// A command's word. `/help` lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Pick,
    Order,
    Teams,
    Apart,
    Draw,
    Next,
    Start,
    Open,
    Go,
    Bridge,
    Secret,
    #[strum(to_string = "envelope", serialize = "봉투")]
    Envelope,
    Reveal,
    Cancel,
    Winners,
    Mine,
    Prizes,
    Redraw,
    Undo,
    Redo,
    Reset,
    Set,
    Add,
    Import,
    End,
    Kick,
    Free,
    Host,
    Lock,
    Unlock,
    Watch,
    Play,
    Name,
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
    #[strum(to_string = "color", serialize = "colour")]
    Color,
    Lang,
    Charset,
    Format,
    Width,
    Ping,
    Answer,
    #[strum(to_string = "help", serialize = "도움말", serialize = "?")]
    Help,
    Menu,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Topic {
    Draws,
    Winners,
    People,
    Looking,
    Rooms,
    Connection,
    Scripts,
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

type Parser = fn(&Argument) -> Result<Command, BadInput>;

/// A command's place in `/help all`, its argument as shown there, who may use it, its pace, and
/// its parser.
struct Row(Topic, &'static str, Scope, Pace, Parser);

impl Verb {
    #[rustfmt::skip]
    fn row(self) -> Row {
        use Pace::{Free, Paced};
        use Topic::{Connection, Draws, Looking, People, Rooms, Scripts, Winners};
        use Scope::{Anywhere, Host, Member, Room};
        match self {
            Self::Pick => Row(Draws, "[N] [PRIZE]", Host, Paced, parsers::pick),
            Self::Order => Row(Draws, "", Host, Paced, |it| it.none(QuickDraw::Order)),
            Self::Teams => Row(Draws, "N [mix] [new]", Host, Paced, parsers::teams),
            Self::Apart => Row(Draws, "[NAMES|none]", Host, Paced, parsers::apart),
            Self::Draw => Row(Draws, "REWARDS", Host, Paced, |it| Ok(QuickDraw::Rewards(it.line()?).into())),
            Self::Next => Row(Draws, "[REWARDS]", Host, Paced, parsers::next),
            Self::Start => Row(Draws, "", Host, Paced, |it| it.none(Beginning::Start)),
            Self::Open => Row(Draws, "REWARDS", Host, Paced, |it| Ok(Beginning::Open(it.line()?).into())),
            Self::Go => Row(Draws, "[NAME]", Host, Paced, |it| Ok(Action::Go(it.optional(Argument::text)?).into())),
            Self::Bridge => Row(Draws, "[LENGTH]", Host, Paced, parsers::bridge),
            Self::Secret => Row(Draws, "[santa|ROLES]", Room, Paced, parsers::secret),
            Self::Envelope => Row(Draws, "[CODE]", Member, Paced, parsers::envelope),
            Self::Reveal => Row(Draws, "", Host, Paced, parsers::reveal),
            Self::Cancel => Row(Draws, "", Host, Paced, |it| it.none(Action::Cancel)),
            Self::Winners => Row(Winners, "", Room, Free, parsers::winners),
            Self::Mine => Row(Winners, "", Member, Free, |it| it.none(Question::Mine)),
            Self::Prizes => Row(Winners, "[LIST|none]", Host, Paced, parsers::prizes),
            Self::Redraw => Row(Winners, "NAME", Host, Paced, |it| Ok(Beginning::Redraw(it.text()?).into())),
            Self::Undo => Row(Winners, "[N|all]", Host, Paced, parsers::undo),
            Self::Redo => Row(Winners, "", Host, Paced, |it| it.none(Beginning::Redo)),
            Self::Reset => Row(Winners, "", Host, Paced, |it| it.none(Beginning::Reset)),
            Self::Set => Row(Winners, "[RULE VALUE]", Room, Paced, parsers::set),
            Self::Add => Row(People, "[NAMES|all]", Host, Paced, parsers::add),
            Self::Import => Row(People, "[prizes]", Host, Paced, parsers::import),
            Self::End => Row(People, "", Host, Paced, |it| it.none(Action::End)),
            Self::Kick => Row(People, "NAMES|all", Host, Paced, |it| Ok(Action::Kick(it.whom()?).into())),
            Self::Free => Row(People, "NAMES|all", Host, Paced, |it| Ok(Action::Free(it.whom()?).into())),
            Self::Host => Row(People, "NAME", Host, Paced, |it| Ok(Action::HandOver(it.text()?).into())),
            Self::Lock => Row(People, "[list]", Host, Paced, parsers::lock),
            Self::Unlock => Row(People, "", Host, Paced, |it| it.none(Action::Lock(Lock::Open))),
            Self::Watch => Row(People, "[NAMES]", Member, Paced, |it| parsers::role(it, Role::Watcher)),
            Self::Play => Row(People, "[NAMES|all]", Member, Paced, |it| parsers::role(it, Role::Player)),
            Self::Name => Row(People, "NAME", Anywhere, Paced, |it| Ok(Command::Name(it.line()?))),
            Self::Say => Row(People, "TEXT", Member, Paced, |it| Ok(Action::Say(it.line()?).into())),
            Self::Who => Row(People, "[TEXT]", Room, Free, |it| Ok(Question::Who(it.optional(Argument::text)?).into())),
            Self::Ladder => Row(Looking, "[PAGE]", Room, Free, |it| Ok(Question::Ladder(it.optional(Argument::number)?).into())),
            Self::Results => Row(Looking, "", Room, Free, |it| it.none(Question::Results)),
            Self::Trace => Row(Looking, "[NAME]", Room, Free, |it| Ok(Question::Trace(it.optional(Argument::text)?).into())),
            Self::History => Row(Looking, "", Room, Free, |it| it.none(Command::Lookup(Lookup::History))),
            Self::Receipt => Row(Looking, "[ID]", Room, Free, parsers::receipt),
            Self::Count => Row(Scripts, "REWARDS", Room, Free, |it| Ok(Question::Count(it.line()?).into())),
            Self::Join => Row(Rooms, "[ROOM]", Anywhere, Paced, parsers::join),
            Self::Rooms => Row(Rooms, "", Anywhere, Free, |it| it.none(Command::Rooms)),
            Self::Screen => Row(Rooms, "[ROOM]", Anywhere, Paced, parsers::screen),
            Self::Resume => Row(Rooms, "[CODE]", Anywhere, Free, parsers::resume),
            Self::Claim => Row(Rooms, "[CODE|KEY|new]", Anywhere, Paced, |it| Ok(Command::Claim(it.text().unwrap_or_default()))),
            Self::Color => Row(Connection, "on|off", Anywhere, Free, parsers::color),
            Self::Lang => Row(Connection, "ko|en", Anywhere, Free, |it| Ok(Setting::Lang(it.word()?).into())),
            Self::Charset => Row(Connection, "utf-8|cp949", Anywhere, Free, |it| Ok(Setting::Charset(it.word()?).into())),
            Self::Format => Row(Scripts, "text|json", Anywhere, Free, |it| Ok(Setting::Format(it.word()?).into())),
            Self::Width => Row(Connection, "N", Anywhere, Free, parsers::width),
            Self::Ping => Row(Scripts, "[TEXT]", Anywhere, Free, |it| Ok(Command::Ping(it.text().unwrap_or_default()))),
            Self::Answer => Row(Scripts, "PROMPT TEXT", Member, Paced, parsers::answer),
            Self::Help => Row(Connection, "[all|COMMAND]", Anywhere, Free, parsers::help),
            Self::Menu => Row(Connection, "", Anywhere, Paced, |it| it.none(Command::Menu)),
            Self::Quit => Row(Connection, "", Anywhere, Free, |it| it.none(Command::Quit)),
        }
    }

    /// `None` if the line does not start with a slash. Otherwise its verb and argument.
    pub fn split(line: &Line) -> Option<Result<(Self, Line), BadInput>> {
        let (word, argument) = line.split_command()?;
        Some(match text::keyword(word).parse() {
            Ok(verb) => Ok((verb, argument)),
            Err(_) => Err(BadInput::UnknownCommand(word.to_owned())),
        })
    }

    pub fn parse(self, argument: Line) -> Result<Command, BadInput> {
        let Row(.., parse) = self.row();
        parse(&Argument::new(self, argument))
    }

    /// Such as `/pick N`.
    pub fn usage(self) -> String {
        let Row(_, argument, ..) = self.row();
        Self::line(Some(self), argument).trim_end().to_owned()
    }

    /// The line that gives this text: behind its command, or bare as the answer to a prompt.
    pub fn line(verb: Option<Self>, text: &str) -> String {
        verb.map_or_else(|| text.to_owned(), |verb| format!("/{} {text}", <&str>::from(verb)))
    }

    /// The command that a mistyped word was most likely meant to be.
    pub fn nearest(typed: &str) -> Option<Self> {
        const LONGEST_SLIP: usize = 20;
        let typed = text::keyword(text::first_characters(typed, LONGEST_SLIP));
        match typed.as_str() {
            "뽑기" | "추첨" => return Some(Self::Pick),
            "remove" | "delete" | "강퇴" => return Some(Self::Kick),
            _ => {}
        }
        let slips = |verb: Self| {
            let word: &str = verb.into();
            let is_its_start = typed.len() >= 3 && word.starts_with(&typed);
            // As in `/pick커피`.
            let lacks_a_space = typed
                .strip_prefix(word)
                .is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_alphabetic()));
            let slips = if is_its_start || lacks_a_space {
                0
            } else {
                strsim::damerau_levenshtein(&typed, word)
            };
            // Two slips in a short word make another word.
            (slips <= 1 + word.len() / 7).then_some((slips, verb))
        };
        Self::iter().filter_map(slips).min_by_key(|&(slips, _)| slips).map(|(_, verb)| verb)
    }

    pub fn topic(self) -> Topic {
        let Row(topic, ..) = self.row();
        topic
    }

    pub fn scope(self) -> Scope {
        let Row(_, _, scope, ..) = self.row();
        scope
    }

    pub fn is_paced(self) -> bool {
        let Row(.., pace, _) = self.row();
        pace == Pace::Paced
    }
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
            assert_eq!(parse(typed), Ok(QuickDraw::Pick(3, None).into()));
        }
        assert_eq!(parse("/Lang EN"), Ok(Command::Set(Setting::Lang(Lang::En))));
        assert_eq!(parse("/도움말"), parse("/help"));
        assert_eq!(parse("/receipt #7"), Ok(Command::Lookup(Lookup::Receipt(Some(7)))));
        assert_eq!(Verb::split(&Line::new("a/b")), None);
    }

    #[test]
    fn pick_takes_a_number_a_prize_both_or_neither() {
        for (typed, count, prize) in [
            ("/pick", 1, None),
            ("/pick 3명", 3, None),
            ("/pick 3 아이스 커피", 3, Some("아이스 커피")),
            ("/pick 1등", 1, Some("1등")),
            ("/pick 2 5,000원", 2, Some("5,000원")),
        ] {
            assert_eq!(parse(typed), Ok(QuickDraw::Pick(count, prize.map(Into::into)).into()));
        }
    }

    #[test]
    fn a_slip_suggests_the_nearest_command_and_nonsense_none() {
        for (typed, meant) in [
            ("pcik", Verb::Pick),
            ("TEAM", Verb::Teams),
            ("win", Verb::Winners),
            ("improt", Verb::Import),
            ("pick커피", Verb::Pick),
            ("teams3", Verb::Teams),
            ("뽑기", Verb::Pick),
            ("remove", Verb::Kick),
        ] {
            assert_eq!(Verb::nearest(typed), Some(meant), "{typed}");
        }
        assert_eq!(["", "안녕", "zzzzzzzz", "mute", "void"].map(Verb::nearest), [None; 5]);
    }

    #[test]
    fn a_title_that_is_too_long_is_told_the_limit() {
        assert!(parse(&format!("/set title {}", "a".repeat(60))).is_ok());
        assert_eq!(
            parse(&format!("/set title {}", "a".repeat(61))),
            Err(BadInput::TitleTooLong { limit: 60 })
        );
    }

    #[test]
    fn a_bad_command_names_itself() {
        assert_eq!(parse("/dance now"), Err(BadInput::UnknownCommand("dance".into())));
        for (typed, verb) in [
            ("/pick 1.5", Verb::Pick),
            ("/pick 2 꽝", Verb::Pick),
            ("/teams 2 mixx", Verb::Teams),
            ("/set repeat", Verb::Set),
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
