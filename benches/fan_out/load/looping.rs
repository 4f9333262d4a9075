//! Members of a big room repeat one command as fast as they can, while another room pings.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::crowd::Crowd;
use super::member::{Member, Seat};
use super::probe::Probe;
use crate::process::PATIENCE;
use crate::server::HOST_KEY;

/// How long a loop lasts, unless its first turn takes longer.
const LOOPING: Duration = Duration::from_millis(400);

/// How many turns a member sends ahead of the answers.
const TURNS_AHEAD: usize = 200;

/// Undoes what a host who hung up in mid-turn may have left. What is not needed is refused.
const TIDYING: &str = "/cancel\nall\n/unlock\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Guests,
    Host,
}

/// The lines of one turn, in which `ME` is the member's name. The guests come first, so that they
/// ask about the tall ladder that the room starts with.
pub const LOOPS: &[(Who, &[&str])] = &[
    (Who::Guests, &["/who"]),
    (Who::Guests, &["/count a*"]),
    (Who::Guests, &["/results"]),
    (Who::Guests, &["/ladder"]),
    (Who::Guests, &["/ladder 1"]),
    (Who::Guests, &["/trace 00001"]),
    (Who::Guests, &["/receipt"]),
    (Who::Guests, &["/history"]),
    (Who::Guests, &["/winners"]),
    (Who::Guests, &["/mine"]),
    (Who::Guests, &["/rooms"]),
    (Who::Guests, &["/help all", "/set"]),
    (Who::Guests, &["hello"]),
    (Who::Guests, &["/watch", "/play"]),
    (Who::Guests, &["/name ME-2", "/name ME"]),
    (Who::Guests, &["/menu", "/screen lobby", "/menu", "/name ME", "/join lobby"]),
    (Who::Host, &["/next a,꽝*"]),
    (Who::Host, &["/pick 3"]),
    (Who::Host, &["/draw a*5,b*"]),
    (Who::Host, &["/order"]),
    (Who::Host, &["/teams 50"]),
    (Who::Host, &["/teams 5 mix"]),
    (Who::Host, &["/start", "/cancel"]),
    (Who::Host, &["/start", "a*", "200", "all"]),
    (Who::Host, &["/open a,꽝*", "/go", "all"]),
    (Who::Host, &["/bridge", "/cancel"]),
    (Who::Host, &["/lock", "/unlock"]),
    (Who::Host, &["/watch 00001,00002", "/play all"]),
    (Who::Host, &["/add 1..200", "/kick all"]),
    (Who::Host, &["/import", "name", "a", "b", "/end", "/kick all"]),
    (Who::Host, &["/set repeat no", "/pick 3", "/reset", "/set repeat yes"]),
];

/// The members who loop are newcomers with these numbers, and hang up afterwards.
pub fn worst_ping(crowd: &mut Crowd, index: usize, numbers: Range<usize>) -> Result<Duration> {
    let (who, lines) = LOOPS[index];
    let count = if who == Who::Host { 1 } else { numbers.len() };
    let seat = |number| Seat { number: crowd.members.len() + number, room: None };
    let seats: Vec<_> = numbers.take(count).map(seat).collect();
    let mut loopers = crowd.another()?;
    loopers.join(&seats, 0)?;
    if who == Who::Host {
        loopers.members[0].send(&format!("/claim {HOST_KEY}\n"))?;
    }

    let mut probe = Probe::enter(crowd, "")?;
    let turn = lines.join("\n") + "\n/ping turn\n";
    let dialect = crowd.target.dialect;
    let pong = dialect.pong("turn");
    let (mut sent, mut answered) = (vec![0; count], vec![0; count]);
    let started = Instant::now();
    while started.elapsed() < LOOPING || answered.iter().all(|&turns| turns == 0) {
        ensure!(started.elapsed() < PATIENCE, "no turn was answered");
        for (place, looper) in loopers.members.iter_mut().enumerate() {
            answered[place] += take_answers(looper, &pong)?;
            if sent[place] - answered[place] < TURNS_AHEAD {
                looper.send(&turn.replace("ME", &looper.seat.name()).repeat(TURNS_AHEAD))?;
                sent[place] += TURNS_AHEAD;
            }
        }
        probe.ask()?;
        loopers.read_step()?;
        probe.ask()?;
        crowd.read_step()?;
    }
    loopers.hang_up()?;

    // What the loop has set in motion counts too, and a line behind it shows when that is over.
    if who == Who::Host {
        crowd.members[0].send(&format!("/claim {HOST_KEY}\n{TIDYING}"))?;
    }
    let lines = ["over".to_owned()];
    let last_line = dialect.delivery(crowd.members[0].seat, &lines);
    crowd.members[0].send(&dialect.publication(&lines))?;
    crowd.collect_between(|it| it.is_host || it.has_received(&last_line), || probe.ask())?;
    crowd.check(|member| {
        ensure!(!member.was_closed, "the server closed them");
        if member.is_host { Ok(()) } else { member.check_no_error() }
    })?;
    probe.leave()
}

/// Empties the inbox, which holds whole lines, and gives the number of turns that it ended.
fn take_answers(looper: &mut Member, pong: &str) -> Result<usize> {
    looper.check_no_error()?;
    let turns = looper.text()?.split_inclusive('\n').filter(|line| *line == pong).count();
    looper.inbox.clear();
    Ok(turns)
}
