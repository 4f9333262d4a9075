//! What a room's verified receipt says that its members must have been sent.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use sadari::Receipt;
use serde_json::json;

use super::colour;
use super::member::Member;
use crate::contender::Dialect;

pub const WINNERS: usize = 3;
pub const PRIZE: &str = "당첨";
pub const BLANK: &str = "꽝";

pub struct Outcome {
    id: u64,
    height: usize,
    winners: Vec<String>,
    rewards: HashMap<String, String>,
}

impl Outcome {
    /// The receipt is the last thing that `host` has received.
    pub fn read(host: &Member, dialect: Dialect, room_size: usize) -> Result<Self> {
        let mut line = host.last_lines().next().unwrap_or_default().to_vec();
        if dialect == Dialect::SadariJson {
            line =
                serde_json::from_slice::<serde_json::Value>(&line)?["receipt"].to_string().into();
        }
        let receipt = Receipt::parse(&line)?;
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

    pub fn check_text(&self, member: &Member) -> Result<()> {
        let Self { id, height, winners, rewards } = self;
        let (name, players) = (member.seat.name(), rewards.len());
        let reward = self.reward_of(&name)?;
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

    pub fn check_colour(&self, member: &Member) -> Result<()> {
        let Self { id, height, winners, .. } = self;
        let name = member.seat.name();
        let text = colour::unwrapped(member.text()?);
        let (ladder, results) = text.split_once("\n실행 결과\n").context("no results")?;
        ensure!(ladder.matches('#').count() >= *height, "no whole path is lit");
        let ending = format!(
            "\n{PRIZE} ({WINNERS}명): {}\n{name} : {}\n추첨 #{id} 끝.",
            winners.join(", "),
            self.reward_of(&name)?
        );
        ensure!(results.contains(&ending), "expected {ending:?}");
        Ok(())
    }

    pub fn check_json(&self, member: &Member) -> Result<()> {
        member.check_no_error()?;
        let name = member.seat.name();
        let ladder = member.events("ladder")?.pop().context("no ladder")?;
        let has_column = ladder["names"].as_array().is_some_and(|it| it.contains(&json!(name)));
        ensure!(has_column, "the ladder lacks their own column");
        ensure!(ladder["rungs"].as_array().map(Vec::len) == Some(self.height), "rows are missing");

        let mut was_told = false;
        for event in member.events("results")? {
            for result in event["results"].as_array().context("no list of results")? {
                let whose = result["name"].as_str().context("a result has no name")?;
                ensure!(
                    result["reward"] == self.reward_of(whose)?,
                    "{result} is not the receipt's"
                );
                was_told |= whose == name;
            }
        }
        ensure!(was_told, "their own result never came");
        let finished = member.events("finished")?.pop().context("the draw did not finish")?;
        ensure!(finished["id"] == self.id, "{finished} is not draw {}", self.id);
        Ok(())
    }

    fn reward_of(&self, name: &str) -> Result<&str> {
        Ok(self.rewards.get(name).with_context(|| format!("{name} is not in the receipt"))?)
    }
}
