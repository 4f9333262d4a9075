//! Hands each command to whatever carries it out.

pub mod people;
mod questions;
mod renaming;
pub mod rules;
mod winners;

use super::activity::draw::{Open, SetUp, quick};
use super::activity::{Activity, Adding, Crossing, Importing, Next};
use super::book::Lock;
use super::context::Context;
use super::ids::Viewer;
use crate::event::{Event, Fault, Prompt};
use crate::input::{Action, Style};

/// The room has checked that `who` may do this.
pub fn run(
    action: Action,
    who: &Viewer,
    style: Style,
    activity: &mut Activity,
    cx: &mut Context,
) -> Result<Next, Fault> {
    if action.waits_for_the_round() {
        activity.ensure_between_rounds()?;
    }
    match action {
        Action::Ask(question) => {
            let answer = questions::answer(question, who, style, activity, cx)?;
            cx.out.tell(who.seat, answer);
        }
        Action::Say(line) => cx.chat(who, &line)?,

        Action::Start => return SetUp::begin(cx).map(Some),
        Action::Draw(draw) => return quick::begin(draw, style.lang, cx).map(Some),
        Action::Open(rewards) => return Open::begin(&rewards, cx).map(Some),
        Action::Go(word_from) => return activity.current_mut().go(word_from.as_deref(), cx),
        Action::Bridge(length) => return Crossing::begin(length, cx).map(Some),
        Action::Redraw(name) => return quick::redraw(&name, style.lang, cx).map(Some),
        Action::Cancel => return activity.current_mut().cancel(cx),

        Action::Reset => winners::reset(cx),
        Action::Set(rule) => rules::set(rule, cx),

        Action::Add(Some(names)) => Adding::at_once(&names, cx)?,
        Action::Add(None) => {
            cx.out.tell(who.seat, Event::Prompt(Prompt::Add));
            if !matches!(activity, Activity::Adding(_)) {
                return Ok(Some(Activity::Adding(Adding::default())));
            }
        }
        Action::Import(columns) => return Importing::begin(columns, activity, cx),
        Action::End => return activity.current_mut().end_paste(cx),
        Action::Become(role) => people::change_role(who, role, cx)?,
        Action::Mark(whom, role) => people::mark(&whom, role, cx)?,
        Action::Rename(name) => renaming::rename(who, &name, cx)?,
        Action::Kick(whom) => {
            people::kick(&whom, cx)?;
            // A round may still need those who have left.
            if activity.ensure_between_rounds().is_ok() {
                cx.forget_the_unneeded();
            }
        }
        Action::HandOver(name) => people::hand_over(&name, cx)?,
        Action::Lock(locked) => people::lock(if locked { Lock::Closed } else { Lock::Open }, cx),
    }
    Ok(None)
}
