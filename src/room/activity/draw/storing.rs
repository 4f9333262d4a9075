//! The wait until a draw is stored. Nobody may see its ladder before that.

use std::sync::Arc;

use super::Revealing;
use crate::event::{Cancellation, Event, Fault, Notice};
use crate::game::{Draw, Height, Lineup};
use crate::record::{Plan, Stamp};
use crate::room::activity::{Activity, Behaviour, Next};
use crate::room::context::Context;
use crate::room::drawn::Drawn;
use crate::room::ids::Viewer;
use crate::room::participants::Participants;
use crate::room::shown::Shown;

pub struct Storing {
    participants: Arc<Participants>,
    presentation: Presentation,
    /// The host chose a height that is too low for the rewards to keep their order.
    rewards_moved: bool,
}

/// How a draw is shown once it is stored.
#[derive(Debug, PartialEq, Eq)]
pub enum Presentation {
    /// The host reveals it, name by name.
    Staged,
    /// It was to be staged, but its host has gone.
    Abandoned,
    /// A one-line draw. Even its start and these notices wait, so that it all takes one write.
    AtOnce(Vec<Notice>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotStored {
    /// The secret is still unknown to all, and so decides the next draw.
    Failed,
    /// As `Failed`, because another program has locked the file.
    Busy,
    /// The disk may yet store the draw, secret and all, so that secret cannot be used again.
    Unanswered,
}

impl Storing {
    /// Without a height, the ladder gets the default.
    pub fn begin(
        participants: Arc<Participants>,
        lineup: Lineup,
        height: Option<Height>,
        presentation: Presentation,
        cx: &mut Context,
    ) -> Activity {
        let stamp = Stamp {
            room: cx.name.as_str().to_owned(),
            host: cx.members.host_name().map(|name| name.to_string()).unwrap_or_default(),
            secret: cx.secrets.current().clone(),
            seeded: cx.secrets.is_seeded(),
        };
        let rewards_moved = height.is_some_and(|chosen| !chosen.can_route(participants.len()));
        let height = height.unwrap_or(Height::default_for(participants.len()));
        let mut plan = Plan::new(lineup, height, stamp);
        plan.is_staged = presentation == Presentation::Staged;
        cx.out.store(plan);
        Activity::Storing(Self { participants, presentation, rewards_moved })
    }

    pub fn succeed(&self, id: u64, draw: Arc<Draw>, cx: &mut Context) -> Next {
        if let Presentation::AtOnce(notices) = &self.presentation {
            cx.tell_everyone(Event::RoundStarted(self.participants.few()));
            notices.iter().for_each(|notice| cx.notify_everyone(notice.clone()));
        }
        let drawn = Drawn::new(id, draw, Arc::clone(&self.participants));
        let shown = Shown::new(drawn, cx.secrets.current().clone(), self.rewards_moved);
        shown.ladder_broadcasts().into_iter().for_each(|broadcast| cx.broadcast(broadcast));
        cx.latest = Some(shown);
        match self.presentation {
            Presentation::Staged => Revealing::begin(cx),
            Presentation::Abandoned => Revealing::all_in_lines(cx),
            Presentation::AtOnce(_) => Revealing::all_in_summary(cx),
        }
    }

    pub fn fail(&self, failure: NotStored, cx: &mut Context) -> Next {
        if failure == NotStored::Unanswered {
            cx.secrets.renew();
        }
        cx.tell_everyone(Event::Error(Fault::StorageFailed {
            is_busy: failure == NotStored::Busy,
        }));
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

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        match self.presentation {
            Presentation::AtOnce(_) => None,
            _ => Some(vec![Event::RoundStarted(self.participants.few())]),
        }
    }
}
