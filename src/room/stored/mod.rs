//! A room as the history holds it, and the ways there and back.

mod book;
pub mod format;
mod numbering;
mod room;
mod secret;

pub use book::write_book;
pub use room::{Found, SavedRoom, restore, write_seats};
