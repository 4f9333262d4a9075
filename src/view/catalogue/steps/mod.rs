//! The names of a host's steps, and what is said when one is taken back or done again.

mod en;
mod ko;

use crate::event::{Direction, Few, StepName};
use crate::input::Lang;

/// Short enough for a button.
pub fn name(lang: Lang, step: &StepName) -> String {
    match lang {
        Lang::Ko => ko::name(step),
        Lang::En => en::name(step),
    }
}

pub fn reversed(lang: Lang, command: Direction, step: &StepName) -> String {
    match lang {
        Lang::Ko => ko::reversed(command, step),
        Lang::En => en::reversed(command, step),
    }
}

/// Such as `#3, #4`, with only the ends of a long list.
fn numbers(draws: &[u64]) -> String {
    match draws {
        [first, .., last] if draws.len() > Few::SHOWN => {
            format!("#{first} ... #{last} ({})", draws.len())
        }
        _ => draws.iter().map(|id| format!("#{id}")).collect::<Vec<_>>().join(", "),
    }
}

/// Their names, if there are so few that a button can hold them.
fn two_at_most(few: &Few) -> Option<String> {
    (1..=2).contains(&few.total).then(|| super::listed(&few.names))
}
