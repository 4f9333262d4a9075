//! The words that only the colour view has. No script waits for them, so they may change.

mod en;
mod ko;

use crate::event::Picture;
use crate::input::Lang;

#[derive(Clone, Copy)]
pub enum Caption<'a> {
    /// Follows the title of a ladder that is shown in part. It has the number of pages.
    Window(&'a Picture, usize),
    WhoGivesToWhom,
    HowToPlace,
    MemberDetails,
    MoreMembers(usize),
    MoreWinners,
}

pub fn caption(lang: Lang, caption: Caption) -> String {
    match lang {
        Lang::Ko => ko::caption(caption),
        Lang::En => en::caption(caption),
    }
}
