//! What the book says of itself, for whoever asks and for everyone after a change.

use super::{Book, Rules, Set};
use crate::event::Event;

pub fn rules(book: &Book) -> Event {
    let Rules { repeat, chat, title, envelopes, .. } = book.rules().clone();
    Event::Rules {
        repeat,
        save: book.is_saved(),
        chat,
        title,
        envelopes,
        habits: Box::new(book.habits().clone()),
    }
}

pub fn prizes(book: &Book) -> Event {
    Event::Prizes(book.prizes().with_what_is_left(book.ledger()))
}

pub fn apart(book: &Book) -> Event {
    let names =
        |set: &Set| set.iter().filter_map(|&id| book.people().name_of(id).cloned()).collect();
    Event::Apart(book.apart().iter().map(names).collect())
}
