//! Lays events out as lines of text. The words come from a catalogue.

mod help;
mod ladders;
mod secrets;
mod winners;

use std::fmt::Display;

use super::catalogue::lines::{Phrase, phrase, prompt};
use super::catalogue::{errors, lists, notices, steps};
use super::{picture, stored};
use crate::event::{
    BIG_ROOM, Change, Event, Form, Group, Imported, MemberListing, Reveal, Summary,
};
use crate::game::{Entry, Name, Tickets};
use crate::input::{Lang, OpensBy, Style};

/// The lines for an event, each ended by LF. Some events have none.
pub fn lines(event: &Event, style: Style) -> String {
    let lang = style.lang;
    let say = |words: Phrase| phrase(lang, words);
    let mut lines = match event {
        Event::PromptWithdrawn(_)
        | Event::Undoable { .. }
        | Event::Owner { code: None, .. }
        | Event::Roster { change: Change::Status, .. } => {
            return String::new();
        }
        Event::Notice(notice) if notice.is_routine() => return String::new(),
        Event::Gap => String::new(),
        Event::Prompt(asked) => prompt(lang, *asked),
        Event::Error(fault) => format!("[ERROR] {}", errors::fault(lang, fault)),
        Event::Help(asked) => help::help(*asked, lang),
        Event::Notice(notice) => notices::notice(lang, notice),
        Event::Pong(text) => format!("pong {text}").trim_end().to_owned(),
        Event::Bye(parting) => say(Phrase::Bye(*parting)),

        Event::BridgeStarted { order, length } => say(Phrase::BridgeStarted(order, *length)),
        Event::Turn { name, attempt, .. } => say(Phrase::Turn(name, *attempt)),
        Event::Bridge { steps, .. } => picture::bridge(steps),
        Event::BridgeResult { steps, success, attempts, walker } => {
            let map = &picture::bridge(steps);
            let result = say(Phrase::BridgeResult { map, success: *success, attempts: *attempts });
            match walker {
                Some(name) => format!("{result}\n{}", say(Phrase::Crossed(name))),
                None => result,
            }
        }

        Event::Rooms(rooms) if rooms.is_empty() => say(Phrase::NoRooms),
        Event::Rooms(rooms) => join(rooms, "\n", |room| phrase(lang, Phrase::Listing(room))),
        Event::Welcome(welcome) => say(Phrase::Welcome(welcome)),
        Event::Code { code, .. } => say(Phrase::Code(&code.disclose())),
        Event::Roster { change: Change::Joined(few), count, .. } => {
            say(Phrase::Joined(few, *count))
        }
        Event::Roster { change: Change::Left { few, .. }, count, .. } => {
            say(Phrase::Left(few, *count))
        }
        Event::Roster { change: Change::Host, host, .. } => {
            say(Phrase::NewHost(host.as_ref().map_or("", |host| host.name.as_ref())))
        }
        Event::Owner { code: Some(code), .. } => say(Phrase::OwnersCode(&code.disclose())),
        Event::NotListed(near) => say(Phrase::NotListed(near)),
        Event::Members { search, host, members, .. } => {
            let line = |member: &MemberListing| {
                member_line(member, Some(&member.entry.name) == host.as_ref(), lang)
            };
            let heading = if search.is_some() { Phrase::Found } else { Phrase::Members };
            format!("{}{}", say(heading(members.len())), join(members, "", line))
        }
        Event::Role { name, absent: true, count, .. } => say(Phrase::Absent(name, *count)),
        Event::Role { name, role, count, .. } => say(Phrase::Became(name.as_ref(), *role, *count)),
        Event::Roles { role, changed, count } => {
            say(Phrase::SeveralBecame { changed: *changed, role: *role, count: *count })
        }
        Event::Renamed { from, to } => say(Phrase::Renamed(from, to)),
        Event::ScreenCode(room, code) => say(Phrase::ScreenCode(room.as_str(), &code.disclose())),
        Event::Added { added, count } => say(Phrase::Added { added: *added, count: *count }),
        Event::Imported(report) => imported(report, lang),
        Event::Lock(lock) => say(Phrase::Lock(*lock)),
        Event::Chat { from, text } => format!("<{from}> {text}"),

        Event::Count { draw, .. } => say(Phrase::Count(*draw)),
        Event::RoundStarted { players, .. } => say(Phrase::Started(players)),
        Event::Terms { terms, word_from } => {
            say(Phrase::Terms(&terms.shown(), word_from.as_ref().map(|(name, _)| name)))
        }
        Event::RoundCancelled { reason, commitment, .. } => {
            say(Phrase::Cancelled(*reason, &commitment.shown()))
        }
        Event::Opened(opened) => return ladders::opened(opened, style),
        Event::Rung { name, gap, placed, of, .. } => {
            say(Phrase::Rung { name, gap: *gap, placed: *placed, of: *of })
        }
        Event::Word { name, text } => say(Phrase::Word(name, text)),
        Event::Board(picture) => return ladders::board(picture, style),
        Event::Ladder(picture) => return ladders::ladder(picture, style),
        // One player's reward was shown at the end of their path, and a crowd's would be too much.
        Event::Uncovered(picture, columns) if columns.len() == 1 || picture.total() > BIG_ROOM => {
            return String::new();
        }
        Event::Uncovered(picture, _) => return ladders::ladder(picture, style),
        Event::Results { reveal, .. } => {
            format!("\n{}\n{}", say(Phrase::Results), results(reveal, lang))
        }
        Event::OwnResult(own) => format!("\n{}", result_line(&own.name, &own.reward)),
        Event::Finished { id, next_commitment, repeats, .. } => {
            let repeats =
                repeats.map(|pairs| say(Phrase::Repeats(pairs)) + "\n").unwrap_or_default();
            format!("\n{repeats}{}", say(Phrase::Finished(*id, &next_commitment.shown())))
        }
        Event::Sealed { secret, dealt, next_commitment, .. } => {
            let dealt = secrets::dealt(dealt, lang).map(|line| format!("\n{line}"));
            say(Phrase::Sealed(*secret, &next_commitment.shown())) + &dealt.unwrap_or_default()
        }
        Event::Envelope(letter) => secrets::letter(letter, lang),
        Event::Envelopes(envelopes) => secrets::envelopes(envelopes, lang),
        Event::Rules { repeat, save, chat, title, envelopes, .. } => {
            let rules = [
                Some(Phrase::Rules(*repeat, *save)),
                (!chat).then_some(Phrase::ChatOff),
                (*envelopes == OpensBy::Name).then_some(Phrase::OpensByName),
                title.as_deref().map(Phrase::Title),
            ];
            rules.into_iter().flatten().map(say).collect::<Vec<_>>().join("\n")
        }
        Event::Winners(list) => winners::ledger(list, lang),
        Event::Mine(results) => winners::mine(results, lang),
        Event::Prizes(prizes) => winners::prizes(prizes, lang),
        Event::Apart(sets) => {
            let set = |names: &Vec<Name>| format!("\n  {}", join(names, ", ", Name::to_string));
            say(Phrase::Apart(sets.len())) + &join(sets, "", set)
        }
        Event::PrizesRead(reading) => {
            let mut lines = lists::prize_reading(lang, reading, lists::Way::Import);
            lines.extend(reading.skipped.iter().map(|skipped| lists::skipped(lang, skipped)));
            lines.join("\n")
        }
        Event::UpNext(prize) => say(prize.as_ref().map_or(Phrase::NothingUpNext, Phrase::UpNext)),
        Event::Forfeited { id, name, reward } => say(Phrase::Forfeited { id: *id, name, reward }),
        Event::Reset => say(Phrase::Reset),
        Event::Reversed { command, step, whose } => {
            let whose = whose.as_ref().map(|name| format!(" {}", say(Phrase::StepOf(name))));
            steps::reversed(lang, *command, step) + &whose.unwrap_or_default()
        }
        Event::Receipt(json) => json.as_str().to_owned(),
        Event::History(past) => stored::history_text(past, style),
    };
    lines.push('\n');
    lines
}

pub fn result_line(name: &impl Display, reward: &impl Display) -> String {
    format!("{name} : {reward}")
}

fn join<T>(items: &[T], separator: &str, line: impl Fn(&T) -> String) -> String {
    items.iter().map(line).collect::<Vec<_>>().join(separator)
}

fn results(reveal: &Reveal, lang: Lang) -> String {
    let Reveal { outcomes, form, .. } = reveal;
    match form {
        Form::Summary(groups) => summary(groups, "\n", lang),
        _ if outcomes.is_empty() => phrase(lang, Phrase::NothingRevealed),
        Form::Bare => join(outcomes, "\n", |it| it.reward.to_string()),
        Form::Lines => join(outcomes, "\n", |it| result_line(&it.name, &it.reward)),
    }
}

pub fn summary(summary: &Summary, separator: &str, lang: Lang) -> String {
    summary_as(summary, separator, |group| summary_line(group, lang), lang)
}

pub fn summary_as(
    summary: &Summary,
    separator: &str,
    line: impl Fn(&Group) -> String,
    lang: Lang,
) -> String {
    let lines = join(&summary.groups, separator, line);
    match summary.omitted {
        0 => lines,
        omitted => lines + separator + &phrase(lang, Phrase::MoreRewards(omitted)),
    }
}

pub fn summary_line(Group { reward, count, names }: &Group, lang: Lang) -> String {
    let people = phrase(lang, Phrase::People(*count));
    match names.as_slice() {
        [] => format!("{reward} ({people})"),
        _ => format!("{reward} ({people}): {}", names.join(", ")),
    }
}

fn imported(report: &Imported, lang: Lang) -> String {
    // What matters most comes last, where it does not scroll away.
    let changed = report.reading.changed.iter();
    let mut lines: Vec<_> = changed.map(|changed| lists::changed(lang, changed)).collect();
    lines.extend(
        report.updated.iter().map(|(before, after)| phrase(lang, Phrase::Updated(before, after))),
    );
    lines.extend(lists::reading(lang, &report.reading, lists::Way::Import));
    lines.push(phrase(lang, Phrase::Imported(report)));
    lines.extend(report.reading.skipped.iter().map(|skipped| lists::skipped(lang, skipped)));
    lines.join("\n")
}

fn member_line(member: &MemberListing, is_host: bool, lang: Lang) -> String {
    let Entry { name, tickets, group, .. } = &member.entry;
    let tags = [
        member.listed_as.as_ref().map(Phrase::ListedAs),
        is_host.then_some(Phrase::HostTag),
        Some(if member.absent { Phrase::AbsentTag } else { Phrase::RoleTag(member.role) }),
        (*tickets != Tickets::ONE).then_some(Phrase::Tickets(*tickets)),
        member.added.then_some(Phrase::AddedTag),
        (!member.added && !member.connected).then_some(Phrase::AwayTag),
    ];
    let tags: Vec<_> = tags.into_iter().flatten().map(|tag| phrase(lang, tag)).collect();
    let address = member.address.map(|address| format!(" {address}")).unwrap_or_default();
    let group = if group.is_empty() || member.entry.shared_name().is_some() {
        String::new()
    } else {
        format!(" [{group}]")
    };
    format!("\n  {name}{group} ({}){address}", tags.join(", "))
}
