//! The questions of `/start`.

use std::sync::Arc;

use super::eligible;
use super::proposal::Proposal;
use super::storing::Storing;
use crate::event::{Cancellation, Event, Fault, Prompt, Situation};
use crate::input::{Line, answer};
use crate::room::activity::{Activity, Next, chat, host_prompt};
use crate::room::draws::{Participants, Purpose, Telling};
use crate::room::ids::{SeatId, Viewer};
use crate::room::state::{Context, Voice};
use crate::room::steps::Change;

pub struct SetUp {
    participants: Arc<Participants>,
    /// `None` until the host has given the rewards.
    proposal: Option<Proposal>,
}

impl SetUp {
    pub fn propose(cx: &Context) -> Result<Next, Fault> {
        let participants = eligible::participants(Purpose::Prizes, cx)?;
        Ok(Next::begin(Self { participants, proposal: None }).with(Change::BeginRound))
    }
}

impl Activity for SetUp {
    fn situation(&self) -> Situation {
        Situation::SettingUp
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        super::announce_start(&self.participants, cx);
        cx.ask_host(Prompt::Rewards);
        Next::stay()
    }

    fn is_lost_by_a_stop(&self) -> bool {
        true
    }

    fn prompts(&self, cx: &Context) -> Vec<(SeatId, Prompt)> {
        host_prompt(if self.proposal.is_none() { Prompt::Rewards } else { Prompt::Height }, cx)
    }

    fn line(&mut self, who: &Viewer, line: &Line, cx: &mut Voice) -> Result<Next, Fault> {
        if !cx.is_host(who) {
            return chat(who, line, cx);
        }
        let Some(proposal) = &self.proposal else {
            self.proposal = Some(Proposal::typed(Arc::clone(&self.participants), None, line, cx)?);
            cx.ask_host(Prompt::Height);
            return Ok(Next::stay());
        };
        let height = if line.is_empty() { None } else { Some(answer::height(line)?) };
        let rewards_moved = height.is_some_and(|it| !it.can_route(self.participants.len()));
        let proposal = Proposal { height, ..proposal.clone() };
        Ok(Storing::staged(proposal, Telling::Staged { rewards_moved }, cx))
    }

    fn interrupt(&mut self, reason: Cancellation, cx: &mut Voice) -> Next {
        super::cancel(reason, self.participants.len(), cx)
    }

    fn participants(&self) -> Option<&Participants> {
        Some(&self.participants)
    }

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        Some(vec![self.participants.round_started()])
    }
}
