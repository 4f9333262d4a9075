//! The arguments that take more than a line of the table of commands to read.

use super::argument::Argument;
use super::table::Columns;
use super::{
    Action, BadInput, Beginning, Command, Edit, HelpAbout, Import, Line, Lock, Lookup, Question,
    QuickDraw, ResumeCode, RewardList, Role, RoomName, Rule, SecretDraw, Setting, Teams, Undoing,
    Verb, WhoseEnvelope, Width, WinnersAsked, answer, list, number,
};
use crate::game::{BridgeLength, spells_blank};
use crate::text;

pub fn pick(argument: &Argument) -> Result<Command, BadInput> {
    let typed = argument.text().unwrap_or_default();
    let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((&typed, ""));
    let (count, prize) = match number(first.trim_start_matches('#').trim_end_matches('명')) {
        Some(count) => (count, rest.trim()),
        None => (1, typed.as_str()),
    };
    let quoted = list::unquoted(prize);
    // `-1` or `1.5` is a mistyped count, and must not pass for the name of a prize.
    let is_number = first.contains(char::is_numeric) && !first.contains(char::is_alphabetic);
    let is_bad_count = prize == typed && is_number && quoted.is_none();
    let prize = quoted.as_deref().unwrap_or(prize);
    if is_bad_count || spells_blank(prize) {
        return Err(argument.misuse());
    }
    let draw = match prize {
        "" => QuickDraw::Pick(count, None),
        _ if quoted.is_some() => QuickDraw::PickExactly(count, prize.into()),
        _ => QuickDraw::Pick(count, Some(prize.into())),
    };
    Ok(draw.into())
}

pub fn teams(argument: &Argument) -> Result<Command, BadInput> {
    Ok(QuickDraw::Teams(Teams::parse(&argument.text()?).ok_or(argument.misuse())?).into())
}

pub fn apart(argument: &Argument) -> Result<Command, BadInput> {
    Ok(match argument.optional(Argument::line)? {
        None => Question::Apart.into(),
        Some(_) if argument.is("none") => Edit::Apart(None).into(),
        Some(names) => match names.text().strip_prefix("not ") {
            Some(names) => {
                Edit::NotApart(Argument::new(Verb::Apart, Line::new(names)).whom()?).into()
            }
            None => Edit::Apart(Some(argument.whom()?)).into(),
        },
    })
}

pub fn secret(argument: &Argument) -> Result<Command, BadInput> {
    let Some(line) = argument.optional(Argument::line)? else {
        return Ok(Question::Envelopes.into());
    };
    let draw = match text::keyword(&line.text()).as_str() {
        "santa" | "마니또" | "마니토" | "산타" => SecretDraw::Ring,
        slip if strsim::damerau_levenshtein(slip, "santa") == 1 && !slip.contains([',', '*']) => {
            return Err(argument.misuse());
        }
        _ => SecretDraw::Rewards(line),
    };
    Ok(Beginning::Secret(draw).into())
}

pub fn reveal(argument: &Argument) -> Result<Command, BadInput> {
    if argument.is("all") {
        Ok(Beginning::Reveal { is_at_once: true }.into())
    } else {
        argument.none(Beginning::Reveal { is_at_once: false })
    }
}

pub fn envelope(argument: &Argument) -> Result<Command, BadInput> {
    let typed = argument.optional(Argument::text)?;
    let whose = match typed.as_ref().and_then(|typed| typed.split_once(char::is_whitespace)) {
        Some((word, name)) if text::keyword(word) == "for" => {
            WhoseEnvelope::For(name.trim().into())
        }
        _ => WhoseEnvelope::Own(typed),
    };
    Ok(Action::OpenEnvelope(whose).into())
}

pub fn bridge(argument: &Argument) -> Result<Command, BadInput> {
    let length = argument.optional(|it| answer::bridge_length(&it.line()?))?;
    Ok(Beginning::Bridge(length.unwrap_or(BridgeLength::DEFAULT)).into())
}

pub fn set(argument: &Argument) -> Result<Command, BadInput> {
    let Some(typed) = argument.optional(Argument::text)? else {
        return Ok(Question::Rules.into());
    };
    Ok(Rule::parse(&typed)?.into())
}

pub fn lock(argument: &Argument) -> Result<Command, BadInput> {
    match text::keyword(&argument.text().unwrap_or_default()).as_str() {
        "" => Ok(Action::Lock(Lock::Closed).into()),
        "list" | "명단" => Ok(Action::Lock(Lock::List).into()),
        _ => Err(argument.misuse()),
    }
}

pub fn add(argument: &Argument) -> Result<Command, BadInput> {
    Ok(match argument.optional(Argument::line)? {
        Some(_) if argument.is("all") => Edit::AddAll.into(),
        Some(names) => Edit::Add(names).into(),
        None => Beginning::Column.into(),
    })
}

pub fn import(argument: &Argument) -> Result<Command, BadInput> {
    let typed = argument.text().unwrap_or_default();
    let (first, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
    let is_of_prizes = ["prizes", "경품"].contains(&text::keyword(first).as_str());
    let columns =
        Columns::parse(if is_of_prizes { rest } else { &typed }).ok_or(argument.misuse())?;
    Ok(Beginning::Import(Import { is_of_prizes, columns }).into())
}

pub fn prizes(argument: &Argument) -> Result<Command, BadInput> {
    Ok(match argument.optional(Argument::line)? {
        None => Question::Prizes.into(),
        Some(_) if argument.is("none") => Edit::Prizes(Vec::new()).into(),
        Some(_) if argument.is("reverse") => Edit::ReversePrizes.into(),
        Some(list) => Edit::Prizes(RewardList::prizes(&list)?.ok_or(argument.misuse())?).into(),
    })
}

pub fn next(argument: &Argument) -> Result<Command, BadInput> {
    Ok(argument.optional(Argument::line)?.map_or(QuickDraw::NextPrize, QuickDraw::Next).into())
}

pub fn role(argument: &Argument, role: Role) -> Result<Command, BadInput> {
    Ok(match argument.optional(Argument::whom)? {
        Some(whom) => Edit::Mark(whom, role).into(),
        None => Edit::Become(role).into(),
    })
}

pub fn join(argument: &Argument) -> Result<Command, BadInput> {
    match argument.text().unwrap_or_default().strip_suffix(" ask") {
        Some(room) => Ok(Command::JoinAsking(RoomName::new(room)?)),
        None => Ok(Command::Join(argument.optional(Argument::room)?)),
    }
}

pub fn screen(argument: &Argument) -> Result<Command, BadInput> {
    let Some(typed) = argument.optional(Argument::text)? else {
        return Ok(Question::ScreenCode.into());
    };
    if let Some((room, code)) = typed.split_once(' ')
        && let Some(code) = ResumeCode::parse(code.trim())
    {
        return Ok(Command::Screen(RoomName::new(room)?, Some(code)));
    }
    Ok(Command::Screen(argument.room()?, None))
}

pub fn receipt(argument: &Argument) -> Result<Command, BadInput> {
    let id = argument.optional(Argument::number)?;
    Ok(Command::Lookup(Lookup::Receipt(id.map(|id| id as u64))))
}

pub fn undo(argument: &Argument) -> Result<Command, BadInput> {
    let undoing = match argument.optional(Argument::line)? {
        None => Undoing::Latest,
        Some(_) if argument.is("all") => Undoing::AllWins,
        Some(_) => Undoing::Draw(argument.number()? as u64),
    };
    Ok(Beginning::Undo(undoing).into())
}

pub fn winners(argument: &Argument) -> Result<Command, BadInput> {
    let asked = match text::keyword(&argument.text().unwrap_or_default()).as_str() {
        "" => WinnersAsked::Bare,
        "quiet" => WinnersAsked::Quietly,
        "all" => WinnersAsked::Whole,
        _ => return Err(argument.misuse()),
    };
    Ok(Question::Winners(asked).into())
}

pub fn answer(argument: &Argument) -> Result<Command, BadInput> {
    let typed = argument.text()?;
    let (prompt, text) = typed.split_once(' ').unwrap_or((&typed, ""));
    Ok(Action::Answer(text::keyword(prompt), Line::new(text)).into())
}

pub fn resume(argument: &Argument) -> Result<Command, BadInput> {
    Ok(match argument.optional(Argument::text)? {
        Some(code) => Command::Resume(code),
        None => Command::ShowCode,
    })
}

pub fn width(argument: &Argument) -> Result<Command, BadInput> {
    let width = Width::new(argument.number()?).ok_or(argument.misuse())?;
    Ok(Setting::Width(width.chosen()).into())
}

/// Alone, it can only mean `on`.
pub fn color(argument: &Argument) -> Result<Command, BadInput> {
    match text::keyword(&argument.text().unwrap_or_default()).as_str() {
        "" | "on" | "yes" => Ok(Setting::Color(true).into()),
        "off" | "no" => Ok(Setting::Color(false).into()),
        _ => Err(argument.misuse()),
    }
}

/// Someone who needs help is not given an error, whatever they add to the word.
pub fn help(argument: &Argument) -> Result<Command, BadInput> {
    let typed = text::keyword(&argument.text().unwrap_or_default());
    let word = typed.trim_start_matches('/').split(' ').next().unwrap_or_default();
    if word == "all" {
        return Ok(Command::Help(HelpAbout::All));
    }
    let verb = word.parse().ok().or_else(|| Verb::nearest(word));
    Ok(Command::Help(verb.map_or(HelpAbout::Now, HelpAbout::Command)))
}
