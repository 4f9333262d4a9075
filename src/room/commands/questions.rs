//! The commands that change nothing, and are answered to the asker alone.

use super::{apart, envelopes, prizes, rules, winners};
use crate::event::{Event, Fault, MemberListing};
use crate::input::{Format, Line, Question, RewardList, Style, WinnersAsked};
use crate::room::activity::Activity;
use crate::room::activity::draw::eligible;
use crate::room::book::Person;
use crate::room::context::Context;
use crate::room::draws::{Purpose, Shown};
use crate::room::ids::Viewer;
use crate::text;

pub fn answer(
    question: Question,
    who: &Viewer,
    style: Style,
    activity: &Activity,
    cx: &Context,
) -> Result<Event, Fault> {
    match question {
        Question::Who(search) => Ok(members(search, style, cx.is_host(who), cx)),
        // Scripts rely on getting the latest draw, even while a ladder is open.
        Question::Ladder(page) => match activity.current().board() {
            Some(board) if style.color && style.format == Format::Text => Ok(Event::Board(board)),
            _ => activity.latest_draw(cx)?.ladder(who, page, style),
        },
        Question::Results => Ok(activity.latest_draw(cx)?.results_so_far()),
        Question::Trace(name) => trace(name, who, activity.latest_draw(cx)?),
        Question::Count(rewards) => count(&rewards, activity, cx),
        Question::Rules => Ok(rules::current(cx)),
        Question::Prizes => Ok(prizes::list(cx)),
        Question::Apart => Ok(apart::list(cx)),
        Question::Envelopes => envelopes::list(cx),
        Question::Winners(asked) => {
            Ok(winners::list(activity.current().shown(), asked == WinnersAsked::Whole, cx))
        }
        Question::Mine => winners::mine(who, activity.current().shown(), cx),
        Question::ScreenCode => Ok(Event::ScreenCode(cx.name.clone(), cx.screens.code())),
    }
}

/// The path of whoever was named, or else the asker's own.
fn trace(typed: Option<String>, who: &Viewer, shown: &Shown) -> Result<Event, Fault> {
    let participants = shown.drawn().participants();
    let (column, name) = match typed {
        Some(typed) => (participants.players().find(&typed), typed),
        None => {
            (participants.column_of_viewer(who), who.name().ok_or(Fault::NotMember)?.to_string())
        }
    };
    shown.trace(column.ok_or(Fault::UnknownName(name))?)
}

fn members(search: Option<String>, style: Style, with_addresses: bool, cx: &Context) -> Event {
    // The other views are never shortened, so there `all` is a search like any other.
    let is_whole =
        style.is_coloured() && search.as_deref().is_some_and(|it| text::keyword(it) == "all");
    let search = search.filter(|_| !is_whole);
    let listing = |member: &Person| MemberListing {
        entry: member.entry.clone(),
        is_listed: member.is_listed(),
        listed_as: member.other_name().cloned(),
        absent: member.is_absent,
        role: cx.role_of(member),
        connected: cx.seats.connection(member.id).is_some(),
        added: !member.has_seat(),
        address: cx.seats.address(member.id).filter(|_| with_addresses),
    };
    let mut members = cx.people().members();
    if let Some(text) = search.as_deref().map(text::fold) {
        members.retain(|member| member.has_text(&text));
    }
    Event::Members {
        search,
        is_whole,
        host: cx.host_name(),
        members: members.into_iter().map(listing).collect(),
    }
}

fn count(rewards: &Line, activity: &Activity, cx: &Context) -> Result<Event, Fault> {
    let list = RewardList::in_room(rewards)?;
    let players = match activity.current().participants() {
        Some(participants) if activity.current().shown().is_none() => participants.len(),
        _ => eligible::members(Purpose::Prizes, cx).len(),
    };
    // During a round, who drew a blank is not yet to be known.
    let blanks = match activity.ensure_between_rounds() {
        Ok(()) => eligible::members(Purpose::Next, cx).len(),
        Err(_) => 0,
    };
    Ok(Event::Count { draw: list.tally(players), next: list.tally(blanks) })
}
