//! `/who` and `/winners`, cut to one screenful.

use super::SCREENFUL;
use super::paint::{HINT, PLAIN, Painter};
use crate::event::MemberListing;
use crate::game::{Name, Tickets};
use crate::input::{Lang, Role};
use crate::view::catalogue::lines::{Phrase, phrase};
use crate::view::catalogue::screen::{Caption, caption};

/// The tally of those who won more than once may be as long as the list itself.
const MOST_TALLY_ROWS: usize = 2;

/// The first members, in columns and with fewer details, if the plain list does not fit.
pub fn members(
    plain: &str,
    members: &[MemberListing],
    host: Option<&Name>,
    lang: Lang,
    painter: &Painter,
) -> String {
    if members.len() <= SCREENFUL {
        let whole = painter.list(plain);
        if whole.lines().count() <= SCREENFUL + 1 {
            return whole;
        }
    }
    let item = |member| (in_short(member, host, lang), PLAIN);
    let mut items: Vec<_> = members.iter().map(item).collect();
    items.truncate(painter.columns_for(&items).saturating_mul(SCREENFUL));
    let rest = match members.len() - items.len() {
        0 => Caption::MemberDetails,
        more => Caption::MoreMembers(more),
    };
    let heading = plain.lines().next().unwrap_or_default();
    painter.list(heading) + &painter.grid(&items) + &painter.lines(&caption(lang, rest), HINT)
}

/// The name, with only what sets it apart from a player who is connected.
fn in_short(member: &MemberListing, host: Option<&Name>, lang: Lang) -> String {
    let (name, tickets) = (&member.entry.name, member.entry.tickets);
    let sits_out = if member.absent { Phrase::AbsentTag } else { Phrase::RoleTag(member.role) };
    let is_away = if member.added { Phrase::AddedTag } else { Phrase::AwayTag };
    let tags = [
        (Some(name) == host).then_some(Phrase::HostTag),
        (member.absent || member.role != Role::Player).then_some(sits_out),
        (tickets != Tickets::ONE).then_some(Phrase::Tickets(tickets)),
        (!member.connected && !member.absent).then_some(is_away),
    ];
    let tags: Vec<_> = tags.into_iter().flatten().map(|tag| phrase(lang, tag)).collect();
    if tags.is_empty() { format!("  {name}") } else { format!("  {name} ({})", tags.join(", ")) }
}

/// The latest prizes of the plain list, in which each has a line that starts with `#`.
pub fn winners(plain: &str, lang: Lang, painter: &Painter) -> String {
    let lines: Vec<&str> = plain.lines().collect();
    let is_prize = |line: &&str| line.starts_with('#');
    let (Some(first), Some(last)) =
        (lines.iter().position(is_prize), lines.iter().rposition(is_prize))
    else {
        return painter.notice(plain);
    };
    let heading = painter.list(&lines[..first].join("\n"));
    let (tally, mut is_cut) = first_rows(&lines[last + 1..].join("\n"), MOST_TALLY_ROWS, painter);
    let mut room = (SCREENFUL + 1).saturating_sub(heading.lines().count() + tally.lines().count());
    let mut prizes = String::new();
    for line in lines[first..=last].iter().rev() {
        let (rows, is_too_long) = first_rows(line, room, painter);
        // The latest prize is shown in part rather than not at all.
        if !is_too_long || prizes.is_empty() {
            prizes.insert_str(0, &rows);
            room -= rows.lines().count();
        }
        if is_too_long {
            is_cut = true;
            break;
        }
    }
    let mut out = heading + &prizes + &tally;
    if is_cut {
        out += &painter.lines(&caption(lang, Caption::MoreWinners), HINT);
    }
    out
}

/// Also gives whether there were more rows.
fn first_rows(lines: &str, most: usize, painter: &Painter) -> (String, bool) {
    let painted = painter.list(lines);
    let mut rows = painted.split_inclusive('\n');
    (rows.by_ref().take(most).collect(), rows.next().is_some())
}
