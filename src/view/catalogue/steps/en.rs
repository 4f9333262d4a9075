//! Steps in English.

use super::{numbers, two_at_most};
use crate::event::{Direction, Few, StepName};
use crate::input::{Lock, Role, Rule};

#[rustfmt::skip]
pub fn name(step: &StepName) -> String {
    match step {
        StepName::Draws(ids) => format!("{} {}", if ids.len() == 1 { "draw" } else { "draws" }, numbers(ids)),
        StepName::Removal(few) => format!("removing {}", people(few)),
        StepName::Addition(few) => format!("adding {}", people(few)),
        StepName::Column => "adding the pasted names".into(),
        StepName::Absence(few, Role::Watcher) => format!("marking {} absent", people(few)),
        StepName::Absence(few, Role::Player) => format!("marking {} present", people(few)),
        StepName::Rule(Rule::Repeat(_)) => "changing whether winners play again".into(),
        StepName::Rule(Rule::Chat(_)) => "changing who can chat".into(),
        StepName::Rule(Rule::Title(_)) => "changing the title".into(),
                StepName::Rule(Rule::Envelopes(_)) => "changing what opens an envelope".into(),
        StepName::Prizes => "changing the prizes".into(),
        StepName::Apart => "changing who is kept apart".into(),
        StepName::Lock(Lock::Open) => "unlocking the room".into(),
        StepName::Lock(Lock::Closed | Lock::List) => "locking the room".into(),
        StepName::Reset => "emptying the list of winners".into(),
    }
}

#[rustfmt::skip]
pub fn reversed(command: Direction, step: &StepName) -> String {
    match (command, step) {
        (Direction::Undo, StepName::Draws(ids)) => format!("The host voided {}. It is as if it had not been drawn, and stays in /history marked as void.", numbers(ids)),
        (Direction::Undo, StepName::Removal(_)) => "The host took the removal back. Those on the list are on it again, and anyone else can enter again.".into(),
        (Direction::Undo, StepName::Addition(_) | StepName::Column) => "The host took the last addition back. The list is as it was before.".into(),
        (Direction::Undo, StepName::Prizes | StepName::Apart) => "The host took the last change to the prizes or to who is kept apart back.".into(),
        (Direction::Undo, StepName::Reset) => "The host took the reset back. The winners stand again.".into(),
        (Direction::Undo, _) => format!("The host took back {}.", name(step)),
        (Direction::Redo, StepName::Draws(ids)) => format!("The host took the void back, so this stands again: {}", numbers(ids)),
        (Direction::Redo, _) => format!("The host did this again: {}.", name(step)),
    }
}

fn people(few: &Few) -> String {
    two_at_most(few).unwrap_or_else(|| format!("{} people", few.total))
}
