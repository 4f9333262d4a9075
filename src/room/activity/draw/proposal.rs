//! A draw that a room is ready to make.

use std::cmp::Ordering;
use std::sync::Arc;

use super::eligible;
use crate::event::{Fault, Habits, Notice};
use crate::game::{BadRules, Conditions, Height, Lineup, Method, Reward, Seating, Shape};
use crate::input::{Line, RewardList, Verb, number};
use crate::record::{Plan, Replaces, Stamp};
use crate::room::draws::Participants;
use crate::room::state::{Context, rights};

#[derive(Clone)]
pub struct Proposal {
    pub participants: Arc<Participants>,
    pub lineup: Lineup,
    /// `None` is the default.
    pub height: Option<Height>,
    pub method: Method,
    pub replaces: Option<Replaces>,
    /// For the host, as the draw begins.
    pub hint: Option<Notice>,
    pub habits: Habits,
}

impl Proposal {
    /// Tickets count only for prizes with a blank among them, since otherwise everybody wins.
    pub fn new(
        participants: Arc<Participants>,
        rewards: &RewardList,
        cx: &Context,
    ) -> Result<Self, Fault> {
        let is_listed = |reward: &Reward| cx.book.prizes().named(reward.as_ref()).is_some();
        if participants.purpose().gives_wins() && rewards.each().any(is_listed) {
            rights::ensure_full(cx)?;
        }
        let lineup = rewards.line_up(participants.players().clone())?;
        let can_miss = lineup.rewards().iter().any(Reward::is_blank);
        let method = match participants.tickets() {
            Some(tickets) if can_miss && participants.purpose().gives_wins() => {
                Method::Terms(Conditions { tickets, ..Conditions::default() })
            }
            _ => Method::Secret,
        };
        Ok(Self { method, ..Self::plain(participants, lineup) })
    }

    /// For rewards that the host typed, after this command or at a prompt.
    pub fn typed(
        participants: Arc<Participants>,
        verb: Option<Verb>,
        line: &Line,
        cx: &Context,
    ) -> Result<Self, Fault> {
        let rewards = RewardList::in_room(line)?;
        if participants.purpose().gives_wins() {
            let blanks: Vec<&str> =
                rewards.each().filter(|it| it.is_blank()).map(AsRef::as_ref).collect();
            let mut unquoted = RewardList::unquoted(line);
            unquoted.retain(|typed| !blanks.contains(&typed.as_str()));
            let line_for =
                |typed: &str, prize: &str| Verb::line(verb, &line.text().replacen(typed, prize, 1));
            ensure_are_whole(&unquoted, line_for, cx)?;
        }
        // The players of `/start` are fixed before its rewards are known.
        if eligible::groups_for(participants.purpose(), &rewards, cx)? != participants.only() {
            let limited = rewards.each().find(|it| !it.is_blank()).ok_or(Fault::Internal)?;
            return Err(Fault::PrizeNeedsOwnDraw(limited.clone()));
        }
        let tally = rewards.tally(participants.len());
        match tally.rewards.cmp(&tally.players) {
            Ordering::Less => {
                Err(Fault::TooFewRewards { tally, verb, typed: line.text().into_owned() })
            }
            Ordering::Equal => Self::new(participants, &rewards, cx),
            Ordering::Greater => Err(Fault::TooManyRewards {
                tally,
                sitting_out: eligible::left_out(&participants, cx),
            }),
        }
    }

    pub fn plain(participants: Arc<Participants>, lineup: Lineup) -> Self {
        Self {
            participants,
            lineup,
            height: None,
            method: Method::Secret,
            replaces: None,
            hint: None,
            habits: Habits::default(),
        }
    }

    pub fn seated(self, seating: Seating) -> Result<Self, Fault> {
        let players = self.participants.len();
        // Only a ring without rules may be bigger. Teams get here only to have rules.
        let is_too_big = seating.shape == Shape::Teams && players > Seating::MOST_PLAYERS;
        match seating.check(players) {
            Err(BadRules::RingTooSmall) => Err(Fault::TooFewForRing { players }),
            Ok(()) if !is_too_big => Ok(Self { method: Method::Seating(seating), ..self }),
            _ => Err(Fault::TooManyForRules),
        }
    }

    pub fn sets_kept_apart(&self) -> usize {
        match &self.method {
            Method::Seating(seating) => seating.apart.len(),
            Method::Secret | Method::Terms(_) => 0,
        }
    }

    pub fn conditions(&self) -> Option<&Conditions> {
        match &self.method {
            Method::Terms(conditions) => Some(conditions),
            Method::Secret | Method::Seating(_) => None,
        }
    }

    /// `None` if tickets do not count.
    pub fn total_tickets(&self) -> Option<usize> {
        self.conditions()?.total_tickets()
    }

    pub fn into_plan(self, cx: &Context) -> Plan {
        let Self { participants, lineup, height, method, replaces, .. } = self;
        let stamp = Stamp {
            room: cx.setup.name.as_str().to_owned(),
            host: cx.host_name().map(|name| name.to_string()).unwrap_or_default(),
            secret: cx.past.secrets.current().clone(),
            seeded: cx.past.secrets.is_seeded(),
        };
        let height = height.unwrap_or(Height::default_for(participants.len()));
        Plan { lineup, height, stamp, method, kind: participants.purpose().kind(), replaces }
    }
}

/// Refuses a reward that is only a part of listed prizes, since it would be given away on top of
/// them. `line_for` gives what to type with one of those in its place.
pub fn ensure_are_whole(
    rewards: &[String],
    line_for: impl Fn(&str, &str) -> String,
    cx: &Context,
) -> Result<(), Fault> {
    const MOST_OFFERED: usize = 5;
    let Some((typed, mut prizes)) = cx.book.prizes().first_part(rewards, cx.book.ledger()) else {
        return Ok(());
    };
    prizes.truncate(MOST_OFFERED);
    let lines = prizes.iter().map(|prize| line_for(typed, &as_typed(prize.as_ref()))).collect();
    Err(Fault::WhichPrize { typed: typed.into(), prizes, lines })
}

/// In quotes, if it would otherwise be read as a list or a count.
fn as_typed(prize: &str) -> String {
    let needs_quotes =
        prize.contains([',', '*']) || prize.split(' ').next().and_then(number).is_some();
    if needs_quotes { format!("\"{prize}\"") } else { prize.into() }
}
