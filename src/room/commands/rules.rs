//! `/set`.

use crate::event::Event;
use crate::input::Rule;
use crate::room::context::Context;

pub fn current(cx: &Context) -> Event {
    Event::Rules { repeat: cx.ledger.repeat(), save: false }
}

pub fn set(rule: Rule, cx: &mut Context) {
    match rule {
        Rule::Repeat(repeat) => cx.ledger.set_repeat(repeat),
    }
    cx.tell_everyone(current(cx));
}
