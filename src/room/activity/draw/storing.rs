//! The wait until a draw is stored. Nobody may see its ladder before that.

use std::sync::Arc;

use super::Revealing;
use crate::event::{Cancellation, Cause, Event, Fault, Notice, StorageTrouble};
use crate::game::{Conditions, Draw, Height, Lineup, Method, Reward};
use crate::input::RewardList;
use crate::record::{Kind, Plan, Replaces, Stamp};
use crate::room::activity::{Activity, Behaviour, Next};
use crate::room::context::Context;
use crate::room::drawn::Drawn;
use crate::room::ids::Viewer;
use crate::room::participants::Participants;
use crate::room::shown::Shown;
use crate::room::storage::Outcome;

pub struct Storing {
    participants: Arc<Participants>,
    kind: Kind,
    presentation: Presentation,
    /// The host chose a height that is too low for the rewards to keep their order.
    rewards_moved: bool,
    /// How many tickets there are in all, if they count.
    tickets: Option<usize>,
    open_story: Option<Vec<Event>>,
}

/// A draw that a room is ready to make.
#[derive(Clone)]
pub struct Proposal {
    pub participants: Arc<Participants>,
    pub lineup: Lineup,
    pub kind: Kind,
    /// `None` is the default.
    pub height: Option<Height>,
    pub conditions: Option<Conditions>,
    pub replaces: Option<Replaces>,
    /// For an open round: what the room has been told since its start.
    pub open_story: Option<Vec<Event>>,
}

impl Proposal {
    /// For prizes. Tickets count only if there is a blank, since otherwise everybody wins.
    pub fn new(participants: Arc<Participants>, rewards: &RewardList) -> Result<Self, Fault> {
        let lineup = rewards.line_up(participants.players().clone())?;
        let has_blank = lineup.rewards().iter().any(Reward::is_blank);
        let tickets = participants.tickets().filter(|_| has_blank);
        let conditions = tickets.map(|tickets| Conditions { tickets, ..Conditions::default() });
        Ok(Self {
            participants,
            lineup,
            kind: Kind::Prize,
            height: None,
            conditions,
            replaces: None,
            open_story: None,
        })
    }

    pub fn total_tickets(&self) -> Option<usize> {
        self.conditions.as_ref()?.total_tickets()
    }
}

/// How a draw is shown once it is stored.
#[derive(Debug, PartialEq, Eq)]
pub enum Presentation {
    /// The host reveals it, name by name.
    Staged,
    /// It was to be staged, but its host has gone.
    Abandoned,
    /// A one-line draw. Even these first words of it wait, so that it all takes one write.
    AtOnce(Vec<Event>),
}

impl Storing {
    pub fn begin(proposal: Proposal, presentation: Presentation, cx: &mut Context) -> Activity {
        // An open round has already said so.
        let tickets = proposal.total_tickets().filter(|_| proposal.open_story.is_none());
        let Proposal { participants, lineup, kind, height, conditions, replaces, open_story } =
            proposal;
        let stamp = Stamp {
            room: cx.name.as_str().to_owned(),
            host: cx.members.host_name().map(|name| name.to_string()).unwrap_or_default(),
            secret: cx.secrets.current().clone(),
            seeded: cx.secrets.is_seeded(),
        };
        let rewards_moved = height.is_some_and(|chosen| !chosen.can_route(participants.len()));
        let height = height.unwrap_or(Height::default_for(participants.len()));
        let is_staged = presentation == Presentation::Staged;
        let method = conditions.map_or(Method::Secret, Method::Terms);
        let plan = Plan { lineup, height, stamp, is_staged, method, kind, replaces };
        cx.storage.add_draw(plan, participants.purpose(), cx.now);
        Activity::Storing(Self {
            participants,
            kind,
            presentation,
            rewards_moved,
            tickets,
            open_story,
        })
    }

    pub fn finish(&self, outcome: &Outcome, cx: &mut Context) -> Next {
        match outcome {
            Outcome::Stored { draw: Some((id, draw)), .. } => {
                self.succeed(*id, Arc::clone(draw), cx)
            }
            _ => self.fail(outcome.trouble().unwrap_or(StorageTrouble::Disk), cx),
        }
    }

    fn succeed(&self, id: u64, draw: Arc<Draw>, cx: &mut Context) -> Next {
        if let Presentation::AtOnce(opening) = &self.presentation {
            opening.iter().for_each(|event| cx.tell_everyone(event.clone()));
        }
        if let Some(total) = self.tickets {
            cx.notify_everyone(Notice::TicketsCount(total));
        }
        let drawn = Drawn::new(id, self.kind, draw, Arc::clone(&self.participants));
        let mut shown =
            Shown::new(drawn, cx.secrets.current().clone()).with_rewards_moved(self.rewards_moved);
        if let Some(story) = &self.open_story {
            shown = shown.opened_by(story.clone());
        }
        for broadcast in shown.presentation(self.presentation != Presentation::Staged) {
            cx.broadcast(broadcast);
        }
        cx.latest = Some(shown);
        match self.presentation {
            Presentation::Staged => Revealing::begin(cx),
            Presentation::Abandoned => Revealing::all(Cause::Host, cx),
            Presentation::AtOnce(_) => Revealing::all(Cause::OneLine, cx),
        }
    }

    fn fail(&self, trouble: StorageTrouble, cx: &mut Context) -> Next {
        // The disk may yet store the draw, secret and all. Otherwise that secret is still unknown.
        if trouble == StorageTrouble::Unanswered {
            cx.secrets.renew();
        }
        cx.tell_everyone(Event::Error(Fault::StorageFailed(trouble)));
        super::cancel(Cancellation::NotStored, self.participants.len(), cx)
    }
}

impl Behaviour for Storing {
    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        if self.presentation == Presentation::Staged {
            self.presentation = Presentation::Abandoned;
        }
        None
    }

    fn participants<'a>(&'a self, _: &'a Context) -> Option<&'a Participants> {
        Some(&self.participants)
    }

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        if matches!(self.presentation, Presentation::AtOnce(_)) {
            return None;
        }
        let mut events = vec![self.participants.round_started(self.kind)];
        events.extend(self.open_story.iter().flatten().cloned());
        Some(events)
    }
}
