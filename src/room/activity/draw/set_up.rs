//! The questions of `/start`.

use std::sync::Arc;

use super::eligible::Pool;
use super::storing::{Presentation, Storing};
use crate::event::{Cancellation, Event, Fault, Prompt};
use crate::game::Lineup;
use crate::input::{Line, RewardList, Syntax, answer};
use crate::room::activity::{Activity, Behaviour, Next, host_prompt};
use crate::room::context::Context;
use crate::room::ids::{SeatId, Viewer};
use crate::room::participants::Participants;

pub struct SetUp {
    participants: Arc<Participants>,
    /// `None` until the host has given the rewards.
    lineup: Option<Lineup>,
}

impl SetUp {
    pub fn begin(cx: &mut Context) -> Result<Activity, Fault> {
        let participants = Pool::Everyone.participants(cx)?;
        cx.tell_everyone(Event::RoundStarted(participants.few()));
        cx.ask_host(Prompt::Rewards);
        Ok(Activity::SetUp(Self { participants, lineup: None }))
    }

    pub fn players(&self) -> usize {
        self.participants.len()
    }
}

impl Behaviour for SetUp {
    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(if self.lineup.is_none() { Prompt::Rewards } else { Prompt::Height }, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Context) -> Result<Next, Fault> {
        if !cx.is_host(who) {
            cx.chat(who, line)?;
            return Ok(None);
        }
        let Some(lineup) = &self.lineup else {
            let rewards = RewardList::parse(line, Syntax::Lenient)?;
            self.lineup = Some(rewards.line_up(self.participants.players().clone())?);
            cx.ask_host(Prompt::Height);
            return Ok(None);
        };
        let height = if line.is_empty() { None } else { Some(answer::height(line)?) };
        let participants = Arc::clone(&self.participants);
        Ok(Some(Storing::begin(participants, lineup.clone(), height, Presentation::Staged, cx)))
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Context) -> Next {
        super::cancel(reason, self.participants.len(), cx)
    }

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        Some(vec![Event::RoundStarted(self.participants.few())])
    }
}
