//! The colour view's own words, in English.

use super::Caption;

#[rustfmt::skip]
pub fn caption(caption: Caption) -> String {
    match caption {
        Caption::Window(it, pages) => format!("(columns {}-{} of {}, the rest: /ladder 1-{pages})", it.columns.start + 1, it.columns.end, it.total()),
        Caption::WhoGivesToWhom => "Who gives to whom".into(),
        Caption::HowToPlace => "  If you have not placed your rung yet, type the number of a gap.".into(),
        Caption::MemberDetails => "  With details: /who all | Find someone: /who TEXT".into(),
        Caption::MoreMembers(count) => format!("  {count} more: /who all | Find someone: /who TEXT"),
        Caption::MoreWinners => "  This list is cut short. All of it: /winners all".into(),
    }
}
