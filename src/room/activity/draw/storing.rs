//! The wait until a draw is stored. Nobody may see its ladder before that.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::{Proposal, Revealing, eligible};
use crate::event::{Cancellation, Event, Fault, Notice, Situation};
use crate::game::Method;
use crate::room::activity::{Activity, Next};
use crate::room::book::{Done, Imprint};
use crate::room::draws::{Participants, Shown, Telling};
use crate::room::ids::Viewer;
use crate::room::state::{Context, Voice, ownership};
use crate::room::steps::Change;
use crate::room::store::NewDraw;

pub struct Storing {
    participants: Arc<Participants>,
    telling: Telling,
    /// What everyone is told before the ladder, once the draw is stored.
    opening: Vec<Event>,
    hint: Option<Notice>,
    /// Nobody is left to reveal it name by name.
    has_lost_its_host: bool,
}

impl Storing {
    /// For a whole round in one line, which says `first_words` before it says who plays.
    pub fn at_once(proposal: Proposal, first_words: Option<Event>, cx: &Context) -> Next {
        let mut opening = Vec::from_iter(first_words);
        opening.extend(eligible::opening(&proposal.participants, cx));
        if let sets @ 1.. = proposal.sets_kept_apart() {
            opening.push(Event::Notice(Notice::KeptApart(sets)));
        }
        Self::send(proposal, Telling::AtOnce, opening, cx)
    }

    /// For a round that has already begun.
    pub fn staged(proposal: Proposal, telling: Telling, cx: &Context) -> Next {
        Self::send(proposal, telling, Vec::new(), cx)
    }

    fn send(proposal: Proposal, telling: Telling, mut opening: Vec<Event>, cx: &Context) -> Next {
        if !matches!(proposal.method, Method::Secret) && !cx.past.has_explained_terms {
            opening.push(Event::Notice(Notice::TermsHint));
        }
        // An open round has already said so.
        let tickets = proposal.total_tickets().filter(|_| !matches!(telling, Telling::Open { .. }));
        opening.extend(tickets.map(|total| Event::Notice(Notice::TicketsCount(total))));

        let (participants, hint) = (Arc::clone(&proposal.participants), proposal.hint.clone());
        // Each under the name that the draw has, which they may have lost since the round began.
        let (mut ids, mut listed_as) = (BTreeMap::new(), BTreeMap::new());
        for (name, &id) in participants.players().iter().zip(participants.people()) {
            let Some(person) = cx.people().get(id) else { continue };
            if let Some(id) = person.entry.id {
                ids.insert(name.to_string(), id);
            }
            if let Some(listed) = person.listed_as.as_ref().filter(|&listed| listed != name) {
                listed_as.insert(name.to_string(), listed.to_string());
            }
        }
        let saves = participants.purpose().saves_the_room() && !cx.progress.is_damaged();
        let with_envelopes =
            participants.people().iter().filter(|_| participants.purpose().is_secret());
        let draw = NewDraw {
            imprint: Imprint {
                founder: if saves { ownership::founder(cx) } else { None },
                habits: proposal.habits.clone(),
            },
            seats: with_envelopes.map(|&id| Some(cx.inside.seats.of(id)?.code)).collect(),
            ids,
            listed_as,
            plan: proposal.into_plan(cx),
            participants: Arc::clone(&participants),
            is_staged: telling.is_staged(),
        };
        let storing = Self { participants, telling, opening, hint, has_lost_its_host: false };
        Next::begin(storing).with(Change::Draw(Box::new(draw)))
    }
}

impl Activity for Storing {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    fn begin(&mut self, cx: &mut Voice) -> Next {
        if let Some(hint) = self.hint.take() {
            cx.notify_host(hint);
        }
        if !self.telling.is_staged() {
            super::warn_of_doubles(&self.participants, cx);
        }
        Next::stay()
    }

    fn stored(&mut self, done: Result<Done, Fault>, cx: &mut Voice) -> Next {
        let done = match done {
            Ok(done) => done,
            Err(failure @ Fault::StorageFailed(_)) => {
                cx.tell_everyone(Event::Error(failure));
                return Next::idle().with(Change::Abandon(self.participants.len()));
            }
            Err(refusal) => {
                cx.tell_host(Event::Error(refusal));
                return Next::idle();
            }
        };
        let next = match &done {
            Done::Drawn { drawn, .. } => {
                let asks_host = self.telling.is_staged() && !self.has_lost_its_host;
                Next::begin(Revealing::new(
                    Shown::new(drawn.clone(), self.telling.clone()),
                    asks_host,
                ))
            }
            _ => Next::idle(),
        };
        next.with(Change::Settle { done, opening: mem::take(&mut self.opening), is_redo: false })
    }

    fn cancel(&mut self, _: &mut Voice) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Voice) -> Next {
        self.has_lost_its_host = true;
        Next::stay()
    }

    fn participants(&self) -> Option<&Participants> {
        Some(&self.participants)
    }

    fn recap(&self, _: &Viewer, _: &Context) -> Option<Vec<Event>> {
        let mut events = vec![self.participants.round_started()];
        match &self.telling {
            Telling::AtOnce => return None,
            Telling::Staged { .. } | Telling::Unsealed(_) => {}
            Telling::Open { so_far } => events.extend(so_far.iter().cloned()),
        }
        Some(events)
    }
}
