//! Stores the jobs that are waiting, all in one transaction. All calls here block.

use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};

use super::{Reply, SharedTenure, rooms};
use crate::event::{Fault, StorageTrouble};
use crate::history::{Hiding, History, HistoryError, Retraction, Transaction};
use crate::input::RoomName;
use crate::record::Record;
use crate::room::{Amendment, Done, Errand, Job, MadeDraw, Outcome, RowJob};

pub type Queued = (Ready, oneshot::Sender<Reply>);

/// A job with nothing left to work out.
pub struct Ready {
    room: RoomName,
    tenure: SharedTenure,
    errand: Option<ReadyErrand>,
    row: RowJob,
}

enum ReadyErrand {
    Draw(Box<MadeDraw>),
    Amend(Amendment, Option<Box<Record>>),
}

impl Ready {
    /// Makes the job's draw, if it has one.
    pub fn new(Job { room, errand, row }: Job, tenure: SharedTenure) -> Result<Self, Fault> {
        let errand = match errand {
            None => None,
            Some(Errand::Draw(draw)) => Some(ReadyErrand::Draw(Box::new(draw.make()?))),
            Some(Errand::Amend(amendment, sealed)) => Some(ReadyErrand::Amend(amendment, sealed)),
        };
        Ok(Self { room, tenure, errand, row })
    }
}

/// Gives whether the history needs another write, even if no job comes.
pub fn write(history: &Arc<Mutex<History>>, mut queued: Vec<Queued>) -> bool {
    let mut history = history.blocking_lock();
    // A room that gave up has already cancelled its round.
    queued.retain(|(_, reply)| !reply.is_closed());
    let (mut jobs, senders): (Vec<_>, Vec<_>) = queued.into_iter().unzip();

    let written = history.write(|transaction| {
        jobs.iter_mut()
            .map(|job| write_retractably(job, transaction))
            .collect::<Result<Vec<_>, _>>()
    });
    let replies = written.unwrap_or_else(|error| {
        tracing::error!(%error, "cannot store a draw or a room");
        let trouble = if error.is_busy() { StorageTrouble::Busy } else { StorageTrouble::Disk };
        jobs.iter().map(|_| (Outcome::Failed(trouble).into(), Vec::new())).collect()
    });

    for (((reply, retractions), job), sender) in replies.into_iter().zip(&jobs).zip(senders) {
        if matches!(reply.outcome, Outcome::Stored { .. }) {
            job.tenure.lock().confirm();
        }
        // A room that gave up meanwhile has told everyone that this did not happen.
        if sender.send(reply).is_err() {
            history.retract(retractions);
        }
    }
    history.has_doubts()
}

fn write_retractably(
    job: &mut Ready,
    transaction: &mut Transaction,
) -> Result<(Reply, Vec<Retraction>), HistoryError> {
    let earlier = transaction.retractions().len();
    let reply = write_one(job, transaction)?;
    Ok((reply, transaction.retractions()[earlier..].to_vec()))
}

fn write_one(job: &mut Ready, transaction: &mut Transaction) -> Result<Reply, HistoryError> {
    let (room, tenure) = (job.room.as_str(), &mut *job.tenure.lock());
    if !matches!(job.row, RowJob::Leave) && !transaction.holds(tenure)? {
        tracing::warn!(?room, "another server has this saved room, so it closes here");
        return Ok(Outcome::Stale.into());
    }
    let (done, hiding) = match job.errand.take() {
        None => (None, None),
        Some(errand) => match run(errand, room, transaction)? {
            Ok((done, hiding)) => (Some(done), hiding),
            Err(fault) => return Ok(Outcome::Refused(fault).into()),
        },
    };
    let mut lacks_book = false;
    match &mut job.row {
        RowJob::Leave => {}
        RowJob::Delete => transaction.delete_room(tenure)?,
        RowJob::Save(save) => {
            if let Some(done) = &done {
                save.include(done);
            }
            let row = rooms::row(&job.room, save)?;
            lacks_book = !transaction.save_room(tenure, &row, save.fresh_for)?;
        }
    }
    Ok(Reply { outcome: Outcome::Stored { done, lacks_book }, hiding })
}

/// The inner error is a refusal, before which nothing was written.
fn run(
    errand: ReadyErrand,
    room: &str,
    transaction: &mut Transaction,
) -> Result<Result<(Done, Option<Hiding>), Fault>, HistoryError> {
    match errand {
        ReadyErrand::Draw(mut made) if made.is_secret() => {
            transaction.number_draw(&mut made.record);
            Ok(Ok((made.done(), None)))
        }
        ReadyErrand::Draw(mut made) => {
            let (id, hiding) = transaction.add_draw(&mut made.record, made.is_staged)?;
            transaction.set_winner_ids(id, &made.winner_ids)?;
            Ok(Ok((made.done(), hiding)))
        }
        ReadyErrand::Amend(amendment, sealed) => {
            let is_revealed = matches!(amendment, Amendment::Unseal(_));
            let unsealed = sealed.map(|record| transaction.unseal_draw(&record, is_revealed));
            let hiding = unsealed.transpose()?.flatten();
            Ok(amend(amendment, room, transaction)?.map(|done| (done, hiding)))
        }
    }
}

fn amend(
    amendment: Amendment,
    room: &str,
    transaction: &mut Transaction,
) -> Result<Result<Done, Fault>, HistoryError> {
    Ok(Ok(match amendment {
        Amendment::Unseal(unsealed) => Done::Unsealed(unsealed),
        Amendment::Void { draws, are_known } => {
            if let Some(&only) = draws.first().filter(|_| !are_known) {
                match transaction.is_void(only, room)? {
                    None => return Ok(Err(Fault::UnknownDraw)),
                    Some(true) => return Ok(Err(Fault::AlreadyVoid)),
                    Some(false) => {}
                }
            }
            let draws = transaction.with_redraws(&draws, room)?;
            draws.iter().try_for_each(|&id| transaction.set_void(id, room, true))?;
            Done::Voided(draws)
        }
        Amendment::Reinstate(draws, results) => {
            draws.iter().try_for_each(|&id| transaction.set_void(id, room, false))?;
            Done::Reinstated(draws, results)
        }
        Amendment::Reset => {
            let mark = transaction.latest_draw(room)?;
            Done::Reset { mark_before: transaction.mark_reset(room, mark)?, mark }
        }
        Amendment::Unreset(mark, results) => {
            transaction.mark_reset(room, mark)?;
            Done::Unreset(results)
        }
    }))
}
