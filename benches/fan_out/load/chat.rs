//! The host speaks, and everyone else must get every line, whole and in order.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::crowd::Crowd;
use super::member::Member;
use super::{announcements, timed};
use crate::contender::Contender;

/// The text of a line. Each server adds its own framing.
const LINE_BYTES: usize = 200;

pub fn say(crowd: &mut Crowd, numbers: Range<usize>) -> Result<Duration> {
    let contender = crowd.contender;
    let lines: Vec<_> = numbers.map(|number| format!("{number:x<LINE_BYTES$}")).collect();
    let publication = contender.publication(&lines);
    let delivery = contender.delivery(crowd.members[0].seat, &lines);
    let acknowledgement = contender.acknowledgement(crowd.room_size() - 1).repeat(lines.len());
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
    let (contender, room_size) = (crowd.contender, crowd.room_size());
    let lines = ["roll call".to_owned()];
    // A sadari host gets announcements too, and needs something to mark their end.
    let (request, answer) = match contender {
        Contender::Sadari => ("/ping roll\n", "pong roll\n".to_owned()),
        _ => ("", contender.acknowledgement(room_size - 1)),
    };
    let deliveries: Vec<_> =
        crowd.hosts().map(|host| contender.delivery(host.seat, &lines)).collect();
    crowd.hosts().try_for_each(|host| host.send(&(contender.publication(&lines) + request)))?;
    crowd.collect(|member| {
        if member.is_host {
            return answer.is_empty() || member.has_received(&answer);
        }
        member.has_received(&deliveries[member.seat.number % deliveries.len()])
    })?;
    crowd.check(|member| match contender {
        Contender::Sadari => announcements::check_entries(member.text()?, room_size),
        _ => Ok(()),
    })
}
