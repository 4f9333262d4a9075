//! Hands each command to whatever carries it out.

mod apart;
pub mod envelopes;
pub mod locking;
pub mod people;
pub mod prizes;
mod questions;
pub mod reminders;
mod removal;
mod renaming;
pub mod ring;
pub mod rules;
mod whom;
mod winners;

use super::activity::draw::{Open, SetUp, Unsealing, quick, secret};
use super::activity::{Activity, Adding, Crossing, Importing, Next, Voiding};
use super::context::Context;
use super::ids::Viewer;
use super::places;
use super::undo::Undo;
use crate::event::{Event, Fault, Notice, Prompt};
use crate::input::table::Columns;
use crate::input::{Action, Beginning, Edit, Question, Rule, Style, WhoseEnvelope, WinnersAsked};

/// The room has checked that `who` may do this.
pub fn run(
    action: Action,
    who: &Viewer,
    style: Style,
    activity: &mut Activity,
    cx: &mut Context,
) -> Result<Next, Fault> {
    let is_a_step = cx.is_host(who) && is_a_step(&action);
    // Only for the host, since a suggestion looks at every name.
    let next = carry_out(action, who, style, activity, cx)
        .map_err(|fault| if is_a_step { places::with_suggestions(fault, cx) } else { fault })?;
    // An `/undo` that is meant for this step must not void a secret draw, which makes it public.
    if is_a_step && let Some(secret) = cx.book.secret_id() {
        cx.undo.take_if(|undo| matches!(undo, Undo::Draw(id) if *id == secret));
    }
    Ok(next)
}

/// Whether a host might expect `/undo` to take it back. A new command counts unless it is named here.
fn is_a_step(action: &Action) -> bool {
    !matches!(action, Action::Ask(_) | Action::Say(_) | Action::OpenEnvelope(WhoseEnvelope::Own(_)))
}

fn carry_out(
    action: Action,
    who: &Viewer,
    style: Style,
    activity: &mut Activity,
    cx: &mut Context,
) -> Result<Next, Fault> {
    match action {
        Action::Ask(question) => {
            if question == Question::Winners(WinnersAsked::Bare) && cx.is_host(who) {
                cx.notify_screens(&Notice::WinnersHint);
            }
            let is_about_results = matches!(question, Question::Mine | Question::Results);
            let answer = questions::answer(question, who, style, activity, cx)?;
            cx.out.tell(who.seat, answer);
            // These are of earlier draws, and could be taken for the secret one's.
            if is_about_results && let Some(me) = &who.person {
                reminders::remind(me.id, cx);
            }
        }
        Action::Begin(beginning) => {
            if let Some(next) = carry_on(&beginning, who, activity, cx) {
                return Ok(next);
            }
            activity.current().give_way()?;
            return begin(beginning, who, style, cx).map(Some);
        }
        Action::Edit(change) => {
            activity.ensure_between_rounds()?;
            edit(change, who, cx)?;
        }
        Action::Say(line) => cx.chat(who, &line)?,
        Action::OpenEnvelope(whose) => envelopes::open(&whose, who, cx)?,
        Action::Answer(id, line) => {
            if !activity.current().is_answer(who, &id, &line, cx) {
                return Err(Fault::NotAsked);
            }
            return activity.current_mut().line(who, &line, cx);
        }
        Action::Go(word_from) => return activity.current_mut().go(word_from.as_deref(), cx),
        Action::Cancel => return activity.current_mut().cancel(cx),
        Action::End => return activity.current_mut().end_paste(cx),
        Action::Kick(whom) => {
            removal::kick(&whom, cx)?;
            // A round may still need those who have left.
            if activity.ensure_between_rounds().is_ok() {
                cx.forget_the_unneeded();
            }
        }
        Action::Free(whom) => removal::free(&whom, cx)?,
        Action::HandOver(name) => people::hand_over(&name, cx)?,
        Action::Lock(lock) => locking::lock(lock, cx)?,
        Action::Set(rule) => {
            if !rule.can_change_in_a_round() {
                activity.ensure_between_rounds()?;
            }
            if rule == Rule::Save(false) {
                envelopes::ensure_no_secret(cx)?;
            }
            rules::set(rule, cx);
        }
    }
    Ok(None)
}

/// `None` unless the command is about a paste that has already been made or begun.
fn carry_on(
    beginning: &Beginning,
    who: &Viewer,
    activity: &mut Activity,
    cx: &mut Context,
) -> Option<Next> {
    match beginning {
        Beginning::Import(import) if import.columns != Columns::default() => {
            activity.current_mut().choose_columns(import, cx)
        }
        Beginning::Column if activity.current().prompts(cx).contains(&(who.seat, Prompt::Add)) => {
            cx.out.tell(who.seat, Event::Prompt(Prompt::Add));
            Some(None)
        }
        _ => None,
    }
}

fn begin(
    beginning: Beginning,
    who: &Viewer,
    style: Style,
    cx: &mut Context,
) -> Result<Activity, Fault> {
    match beginning {
        Beginning::Start => SetUp::begin(cx),
        Beginning::Draw(draw) => quick::begin(draw, style.lang, cx),
        Beginning::Open(rewards) => Open::begin(&rewards, cx),
        Beginning::Bridge(length) => Crossing::begin(length, cx),
        Beginning::Secret(draw) => secret::begin(&draw, cx),
        Beginning::Reveal { is_at_once } => Unsealing::begin(is_at_once, cx),
        Beginning::Redraw(name) => quick::redraw(&name, style.lang, cx),
        Beginning::Undo(undoing) => Voiding::begin(undoing, cx),
        Beginning::Column => Ok(Adding::begin(who.seat, cx)),
        Beginning::Import(import) => Ok(Importing::begin(who.seat, import, cx)),
    }
}

fn edit(edit: Edit, who: &Viewer, cx: &mut Context) -> Result<(), Fault> {
    match edit {
        Edit::Become(role) => people::change_role(who, role, cx)?,
        Edit::Mark(whom, role) => people::mark(&whom, role, cx)?,
        Edit::Rename(name) => renaming::rename(who, &name, cx)?,
        Edit::Reset => winners::reset(cx),
        Edit::Add(names) => Adding::at_once(&names, cx)?,
        Edit::AddAll => Adding::everyone_here(cx)?,
        Edit::Prizes(lines) => prizes::set(lines, cx),
        Edit::Apart(Some(whom)) => apart::add(&whom, cx)?,
        Edit::Apart(None) => apart::clear(cx),
    }
    Ok(())
}
