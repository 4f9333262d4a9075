//! The host speaks, and everyone else must get every line, whole and in order.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::crowd::Crowd;
use super::member::Member;
use super::{announcements, colour, timed};
use crate::contender::Dialect;

/// The text of a line. Each server adds its own framing.
const LINE_BYTES: usize = 200;

pub fn say(crowd: &mut Crowd, numbers: Range<usize>) -> Result<Duration> {
    let dialect = crowd.target.dialect;
    let lines: Vec<_> = numbers.map(|number| format!("{number:x<LINE_BYTES$}")).collect();
    let publication = dialect.publication(&lines);
    let delivery = dialect.delivery(crowd.members[0].seat, &lines);
    let acknowledgement = dialect.acknowledgement(crowd.room_size() - 1).repeat(lines.len());
    let due = |member: &Member| if member.is_host { &acknowledgement } else { &delivery };
    let has_all = |member: &Member| member.inbox.len() >= due(member).len();

    let elapsed = timed(|| {
        crowd.members[0].send(&publication)?;
        crowd.collect(|member| member.is_host || has_all(member))
    })?;

    crowd.collect(has_all)?;
    crowd.check(|member| {
        ensure!(member.inbox == due(member).as_bytes(), "this is not what was sent");
        Ok(())
    })?;
    Ok(elapsed)
}

/// One line from each host. It reaches only those who are in, and makes sadari send the
/// announcements that it still holds, so that afterwards nothing is on its way.
pub fn roll_call(crowd: &mut Crowd) -> Result<()> {
    let (dialect, room_size) = (crowd.target.dialect, crowd.room_size());
    let lines = ["roll call".to_owned()];
    // A sadari host gets announcements too, and needs something to mark their end.
    let (request, answer) = if dialect.is_sadari() {
        ("/ping roll\n", dialect.pong("roll"))
    } else {
        ("", dialect.acknowledgement(room_size - 1))
    };
    let deliveries: Vec<_> =
        crowd.hosts().map(|host| dialect.delivery(host.seat, &lines)).collect();
    crowd.hosts().try_for_each(|host| host.send(&(dialect.publication(&lines) + request)))?;
    crowd.collect(|member| {
        if member.is_host {
            return answer.is_empty() || member.has_received(&answer);
        }
        member.has_received(&deliveries[member.seat.number % deliveries.len()])
    })?;
    crowd.check(|member| match dialect {
        Dialect::SadariText => announcements::check_entries(member.text()?, room_size),
        Dialect::SadariColour => {
            announcements::check_entries(&colour::unwrapped(member.text()?), room_size)
        }
        Dialect::SadariJson => announcements::check_roster_events(member, room_size),
        _ => Ok(()),
    })
}
