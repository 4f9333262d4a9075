//! Every host draws, and everyone must get the result that the receipt holds for them.

use std::time::Duration;

use anyhow::{Context, Result};

use super::crowd::Crowd;
use super::member::Member;
use super::outcome::{Outcome, WINNERS};
use super::probe::Probe;
use super::timed;
use crate::contender::Dialect;

pub fn pick(crowd: &mut Crowd) -> Result<Duration> {
    timed(|| {
        start(crowd)?;
        crowd.collect(has_whole_draw(crowd.target.dialect))
    })
}

pub fn worst_ping(crowd: &mut Crowd) -> Result<Duration> {
    let mut probe = Probe::enter(crowd, "")?;
    start(crowd)?;
    crowd.collect_between(has_whole_draw(crowd.target.dialect), || probe.ask())?;
    probe.leave()
}

pub fn check(crowd: &mut Crowd) -> Result<()> {
    let (dialect, room_size) = (crowd.target.dialect, crowd.room_size());
    let receipt = if dialect == Dialect::SadariJson { "{\"type\":\"receipt\"" } else { "{" };
    crowd.hosts().try_for_each(|host| host.send("/receipt\n"))?;
    crowd.collect(|member| !member.is_host || member.last_line_starts(receipt))?;
    let read =
        |host: &Member| Outcome::read(host, dialect, room_size).with_context(|| host.describe());
    let outcomes = crowd.hosts().map(read).collect::<Result<Vec<_>>>()?;
    let check = match dialect {
        Dialect::SadariJson => Outcome::check_json,
        Dialect::SadariColour => Outcome::check_colour,
        _ => Outcome::check_text,
    };
    crowd.check(|member| check(&outcomes[member.seat.number % outcomes.len()], member))
}

/// A hint may follow the line that ends a draw, so the last few lines are looked at.
pub fn has_whole_draw(dialect: Dialect) -> impl Fn(&Member) -> bool {
    let end = if dialect == Dialect::SadariJson { "{\"type\":\"finished\"" } else { "추첨 #" };
    move |member| member.last_lines().take(3).any(|line| line.starts_with(end.as_bytes()))
}

fn start(crowd: &Crowd) -> Result<()> {
    let command = format!("/pick {WINNERS}\n");
    crowd.hosts().try_for_each(|host| host.send(&command))
}
