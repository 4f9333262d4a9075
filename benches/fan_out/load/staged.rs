//! A round that is revealed bit by bit, and what a whole hall of phones does with it.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::crowd::Crowd;
use super::member::Member;
use super::outcome::{BLANK, Outcome, PRIZE, WINNERS};
use super::probe::Probe;
use super::{draw, timed};

/// How long it takes until every guest has tapped, whatever their number.
const TAPPING: Duration = Duration::from_secs(2);

/// Ends when everyone has the ladder.
pub fn start(crowd: &mut Crowd, height: usize) -> Result<()> {
    crowd.members[0].send(&format!("/start\n{PRIZE}*{WINNERS},{BLANK}*\n{height}\n"))?;
    crowd.collect(|member| member.inbox.ends_with(b"\n") && member.has_received("\"rungs\""))
}

/// Every guest asks for their own result, and must get it without the host.
pub fn reveal_own(crowd: &mut Crowd) -> Result<()> {
    let (started, members) = (Instant::now(), crowd.members.len());
    for guest in 1..members {
        crowd.read_until(started + TAPPING.mul_f64(guest as f64 / members as f64))?;
        let guest = &crowd.members[guest];
        guest.send(&format!("{}\n/ping own\n", guest.seat.name()))?;
    }
    let pong = crowd.target.dialect.pong("own");
    crowd.collect(|member| member.is_host || member.has_received(&pong))?;
    for guest in &crowd.members[1..] {
        let answer = guest.text()?.split(&pong).next().unwrap_or_default();
        let own = format!("\"name\":\"{}\"", guest.seat.name());
        ensure!(answer.contains(&own), "no result for {}", guest.describe());
    }
    Ok(())
}

/// The host reveals whatever is left.
pub fn finish(crowd: &mut Crowd) -> Result<()> {
    crowd.members[0].send("all\n")?;
    crowd.collect(draw::has_whole_draw(crowd.target.dialect))
}

/// Everyone asks for the receipt at once.
pub fn receipts(crowd: &mut Crowd) -> Result<Duration> {
    let elapsed = timed(|| {
        ask_for_receipts(crowd)?;
        crowd.collect(has_a_line)
    })?;
    check_receipts(crowd)?;
    Ok(elapsed)
}

/// The same, but the time is that of the slowest `/history` in another room.
pub fn worst_history(crowd: &mut Crowd) -> Result<Duration> {
    let mut probe = Probe::enter(crowd, "/history\n")?;
    ask_for_receipts(crowd)?;
    crowd.collect_between(has_a_line, || probe.ask())?;
    check_receipts(crowd)?;
    probe.leave()
}

fn ask_for_receipts(crowd: &Crowd) -> Result<()> {
    crowd.members.iter().try_for_each(|member| member.send("/receipt\n"))
}

fn has_a_line(member: &Member) -> bool {
    member.inbox.ends_with(b"\n")
}

fn check_receipts(crowd: &mut Crowd) -> Result<()> {
    let (host, dialect) = (&crowd.members[0], crowd.target.dialect);
    Outcome::read(host, dialect, crowd.room_size())?;
    let verified = host.inbox.clone();
    crowd.check(|member| {
        ensure!(member.inbox == verified, "this is not the receipt");
        Ok(())
    })
}
