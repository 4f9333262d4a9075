//! What is said about receipts and stored draws.

mod en;
mod ko;

use crate::input::Lang;

#[derive(Clone, Copy)]
pub enum Remark {
    /// In `/history`, in place of a draw's time and winners.
    UnreadableDraw,
}

pub fn remark(lang: Lang, remark: Remark) -> String {
    match lang {
        Lang::Ko => ko::remark(remark),
        Lang::En => en::remark(remark),
    }
}
