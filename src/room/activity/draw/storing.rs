//! The wait until a draw is stored. Nobody may see its ladder before that.

use std::sync::Arc;

use super::Revealing;
use super::proposal::Proposal;
use crate::event::{Cancellation, Event, Fault, Notice, Situation, StorageTrouble};
use crate::game::Method;
use crate::room::activity::{Activity, Behaviour, Next};
use crate::room::context::Context;
use crate::room::draws::{Drawn, Participants, Shown, Telling};
use crate::room::ids::Viewer;
use crate::room::job::{Done, Errand, NewDraw, Outcome};

pub struct Storing {
    participants: Arc<Participants>,
    telling: Telling,
    /// How many tickets there are in all, if they count.
    tickets: Option<usize>,
    has_terms: bool,
    /// Nobody is left to reveal it name by name.
    has_lost_its_host: bool,
}

impl Storing {
    pub fn begin(proposal: Proposal, telling: Telling, cx: &mut Context) -> Activity {
        let (participants, tickets) =
            (Arc::clone(&proposal.participants), proposal.total_tickets());
        let is_staged = telling.is_staged();
        let has_terms = !matches!(proposal.method, Method::Secret);
        let plan = proposal.into_plan(cx);
        let players = participants.people().iter().filter_map(|&id| cx.people().get(id));
        let listed_as = players
            .filter_map(|it| Some((it.name().to_string(), it.other_name()?.to_string())))
            .collect();
        let draw = NewDraw { plan, listed_as, participants: Arc::clone(&participants), is_staged };
        cx.storage.send_on(Errand::Draw(Box::new(draw)), cx.now);
        Activity::Storing(Self {
            participants,
            telling,
            tickets,
            has_terms,
            has_lost_its_host: false,
        })
    }

    fn tell_opening(&self, cx: &mut Context) {
        if let Telling::AtOnce { opening } = &self.telling {
            opening.iter().for_each(|event| cx.tell_everyone(event.clone()));
        }
        if self.has_terms && !std::mem::replace(&mut cx.has_explained_terms, true) {
            cx.notify_everyone(Notice::TermsHint);
        }
    }

    fn succeed(&self, drawn: Drawn, cx: &mut Context) -> Activity {
        self.tell_opening(cx);
        // An open round has already said so.
        if let Some(total) = self.tickets.filter(|_| !matches!(self.telling, Telling::Open { .. }))
        {
            cx.notify_everyone(Notice::TicketsCount(total));
        }
        let asks_host = self.telling.is_staged() && !self.has_lost_its_host;
        Revealing::begin(Shown::new(drawn, self.telling.clone()), asks_host, cx)
    }

    fn fail(&self, trouble: StorageTrouble, cx: &mut Context) -> Next {
        // The secret may have reached the disk, whatever the disk says.
        cx.secrets.renew();
        cx.tell_everyone(Event::Error(Fault::StorageFailed(trouble)));
        super::cancel(Cancellation::NotStored, self.participants.len(), cx)
    }
}

impl Behaviour for Storing {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    fn stored(&mut self, outcome: &Outcome, cx: &mut Context) -> Next {
        match outcome {
            Outcome::Stored { done: Some(Done::Drawn(drawn)), .. } => {
                Some(self.succeed(drawn.clone(), cx))
            }
            Outcome::Stored { done: Some(Done::Sealed(sealed)), .. } => {
                self.tell_opening(cx);
                Some(super::secret::seal(sealed.clone(), cx))
            }
            other => match other.fault() {
                Fault::StorageFailed(trouble) => self.fail(trouble, cx),
                refusal => {
                    cx.tell_host(Event::Error(refusal));
                    Some(Activity::idle())
                }
            },
        }
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        self.has_lost_its_host = true;
        None
    }

    fn participants(&self) -> Option<&Participants> {
        Some(&self.participants)
    }

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        let mut events = vec![self.participants.round_started()];
        match &self.telling {
            Telling::AtOnce { .. } => return None,
            Telling::Staged { .. } | Telling::Unsealed(_) => {}
            Telling::Open { so_far } => events.extend(so_far.iter().cloned()),
        }
        Some(events)
    }
}
