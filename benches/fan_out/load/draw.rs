//! Every host draws, and everyone must get the result that the receipt holds for them.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sadari::Receipt;

use super::crowd::Crowd;
use super::member::{Member, Seat};
use super::{SMALL_ROOM, chat, timed};

const WINNERS: usize = 3;
const PRIZE: &str = "당첨";
const BLANK: &str = "꽝";

pub fn pick(crowd: &mut Crowd) -> Result<Duration> {
    timed(|| {
        start(crowd)?;
        crowd.collect(has_whole_draw)
    })
}

/// Pings back to back until the draw has reached everyone. The big room is read only between two
/// pings, so a ping never waits for this process, and a step is short enough not to hide a stall.
pub fn worst_ping(crowd: &mut Crowd) -> Result<Duration> {
    let mut small_room = crowd.another()?;
    let seats: Vec<_> = (0..SMALL_ROOM).map(|number| Seat { number, room: Some(0) }).collect();
    small_room.join(&seats, 1)?;
    chat::roll_call(&mut small_room)?;

    let mut worst = Duration::ZERO;
    start(crowd)?;
    crowd.collect_between(has_whole_draw, || {
        worst = worst.max(ping(&mut small_room)?);
        Ok(())
    })?;
    small_room.leave()?;
    Ok(worst)
}

pub fn check(crowd: &mut Crowd) -> Result<()> {
    crowd.hosts().try_for_each(|host| host.send("/receipt\n"))?;
    crowd.collect(|member| !member.is_host || member.last_line_starts("{"))?;
    let room_size = crowd.room_size();
    let read = |host: &Member| Outcome::read(host, room_size).with_context(|| host.describe());
    let outcomes = crowd.hosts().map(read).collect::<Result<Vec<_>>>()?;
    crowd.check(|member| outcomes[member.seat.number % outcomes.len()].check(member))
}

fn start(crowd: &Crowd) -> Result<()> {
    let command = format!("/pick {WINNERS}\n");
    crowd.hosts().try_for_each(|host| host.send(&command))
}

fn has_whole_draw(member: &Member) -> bool {
    member.last_line_starts("추첨 #")
}

fn ping(room: &mut Crowd) -> Result<Duration> {
    room.members[0].inbox.clear();
    timed(|| {
        room.members[0].send("/ping x\n")?;
        room.collect(|member| !member.is_host || member.last_line_starts("pong x"))
    })
}

/// What a room's verified receipt says that its members were sent.
struct Outcome {
    id: u64,
    height: usize,
    winners: Vec<String>,
    rewards: HashMap<String, String>,
}

impl Outcome {
    fn read(host: &Member, room_size: usize) -> Result<Self> {
        let receipt = Receipt::parse(host.text()?.lines().last().unwrap_or_default().as_bytes())?;
        receipt.verify()?;
        ensure!(receipt.names.len() == room_size, "{} took part", receipt.names.len());
        let results = receipt.names.into_iter().zip(receipt.results);
        let winners: Vec<_> =
            results.clone().filter(|(_, reward)| reward == PRIZE).map(|(name, _)| name).collect();
        ensure!(winners.len() == WINNERS, "{} won", winners.len());
        Ok(Self {
            id: receipt.id,
            height: receipt.rungs.len(),
            winners,
            rewards: results.collect(),
        })
    }

    fn check(&self, member: &Member) -> Result<()> {
        let Self { id, height, winners, rewards } = self;
        let (name, players) = (member.seat.name(), rewards.len());
        let reward = rewards.get(&name).context("not in the receipt")?;
        let text = member.text()?;
        ensure!(text.starts_with(&format!("추첨을 시작합니다. ({players}명")), "no start line");

        let (_, rest) = text.split_once("\n사다리 결과\n").context("no ladder")?;
        let (ladder, results) = rest.split_once("\n실행 결과\n").context("no results")?;
        let rows = ladder.lines().filter(|line| line.contains('|')).count();
        ensure!(rows > 0 && rows.is_multiple_of(*height), "{rows} rows, in pages of {height}");
        ensure!(ladder.contains(&name), "the ladder lacks their own column");

        let blanks = format!("{BLANK} ({}명)", players - WINNERS);
        let ending = format!(
            "\n{PRIZE} ({WINNERS}명): {}\n\n{name} : {reward}\n\n추첨 #{id} 끝.",
            winners.join(", ")
        );
        ensure!(results.starts_with(&blanks), "expected {blanks:?}");
        ensure!(results.contains(&ending), "expected {ending:?}");
        Ok(())
    }
}
