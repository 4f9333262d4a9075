//! A round up to its ladder: the set-up, and the wait until the draw is stored.

use std::mem::replace;
use std::sync::Arc;
use std::time::Instant;

use super::{Effect, Room, SeatId};
use crate::event::{BIG_ROOM, Cancellation, Event, Fault, Few, Notice, Prompt};
use crate::game::{Draw, Height, Lineup, Name, Players};
use crate::input::{Lang, Line, QuickDraw, RewardList, Syntax, answer};
use crate::record::{Plan, Stamp};

#[derive(Debug)]
pub enum Round {
    Idle,
    Rewards(Players),
    Height(Lineup),
    /// Nobody may see the ladder until the driver has stored it.
    Storing {
        players: Few,
        telling: Telling,
        rewards_moved: bool,
    },
    Reveal,
}

/// How a draw is told once it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    /// The host reveals it, name by name.
    Staged,
    /// It was to be staged, but its host has gone.
    Abandoned,
    /// A one-line draw. Even its start waits for the storing, so that it all takes one write.
    Quick { sitting_out: Option<usize> },
}

impl Round {
    pub fn prompt(&self) -> Option<Prompt> {
        match self {
            Self::Rewards(_) => Some(Prompt::Rewards),
            Self::Height(_) => Some(Prompt::Height),
            Self::Reveal => Some(Prompt::Query),
            Self::Idle | Self::Storing { .. } => None,
        }
    }

    /// The players of a round that has been announced and has no ladder yet.
    pub fn setting_up(&self) -> Option<Few> {
        match self {
            Self::Rewards(players) => Some(shortened(players)),
            Self::Height(lineup) => Some(shortened(lineup.players())),
            Self::Storing { telling: Telling::Quick { .. }, .. } | Self::Idle | Self::Reveal => {
                None
            }
            Self::Storing { players, .. } => Some(players.clone()),
        }
    }
}

pub fn shortened(players: &[Name]) -> Few {
    Few::of(players.iter(), if players.len() > BIG_ROOM { Few::SHOWN } else { BIG_ROOM })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotStored {
    /// The secret is still unknown to all, and so decides the next draw.
    Failed,
    /// The disk may yet store the draw, secret and all, so that secret cannot be used again.
    Unanswered,
}

impl Room {
    pub fn is_storing(&self) -> bool {
        matches!(self.round, Round::Storing { .. })
    }

    pub fn is_revealing(&self) -> bool {
        matches!(self.round, Round::Reveal)
    }

    pub(super) fn ensure_idle(&self) -> Result<(), Fault> {
        matches!(self.round, Round::Idle).then_some(()).ok_or(Fault::RoundInProgress)
    }

    fn players(&self) -> Result<Players, Fault> {
        Players::new(self.roster.player_names().cloned().collect()).map_err(|_| Fault::NoPlayers)
    }

    /// The players who drew a blank last time.
    fn next_players(&self) -> Result<Players, Fault> {
        let draw = self.shown()?.draw();
        let drew_blank = |name: &&Name| {
            draw.players().column_of(name).is_some_and(|column| draw.result(column).is_blank())
        };
        let names = self.roster.player_names().filter(drew_blank).cloned().collect();
        Players::new(names).map_err(|_| Fault::NobodyLeft)
    }

    pub(super) fn count(&self, rewards: &Line) -> Result<Event, Fault> {
        let list = RewardList::parse(rewards, Syntax::Lenient)?;
        let players = self.round.setting_up().map_or(self.roster.players(), |few| few.total);
        let blanks =
            self.ensure_idle().and_then(|()| self.next_players()).map_or(0, |all| all.len());
        Ok(Event::Count { draw: list.tally(players), next: list.tally(blanks) })
    }

    pub(super) fn start(&mut self, host: SeatId) -> Result<(), Fault> {
        self.ensure_idle()?;
        let players = self.players()?;
        self.withdraw_prompt();
        self.tell_everyone(Event::RoundStarted(shortened(&players)));
        self.round = Round::Rewards(players);
        self.ask_next(host);
        Ok(())
    }

    pub(super) fn ask_next(&mut self, host: SeatId) {
        if let Some(prompt) = self.prompt() {
            self.tell(host, Event::Gap);
            self.tell(host, Event::Prompt(prompt));
        }
    }

    pub(super) fn answer(&mut self, host: SeatId, line: &Line) -> Result<(), Fault> {
        match &self.round {
            Round::Rewards(players) => {
                let lineup = RewardList::parse(line, Syntax::Lenient)?.line_up(players.clone())?;
                self.round = Round::Height(lineup);
            }
            Round::Height(lineup) => {
                let height = (!line.is_empty()).then(|| answer::height(line)).transpose()?;
                self.store(lineup.clone(), height, Telling::Staged);
            }
            Round::Reveal => self.query(line)?,
            Round::Idle | Round::Storing { .. } => {}
        }
        self.ask_next(host);
        Ok(())
    }

    pub(super) fn quick_draw(&mut self, quick: QuickDraw, lang: Lang) -> Result<(), Fault> {
        self.ensure_idle()?;
        let is_next = matches!(quick, QuickDraw::Next(_));
        let players = if is_next { self.next_players()? } else { self.players()? };
        let sitting_out = is_next.then(|| self.roster.players() - players.len());
        let lineup = quick_rewards(quick, players.len(), lang)?.line_up(players)?;
        self.withdraw_prompt();
        self.store(lineup, None, Telling::Quick { sitting_out });
        Ok(())
    }

    fn store(&mut self, lineup: Lineup, height: Option<Height>, telling: Telling) {
        let players = shortened(lineup.players());
        let stamp = Stamp {
            room: self.name.as_str().to_owned(),
            host: self.host_name().map(|name| name.to_string()).unwrap_or_default(),
            secret: self.secret.clone(),
            seeded: self.entropy.is_seeded(),
        };
        let rewards_moved = height.is_some_and(|chosen| !chosen.can_route(players.total));
        let height = height.unwrap_or(Height::default_for(players.total));
        let mut plan = Plan::new(lineup, height, stamp);
        plan.is_staged = telling == Telling::Staged;
        self.round = Round::Storing { players, telling, rewards_moved };
        self.effects.push(Effect::Store(Box::new(plan)));
    }

    /// The driver's answer to [`Effect::Store`]: the draw and its id.
    pub fn stored(&mut self, outcome: Result<(u64, Arc<Draw>), NotStored>, now: Instant) {
        let Round::Storing { players, telling, rewards_moved } =
            replace(&mut self.round, Round::Idle)
        else {
            return;
        };
        match outcome {
            Ok((id, draw)) => {
                if let Telling::Quick { sitting_out } = telling {
                    self.tell_everyone(Event::RoundStarted(players));
                    if let Some(count) = sitting_out {
                        self.tell_everyone(Event::Notice(Notice::SittingOut(count)));
                    }
                }
                self.show(id, draw, telling, rewards_moved);
            }
            Err(failure) => {
                if failure == NotStored::Unanswered {
                    self.renew_secret();
                }
                self.tell_everyone(Event::Error(Fault::StorageFailed));
                self.announce_cancellation(Cancellation::NotStored, players.total);
            }
        }
        self.tick(now);
    }

    pub(super) fn cancel(&mut self, host: SeatId) -> Result<(), Fault> {
        match (&self.round, self.adding) {
            (_, Some(so_far)) => self.add_line(host, &Line::new(""), so_far),
            (Round::Idle, _) => Err(Fault::NoRound),
            (Round::Storing { .. } | Round::Reveal, _) => Err(Fault::DrawStands),
            (Round::Rewards(_) | Round::Height(_), _) => {
                self.withdraw_prompt();
                self.interrupt_round(Cancellation::ByHost);
                Ok(())
            }
        }
    }

    /// No second chances: a set-up is cancelled, but a draw that has been made is revealed.
    pub(super) fn interrupt_round(&mut self, reason: Cancellation) {
        let count = match &mut self.round {
            Round::Rewards(players) => players.len(),
            Round::Height(lineup) => lineup.players().len(),
            Round::Storing { telling: telling @ Telling::Staged, .. } => {
                return *telling = Telling::Abandoned;
            }
            Round::Reveal => return self.reveal_all(false),
            Round::Idle | Round::Storing { .. } => return,
        };
        self.round = Round::Idle;
        self.announce_cancellation(reason, count);
    }

    fn announce_cancellation(&mut self, reason: Cancellation, count: usize) {
        self.tell_everyone(Event::RoundCancelled {
            reason,
            count,
            commitment: self.secret.commitment(),
        });
    }
}

fn quick_rewards(quick: QuickDraw, players: usize, lang: Lang) -> Result<RewardList, Fault> {
    let rewards = match quick {
        QuickDraw::Rewards(line) | QuickDraw::Next(line) => {
            RewardList::parse(&line, Syntax::Lenient)
        }
        QuickDraw::Pick(n) | QuickDraw::Teams(n) if !(1..=players).contains(&n) => {
            return Err(Fault::BadCount { players });
        }
        QuickDraw::Pick(n) => {
            RewardList::counted([(lang.win().into(), n), (lang.blank().into(), players - n)])
        }
        QuickDraw::Order => RewardList::counted((1..=players).map(|place| (lang.rank(place), 1))),
        QuickDraw::Teams(n) => {
            let size = |team: usize| players / n + usize::from(team <= players % n);
            RewardList::counted((1..=n).map(|team| (lang.team(team), size(team))))
        }
    };
    Ok(rewards?)
}
