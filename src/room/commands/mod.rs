//! Decides each command. One reads the room, and gives a refusal or what is to happen [`Next`].

mod apart;
mod claim;
mod draws;
mod envelopes;
mod people;
mod questions;
mod removal;
mod renaming;
mod scope;
mod secret;
mod teams;
pub mod undo;
mod whom;
mod winners;

pub use claim::claim;
pub use scope::{audience, ensure_in_scope};

use super::activity::draw::{Open, SetUp};
use super::activity::paste::{Adding, Importing};
use super::activity::{Activity, Amending, Crossing, Next};
use super::book::Prizes;
use super::draws::Purpose;
use super::ids::Viewer;
use super::state::{Context, Voice, places, reminders, rights};
use super::steps::Change;
use super::store::Amendment;
use crate::event::{Event, Fault, Notice, Prompt};
use crate::input::table::{Columns, starts_with_the_first_prize};
use crate::input::{Action, Beginning, Edit, Lock, Question, Style, Verb, WinnersAsked};

/// The room has checked that `who` may ask for this.
pub fn decide(
    action: Action,
    who: &Viewer,
    style: Style,
    activity: &mut (dyn Activity + 'static),
    cx: &mut Voice,
) -> Result<Next, Fault> {
    // Only for the host's orders, since a suggestion looks at every name.
    let suggests = cx.is_host(who) && !matches!(action, Action::Ask(_));
    route(action, who, style, activity, cx)
        .map_err(|fault| if suggests { places::with_suggestions(fault, cx) } else { fault })
}

fn route(
    action: Action,
    who: &Viewer,
    style: Style,
    activity: &mut (dyn Activity + 'static),
    cx: &mut Voice,
) -> Result<Next, Fault> {
    let change = match action {
        Action::Ask(question) => {
            return ask(question, who, style, activity, cx).map(|()| Next::stay());
        }
        Action::Say(line) => return cx.say(who, &line).map(|()| Next::stay()),
        Action::Begin(beginning) => {
            if let Some(next) = carry_on(&beginning, who, activity, cx) {
                return Ok(next);
            }
            activity.give_way()?;
            return begin(beginning, who, style, cx);
        }
        Action::Answer(id, line) if activity.is_answer(who, &id, &line, cx) => {
            return activity.line(who, &line, cx);
        }
        Action::Answer(..) => return Err(Fault::NotAsked),
        Action::Go(word_from) => return activity.go(word_from.as_deref(), cx),
        Action::Cancel => return activity.cancel(cx),
        Action::End => return activity.end_paste(cx),

        Action::Edit(asked) => {
            activity.ensure_between_rounds()?;
            edit(asked, who, cx)?
        }
        Action::OpenEnvelope(whose) => envelopes::open(&whose, who, cx)?,
        Action::Kick(whom) => removal::kick(&whom, cx)?,
        Action::Free(whom) => removal::free(&whom, cx)?,
        Action::HandOver(name) => people::hand_over(&name, cx)?,
        Action::Lock(Lock::List) if cx.people().totals().listed == 0 => return Err(Fault::NoList),
        Action::Lock(lock) => Change::Lock(lock),
        Action::Set(rule) => {
            if !rule.can_change_in_a_round() {
                activity.ensure_between_rounds()?;
            }
            Change::Rule(rule)
        }
        Action::Save(save) => {
            rights::ensure_full(cx)?;
            activity.ensure_between_rounds()?;
            if !save {
                secret::ensure_none_waits(cx)?;
            }
            Change::Save(save)
        }
    };
    Ok(change.into())
}

fn ask(
    question: Question,
    who: &Viewer,
    style: Style,
    activity: &(dyn Activity + 'static),
    cx: &mut Voice,
) -> Result<(), Fault> {
    if question == Question::Winners(WinnersAsked::Bare) && cx.is_host(who) {
        cx.notify_screens(&Notice::WinnersHint);
    }
    // These are of earlier draws, and could be taken for the secret one's.
    let me = who.person.as_ref().filter(|_| matches!(question, Question::Mine | Question::Results));
    let answer = questions::answer(question, who, style, activity, cx)?;
    cx.tell(who.seat, answer);
    if let Some(hint) = me.and_then(|me| reminders::envelope_hint(me.id, cx)) {
        cx.notify(who.seat, hint);
    }
    Ok(())
}

/// `None` unless the command is about a paste that has already been made or begun.
fn carry_on(
    beginning: &Beginning,
    who: &Viewer,
    activity: &mut dyn Activity,
    cx: &mut Voice,
) -> Option<Next> {
    match beginning {
        Beginning::Import(import)
            if import.columns != Columns::default() && !cx.is_standing_in() =>
        {
            activity.choose_columns(import, cx)
        }
        Beginning::Column if activity.prompts(cx).contains(&(who.seat, Prompt::Add)) => {
            cx.tell(who.seat, Event::Prompt(Prompt::Add));
            Some(Next::stay())
        }
        _ => None,
    }
}

fn begin(beginning: Beginning, who: &Viewer, style: Style, cx: &Context) -> Result<Next, Fault> {
    match beginning {
        Beginning::Start => SetUp::propose(cx),
        Beginning::Draw(draw) => draws::quick(draw, style.lang, cx),
        Beginning::Open(rewards) => {
            draws::typed(Purpose::Prizes, Verb::Open, &rewards, cx).map(Open::of)
        }
        Beginning::Bridge(length) => Crossing::propose(length, cx),
        Beginning::Secret(draw) => secret::draw(&draw, cx),
        Beginning::Reveal { is_at_once } => secret::reveal(is_at_once, &cx.book),
        Beginning::Redraw(name) => draws::redraw(&name, style.lang, cx),
        Beginning::Undo(undoing) => undo::undo(undoing, cx),
        Beginning::Redo => undo::redo(cx),
        Beginning::Reset => Ok(Amending::default().of(Amendment::Reset)),
        Beginning::Column => {
            rights::allow_adding(&[], cx).map(|()| Next::begin(Adding::new(who.seat)))
        }
        Beginning::Import(import) => {
            rights::ensure_full(cx).map(|()| Next::begin(Importing::new(who.seat, import)))
        }
    }
}

fn edit(edit: Edit, who: &Viewer, cx: &Context) -> Result<Change, Fault> {
    match edit {
        Edit::Become(role) => people::choose(who, role, cx),
        Edit::Mark(whom, role) => people::mark(&whom, role, cx),
        Edit::Rename(name) => renaming::rename(who, name, cx),
        Edit::Add(names) => people::add(&names, cx),
        Edit::AddAll => people::add_everyone_here(cx),
        Edit::Prizes(lines) => {
            let hint = starts_with_the_first_prize(&lines, false).then_some(Notice::FirstPrizeHint);
            Ok(Change::Prizes(Prizes::new(lines), hint))
        }
        Edit::ReversePrizes if cx.book.prizes().lines().is_empty() => Err(Fault::NoPrizes),
        Edit::ReversePrizes => Ok(Change::Prizes(cx.book.prizes().reversed(), None)),
        Edit::NotApart(whom) => apart::remove(&whom, &cx.book),
        Edit::Apart(Some(whom)) => apart::add(&whom, &cx.book),
        Edit::Apart(None) => Ok(Change::Apart(Vec::new())),
    }
}
