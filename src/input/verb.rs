//! The table of slash commands: one row says how each is used, by whom, and how it is read.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::argument::Argument;
use super::{Action, BadInput, Command, Line, Lookup, Question, QuickDraw, Role, Setting, parsers};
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
    Open,
    Go,
    Bridge,
    Cancel,
    Winners,
    Mine,
    Redraw,
    Reset,
    Set,
    Add,
    Import,
    End,
    Kick,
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

type Parser = fn(&Argument) -> Result<Command, BadInput>;

/// The argument as `/help` shows it, who may use the command, its pace, and its parser.
struct Row(&'static str, Scope, Pace, Parser);

impl Verb {
    #[rustfmt::skip]
    fn row(self) -> Row {
        use Pace::{Free, Paced};
        use Scope::{Anywhere, Host, Member, Room};
        match self {
            Self::Pick => Row("[N] [PRIZE]", Host, Paced, parsers::pick),
            Self::Order => Row("", Host, Paced, |it| it.none(QuickDraw::Order)),
            Self::Teams => Row("N [mix]", Host, Paced, parsers::teams),
            Self::Draw => Row("REWARDS", Host, Paced, |it| Ok(QuickDraw::Rewards(it.line()?).into())),
            Self::Next => Row("REWARDS", Host, Paced, |it| Ok(QuickDraw::Next(it.line()?).into())),
            Self::Start => Row("", Host, Paced, |it| it.none(Action::Start)),
            Self::Open => Row("REWARDS", Host, Paced, |it| Ok(Action::Open(it.line()?).into())),
            Self::Go => Row("[NAME]", Host, Paced, |it| Ok(Action::Go(it.optional(Argument::text)?).into())),
            Self::Bridge => Row("[LENGTH]", Host, Paced, parsers::bridge),
            Self::Cancel => Row("", Host, Paced, |it| it.none(Action::Cancel)),
            Self::Winners => Row("", Room, Free, |it| it.none(Question::Winners)),
            Self::Mine => Row("", Member, Free, |it| it.none(Question::Mine)),
            Self::Redraw => Row("NAME", Host, Paced, |it| Ok(Action::Redraw(it.text()?).into())),
            Self::Reset => Row("", Host, Paced, |it| it.none(Action::Reset)),
            Self::Set => Row("[RULE VALUE]", Room, Paced, parsers::set),
            Self::Add => Row("[NAMES]", Host, Paced, |it| Ok(Action::Add(it.optional(Argument::line)?).into())),
            Self::Import => Row("[name=COL]", Host, Paced, parsers::import),
            Self::End => Row("", Host, Paced, |it| it.none(Action::End)),
            Self::Kick => Row("NAMES|all", Host, Paced, |it| Ok(Action::Kick(it.whom()?).into())),
            Self::Host => Row("NAME", Host, Paced, |it| Ok(Action::HandOver(it.text()?).into())),
            Self::Lock => Row("", Host, Paced, |it| it.none(Action::Lock(true))),
            Self::Unlock => Row("", Host, Paced, |it| it.none(Action::Lock(false))),
            Self::Watch => Row("[NAMES]", Member, Paced, |it| parsers::role(it, Role::Watcher)),
            Self::Play => Row("[NAMES|all]", Member, Paced, |it| parsers::role(it, Role::Player)),
            Self::Name => Row("NAME", Anywhere, Paced, |it| Ok(Command::Name(it.line()?))),
            Self::Say => Row("TEXT", Member, Paced, |it| Ok(Action::Say(it.line()?).into())),
            Self::Who => Row("", Room, Free, |it| it.none(Question::Who)),
            Self::Ladder => Row("[PAGE]", Room, Free, |it| Ok(Question::Ladder(it.optional(Argument::number)?).into())),
            Self::Results => Row("", Room, Free, |it| it.none(Question::Results)),
            Self::Trace => Row("[NAME]", Room, Free, |it| Ok(Question::Trace(it.optional(Argument::text)?).into())),
            Self::History => Row("", Room, Free, |it| it.none(Command::Lookup(Lookup::History))),
            Self::Receipt => Row("[ID]", Room, Free, parsers::receipt),
            Self::Count => Row("REWARDS", Room, Free, |it| Ok(Question::Count(it.line()?).into())),
            Self::Join => Row("[ROOM]", Anywhere, Paced, |it| Ok(Command::Join(it.optional(Argument::room)?))),
            Self::Rooms => Row("", Anywhere, Free, |it| it.none(Command::Rooms)),
            Self::Screen => Row("[ROOM]", Anywhere, Free, parsers::screen),
            Self::Resume => Row("[CODE]", Anywhere, Free, parsers::resume),
            Self::Claim => Row("KEY", Anywhere, Paced, |it| Ok(Command::Claim(it.text()?))),
            Self::Color => Row("on|off", Anywhere, Free, parsers::color),
            Self::Lang => Row("ko|en", Anywhere, Free, |it| Ok(Setting::Lang(it.word()?).into())),
            Self::Charset => Row("utf-8|cp949", Anywhere, Free, |it| Ok(Setting::Charset(it.word()?).into())),
            Self::Format => Row("text|json", Anywhere, Free, |it| Ok(Setting::Format(it.word()?).into())),
            Self::Width => Row("N", Anywhere, Free, parsers::width),
            Self::Ping => Row("[TEXT]", Anywhere, Free, |it| Ok(Command::Ping(it.text().unwrap_or_default()))),
            Self::Help => Row("", Anywhere, Free, |_| Ok(Command::Help)),
            Self::Menu => Row("", Anywhere, Free, |it| it.none(Command::Menu)),
            Self::Quit => Row("", Anywhere, Free, |it| it.none(Command::Quit)),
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
        let Row(argument, ..) = self.row();
        format!("/{} {argument}", <&str>::from(self)).trim_end().to_owned()
    }

    pub fn scope(self) -> Scope {
        let Row(_, scope, ..) = self.row();
        scope
    }

    pub fn is_paced(self) -> bool {
        let Row(_, _, pace, _) = self.row();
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
            assert_eq!(parse(typed), Ok(Command::Room(Action::Draw(QuickDraw::Pick(3, None)))));
        }
        assert_eq!(parse("/Lang EN"), Ok(Command::Set(Setting::Lang(Lang::En))));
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
