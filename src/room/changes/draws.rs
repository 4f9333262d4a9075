//! Changes that the history has to store first: draws, reveals, voids and resets.

use super::{reversal, rules};
use crate::event::{Cancellation, Direction, Event, Few, Last, Notice, StepName};
use crate::game::{Seating, Shape};
use crate::input::{Repeat, number};
use crate::room::book::{Book, Done, Results, Win};
use crate::room::draws::{Purpose, Sealed, Shown};
use crate::room::state::{Context, reminders};
use crate::room::steps::{Inverse, Trace};
use crate::room::store::{Amendment, Errand, NewDraw};

/// Whoever plays in it must stay the same person if they leave and come back.
pub fn begin_round(cx: &mut Context) {
    cx.forget_the_unneeded();
    cx.book.remember_all();
}

pub fn begin_game(cx: &mut Context) {
    begin_round(cx);
    cx.past.secrets.count_game();
}

pub fn send(draw: Box<NewDraw>, cx: &mut Context) -> Trace {
    if !draw.is_staged {
        begin_round(cx);
    }
    cx.progress.send_on(Errand::Draw(draw), cx.now);
    Trace::Awaited
}

pub fn amend(amendment: Amendment, cx: &mut Context) -> Trace {
    let becomes_public = |sealed: &&Sealed| match &amendment {
        Amendment::Unseal(_) => true,
        Amendment::Void { draws, .. } => draws.contains(&sealed.id()),
        Amendment::Reinstate(..) | Amendment::Reset | Amendment::Unreset(..) => false,
    };
    let record = cx.book.secret().filter(becomes_public).map(Sealed::final_record);
    cx.progress.send_on(Errand::Amend(amendment, record), cx.now);
    Trace::Awaited
}

/// The secret may have reached the disk whatever the disk says, so it is never used again.
pub fn abandon(count: usize, cx: &mut Context) {
    cx.past.secrets.renew();
    let (reason, commitment) = (Cancellation::NotStored, cx.past.secrets.commitment());
    cx.past.last = Some(Last::Cancelled { reason: reason.into() });
    cx.tell_everyone(Event::RoundCancelled { reason, count, commitment });
}

pub fn settle(done: Done, opening: Vec<Event>, is_redo: bool, cx: &mut Context) -> Trace {
    let (was_saved, secret) = (cx.book.is_saved(), cx.book.secret_id());
    let takes_wins = matches!(done, Done::Voided(_) | Done::Reset { .. });
    let before = if takes_wins { cx.book.results().clone() } else { Results::default() };
    cx.book.settle(&done);
    if cx.book.is_saved() != was_saved {
        rules::announce(was_saved, cx);
    }
    cx.past.has_explained_terms |= opening.contains(&Event::Notice(Notice::TermsHint));
    opening.into_iter().for_each(|event| cx.tell_everyone(event));

    match done {
        Done::Drawn { drawn, .. } => drew(drawn.id()),
        Done::Sealed { sealed, .. } => seal(&sealed, cx),
        Done::Unsealed(unsealed) => {
            cx.notify_everyone(Notice::Unsealed(unsealed.drawn.id()));
            if !unsealed.reopened.is_empty() {
                cx.notify_everyone(Notice::ReopenedHint(Few::of(
                    unsealed.reopened.iter(),
                    Few::SHOWN,
                )));
            }
            cx.tell_everyone(unsealed.drawn.participants().round_started());
            Trace::Final("reveal")
        }
        Done::Voided(draws) => {
            let is_for_good = secret.is_some_and(|id| draws.contains(&id));
            let inverse = Amendment::Reinstate(draws.clone(), before);
            let trace = set_void(Direction::Undo, draws, (!is_for_good).then_some(inverse), cx);
            if !is_for_good {
                cx.notify_host(Notice::RedoHint);
            }
            trace
        }
        Done::Reinstated(draws, _) => {
            set_void(Direction::Redo, draws.clone(), Some(void(draws)), cx)
        }
        Done::Reset { mark_before, mark } => {
            cx.tell_everyone(Event::Reset);
            let (had_wins, is_same) =
                (!before.ledger.wins().is_empty(), before.ledger.is_empty() && mark == mark_before);
            let inverse = Amendment::Unreset(mark_before, before);
            if is_redo {
                return reverse(Direction::Redo, StepName::Reset, Some(inverse), cx);
            }
            if had_wins {
                cx.notify_host(Notice::ResetHint);
            }
            if is_same {
                Trace::Nothing
            } else {
                Trace::Step(StepName::Reset, Inverse::Amend(inverse))
            }
        }
        Done::Unreset(_) => {
            let trace = reverse(Direction::Undo, StepName::Reset, Some(Amendment::Reset), cx);
            cx.announce_status();
            trace
        }
    }
}

fn drew(id: u64) -> Trace {
    Trace::Step(StepName::Draws(vec![id]), Inverse::Amend(void(vec![id])))
}

fn void(draws: Vec<u64>) -> Amendment {
    Amendment::Void { draws, are_known: true }
}

fn seal(sealed: &Sealed, cx: &mut Context) -> Trace {
    cx.past.secrets.renew();
    for event in sealed.announcement(cx.past.secrets.commitment()) {
        cx.tell_everyone(event);
    }
    cx.past.last = Some(Last::Sealed { id: sealed.id() });
    reminders::remind_holders(cx);
    cx.notify_host(Notice::RevealHint(sealed.id()));
    if let Some(owner) = cx.owner_name().filter(|_| cx.is_standing_in()) {
        cx.notify_host(Notice::RevealInTimeHint(owner));
    }
    drew(sealed.id())
}

fn set_void(
    command: Direction,
    draws: Vec<u64>,
    inverse: Option<Amendment>,
    cx: &mut Context,
) -> Trace {
    let void = command == Direction::Undo;
    cx.past.recent.set_void(&draws, void);
    if let Some(Last::Draw { id, .. } | Last::Sealed { id }) = cx.past.last
        && draws.contains(&id)
    {
        cx.past.last = Some(Last::Draw { id, void });
    }
    reverse(command, StepName::Draws(draws), inverse, cx)
}

fn reverse(
    command: Direction,
    step: StepName,
    inverse: Option<Amendment>,
    cx: &mut Context,
) -> Trace {
    reversal::announce(command, &step, cx);
    Trace::Reversed(command, step, inverse.map(Inverse::Amend))
}

/// The draw is over, and joins the room's past.
pub fn finish(shown: Shown, cx: &mut Context) {
    let repeats = repeated_pairs(&shown, &cx.book);
    cx.book.publish();
    cx.past.last = Some(Last::Draw { id: shown.id(), void: false });
    // A secret draw had its secret replaced when it was sealed.
    if !shown.participants().purpose().is_secret() {
        cx.past.secrets.renew();
    }
    for event in shown.ending(cx.past.secrets.commitment()) {
        cx.tell_everyone(event);
    }
    if let Some(pairs) = repeats {
        cx.notify_everyone(Notice::RepeatedPairsHint(pairs));
    }
    if let Some(advice) = advice(shown.id(), cx) {
        cx.notify_host(advice);
    }
    cx.past.recent.push(shown);
}

/// For teams without `new`, in a room that used it last time and may only have forgotten it.
fn repeated_pairs(shown: &Shown, book: &Book) -> Option<usize> {
    let (participants, pairings) = (shown.participants(), &book.results().pairings);
    let is_a_lapse = participants.purpose() == Purpose::Teams && pairings.teams.last()?.is_new;
    if !is_a_lapse || participants.len() > Seating::MOST_PLAYERS {
        return None;
    }
    let earlier = participants.as_columns(pairings.earlier(Shape::Teams));
    let seating = Seating { shape: Shape::Teams, groups: Vec::new(), apart: Vec::new(), earlier };
    let teams = participants.people().iter().map(|&person| shown.result_of(person));
    Some(seating.repeats(participants.players(), &teams.collect::<Option<Vec<_>>>()?))
}

/// Each of these suggests `/undo`, so none is given if that would take back a later step. Someone
/// who only wants to know who buys the coffee is not bothered.
fn advice(draw: u64, cx: &Context) -> Option<Notice> {
    cx.undo.latest().filter(|step| step.name.draws() == [draw])?;
    let ledger = cx.book.ledger();
    let wins: Vec<&Win> = ledger.wins().iter().rev().take_while(|win| win.draw == draw).collect();
    let win = wins.last()?;
    if let Some((prize, count)) = trailing_count(&win.reward).filter(|_| wins.len() == 1) {
        return Some(Notice::CountLastHint { count, prize: prize.into() });
    }
    if let Some(listed) = cx.book.prizes().instead_of(&win.reward, ledger) {
        return Some(Notice::UnlistedPrizeHint { drawn: win.reward.clone(), listed });
    }
    // Whoever set a prize list was told of rehearsals then, and this may be the night itself.
    let may_be_rehearsal = wins.len() == ledger.wins().len()
        && cx.book.prizes().lines().is_empty()
        && !cx.inside.has_had_guests;
    (wins.len() > 1 || cx.book.rules().repeat == Repeat::No)
        .then_some(Notice::UndoHint { may_be_rehearsal })
}

/// In Korean a count follows its noun, as in `/pick 커피 2명`.
fn trailing_count(reward: &str) -> Option<(&str, usize)> {
    let (prize, count) = reward.strip_suffix('명')?.rsplit_once(' ')?;
    Some((prize, number(count).filter(|&count| count > 1)?))
}
