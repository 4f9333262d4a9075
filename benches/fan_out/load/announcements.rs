//! Reads sadari's lines about who entered and left.

use anyhow::{Context, Result, ensure};

use super::member::Member;

const ENTERED: &str = "이 입장했습니다. (";
const LEFT: &str = "이 퇴장했습니다. (";

/// A member must hear of everyone who came later exactly once, with the count right each time.
pub fn check_entries(transcript: &str, room_size: usize) -> Result<()> {
    let (_, since_welcome) = transcript.split_once("방에 입장했습니다. (").context("no welcome")?;
    let mut known = leading_count(since_welcome)?;
    for (people, rest) in since_welcome.lines().filter_map(|line| line.split_once(ENTERED)) {
        known += head_count(people)?;
        ensure!(known == leading_count(rest)?, "{people:?} makes {known}, not {rest:?}");
    }
    ensure!(known == room_size, "was told of {known} members, not {room_size}");
    Ok(())
}

/// The same for JSON.
pub fn check_roster_events(member: &Member, room_size: usize) -> Result<()> {
    member.check_no_error()?;
    let number = |value: &serde_json::Value| value.as_u64().context("a count is missing");
    let welcome = member.events("welcome")?.pop().context("no welcome")?;
    let mut known = number(&welcome["count"])?;
    for roster in member.events("roster")? {
        let named = roster["joined"].as_array().map_or(0, Vec::len);
        known += named as u64 + number(&roster["more"])?;
        ensure!(roster["count"] == known, "{roster} makes {known}");
    }
    ensure!(known == room_size as u64, "was told of {known} members, not {room_size}");
    Ok(())
}

/// How many people the transcript says have left.
pub fn departures(transcript: &str) -> Result<usize> {
    let lines = transcript.lines().filter_map(|line| line.split_once(LEFT));
    lines.map(|(people, _)| head_count(people)).sum()
}

/// Of `crong, jk 님` or `pobi 님 외 18명`.
fn head_count(people: &str) -> Result<usize> {
    let (named, others) = match people.split_once(" 외 ") {
        Some((named, others)) => (named, leading_count(others)?),
        None => (people, 0),
    };
    Ok(named.split(", ").count() + others)
}

fn leading_count(text: &str) -> Result<usize> {
    let count = text.split_once('명').and_then(|(digits, _)| digits.parse().ok());
    count.with_context(|| format!("no count in {text:?}"))
}
