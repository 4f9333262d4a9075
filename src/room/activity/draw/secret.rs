//! `/secret` and `/reveal`: the two ends of a secret draw.

use std::sync::Arc;

use super::proposal::Proposal;
use super::{Revealing, Storing, eligible, quick};
use crate::event::{Cancellation, Event, Fault, Last, Notice, Situation};
use crate::game::{Lineup, Reward, Seating, Shape};
use crate::input::{SecretDraw, Verb};
use crate::room::activity::{Activity, Behaviour, Next};
use crate::room::book::Pairings;
use crate::room::commands::{envelopes, reminders, rules};
use crate::room::context::Context;
use crate::room::draws::{Participants, Purpose, Sealed, Shown, Telling};
use crate::room::job::{Done, Errand, Outcome};
use crate::room::undo::Undo;

/// Among fewer, to avoid the last ring's pairs would give the new ring away.
const FEWEST_TO_AVOID_PAIRS: usize = 8;

pub fn begin(draw: &SecretDraw, cx: &mut Context) -> Result<Activity, Fault> {
    envelopes::ensure_no_secret(cx)?;
    if cx.storage.is_damaged() {
        return Err(Fault::RoomDamaged);
    }
    let proposal = match draw {
        SecretDraw::Ring => ring(eligible::participants(Purpose::Ring, cx)?, cx.book.pairings())?,
        SecretDraw::Rewards(line) => quick::typed(Purpose::Secret, Verb::Secret, line, cx)?,
    };
    rules::start_saving(cx);
    let opening = quick::opening(&proposal, cx);
    Ok(Storing::begin(proposal, Telling::AtOnce { opening }, cx))
}

fn ring(participants: Arc<Participants>, pairings: &Pairings) -> Result<Proposal, Fault> {
    let players = participants.players().clone();
    let avoids_pairs = (FEWEST_TO_AVOID_PAIRS..=Seating::MOST_PLAYERS).contains(&players.len());
    let seating = Seating {
        shape: Shape::Ring,
        groups: Vec::new(),
        apart: participants.as_columns(&pairings.apart),
        earlier: participants.as_columns(pairings.earlier(Shape::Ring).filter(|_| avoids_pairs)),
    };
    let receivers = players.iter().map(Reward::from).collect();
    let lineup = Lineup::new(players, receivers).ok_or(Fault::Internal)?;
    Proposal::plain(participants, lineup).seated(seating)
}

/// The draw has been stored.
pub fn seal(sealed: Sealed, cx: &mut Context) -> Activity {
    let id = sealed.listing().id;
    cx.secrets.renew();
    for event in sealed.announcement(cx.secrets.commitment()) {
        cx.tell_everyone(event);
    }
    cx.book.seal(sealed);
    cx.undo = Some(Undo::Draw(id));
    cx.last = Some(Last::Sealed { id });
    reminders::remind_holders(cx);
    reminders::tell_progress(cx);
    cx.notify_host(Notice::RevealHint(id));
    Activity::idle()
}

/// The wait until the history has the draw. Nobody may see its ladder before that.
pub struct Unsealing {
    /// The host wants it so, or has gone.
    is_at_once: bool,
}

impl Unsealing {
    pub fn begin(is_at_once: bool, cx: &mut Context) -> Result<Activity, Fault> {
        let record = cx.book.secret().ok_or(Fault::NoSecret)?.final_record();
        cx.storage.send_on(Errand::Unseal(record), cx.now);
        Ok(Activity::Unsealing(Self { is_at_once }))
    }
}

impl Behaviour for Unsealing {
    fn situation(&self) -> Situation {
        Situation::Waiting
    }

    fn stored(&mut self, outcome: &Outcome, cx: &mut Context) -> Next {
        if let Outcome::Stored { done: Some(Done::Unsealed), .. } = outcome
            && let Some(unsealed) = cx.book.unseal()
        {
            cx.notify_everyone(Notice::Unsealed(unsealed.drawn.id()));
            cx.tell_everyone(unsealed.drawn.participants().round_started());
            let shown = Shown::new(unsealed.drawn, Telling::Unsealed(unsealed.change));
            return Some(Revealing::begin(shown, !self.is_at_once, cx));
        }
        cx.tell_host(Event::Error(outcome.fault()));
        Some(Activity::idle())
    }

    fn cancel(&mut self, _: &mut Context) -> Result<Next, Fault> {
        Err(Fault::DrawStands)
    }

    fn interrupt(&mut self, _: Cancellation, _: &mut Context) -> Next {
        self.is_at_once = true;
        None
    }
}
