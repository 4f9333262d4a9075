//! The commands that change nothing, and are answered to the asker alone.

use super::{envelopes, winners};
use crate::event::{Event, Fault, MemberListing};
use crate::input::{Format, Line, Question, RewardList, Style, WinnersAsked};
use crate::room::activity::Activity;
use crate::room::activity::draw::eligible;
use crate::room::book::{Person, reports};
use crate::room::draws::{Purpose, Shown};
use crate::room::ids::Viewer;
use crate::room::state::{Context, rights};
use crate::text;

pub fn answer(
    question: Question,
    who: &Viewer,
    style: Style,
    activity: &(dyn Activity + 'static),
    cx: &Context,
) -> Result<Event, Fault> {
    match question {
        Question::Who(search) => {
            Ok(members(search, style, cx.is_host(who) && !cx.is_standing_in(), cx))
        }
        // Scripts rely on getting the latest draw, even while a ladder is open.
        Question::Ladder(page) => match activity.board() {
            Some(board) if style.color && style.format == Format::Text => Ok(Event::Board(board)),
            _ => latest_draw(activity, cx)?.ladder(who, page, style),
        },
        Question::Results => Ok(latest_draw(activity, cx)?.results_so_far()),
        Question::Trace(name) => trace(name, who, latest_draw(activity, cx)?),
        Question::Count(rewards) => count(&rewards, activity, cx),
        Question::Rules => Ok(reports::rules(&cx.book)),
        Question::Prizes => rights::ensure_full(cx).map(|()| reports::prizes(&cx.book)),
        Question::Apart => rights::ensure_full(cx).map(|()| reports::apart(&cx.book)),
        Question::Envelopes => envelopes::list(who, cx),
        Question::Winners(asked) => {
            Ok(winners::list(activity.shown(), asked == WinnersAsked::Whole, cx))
        }
        Question::Mine => winners::mine(who, activity.shown(), cx),
        Question::ScreenCode => {
            Ok(Event::ScreenCode(cx.setup.name.clone(), cx.inside.screens.code()))
        }
    }
}

/// The draw that is being revealed, or else the last that was.
fn latest_draw<'a>(activity: &'a dyn Activity, cx: &'a Context) -> Result<&'a Shown, Fault> {
    let none = || if cx.book.secret().is_some() { Fault::StillSealed } else { Fault::NoDraw };
    activity.shown().or(cx.past.recent.latest()).ok_or_else(none)
}

/// The path of whoever was named, or else the asker's own.
fn trace(typed: Option<String>, who: &Viewer, shown: &Shown) -> Result<Event, Fault> {
    let participants = shown.participants();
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
        role: cx.book.role_of(member),
        connected: cx.inside.seats.connection(member.id).is_some(),
        added: !member.has_seat(),
        address: cx.inside.seats.address(member.id).filter(|_| with_addresses),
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

fn count(
    rewards: &Line,
    activity: &(dyn Activity + 'static),
    cx: &Context,
) -> Result<Event, Fault> {
    let list = RewardList::in_room(rewards)?;
    let only = eligible::groups_for(Purpose::Prizes, &list, cx).unwrap_or_default();
    let players = match activity.participants() {
        Some(participants) if activity.shown().is_none() => participants.len(),
        _ => eligible::members(Purpose::Prizes, only, cx).len(),
    };
    // During a round, who drew a blank is not yet to be known.
    let blanks = match activity.ensure_between_rounds() {
        Ok(()) => eligible::members(Purpose::Next, only, cx).len(),
        Err(_) => 0,
    };
    Ok(Event::Count { draw: list.tally(players), next: list.tally(blanks) })
}
